package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Round is the latest round of a Swiss, and 0 in any other tournament.
func (t *Tournament) Round() (round int) {
	if s := t.stageOf(model.SwissStage); s != nil {
		for _, f := range t.fixturesOf(s.Number) {
			round = max(round, f.Round)
		}
	}
	return round
}

// LastRound is the round that ends a Swiss, and 0 where that is not fixed.
func (t *Tournament) LastRound() int {
	if s := t.stageOf(model.SwissStage); s != nil {
		return s.Rounds
	}
	return 0
}

// latestRound is the fixtures of a Swiss from its latest round's first on, which takes in
// any earlier round that a late entry has missed since. They share the tournament's memory.
func (t *Tournament) latestRound() []model.Fixture {
	fixtures, round := t.fixturesOf(t.Stages[0].Number), t.Round()
	return fixtures[slices.IndexFunc(fixtures, func(f model.Fixture) bool { return f.Round == round }):]
}

// nextRound is empty while a round of the Swiss is open, and once it is over.
func (t *Tournament) nextRound() ([]tournament.Fixture, error) {
	s := t.Stages[0]
	if slices.ContainsFunc(t.fixturesOf(s.Number), undecided) {
		return nil, nil
	}
	stage, round := t.soFar(s), t.Round()+1
	sittingOut := keysOf(lo.Filter(t.Entries, func(e model.Entry, _ int) bool { return slices.Contains(e.SitsOut, round) }))
	if round == 1 {
		stage.Entries = t.firstRoundOrder(s.Entries, append(slices.Clone(sittingOut), stage.Withdrawn...))
	}
	return t.swissFormat(s).NextRound(stage, sittingOut)
}

// firstRoundOrder puts side by side those who are to meet in round 1: neighbours in the
// draw or, by rating, the upper half and the lower.
func (t *Tournament) firstRoundOrder(field, away []tournament.Entry) []tournament.Entry {
	entries := t.entriesByKey()
	number := func(key tournament.Entry) int { return cmp.Or(entries[key].DrawNumber, entries[key].Lot) }
	order := slices.SortedFunc(slices.Values(field), func(a, b tournament.Entry) int { return number(a) - number(b) })
	if t.Plan.Draw != model.ByRating {
		return order
	}
	present := lo.Filter(order, func(key tournament.Entry, _ int) bool { return !slices.Contains(away, key) })
	half := len(present) / 2
	var folded []tournament.Entry
	for i := range half {
		folded = append(folded, present[i], present[half+i])
	}
	return slices.Concat(folded, present[2*half:], lo.Filter(order, func(key tournament.Entry, _ int) bool { return slices.Contains(away, key) }))
}

func (t *Tournament) pairNext() error {
	round, err := t.nextRound()
	if len(round) > 0 {
		t.addRound(round)
	}
	return err
}

func (t *Tournament) addRound(pairings []tournament.Fixture) {
	t.addFixtures(t.Stages[0], pairings)
	t.note("round-paired", pairings[0].Round)
}

func (t *Tournament) needSwiss() error {
	if t.Format != model.Swiss && t.Format != model.SwissLives {
		return fault.Conflict("error.not_swiss")
	}
	return nil
}

// OpenRound pairs a round of a Swiss, or opens a round of a timetable before its time,
// unless that has been done already.
func (t *Tournament) OpenRound(round int) error {
	if !t.Timetable.Schedule.IsZero() && !t.RoundsLeft() && round > t.Round() {
		return t.openEarly(round)
	}
	if err := t.needSwiss(); err != nil || round >= 1 && round <= t.Round() {
		return err
	}
	due, err := t.Due()
	switch err := cmp.Or(err, t.Need(model.Running)); {
	case err != nil:
		return err
	case due.Round == round && round > 0:
		if t.early(round) {
			t.turn()
		}
		t.addRound(due.pairings)
		return nil
	case t.RoundsLeft() && round != t.Round()+1:
		return fault.Conflict("error.other_round_next", "Round", t.Round()+1)
	case t.RoundsLeft() && t.unresolved():
		return t.inTheWay("error.unresolved", lo.Filter(t.Fixtures, func(f model.Fixture, _ int) bool { return f.Ready() }))
	}
	return fault.Conflict("error.no_more_rounds")
}

// PairAgain pairs the latest round of a Swiss afresh, from the entries and results as they now are.
func (t *Tournament) PairAgain(round int) error {
	if err := t.dropRound(round); err != nil {
		return err
	}
	if err := t.pairNext(); err != nil || t.Round() > 0 {
		return err
	}
	return fault.Conflict("error.too_few_entries", "Min", 2)
}

// TakeBackRound removes the latest round of a Swiss, and leaves it to a director to open the next.
func (t *Tournament) TakeBackRound(round int) error {
	if err := t.dropRound(round); err != nil {
		return err
	}
	if round == 1 {
		return fault.Conflict("error.first_round")
	}
	t.Policy.ManualRounds = true
	return nil
}

func (t *Tournament) dropRound(round int) error {
	if err := cmp.Or(t.needSwiss(), t.Need(model.Running)); err != nil {
		return err
	}
	if t.stageOf(model.PlayoffStage) != nil {
		return fault.Conflict("error.playoff_drawn")
	}
	if round != t.Round() {
		return fault.Conflict("error.not_latest_round", "Round", t.Round())
	}
	if inTheWay := begun(t.latestRound()); len(inTheWay) > 0 {
		return t.inTheWay("error.round_begun", inTheWay)
	}
	t.dropFixtures(t.Stages[0].Number, func(f model.Fixture) bool { return f.Round == round })
	t.note("round-taken-back", round)
	return nil
}

// RoundsLeft reports whether a Swiss may still pair a round.
func (t *Tournament) RoundsLeft() bool {
	if t.needSwiss() != nil || t.State != model.Running {
		return t.needSwiss() == nil && t.State == model.Registration
	}
	return len(t.Stages) == 1 && t.Round() != t.Stages[0].Rounds
}

// Mispaired are those whom a correction has put out of a Swiss with lives, though they have
// a match in its open round, or has brought back, though they have none.
func (t *Tournament) Mispaired() []model.Entry {
	if t.Format != model.SwissLives || !t.RoundsLeft() || !t.unresolved() {
		return nil
	}
	round := t.Round()
	lost, paired, playing := map[tournament.Entry]int{}, map[tournament.Entry]bool{}, map[tournament.Entry]bool{}
	for _, f := range t.Fixtures {
		for side, slot := range f.Slots {
			if f.Round == round {
				paired[slot.Entry], playing[slot.Entry] = true, undecided(f)
			} else if !f.WonBy(side) {
				lost[slot.Entry]++
			}
		}
	}
	return lo.Filter(t.Entries, func(e model.Entry, _ int) bool {
		if key := keyOf(e); lost[key] >= t.Plan.Lives {
			return playing[key]
		}
		return e.Lot > 0 && !e.Withdrawn() && !paired[keyOf(e)]
	})
}
