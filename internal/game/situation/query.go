package situation

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Sides are the words for the seats.
var Sides = []string{"bottom", "top"}

// Doubles is what a query has for the dice when the player on turn has doubled.
const Doubles = "double"

// flags are the rules that a query turns on by having their names.
func (s *Situation) flags() map[string]*bool {
	r := &s.Rules
	return map[string]*bool{"crawford": &s.Crawford, "jacoby": &r.Jacoby, "beaver": &r.Beaver, "no_hit_and_run": &r.NoHitAndRun, "one_from_head": &r.OneFromHead}
}

// Query holds all of a situation, and leaves out what is as in [Start]. A cube of 0 is none.
func (s Situation) Query() url.Values {
	start, _ := Start(s.Variant)
	usual, q := start.Fields(), s.Fields()
	for name := range q {
		if name != "position" && (name != "variant" || s.Variant == engine.Short) && q.Get(name) == usual.Get(name) {
			q.Del(name)
		}
	}
	return q
}

// Fields are the [Situation.Query] with nothing left out, as a form has it.
func (s Situation) Fields() url.Values {
	number := func(n int64) []string { return []string{strconv.FormatInt(n, 10)} }
	q := url.Values{
		"variant": {string(s.Variant)}, "position": {s.Pieces.Position.String()}, "turn": {Sides[s.Turn]},
		"dice": {lo.If(s.Doubled, Doubles).ElseIf(s.Dice.Valid(), s.Dice.String()).Else("")},
		"cube": number(lo.Ternary(s.Rules.Cube, s.Cube, 0)), "owner": {lo.Ternary(s.Owned, Sides[s.Owner], "")},
		"length": number(int64(s.Length)), "bottom": number(s.Score[0]), "top": number(s.Score[1]),
		"scoring": {string(s.Rules.Scoring)}, "progression": {string(s.Rules.Progression)}, "cube_cap": number(s.Rules.CubeCap),
	}
	for name, on := range s.flags() {
		if *on {
			q.Set(name, "on")
		}
	}
	return q
}

// FromQuery reads a [Situation.Query], or a form with the same fields. A field "id" has what [Parse] takes, in place of them all.
func FromQuery(q url.Values) (Situation, error) {
	if q.Has("id") {
		s, err := Parse(q.Get("id"))
		if refusal, refused := fault.As(err); refused {
			err = cmp.Or(lo.FirstOrEmpty(refusal.Causes), refusal).At("id")
		}
		return s, err
	}
	text := func(name string) string { return strings.ToLower(strings.TrimSpace(q.Get(name))) }
	s, err := Start(engine.Variant(cmp.Or(text("variant"), string(engine.Short))))
	if err != nil {
		return s, err
	}
	var faults []error
	number := func(name string, usual int64) int64 {
		n, err := strconv.ParseInt(cmp.Or(text(name), strconv.FormatInt(usual, 10)), 10, 32)
		if err != nil || n < 0 {
			faults = append(faults, fault.Invalid(name, "error.position_number"))
		}
		return n
	}
	among := func(name string, words ...string) int {
		word := cmp.Or(text(name), words[0])
		faults = append(faults, fault.Among(name, word, words...))
		return max(slices.Index(words, word), 0)
	}
	if text("position") != "" && s.Pieces.Position.UnmarshalText([]byte(text("position"))) != nil {
		faults = append(faults, errCheckers)
	}
	if s.Doubled = text("dice") == Doubles; !s.Doubled && text("dice") != "" {
		if s.Dice, err = engine.ParseDice(text("dice")); err != nil {
			faults = append(faults, errDice)
		}
	}
	s.Turn, s.Owner, s.Owned = cube.Seat(among("turn", Sides...)), cube.Seat(among("owner", Sides...)), text("owner") != ""
	s.Length, s.Score = int(number("length", 0)), [2]int64{number("bottom", 0), number("top", 0)}
	value := number("cube", lo.Ternary[int64](s.Rules.Cube, 1, 0))
	s.Cube, s.Rules.Cube, s.Rules.CubeCap = max(value, 1), value > 0, number("cube_cap", 0)
	s.Rules.Scoring = cmp.Or(cube.Kind(text("scoring")), s.Rules.Scoring)
	s.Rules.Progression = cmp.Or(cube.Progression(text("progression")), s.Rules.Progression)
	faults = append(faults, fault.Among("scoring", s.Rules.Scoring, cube.Oin, cube.Mars, cube.Koks), fault.Among("progression", s.Rules.Progression, cube.Geometric, cube.Arithmetic))
	for name, on := range s.flags() {
		*on = *on || among(name, "off", "on") == 1
	}
	if err := fault.Join(faults...); err != nil {
		return s, err
	}
	return s.Checked()
}

// String is the [Situation.Query] with its punctuation left readable.
func (s Situation) String() string {
	return strings.NewReplacer("%3A", ":", "%2C", ",", "%2F", "/").Replace(s.Query().Encode())
}

// Path is the address, within the site, of the analysis board that shows the situation, and PicturePath that of its picture.
func (s Situation) Path() string        { return "/study/board?" + s.String() }
func (s Situation) PicturePath() string { return "/study/board.png?" + s.String() }

// MarshalText gives the stored form, which is [Situation.String].
func (s Situation) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText is [Parse].
func (s *Situation) UnmarshalText(text []byte) (err error) {
	*s, err = Parse(string(text))
	return err
}
