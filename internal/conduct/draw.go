package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Drawing makes the draw, and changes it.
type Drawing struct{ t *Tournament }

func (t *Tournament) Drawing() Drawing { return Drawing{t} }

// Field is the entries that a draw would take now, by number. Those on the waiting list
// take the places of any who have not checked in, or whom the rating limits bar.
func (dr Drawing) Field() []model.Entry {
	present := lo.Filter(dr.t.Entries, func(e model.Entry, _ int) bool {
		return (e.CheckedIn || !dr.t.Plan.CheckIn) && dr.t.Barred[e.ID] == nil && (e.Status != model.Waitlisted || dr.t.Entrants().affords(e))
	})
	room := cmp.Or(dr.t.Room(), tournament.MaxField) - lo.CountBy(present, func(e model.Entry) bool { return e.Status == model.Entered })
	return lo.Filter(present, func(e model.Entry, _ int) bool {
		if e.Status == model.Waitlisted {
			room--
		}
		return e.Status == model.Entered || room >= 0
	})
}

// CheckField refuses a draw while the field is of a size that the format does not take.
func (dr Drawing) CheckField() error {
	switch size, least := len(dr.Field()), model.LeastField(dr.t.Format); {
	case size < least && len(dr.t.Barred) > 0:
		return fault.Conflict("error.too_few_within_limits", "Min", least, "Number", len(dr.t.Barred))
	case size < least && dr.t.Plan.CheckIn:
		return fault.Conflict("error.too_few_present", "Min", least)
	case size < least:
		return fault.Conflict("error.too_few_entries", "Min", least)
	case size > model.GreatestField(dr.t.Format):
		return fieldFull(model.GreatestField(dr.t.Format))
	}
	return nil
}

// Make closes the entries and lays out the opening stages. Only a draw by rating
// asks for the players' ratings.
func (dr Drawing) Make(ratingOf func(player model.ID) float64) error {
	if err := cmp.Or(dr.t.Need(model.Registration), dr.CheckField()); err != nil {
		return err
	}
	entries, lots := dr.t.entriesByKey(), tournament.Draw(keysOf(dr.Field()), dr.t.Seed)
	for i, key := range lots {
		e := entries[key]
		if e.Status, e.Lot = model.Entered, i+1; dr.t.Plan.Draw == model.ByRating {
			e.DrawRating = e.Rating(dr.t.Plan.Boards, ratingOf)
		}
	}
	drawn := slices.SortedStableFunc(slices.Values(lots), func(a, b tournament.Entry) int { return dr.precedence(*entries[a], *entries[b]) })
	drawn = dr.keptApart(drawn, entries)
	for i, key := range drawn {
		entries[key].DrawNumber = i + 1
	}
	dr.t.Entrants().leaveOutBarred()
	for _, e := range entries {
		if e.Lot == 0 && e.Status == model.Entered {
			e.Status = model.Absent
		}
	}
	dr.t.State, dr.t.StartedAt, dr.t.DrawDueAt = model.Running, dr.t.Now, model.Instant{}
	dr.t.log("draw-made", len(drawn))
	dr.t.Schedule().startTimetable()
	if err := dr.layOut(drawn, entries); err != nil {
		return err
	}
	for _, together := range dr.Unparted() {
		dr.t.log("not-parted", 0, keysOf(together)...)
	}
	return nil
}

func (dr Drawing) precedence(a, b model.Entry) int {
	if dr.t.Plan.Draw == model.ByHand {
		return cmp.Compare(cmp.Or(a.Seeding, len(dr.t.Entries)+1), cmp.Or(b.Seeding, len(dr.t.Entries)+1))
	}
	return cmp.Compare(b.DrawRating, a.DrawRating)
}

func (dr Drawing) layOut(drawn []tournament.Entry, entries roster) error {
	switch dr.t.Format {
	case model.RoundRobin:
		return dr.addRoundRobin(0, drawn, entries)
	case model.Groups:
		groups, err := tournament.Groups{Size: dr.t.Plan.GroupSize}.Split(drawn)
		for i := 0; i < len(groups) && err == nil; i++ {
			err = dr.addRoundRobin(i+1, groups[i], entries)
		}
		return err
	case model.Swiss, model.SwissLives:
		s := model.Stage{Kind: model.SwissStage, Entries: entries.byLot(drawn)}
		if dr.t.Format == model.Swiss {
			s.Rounds = tournament.Swiss{Rounds: dr.t.Plan.Rounds}.RoundsFor(len(drawn))
		}
		dr.t.addStage(s, nil)
		return dr.t.Swiss().pairNext()
	}
	return dr.t.formats().addBracket(model.BracketStage, drawn)
}

func (dr Drawing) addRoundRobin(group int, members []tournament.Entry, entries roster) error {
	layout, err := dr.t.formats().roundRobin().Fixtures(members)
	dr.t.addStage(model.Stage{Kind: model.RoundRobinStage, Group: group, Entries: entries.byLot(members)}, layout)
	return err
}

// Arrange gives entries the first numbers of a manual draw, in that order.
func (dr Drawing) Arrange(order []model.ID) error {
	if err := dr.t.Need(model.Registration); err != nil {
		return err
	}
	if dr.t.Plan.Draw != model.ByHand {
		return fault.Conflict("error.draw_not_manual")
	}
	entries := dr.t.entriesByKey()
	for _, e := range entries {
		e.Seeding = 0
	}
	for i, id := range order {
		switch e := entries[tournament.Entry(id)]; {
		case e == nil:
			return fault.Invalid("entry_ids", "error.no_entry")
		case e.Seeding > 0:
			return fault.Invalid("entry_ids", "error.listed_twice", "Name", e.Name)
		default:
			e.Seeding = i + 1
		}
	}
	dr.t.log("draw-arranged", len(order))
	return nil
}

// Undo opens the entries again, under a new seed, since the old one is known by now.
// Those who have withdrawn leave the list, and those past the capacity wait again.
func (dr Drawing) Undo(seed string) error {
	if dr.t.State == model.Registration && dr.t.DrawsUndone > 0 {
		return nil
	}
	if err := cmp.Or(dr.t.notLadder(), dr.t.Need(model.Running)); err != nil {
		return err
	}
	if decided := lo.Filter(begun(dr.t.Fixtures), func(f model.Fixture, _ int) bool { return !f.Started && !f.IsTie() }); len(decided) > 0 {
		return dr.t.inTheWay("error.results_entered", decided)
	}
	dr.t.Entries = lo.Filter(dr.t.Entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() && e.Status != model.Replaced })
	for i := range dr.t.Entries {
		e := &dr.t.Entries[i]
		e.Lot, e.DrawNumber, e.DrawRating, e.LastChance, e.Status = 0, 0, 0, false, model.Entered
		if dr.t.Room() > 0 && i >= dr.t.Room() {
			e.Status = model.Waitlisted
		}
	}
	dr.t.Log = append(dr.t.Log, LogEntry{"draw-undone", model.Details{Value: dr.t.Seed}})
	dr.t.Stages, dr.t.Fixtures, dr.t.Seed, dr.t.DrawsUndone = nil, nil, seed, dr.t.DrawsUndone+1
	dr.t.State, dr.t.Closed, dr.t.StartedAt, dr.t.StartsAt = model.Registration, false, model.Instant{}, model.Instant{}
	dr.t.OpenRounds, dr.t.NextRoundAt = 0, model.Instant{}
	return nil
}
