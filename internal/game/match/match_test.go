package match_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const anna, boris = cube.First, cube.Second

// table plays a scripted match.
type table struct {
	match.State
	t   *testing.T
	now time.Time
}

func sit(t *testing.T, setup match.Setup, options cube.Options) *table {
	setup.Rules = must(setup.Variant.Rules(options))
	return &table{State: must(match.New(setup)), t: t, now: time.Date(2026, time.March, 5, 19, 0, 0, 0, time.UTC)}
}

func (m *table) try(seat cube.Seat, a match.Action) (err error) {
	a.Seq, a.Seat, a.At = m.Seq(), seat, m.now
	m.State, err = m.Apply(a)
	return err
}

func (m *table) do(seat cube.Seat, t match.Type, dice ...int) *table {
	m.t.Helper()
	a := match.Action{Type: t}
	copy(a.Dice[:], dice)
	if t == match.Play { // any will do
		actions := m.Actions(seat)
		a = actions[slices.IndexFunc(actions, func(a match.Action) bool { return a.Type == t })]
	}
	if err := m.try(seat, a); err != nil {
		m.t.Fatalf("%s: %v", t, err)
	}
	return m
}

func (m *table) refuses(want error, seat cube.Seat, a match.Action) {
	m.t.Helper()
	before := m.State
	if err := m.try(seat, a); !errors.Is(err, want) || m.State != before {
		m.t.Errorf("%s: got %v, want %v and no change", a.Type, err, want)
	}
}

func (m *table) expect(what string, got, want any) {
	m.t.Helper()
	if got != want {
		m.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (m *table) waitsFor(want cube.Seat) {
	m.t.Helper()
	seat, waiting := m.Waiting()
	m.expect("waiting for the right seat", waiting && seat == want, true)
}

var double = match.Action{Type: match.Double}

func TestTheHigherDieStartsAndPlaysBoth(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Short, Length: 5}, cube.Options{})
	m.do(anna, match.Open, 3, 3).do(anna, match.Open, 2, 5).waitsFor(boris)
	dice, _ := m.Dice()
	m.expect("dice", dice.String(), "52")
	m.refuses(match.ErrTurn, anna, match.Action{Type: match.Play})
	m.refuses(engine.ErrIllegal, boris, match.Action{Type: match.Play, Steps: []engine.Step{{From: 13, Die: 5}}})
	m.refuses(cube.ErrNotNow, boris, double)
}

func TestAStarterWhoThrowsAfreshMayNotDoubleFirst(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Short, Length: 5}, cube.Options{StarterThrowsAfresh: new(true)})
	m.do(anna, match.Open, 6, 1).refuses(cube.ErrNotNow, anna, double)
	m.do(anna, match.Roll, 4, 4).do(anna, match.Play).do(boris, match.Double)
}

func TestOnlyTheOwnerRedoubles(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Short, Length: 7}, cube.Options{})
	m.do(anna, match.Open, 3, 1).do(anna, match.Play).do(boris, match.Double)
	m.refuses(match.ErrTurn, boris, match.Action{Type: match.Take})
	m.refuses(cube.ErrNotNow, boris, match.Action{Type: match.Roll, Dice: engine.Dice{1, 2}})
	m.do(anna, match.Take).do(boris, match.Roll, 4, 2).do(boris, match.Play).do(anna, match.Roll, 2, 1).do(anna, match.Play)
	m.refuses(cube.ErrNotOwner, boris, double)
}

func TestTheCubeComesBackAfterTheCrawfordGame(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Long, Length: 5, Score: [2]int64{4, 0}}, cube.Options{})
	m.do(anna, match.Open, 3, 1).do(anna, match.Play).refuses(cube.ErrCrawford, boris, double)
	m.expect("error", m.try(anna, match.Action{Type: match.Resign, Kind: cube.Mars, Game: 1}), nil)
	m.do(anna, match.Open, 3, 1).do(anna, match.Play).do(boris, match.Double)
}

func TestBeaverAndRaccoonAfterAnAutomaticDouble(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Short}, cube.Options{Beaver: true, Raccoon: true, AutoDoubles: 1})
	m.do(anna, match.Open, 2, 2).do(anna, match.Open, 2, 2).do(anna, match.Open, 3, 1).do(anna, match.Play)
	m.do(boris, match.Double).do(anna, match.Beaver).do(boris, match.Raccoon).waitsFor(boris)
	owner, _ := m.Score().Owner()
	m.expect("the cube and its owner", [2]any{m.Score().Cube(), owner}, [2]any{int64(16), anna})
	m.do(anna, match.Concede).expect("leaving costs a koks", m.Score().Score(), [2]int64{0, 48})
}

func TestOneResignationLosesOneGame(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Short, Length: 7}, cube.Options{})
	resign := func(kind cube.Kind) match.Action { return match.Action{Type: match.Resign, Kind: kind, Game: 1} }
	m.do(anna, match.Open, 3, 1).expect("error", m.try(anna, resign(cube.Oin)), nil)
	m.refuses(match.ErrTurn, anna, match.Action{Type: match.Accept})
	m.do(boris, match.PlayOn).refuses(cube.ErrNotNow, anna, resign(cube.Oin))
	m.expect("error", m.try(anna, resign(cube.Mars)), nil)
	m.do(boris, match.Accept).refuses(match.ErrStale, anna, resign(cube.Mars))
	m.expect("score", m.Score().Score(), [2]int64{0, 2})
}

func TestTheAceyDeuceyBonus(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.AceyDeucey, Length: 1}, cube.Options{})
	m.do(anna, match.Open, 2, 1).do(anna, match.Play)
	m.refuses(engine.ErrDice, anna, match.Action{Type: match.Bonus, Dice: engine.Dice{6, 5}})
	m.do(anna, match.Bonus, 6, 6).do(anna, match.Play).waitsFor(anna)
	m.do(anna, match.Roll, 5, 5).do(anna, match.Play).waitsFor(boris)
}

func TestSidesAndStartersAlternate(t *testing.T) {
	setup := match.Setup{Variant: engine.American, Lot: boris}
	for game, want := range []int{0, 9, 0} {
		if got := setup.Start(game).From(anna).Mover(engine.Bar); got != want {
			t.Errorf("game %d: %d on the bar", game+1, got)
		}
	}
	m := sit(t, match.Setup{Variant: engine.Kayles, Length: 3, Lot: boris}, cube.Options{})
	m.waitsFor(boris)
	m.expect("error", m.try(boris, match.Action{Type: match.Resign, Kind: cube.Oin, Game: 1}), nil)
	m.waitsFor(anna)
}

func TestTheClock(t *testing.T) {
	m := sit(t, match.Setup{Variant: engine.Short, Length: 7, Score: [2]int64{5, 1}, Clock: match.TournamentClock(7)}, cube.Options{})
	wait := func(seconds time.Duration) *table {
		m.now = m.now.Add(seconds * time.Second)
		return m
	}
	wait(600).do(anna, match.Open, 1, 3)
	wait(12).do(boris, match.Play)
	wait(8).do(anna, match.Roll, 4, 2)
	wait(8).do(anna, match.Play)
	m.expect("the delay covers a whole turn, once", [2]time.Duration{m.Bank(anna, m.now), m.Bank(boris, m.now)},
		[2]time.Duration{14*time.Minute - 4*time.Second, 14 * time.Minute})
	wait(1).do(boris, match.Roll, 6, 1).do(boris, match.Play)

	wait(14*60+7).refuses(cube.ErrNotNow, anna, match.Action{Type: match.Flag})
	wait(1).refuses(match.ErrOutOfTime, anna, match.Action{Type: match.Roll, Dice: engine.Dice{6, 6}})
	winner, won := m.do(anna, match.Flag).Winner()
	m.expect("the leader loses the match on time", won && winner == boris, true)
}
