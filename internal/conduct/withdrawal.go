package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Withdraw takes an entry that has not been drawn off the list. One that has been loses
// by walkover from now on. It returns the matches that the entry is playing, which
// are conceded if those results are entered before [Tournament.Advance].
func (en Entrants) Withdraw(e *model.Entry) (playing []model.Fixture, err error) {
	key := keyOf(*e)
	if e.Withdrawn() {
		return nil, nil
	}
	if err := en.t.Need(model.Registration, model.Running); err != nil {
		return nil, err
	}
	if e.Status == model.Replaced {
		return nil, fault.Conflict("error.entry_replaced")
	}
	en.t.log("player-withdrew", 0, key)
	if e.Lot == 0 {
		en.t.Entries = slices.DeleteFunc(en.t.Entries, func(e model.Entry) bool { return keyOf(e) == key })
		return nil, nil
	}
	e.WithdrawnAt = en.t.Now
	return lo.Filter(en.t.Fixtures, func(f model.Fixture, _ int) bool { return f.Started && !f.IsTie() && f.SideOf(key) >= 0 }), nil
}

// Reinstate takes a withdrawal back. It also undoes the walkovers that it caused, unless later matches depend on them.
func (en Entrants) Reinstate(e *model.Entry, dependents tournament.Dependents) error {
	switch err := cmp.Or(en.t.notLadder(), en.t.Need(model.Running, model.Finished)); {
	case err != nil || !e.Withdrawn():
		return err
	case e.Status == model.Replaced:
		return fault.Conflict("error.entry_replaced")
	}
	key := keyOf(*e)
	e.WithdrawnAt, en.t.Closed = model.Instant{}, false
	en.t.log("player-reinstated", 0, key)
	reinstate := func(fixtures []model.Fixture) error {
		return en.t.inBracket(fixtures, func(b *tournament.Bracket) error { return b.Reinstate(key, dependents) })
	}
	if playoff := en.t.stageOf(model.PlayoffStage); playoff != nil {
		fixtures := en.t.fixturesOf(playoff.Number)
		if holds(fixtures, key) {
			return reinstate(fixtures)
		}
		if inTheWay := begun(fixtures); len(inTheWay) > 0 && dependents != tournament.Replay {
			return en.t.inTheWay("error.dependents", inTheWay)
		}
		en.t.Playoff().takeBack()
	}
	for _, s := range en.t.Stages {
		var err error
		switch {
		case !slices.Contains(s.Entries, key):
		case s.Kind == model.SwissStage:
			if err = reinstate(en.t.Swiss().latestRound()); err == nil {
				err = en.t.Swiss().catchUp(key, en.t.Swiss().Round())
			}
		default:
			err = reinstate(en.t.fixturesOf(s.Number))
		}
		if err != nil {
			return err
		}
	}
	return en.t.LastChance().leave(nil, nil, dependents)
}
