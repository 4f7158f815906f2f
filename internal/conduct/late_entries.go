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

// EnterLate puts a player into a running tournament, with the entry that was left out of
// the draw if there is one.
func (t *Tournament) EnterLate(player model.Player) (model.ID, error) {
	if err := t.Need(model.Running); err != nil {
		return "", err
	}
	if t.Policy.Capacity > 0 && t.playing() >= t.Policy.Capacity {
		return "", fault.Conflict("error.at_capacity", "Max", t.Policy.Capacity)
	}
	if t.ladder() {
		return t.joinLadder(player)
	}
	e := t.LiveEntry(player.ID)
	switch {
	case e != nil && e.Lot > 0:
		return "", fault.Conflict("error.withdrew_before", "Name", player.Name)
	case e == nil && len(t.Entries) >= tournament.MaxField:
		return "", fieldFull(tournament.MaxField)
	case e == nil:
		e = t.addEntry(player)
	}
	key := t.join(e)
	t.note("late-entry", 0, key)
	switch t.Stages[0].Kind {
	case model.SwissStage:
		return model.ID(key), t.joinSwiss(key)
	case model.RoundRobinStage:
		return model.ID(key), t.joinRoundRobin(key)
	}
	return model.ID(key), t.joinBracket(key, func(b *tournament.Bracket, seed string) error { return b.Admit(key, seed) })
}

func (t *Tournament) addEntry(player model.Player) *model.Entry {
	number := 1
	if len(t.Entries) > 0 {
		number += t.Entries[len(t.Entries)-1].Number
	}
	t.Entries = append(t.Entries, entryFor(player, t.ID, number, t.Now))
	return &t.Entries[len(t.Entries)-1]
}

// join gives an entry the last lot.
func (t *Tournament) join(e *model.Entry) tournament.Entry {
	e.Status, e.CheckedIn = model.Entered, t.Plan.CheckIn
	e.Lot = slices.MaxFunc(t.Entries, func(a, b model.Entry) int { return a.Lot - b.Lot }).Lot + 1
	return keyOf(*e)
}

func (t *Tournament) joinBracket(key tournament.Entry, admit func(b *tournament.Bracket, seed string) error) error {
	s, seed := &t.Stages[0], fmt.Sprintf("%s:late:%d", t.Seed, t.entry(key).Lot)
	s.Entries = append(slices.Clone(s.Entries), key)
	return t.inBracket(t.fixturesOf(s.Number), func(b *tournament.Bracket) error { return admit(b, seed) })
}

// joinSwiss has a latecomer play whoever has the bye of a round that is still open.
func (t *Tournament) joinSwiss(key tournament.Entry) error {
	round := t.Round()
	if round >= lateRounds || len(t.Stages) > 1 {
		return fault.Conflict("error.too_late_for_swiss", "Round", lateRounds)
	}
	s := &t.Stages[0]
	s.Entries = append(slices.Clone(s.Entries), key)
	latest := t.latestRound()
	bye := slices.IndexFunc(latest, func(f model.Fixture) bool {
		return f.Outcome == tournament.Bye && !t.entry(f.Slots[0].Entry).Withdrawn()
	})
	if bye < 0 || !slices.ContainsFunc(latest, undecided) {
		return t.catchUp(key, round)
	}
	id := latest[bye].ID
	if err := t.catchUp(key, round-1); err != nil {
		return err
	}
	f := t.Fixture(id)
	match := f.Fixture
	match.Slots[1], match.Outcome = tournament.Slot{Entry: key}, tournament.Undecided
	t.set(f, match)
	return nil
}

// joinRoundRobin lays the smallest group out again.
func (t *Tournament) joinRoundRobin(key tournament.Entry) error {
	if inTheWay := begun(t.Fixtures); len(inTheWay) > 0 || len(t.openingStages()) < len(t.Stages) {
		return t.inTheWay("error.too_late_for_round_robin", inTheWay)
	}
	smallest := slices.MinFunc(t.Stages, func(a, b model.Stage) int { return len(a.Entries) - len(b.Entries) }).Number
	s := &t.Stages[smallest-1]
	if len(s.Entries) >= tournament.MaxRoundRobin {
		return fieldFull(tournament.MaxRoundRobin)
	}
	s.Entries = append(slices.Clone(s.Entries), key)
	layout, err := t.roundRobin().Fixtures(s.Entries)
	t.dropFixtures(s.Number, func(model.Fixture) bool { return true })
	t.addFixtures(*s, layout)
	return err
}
