package conduct

import (
	"fmt"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// A Swiss takes late entries until this round is paired.
const lateRounds = 3

// EnterLate puts an entrant into a running tournament, with the entry that was left out of
// the draw if there is one.
func (en Entrants) EnterLate(who model.Entrant) (model.ID, error) {
	if err := en.t.Need(model.Running); err != nil {
		return "", err
	}
	if en.t.Room() > 0 && en.playing() >= en.t.Room() {
		return "", fault.Conflict("error.at_capacity", "Max", en.t.Room())
	}
	return en.admitLate(who)
}

func (en Entrants) admitLate(who model.Entrant) (model.ID, error) {
	if err := en.makeRoom(who); err != nil {
		return "", err
	}
	if en.t.ladder() {
		return en.t.Ladder().join(who)
	}
	e := en.t.EntryOf(who)
	switch {
	case e != nil && e.Lot > 0:
		return "", fault.Conflict("error.withdrew_before", "Name", who.Name)
	case e == nil && len(en.t.Entries) >= tournament.MaxField:
		return "", fieldFull(tournament.MaxField)
	case e == nil:
		e = en.addEntry(who)
	}
	key := en.join(e)
	en.t.log("late-entry", 0, key)
	switch en.t.Stages[0].Kind {
	case model.SwissStage:
		return model.ID(key), en.joinSwiss(key)
	case model.RoundRobinStage:
		return model.ID(key), en.joinRoundRobin(key)
	}
	return model.ID(key), en.joinBracket(key, func(b *tournament.Bracket, seed string) error { return b.Admit(key, seed) })
}

func (en Entrants) addEntry(who model.Entrant) *model.Entry {
	number := 1
	if len(en.t.Entries) > 0 {
		number += en.t.Entries[len(en.t.Entries)-1].Number
	}
	en.t.Entries = append(en.t.Entries, entryFor(who, en.t.ID, number, en.t.Now))
	return &en.t.Entries[len(en.t.Entries)-1]
}

// join gives an entry the last lot.
func (en Entrants) join(e *model.Entry) tournament.Entry {
	e.Status, e.CheckedIn = model.Entered, en.t.Plan.CheckIn
	e.Lot = slices.MaxFunc(en.t.Entries, func(a, b model.Entry) int { return a.Lot - b.Lot }).Lot + 1
	return keyOf(*e)
}

func (en Entrants) joinBracket(key tournament.Entry, admit func(b *tournament.Bracket, seed string) error) error {
	s, seed := &en.t.Stages[0], fmt.Sprintf("%s:late:%d", en.t.Seed, en.t.entry(key).Lot)
	s.Entries = append(slices.Clone(s.Entries), key)
	return en.t.inBracket(en.t.fixturesOf(s.Number), func(b *tournament.Bracket) error { return admit(b, seed) })
}

// joinSwiss has a latecomer play whoever has the bye of a round that is still open.
func (en Entrants) joinSwiss(key tournament.Entry) error {
	round := en.t.Swiss().Round()
	if round >= lateRounds || len(en.t.Stages) > 1 {
		return fault.Conflict("error.too_late_for_swiss", "Round", lateRounds)
	}
	s := &en.t.Stages[0]
	s.Entries = append(slices.Clone(s.Entries), key)
	latest := en.t.Swiss().latestRound()
	bye := slices.IndexFunc(latest, func(f model.Fixture) bool {
		return f.Outcome == tournament.Bye && !en.t.entry(f.Slots[0].Entry).Withdrawn()
	})
	if bye < 0 || !slices.ContainsFunc(latest, undecided) {
		return en.t.Swiss().catchUp(key, round)
	}
	id := latest[bye].ID
	if err := en.t.Swiss().catchUp(key, round-1); err != nil {
		return err
	}
	f := en.t.Fixture(id)
	match := f.Fixture
	match.Slots[1], match.Outcome = tournament.Slot{Entry: key}, tournament.Undecided
	en.t.set(f, match)
	return nil
}

// joinRoundRobin lays the smallest group out again.
func (en Entrants) joinRoundRobin(key tournament.Entry) error {
	if inTheWay := begun(en.t.withoutBoards()); len(inTheWay) > 0 || len(en.t.openingStages()) < len(en.t.Stages) {
		return en.t.inTheWay("error.too_late_for_round_robin", inTheWay)
	}
	smallest := slices.MinFunc(en.t.Stages, func(a, b model.Stage) int { return len(a.Entries) - len(b.Entries) }).Number
	s := &en.t.Stages[smallest-1]
	if len(s.Entries) >= tournament.MaxRoundRobin {
		return fieldFull(tournament.MaxRoundRobin)
	}
	s.Entries = append(slices.Clone(s.Entries), key)
	layout, err := en.t.formats().roundRobin().Fixtures(s.Entries)
	en.t.dropFixtures(s.Number, func(model.Fixture) bool { return true })
	en.t.addFixtures(*s, layout)
	return err
}
