package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// String is the usual notation, as in "bar/22* 13/7 6/off(2)". A checker's steps
// are joined, naming a point on the way only where it hits. A turn that passes is "".
func (p Play) String() string {
	var journeys [][]step
	for _, s := range p.steps[:p.n] {
		if i := slices.IndexFunc(journeys, func(j []step) bool { return j[len(j)-1].to == s.from }); i >= 0 {
			journeys[i] = append(journeys[i], s)
		} else {
			journeys = append(journeys, []step{s})
		}
	}
	rank := func(place uint8) uint8 { return place + map[uint8]uint8{Bar: 2}[place] } // the bar comes first
	slices.SortStableFunc(journeys, func(a, b []step) int {
		return cmp.Or(cmp.Compare(rank(b[0].from), rank(a[0].from)), cmp.Compare(b[len(b)-1].to, a[len(a)-1].to))
	})

	var words []string
	var counts []int
	for _, journey := range journeys {
		word := writeJourney(journey)
		// Of several checkers that make one move, only the first can hit.
		if n := len(words) - 1; n >= 0 && strings.TrimSuffix(words[n], "*") == strings.TrimSuffix(word, "*") {
			words[n] = max(words[n], word)
			counts[n]++
		} else {
			words, counts = append(words, word), append(counts, 1)
		}
	}
	for i, n := range counts {
		if n > 1 {
			words[i] += "(" + strconv.Itoa(n) + ")"
		}
	}
	return strings.Join(words, " ")
}

// String is the usual notation, as in bar/22*.
func (s Step) String() string {
	if s.From < Off || s.From > Waiting || s.To < Off || s.To > Waiting {
		return fmt.Sprint(s.From, "/", s.To)
	}
	return writeJourney([]step{newStep(s.From, s.To, s.Die, s.Hit)})
}

func writeJourney(steps []step) string {
	stops := []string{placeNames[steps[0].from]}
	for i, s := range steps {
		if s.hit {
			stops = append(stops, placeNames[s.to]+"*")
		} else if i == len(steps)-1 {
			stops = append(stops, placeNames[s.to])
		}
	}
	return strings.Join(stops, "/")
}

// hop is a checker's move as it is written, which may stand for several steps.
type hop struct {
	from, to int
	starred  bool
}

const maxHops = 8

// parseHops reads moves such as 24/18*/13, Bar/22, 25/22, 6-0 and 8/5(2).
func parseHops(text string) (hops []hop, err error) {
	text = strings.NewReplacer(" (", "(", ",", " ", "-", "/").Replace(strings.ToLower(text))
	for word := range strings.FieldsSeq(text) {
		journey, times, ok := parseJourney(word)
		if !ok || len(hops)+times*len(journey) > maxHops {
			return nil, fmt.Errorf("%w: %.20q is not a move such as 13/8", ErrNotation, word)
		}
		hops = append(hops, slices.Repeat(journey, times)...)
	}
	return hops, nil
}

func parseJourney(word string) (hops []hop, times int, ok bool) {
	times = 1
	if path, rest, repeated := strings.Cut(word, "("); repeated {
		digits, star, _ := strings.Cut(rest, ")")
		if times, _ = strconv.Atoi(digits); times < 1 || times > 4 {
			return nil, 0, false
		}
		word = path + star
	}
	from := -1
	for name := range strings.SplitSeq(word, "/") {
		name, starred := strings.CutSuffix(name, "*")
		place := slices.Index(placeNames, cmp.Or(placeAliases[name], name))
		if place < 0 || from == Off || from > 0 && place >= Bar {
			return nil, 0, false
		}
		if from > 0 {
			hops = append(hops, hop{from, place, starred})
		}
		from = place
	}
	return hops, times, len(hops) > 0
}

var placeAliases = map[string]string{"0": "off", "o": "off", "25": "bar", "b": "bar"}
