package conduct

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Withdraw takes an entry that has not been drawn off the list. One that has been loses
// by walkover from now on. It returns the match that the entry is playing, if any, which
// is conceded if that result is entered before [Tournament.Advance].
func (t *Tournament) Withdraw(e *model.Entry) (playing *model.Fixture, err error) {
	key := keyOf(*e)
	if e.Withdrawn() {
		return nil, nil
	}
	if err := t.Need(model.Registration, model.Running); err != nil {
		return nil, err
	}
	if e.Status == model.Replaced {
		return nil, fault.Conflict("error.entry_replaced")
	}
	t.note("player-withdrew", 0, key)
	if e.Lot == 0 {
		t.Entries = slices.DeleteFunc(t.Entries, func(e model.Entry) bool { return keyOf(e) == key })
		return nil, nil
	}
	e.WithdrawnAt = t.Now
	return t.Playing(key), nil
}

// Playing is an entry's match that has started and not ended, or nil.
func (t *Tournament) Playing(key tournament.Entry) *model.Fixture {
	for i := range t.Fixtures {
		if f := &t.Fixtures[i]; f.Started && f.SideOf(key) >= 0 {
			return f
		}
	}
	return nil
}

// Reinstate takes a withdrawal back, with the walkovers that play has not gone on from.
func (t *Tournament) Reinstate(e *model.Entry, dependents tournament.Dependents) error {
	switch err := cmp.Or(t.notLadder(), t.Need(model.Running, model.Finished)); {
	case err != nil || !e.Withdrawn():
		return err
	case e.Status == model.Replaced:
		return fault.Conflict("error.entry_replaced")
	}
	key := keyOf(*e)
	e.WithdrawnAt, t.Closed = model.Instant{}, false
	t.note("player-reinstated", 0, key)
	reinstate := func(fixtures []model.Fixture) error {
		return t.inBracket(fixtures, func(b *tournament.Bracket) error { return b.Reinstate(key, dependents) })
	}
	if playoff := t.stageOf(model.PlayoffStage); playoff != nil {
		fixtures := t.fixturesOf(playoff.Number)
		if holds(fixtures, key) {
			return reinstate(fixtures)
		}
		if inTheWay := begun(fixtures); len(inTheWay) > 0 && dependents != tournament.Replay {
			return t.inTheWay("error.dependents", inTheWay)
		}
		t.takeBackPlayoff()
	}
	for _, s := range t.Stages {
		var err error
		switch {
		case !slices.Contains(s.Entries, key):
		case s.Kind == model.SwissStage:
			if err = reinstate(t.latestRound()); err == nil {
				err = t.catchUp(key, t.Round())
			}
		default:
			err = reinstate(t.fixturesOf(s.Number))
		}
		if err != nil {
			return err
		}
	}
	return t.leaveLastChance(nil, nil, dependents)
}
