package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Swiss pairs the rounds of a Swiss, and takes them back.
type Swiss struct{ t *Tournament }

func (t *Tournament) Swiss() Swiss { return Swiss{t} }

// Round is the latest round of a Swiss, and 0 in any other tournament.
func (sw Swiss) Round() (round int) {
	if s := sw.t.stageOf(model.SwissStage); s != nil {
		for _, f := range sw.t.fixturesOf(s.Number) {
			round = max(round, f.Round)
		}
	}
	return round
}

// LastRound is the round that ends a Swiss, and 0 where that is not fixed.
func (sw Swiss) LastRound() int {
	if s := sw.t.stageOf(model.SwissStage); s != nil {
		return s.Rounds
	}
	return 0
}

// latestRound is the fixtures of a Swiss from its latest round's first on, which takes in
// any earlier round that a late entry has missed since. They share the tournament's memory.
func (sw Swiss) latestRound() []model.Fixture {
	fixtures, round := sw.t.fixturesOf(sw.t.Stages[0].Number), sw.Round()
	return fixtures[slices.IndexFunc(fixtures, func(f model.Fixture) bool { return f.Round == round }):]
}

// nextRound is empty while a round of the Swiss is open, and once it is over.
func (sw Swiss) nextRound() ([]tournament.Fixture, error) {
	s := sw.t.Stages[0]
	if slices.ContainsFunc(sw.t.fixturesOf(s.Number), undecided) {
		return nil, nil
	}
	stage, round := sw.t.formats().soFar(s), sw.Round()+1
	sittingOut := keysOf(lo.Filter(sw.t.Entries, func(e model.Entry, _ int) bool { return slices.Contains(e.SitsOut, round) }))
	if round == 1 {
		stage.Entries = sw.firstRoundOrder(s.Entries, append(slices.Clone(sittingOut), stage.Withdrawn...))
	}
	return sw.t.formats().swiss(s).NextRound(stage, sittingOut)
}

// firstRoundOrder puts side by side those who are to meet in round 1: neighbours in the
// draw or, by rating, the upper half and the lower.
func (sw Swiss) firstRoundOrder(field, away []tournament.Entry) []tournament.Entry {
	entries := sw.t.entriesByKey()
	number := func(key tournament.Entry) int { return cmp.Or(entries[key].DrawNumber, entries[key].Lot) }
	order := slices.SortedFunc(slices.Values(field), func(a, b tournament.Entry) int { return number(a) - number(b) })
	if sw.t.Plan.Draw != model.ByRating {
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

func (sw Swiss) pairNext() error {
	round, err := sw.nextRound()
	if len(round) > 0 {
		sw.addRound(round)
	}
	return err
}

func (sw Swiss) addRound(pairings []tournament.Fixture) {
	sw.t.addFixtures(sw.t.Stages[0], pairings)
	sw.t.log("round-paired", pairings[0].Round)
}

func (sw Swiss) needSwiss() error {
	if sw.t.Format != model.Swiss && sw.t.Format != model.SwissLives {
		return fault.Conflict("error.not_swiss")
	}
	return nil
}

// OpenRound pairs a round of a Swiss, or opens a round of a timetable before its time,
// unless that has been done already.
func (sw Swiss) OpenRound(round int) error {
	if !sw.t.Timetable.Schedule.IsZero() && !sw.RoundsLeft() && round > sw.Round() {
		return sw.t.Schedule().openEarly(round)
	}
	if err := sw.needSwiss(); err != nil || round >= 1 && round <= sw.Round() {
		return err
	}
	due, err := sw.t.Due()
	switch err := cmp.Or(err, sw.t.Need(model.Running)); {
	case err != nil:
		return err
	case due.Round == round && round > 0:
		if sw.t.Schedule().early(round) {
			sw.t.Schedule().turn()
		}
		sw.addRound(due.pairings)
		return nil
	case sw.RoundsLeft() && round != sw.Round()+1:
		return fault.Conflict("error.other_round_next", "Round", sw.Round()+1)
	case sw.RoundsLeft() && sw.t.unresolved():
		return sw.t.inTheWay("error.unresolved", lo.Filter(sw.t.Fixtures, func(f model.Fixture, _ int) bool { return f.Playable() }))
	}
	return fault.Conflict("error.no_more_rounds")
}

// PairAgain pairs the latest round of a Swiss afresh, from the entries and results as they now are.
func (sw Swiss) PairAgain(round int) error {
	if err := sw.dropRound(round); err != nil {
		return err
	}
	if err := sw.pairNext(); err != nil || sw.Round() > 0 {
		return err
	}
	return fault.Conflict("error.too_few_entries", "Min", 2)
}

// TakeBackRound removes the latest round of a Swiss, and leaves it to a director to open the next.
func (sw Swiss) TakeBackRound(round int) error {
	if err := sw.dropRound(round); err != nil {
		return err
	}
	if round == 1 {
		return fault.Conflict("error.first_round")
	}
	sw.t.Policy.ManualRounds = true
	return nil
}

func (sw Swiss) dropRound(round int) error {
	if err := cmp.Or(sw.needSwiss(), sw.t.Need(model.Running)); err != nil {
		return err
	}
	if sw.t.stageOf(model.PlayoffStage) != nil {
		return fault.Conflict("error.playoff_drawn")
	}
	if round != sw.Round() {
		return fault.Conflict("error.not_latest_round", "Round", sw.Round())
	}
	if inTheWay := begun(sw.latestRound()); len(inTheWay) > 0 {
		return sw.t.inTheWay("error.round_begun", inTheWay)
	}
	sw.t.dropFixtures(sw.t.Stages[0].Number, func(f model.Fixture) bool { return f.Round == round })
	sw.t.log("round-taken-back", round)
	return nil
}

// RoundsLeft reports whether a Swiss may still pair a round.
func (sw Swiss) RoundsLeft() bool {
	if sw.needSwiss() != nil || sw.t.State != model.Running {
		return sw.needSwiss() == nil && sw.t.State == model.Registration
	}
	return len(sw.t.Stages) == 1 && sw.Round() != sw.t.Stages[0].Rounds
}

// Mispaired are those whom a correction has put out of a Swiss with lives, though they have
// a match in its open round, or has brought back, though they have none.
func (sw Swiss) Mispaired() []model.Entry {
	if sw.t.Format != model.SwissLives || !sw.RoundsLeft() || !sw.t.unresolved() {
		return nil
	}
	round := sw.Round()
	lost, paired, playing := map[tournament.Entry]int{}, map[tournament.Entry]bool{}, map[tournament.Entry]bool{}
	for _, f := range sw.t.withoutBoards() {
		for side, slot := range f.Slots {
			if f.Round == round {
				paired[slot.Entry], playing[slot.Entry] = true, undecided(f)
			} else if !f.WonBy(side) {
				lost[slot.Entry]++
			}
		}
	}
	return lo.Filter(sw.t.Entries, func(e model.Entry, _ int) bool {
		if key := keyOf(e); lost[key] >= sw.t.Plan.Lives {
			return playing[key]
		}
		return e.Lot > 0 && !e.Withdrawn() && !paired[keyOf(e)]
	})
}
