package tournament_test

import (
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

func filter(fixtures []tournament.Fixture, keep func(tournament.Fixture) bool) []tournament.Fixture {
	return slices.DeleteFunc(fixtures, func(f tournament.Fixture) bool { return !keep(f) })
}

func TestEveryFieldPlaysOut(t *testing.T) {
	for n := 2; n <= 130; n++ {
		r := rand.New(rand.NewPCG(uint64(n), 0))
		b, rounds, matches := laidOut(t, knockout, n), bits.Len(uint(n-1)), 0
		for !b.Finished() {
			ready := filter(b.Fixtures(), tournament.Fixture.Ready)
			ok(t, b.Decide(ready[r.IntN(len(ready))].Number, won(r.IntN(2))))
			matches++
		}
		byes := filter(b.Fixtures(), func(f tournament.Fixture) bool { return f.Outcome != tournament.Played })
		if matches != n-1 || len(byes) != 1<<rounds-n {
			t.Fatalf("%d entries: %d matches, %d byes", n, matches, len(byes))
		}
		for _, f := range byes {
			if f.Outcome != tournament.Bye || f.Round != 1 {
				t.Fatalf("%d entries: %+v", n, f)
			}
		}
		standings := knockout.Standings(b.Fixtures())
		if len(standings) != n || standings[0].Place != 1 || standings[0].Losses != 0 {
			t.Fatalf("%d entries: %+v", n, standings)
		}
		for ahead, s := range standings[1:] {
			if want := 1<<(bits.Len(uint(ahead+1))-1) + 1; s.Place != want || s.Losses != 1 {
				t.Fatalf("%d entries: %+v, want place %d", n, s, want)
			}
		}
	}
}

func TestInvariantsHoldThroughWithdrawalsAndCorrections(t *testing.T) {
	for n := 2; n <= 130; n++ {
		disturb(t, laidOut(t, tournament.SingleElimination{Lengths: []int{7}, ThirdPlace: n%2 == 0}, n), n)
	}
}

// disturb plays a bracket of n entries to its end, with mishaps on the way.
func disturb(t *testing.T, b *tournament.Bracket, n int) {
	t.Helper()
	r := rand.New(rand.NewPCG(uint64(n), 1))
	withdrawn := map[tournament.Entry]bool{}
	for !b.Finished() {
		before := b.Fixtures()
		ready := filter(b.Fixtures(), tournament.Fixture.Ready)
		decision := won(r.IntN(2))
		decision.Outcome = []tournament.Outcome{tournament.Walkover, tournament.DoubleNoShow, tournament.Played}[min(r.IntN(12), 2)]
		policy := []tournament.Dependents{tournament.Refuse, tournament.Replay, tournament.RecordOnly}[r.IntN(3)]
		var err error
		switch r.IntN(12) {
		case 0:
			entry := field(n)[r.IntN(n)]
			withdrawn[entry] = true
			b.Withdraw(entry)
		case 1:
			err = b.Correct(1+r.IntN(len(before)), decision, policy)
		case 2:
			err = b.Reopen(1+r.IntN(len(before)), policy)
		default:
			ok(t, b.Decide(ready[r.IntN(len(ready))].Number, decision))
		}
		if err != nil && !slices.Equal(b.Fixtures(), before) {
			t.Fatalf("%d entries: %v, yet the bracket changed", n, err)
		}
		if err := consistent(b.Fixtures(), withdrawn, n); err != nil {
			t.Fatalf("%d entries: %v", n, err)
		}
	}
}

func consistent(fixtures []tournament.Fixture, withdrawn map[tournament.Entry]bool, n int) error {
	waiting := map[tournament.Entry]bool{}
	for _, f := range fixtures {
		through := tournament.Slot{Empty: f.Outcome != tournament.Undecided}
		if f.HasWinner() {
			through = f.Slots[f.Winner]
		}
		if f.RecordOnly {
			through = f.Slots[1-f.Winner]
		}
		if to := f.WinnerTo; to.Fixture > 0 && fixtures[to.Fixture-1].Slots[to.Side] != through {
			return errors.New("a slot does not hold the winner of the fixture that feeds it")
		}
		pending := f.Slots[0].Pending() || f.Slots[1].Pending()
		if f.Outcome != tournament.Undecided {
			if pending {
				return errors.New("a fixture is decided without knowing its sides")
			}
			continue
		}
		if !pending && (!f.Ready() || withdrawn[f.Slots[0].Entry] || withdrawn[f.Slots[1].Entry]) {
			return errors.New("a bye or a walkover was not given")
		}
		for _, slot := range f.Slots {
			if slot.Filled() && waiting[slot.Entry] {
				return errors.New("an entry has two open fixtures")
			}
			waiting[slot.Entry] = true
		}
	}
	if len(knockout.Standings(fixtures)) != n {
		return errors.New("the standings miss an entry")
	}
	return nil
}
