package tournament_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

type bracketFormat interface {
	Fixtures([]tournament.Entry) ([]tournament.Fixture, error)
	Standings([]tournament.Fixture) []tournament.Standing
}

var (
	consolation = tournament.Consolation{Lengths: []int{7}, ConsolationLengths: []int{5, 3}}
	double      = tournament.DoubleElimination{Lengths: []int{7}, LowerLengths: []int{5}}
)

func laidOut(t *testing.T, format bracketFormat, n int) *tournament.Bracket {
	t.Helper()
	fixtures, err := format.Fixtures(field(n))
	ok(t, err)
	bracket, err := tournament.NewBracket(fixtures, nil)
	ok(t, err)
	return bracket
}

// playOut decides every match in turn, and returns those that were played.
func playOut(t *testing.T, b *tournament.Bracket, winner func(tournament.Fixture) int) (played []tournament.Fixture) {
	t.Helper()
	for !b.Finished() {
		ready := filter(b.Fixtures(), tournament.Fixture.Ready)
		if len(ready) == 0 {
			t.Fatal("the stage is stuck")
		}
		for _, f := range ready {
			ok(t, b.Decide(f.Number, won(winner(f))))
		}
		played = append(played, ready...)
	}
	return played
}

func TestLosersPlayOnAndMeetAgainOnlyLate(t *testing.T) {
	earliestRematch := map[int]int{3: 3, 4: 4, 5: 5, 6: 7, 7: 8, 8: 8} // by the main bracket's rounds
	for n := 2; n <= 130; n++ {
		for _, format := range []bracketFormat{consolation, double} {
			_, twoLives := format.(tournament.DoubleElimination)
			if n == 2 && !twoLives {
				continue
			}
			r := rand.New(rand.NewPCG(uint64(n), 4))
			b := laidOut(t, format, n)
			played := playOut(t, b, func(tournament.Fixture) int { return r.IntN(2) })

			met := map[[2]tournament.Slot]bool{}
			for _, f := range played {
				if met[f.Slots] && f.Flight != tournament.FinalFlight && f.Round < earliestRematch[bits.Len(uint(n-1))] {
					t.Fatalf("%T of %d: a rematch in %+v", format, n, f)
				}
				met[f.Slots], met[[2]tournament.Slot{f.Slots[1], f.Slots[0]}] = true, true
			}

			standings, want := format.Standings(b.Fixtures()), 2*n-4
			if twoLives {
				want = 2*n - 2 + standings[0].Losses
			}
			if len(played) != want || len(standings) != n || standings[0].Place != 1 || standings[1].Place != 2 {
				t.Fatalf("%T of %d: %d matches, %+v", format, n, len(played), standings)
			}
			for i, s := range standings[1:] {
				if losses := map[bool]int{true: 2, false: 1}[twoLives || i > 1]; s.Losses != losses || !s.Out {
					t.Fatalf("%T of %d: %+v", format, n, s)
				}
			}
		}
	}
}

func TestTheSecondFinalIsPlayedOnlyIfTheUnbeatenEntryLoses(t *testing.T) {
	upset := func(f tournament.Fixture) int { return map[bool]int{true: 1}[f.Flight == tournament.FinalFlight] }
	noReset := double
	noReset.NoReset = true
	for want, played := range map[int]int{
		6: len(playOut(t, laidOut(t, double, 4), func(tournament.Fixture) int { return 0 })),
		7: len(playOut(t, laidOut(t, double, 4), upset)),
		8: len(playOut(t, laidOut(t, noReset, 5), upset)),
	} {
		if played != want {
			t.Errorf("%d matches, want %d", played, want)
		}
	}
}

func TestTwoBracketsHoldThroughWithdrawalsAndCorrections(t *testing.T) {
	for n := 3; n <= 70; n++ {
		for _, format := range []bracketFormat{consolation, double} {
			b := laidOut(t, format, n)
			disturb(t, b, n)
			if standings := format.Standings(b.Fixtures()); len(standings) != n || !standings[1].Out {
				t.Fatalf("%T of %d: %+v", format, n, standings)
			}
		}
	}
}

func TestARoundRobinHasEachPairOnceInACycle(t *testing.T) {
	for n := 2; n <= tournament.MaxRoundRobin; n++ {
		cycles := 1 + n%3/2
		fixtures, err := tournament.RoundRobin{Length: 5, TwoCycles: cycles == 2}.Fixtures(field(n))
		ok(t, err)
		pairs, busy := map[[2]tournament.Slot]bool{}, map[string]bool{}
		for _, f := range fixtures {
			pairs[f.Slots], pairs[[2]tournament.Slot{f.Slots[1], f.Slots[0]}] = true, true
			busy[fmt.Sprint(f.Round, f.Slots[0])], busy[fmt.Sprint(f.Round, f.Slots[1])] = true, true
		}
		if len(fixtures) != cycles*n*(n-1)/2 || len(pairs) != n*(n-1) || len(busy) != 2*len(fixtures) || fixtures[len(fixtures)-1].Round != cycles*(n-1+n%2) {
			t.Fatalf("%d entries: %d matches of %d pairs", n, len(fixtures), len(pairs)/2)
		}
	}
}
