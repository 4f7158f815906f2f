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
	// Output: [[A C F G H] [I J D E X]]
}

func TestALeaguesNextSeason(t *testing.T) {
	for name, c := range map[string]struct{ last, playing, want string }{
		"a first season is even":              {"", "ABCDEFGHIJK", "ABCDEF GHIJK"},
		"a few more fit into one":             {"", "ABCDEFG", "ABCDEFG"},
		"two swap at each border":             {"ABCDE FGHIJ KLMNO", "ABCDEFGHIJKLMNO", "ABCFG HDEKL MNOIJ"},
		"a vacancy promotes all the way down": {"ABCDE FGHIJ KLMNO", "BCDEFGHIJKLMNO", "BCFGH DEKLM NOIJ"},
		"a promoted leaver makes room":        {"ABCDE FGHIJ", "ABCDEGHIJ", "ABCGH IJDE"},
		"a relegated leaver saves nobody":     {"ABCDE FGHIJ", "ABCDFGHIJ", "ABCFG HIJD"},
		"a small division swaps fewer":        {"ABCDE FGH", "ABCDEFGH", "ABCDF GHE"},
		"a crowded lowest division splits":    {"ABCDE FGHIJ", "ABCDEFGHIJWXYZ", "ABCFG HIJDE WXYZ"},
		"one left below joins the one above":  {"ABCDE FGHIJ", "ABCDEF", "ABCFDE"},
		"nobody can play alone":               {"ABCDE", "A", ""},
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
