package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

// people makes an entry of each letter.
func people(letters string) (entries []tournament.Entry) {
	for _, letter := range letters {
		entries = append(entries, tournament.Entry(letter))
	}
	return entries
}

func challenge(pair string, winner int) tournament.Fixture {
	return tournament.Fixture{Slots: [2]tournament.Slot{{Entry: people(pair)[0]}, {Entry: people(pair)[1]}}, Outcome: tournament.Played, Winner: winner}
}

func ExampleLadder() {
	// E beats B, D loses to C, and A has left.
	stage := tournament.Stage{Entries: people("ABCDE"), Withdrawn: people("A"), Fixtures: []tournament.Fixture{challenge("EB", 0), challenge("DC", 1)}}
	for _, s := range (tournament.Ladder{Reach: 3}).Standings(stage) {
		fmt.Println(s.Place, s.Entry, s.Out)
	}
	// Output:
	// 1 E false
	// 2 B false
	// 3 C false
	// 4 D false
	// 5 A true
}

func TestAChallengerWhoIsAlreadyAboveStaysThere(t *testing.T) {
	standings := tournament.Ladder{}.Standings(tournament.Stage{Entries: people("ABC"), Fixtures: []tournament.Fixture{challenge("AC", 0)}})
	if standings[0].Entry != "A" || standings[2].Entry != "C" {
		t.Errorf("got %+v", standings)
	}
}

func ExampleLeague_Next() {
	league := tournament.League{Size: 5, Promotions: 2}
	// B has left, and X is new.
	fmt.Println(league.Next([][]tournament.Entry{people("ABCDE"), people("FGHIJ")}, people("ACDEFGHIJX")))
	// Output: [[A C F G D] [E H I J X]]
}

func TestALeaguesNextSeason(t *testing.T) {
	for name, c := range map[string]struct{ last, playing, want string }{
		"a first season is even":                {"", "ABCDEFGHIJK", "ABCDEF GHIJK"},
		"a few more fit into one":               {"", "ABCDEFG", "ABCDEFG"},
		"two swap at each border":               {"ABCDE FGHIJ KLMNO", "ABCDEFGHIJKLMNO", "ABCFG DEHKL IJMNO"},
		"a vacancy reprieves all the way down":  {"ABCDE FGHIJ KLMNO", "BCDEFGHIJKLMNO", "BCFGD EHKLI JMNO"},
		"a third vacancy promotes":              {"ABCDE FGHIJ KLMNO", "DEFGHIJKLMNO", "FGDEH KLIJMNO"},
		"a promoted leaver reprieves":           {"ABCDE FGHIJ", "ABCDEGHIJ", "ABCGD EHIJ"},
		"a relegated leaver saves nobody above": {"ABCDE FGHIJ", "ABCDFGHIJ", "ABCFG DHIJ"},
		"a small division swaps fewer":          {"ABCDE FGH", "ABCDEFGH", "ABCDF EGH"},
		"a crowded lowest division splits":      {"ABCDE FGHIJ", "ABCDEFGHIJWXYZ", "ABCFG DEHIJ WXYZ"},
		"one left below joins the one above":    {"ABCDE FGHIJ", "ABCDEF", "ABCFDE"},
		"under half a division joins too":       {"ABCDE FGHIJ", "ABCDEFG", "ABCFGDE"},
		"a short division waits a season":       {"ABCDE FGHIJ KLMNO", "AFKLMNO", "AF KLMNO"},
		"a merger lifts nobody two divisions":   {"ABCDE FGHIJ KLMNO", "ABCDEKL", "ABCDE KL"},
		"nobody can play alone":                 {"ABCDE", "A", ""},
	} {
		var last [][]tournament.Entry
		for division := range strings.FieldsSeq(c.last) {
			last = append(last, people(division))
		}
		got := strings.NewReplacer("] [", " ", " ", "", "[", "", "]", "").Replace(fmt.Sprint(tournament.League{Size: 5, Promotions: 2}.Next(last, people(c.playing))))
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestEverybodyInALeagueHasOneDivisionAndAnOpponent(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		league := tournament.League{Size: 2 + dice.IntN(8), Promotions: dice.IntN(4)}
		var divisions [][]tournament.Entry
		for range 6 {
			playing := people("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij")
			dice.Shuffle(len(playing), func(i, j int) { playing[i], playing[j] = playing[j], playing[i] })
			playing = playing[:2+dice.IntN(len(playing)-1)]
			divisions = league.Next(divisions, playing)
			if !slices.Equal(slices.Sorted(slices.Values(slices.Concat(divisions...))), slices.Sorted(slices.Values(playing))) ||
				slices.ContainsFunc(divisions, func(d []tournament.Entry) bool { return len(d) < 2 || len(d) > 2*league.Size }) {
				t.Fatalf("%+v lines %v up as %v", league, playing, divisions)
			}
		}
	}
}

func TestLeaversDoNotScrambleALeague(t *testing.T) {
	dice := rand.New(rand.NewPCG(8, 8))
	everybody := people("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
	divisionOf := func(divisions [][]tournament.Entry, e tournament.Entry) int {
		return slices.IndexFunc(divisions, func(d []tournament.Entry) bool { return slices.Contains(d, e) })
	}
	for range 5000 {
		league := tournament.League{Size: 4 + dice.IntN(7), Promotions: dice.IntN(4)}
		field := everybody[:8+dice.IntN(40)]
		last, leaving := league.Next(nil, field), dice.Float64()*0.7
		// Two stay in the top division, since otherwise it may have to be made up from far below.
		playing := slices.DeleteFunc(slices.Clone(everybody[:len(field)+dice.IntN(4)]), func(e tournament.Entry) bool {
			return e > "B" && dice.Float64() < leaving
		})
		next := league.Next(last, playing)
		fail := func(why string) { t.Fatalf("%s: %+v lines %v up as %v", why, league, last, next) }
		thinned := slices.ContainsFunc(last, func(d []tournament.Entry) bool {
			return len(slices.DeleteFunc(slices.Clone(d), func(e tournament.Entry) bool { return !slices.Contains(playing, e) })) < 2
		})
		for i, division := range last {
			lowestSoFar := 0
			for _, e := range division {
				now := divisionOf(next, e)
				switch {
				case now < 0:
					continue
				case now < i-1 && !thinned:
					fail(string(e) + " climbs two divisions")
				case now < lowestSoFar:
					fail(string(e) + " passes somebody who finished higher")
				case now > i && i+1 < len(last):
					earned := last[i+1][:league.PromotionsBetween(len(division), len(last[i+1]))]
					extra := func(up tournament.Entry) bool { return divisionOf(last, up) > i && !slices.Contains(earned, up) }
					if slices.ContainsFunc(next[i], extra) || len(next[i]) < len(division) && !thinned {
						fail(string(e) + " goes down though there was a vacancy")
					}
				}
				lowestSoFar = now
			}
		}
		n := len(next) - 1
		wouldLeap := slices.ContainsFunc(next[n], func(e tournament.Entry) bool { return divisionOf(last, e) > n })
		if n > 0 && 2*len(next[n]) < league.Size && !wouldLeap {
			fail("the lowest division is under half the size")
		}
	}
}

func ExampleSeason() {
	placed := func(letters string, places ...int) (standings []tournament.Standing) {
		for i, entry := range people(letters) {
			standings = append(standings, tournament.Standing{Entry: entry, Place: places[i]})
		}
		return standings
	}
	// D had a second entry in the first tournament.
	for _, s := range (tournament.Season{Best: 2}).Standings([][]tournament.Standing{
		placed("ABCDD", 1, 2, 3, 3, 5), placed("BAC", 1, 2, 3), placed("BCD", 1, 2, 2),
	}) {
		fmt.Println(s.Place, s.Entry, s.Points, s.Wins)
	}
	// Output:
	// 1 B 6 2
	// 2 A 6 1
	// 3 C 2 0
	// 3 D 2 0
}

func TestPointsByMatchesReachTheTopEighth(t *testing.T) {
	var field []tournament.Standing
	for place := 1; place <= 32; place++ {
		field = append(field, tournament.Standing{Entry: tournament.Entry(fmt.Sprint("P", place)), Place: place})
	}
	field[4].Won = []int{9, 9}
	var got []string
	for _, s := range (tournament.Season{Scheme: tournament.ByMatches, Weights: []float64{2}}).Standings([][]tournament.Standing{field})[:6] {
		got = append(got, fmt.Sprintf("%s:%.1f", s.Entry, s.Points))
	}
	if want := "[P1:6.0 P2:4.2 P5:4.0 P3:3.0 P4:2.0 P10:0.0]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
