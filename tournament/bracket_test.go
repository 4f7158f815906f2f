package tournament_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/zaryclub/zary/tournament"
)

var knockout = tournament.SingleElimination{Lengths: []int{7}}

// field is the entries "1" to "n".
func field(n int) []tournament.Entry {
	entries := make([]tournament.Entry, n)
	for i := range entries {
		entries[i] = tournament.Entry(strconv.Itoa(i + 1))
	}
	return entries
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func won(side int) tournament.Decision {
	return tournament.Decision{Outcome: tournament.Played, Winner: side}
}

func places(b *tournament.Bracket) (line string) {
	for _, s := range knockout.Standings(b.Fixtures()) {
		line += fmt.Sprintf("%d:%s ", s.Place, s.Entry)
	}
	return line
}

func ExampleSingleElimination() {
	format := tournament.SingleElimination{Lengths: []int{9, 7}}
	fixtures, _ := format.Fixtures([]tournament.Entry{"Anna", "Boris", "Vera"})
	bracket, _ := tournament.NewBracket(fixtures, nil)

	_ = bracket.Decide(2, tournament.Decision{Outcome: tournament.Played, Winner: 1})
	final := bracket.Changed()[1]
	fmt.Println(final.Slots[0].Entry, "v", final.Slots[1].Entry, "to", final.Length)
	// Output: Anna v Vera to 9
}

func TestTheSheetOfEight(t *testing.T) {
	var order []tournament.Entry
	for _, f := range laidOut(t, knockout, 8).Fixtures()[:4] {
		order = append(order, f.Slots[0].Entry, f.Slots[1].Entry)
	}
	if got := fmt.Sprint(order); got != "[1 8 4 5 2 7 3 6]" {
		t.Error(got)
	}
}

func TestFieldsThatCannotBeDrawn(t *testing.T) {
	for _, n := range []int{0, 1, tournament.MaxField + 1} {
		if _, err := knockout.Fixtures(field(n)); !errors.Is(err, tournament.ErrField) {
			t.Errorf("%d entries: %v", n, err)
		}
	}
	if _, err := knockout.Fixtures([]tournament.Entry{"a", "a"}); !errors.Is(err, tournament.ErrEntries) {
		t.Errorf("a repeated entry: %v", err)
	}
}

func TestTheDrawFollowsItsSeed(t *testing.T) {
	// The order of `printf 'club:%s' N | sha256sum` for N from 1 to 5.
	if got := fmt.Sprint(tournament.Draw(field(5), "club")); got != "[3 1 5 4 2]" {
		t.Error(got)
	}
}

func TestALeaverLosesOnceTheOpponentIsKnown(t *testing.T) {
	b := laidOut(t, knockout, 3)
	b.Withdraw("1")
	if final := b.Fixtures()[2]; final.Outcome != tournament.Undecided {
		t.Fatalf("the final must wait: %+v", final)
	}
	ok(t, b.Decide(2, won(0)))
	if final := b.Fixtures()[2]; final.Outcome != tournament.Walkover || places(b) != "1:2 2:1 3:3 " {
		t.Errorf("%+v, %s", final, places(b))
	}
	if err := b.Reopen(3, tournament.Refuse); !errors.Is(err, tournament.ErrWithdrawn) {
		t.Errorf("reopening the leaver's walkover: %v", err)
	}
}

func TestWhenNeitherPlayerComes(t *testing.T) {
	noShow := tournament.Decision{Outcome: tournament.DoubleNoShow}
	b := laidOut(t, knockout, 4)
	ok(t, b.Decide(1, noShow))
	ok(t, b.Decide(2, won(0)))
	if got := places(b); !b.Finished() || got != "1:2 2:1 2:4 2:3 " {
		t.Errorf("after a semi-final: %s", got)
	}
	b = laidOut(t, knockout, 2)
	ok(t, b.Decide(1, noShow))
	if got := places(b); got != "2:1 2:2 " {
		t.Errorf("first place must stay vacant: %s", got)
	}
}

func TestThirdPlace(t *testing.T) {
	b := laidOut(t, tournament.SingleElimination{Lengths: []int{7}, ThirdPlace: true}, 4)
	for number, side := range []int{0, 0, 0, 1} {
		ok(t, b.Decide(number+1, won(side)))
	}
	if got := places(b); got != "1:1 2:2 3:3 4:4 " {
		t.Error(got)
	}
}

func TestCorrectingAWinnerWhoHasPlayedOn(t *testing.T) {
	played := func() *tournament.Bracket {
		b := laidOut(t, knockout, 8)
		for number := range 7 {
			ok(t, b.Decide(number+1, won(0)))
		}
		return b
	}
	b := played()
	before := b.Fixtures()
	blocked, _ := errors.AsType[*tournament.DependentsError](b.Correct(1, won(1), tournament.Refuse))
	if blocked == nil || !slices.Equal(blocked.Fixtures, []int{5, 7}) || !slices.Equal(b.Fixtures(), before) {
		t.Fatalf("want a refusal that lists 5 and 7 and changes nothing, got %v", blocked)
	}

	ok(t, b.Correct(1, won(1), tournament.Replay))
	if semi, final := b.Fixtures()[4], b.Fixtures()[6]; !semi.Ready() || semi.Slots[0].Entry != "8" || !final.Slots[0].Pending() {
		t.Errorf("replay: %+v, %+v", semi, final)
	}

	b = played()
	ok(t, b.Correct(1, won(1), tournament.RecordOnly))
	if first := b.Fixtures()[0]; !first.RecordOnly || first.Winner != 1 || !slices.Equal(b.Fixtures()[1:], before[1:]) {
		t.Errorf("record only: %+v", first)
	}
	ok(t, b.Correct(1, won(0), tournament.Refuse))
	if !slices.Equal(b.Fixtures(), before) {
		t.Error("correcting back must leave no trace")
	}
}

func TestACorrectionRefillsThroughAWalkover(t *testing.T) {
	for absent, want := range []tournament.Outcome{tournament.Undecided, tournament.Walkover} {
		b := laidOut(t, knockout, 4)
		ok(t, b.Decide(1, won(0)))
		ok(t, b.Decide(2, won(0)))
		ok(t, b.Decide(3, tournament.Decision{Outcome: tournament.Walkover, Winner: 1 - absent}))
		ok(t, b.Correct(1, won(1), tournament.Refuse))
		if final := b.Fixtures()[2]; final.Outcome != want || final.Slots[0].Entry != "4" {
			t.Errorf("side %d was absent: %+v", absent, final)
		}
	}
}

func TestNobodyStandsOnAPendingSide(t *testing.T) {
	if side := (tournament.Fixture{}).SideOf(""); side != -1 {
		t.Errorf("side %d", side)
	}
}

func TestADeciderWithNoLengthHasNoFixtures(t *testing.T) {
	if fixtures, err := (tournament.Decider{Places: 1}).Fixtures(field(2)); fixtures != nil || !errors.Is(err, tournament.ErrLengths) {
		t.Errorf("%v, %v", fixtures, err)
	}
}

func TestAByeThatLeadsNowhereAdmitsWhileAnotherMatchIsPlayed(t *testing.T) {
	b, err := tournament.NewBracket([]tournament.Fixture{
		{Number: 1, Flight: tournament.MainFlight, Round: 1, Slots: [2]tournament.Slot{{Entry: "1"}, {Entry: "2"}}, Started: true},
		{Number: 2, Flight: tournament.MainFlight, Round: 1, Index: 1, Slots: [2]tournament.Slot{{Entry: "3"}, {Empty: true}}, Outcome: tournament.Bye},
	}, nil)
	ok(t, err)
	ok(t, b.Admit("4", "seed"))
}
