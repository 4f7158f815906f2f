package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Field is the entries that a draw would take now, by number. Those on the waiting list
// take the places of any who have not checked in, or whom the rating limits bar.
func (t *Tournament) Field() []model.Entry {
	present := lo.Filter(t.Entries, func(e model.Entry, _ int) bool {
		return (e.CheckedIn || !t.Plan.CheckIn) && t.Barred[e.ID] == nil && (e.Status != model.Waitlisted || t.affords(e))
	})
	room := cmp.Or(t.Policy.Capacity, tournament.MaxField) - lo.CountBy(present, func(e model.Entry) bool { return e.Status == model.Entered })
	return lo.Filter(present, func(e model.Entry, _ int) bool {
		if e.Status == model.Waitlisted {
			room--
		}
		return e.Status == model.Entered || room >= 0
	})
}

// CheckField refuses a draw while the field is of a size that the format does not take.
func (t *Tournament) CheckField() error {
	switch size, least := len(t.Field()), LeastField(t.Format); {
	case size < least && len(t.Barred) > 0:
		return fault.Conflict("error.too_few_within_limits", "Min", least, "Number", len(t.Barred))
	case size < least && t.Plan.CheckIn:
		return fault.Conflict("error.too_few_present", "Min", least)
	case size < least:
		return fault.Conflict("error.too_few_entries", "Min", least)
	case size > GreatestField(t.Format):
		return fieldFull(GreatestField(t.Format))
	}
	return nil
}

// Draw closes the entries and lays out the opening stages. Only a draw by rating
// asks for the players' ratings.
func (t *Tournament) Draw(ratingOf func(player model.ID) float64) error {
	if err := cmp.Or(t.Need(model.Registration), t.CheckField()); err != nil {
		return err
	}
	entries, lots := t.entriesByKey(), tournament.Draw(keysOf(t.Field()), t.Seed)
	for i, key := range lots {
		e := entries[key]
		if e.Status, e.Lot = model.Entered, i+1; t.Plan.Draw == model.ByRating {
			e.DrawRating = ratingOf(e.PlayerID)
		}
	}
	drawn := slices.SortedStableFunc(slices.Values(lots), func(a, b tournament.Entry) int { return t.precedence(*entries[a], *entries[b]) })
	for i, key := range drawn {
		entries[key].DrawNumber = i + 1
	}
	t.leaveOutBarred()
	for _, e := range entries {
		if e.Lot == 0 && e.Status == model.Entered {
			e.Status = model.Absent
		}
	}
	t.State, t.StartedAt, t.DrawDueAt = model.Running, t.Now, model.Instant{}
	t.note("draw-made", len(drawn))
	t.startTimetable()
	return t.layOut(drawn, entries)
}

func (t *Tournament) precedence(a, b model.Entry) int {
	if t.Plan.Draw == model.ByHand {
		return cmp.Compare(cmp.Or(a.Seeding, len(t.Entries)+1), cmp.Or(b.Seeding, len(t.Entries)+1))
	}
	return cmp.Compare(b.DrawRating, a.DrawRating)
}

func (t *Tournament) layOut(drawn []tournament.Entry, entries roster) error {
	switch t.Format {
	case model.RoundRobin:
		return t.addRoundRobin(0, drawn, entries)
	case model.Groups:
		groups, err := tournament.Groups{Size: t.Plan.GroupSize}.Split(drawn)
		for i := 0; i < len(groups) && err == nil; i++ {
			err = t.addRoundRobin(i+1, groups[i], entries)
		}
		return err
	case model.Swiss, model.SwissLives:
		s := model.Stage{Kind: model.SwissStage, Entries: entries.byLot(drawn)}
		if t.Format == model.Swiss {
			s.Rounds = tournament.Swiss{Rounds: t.Plan.Rounds}.RoundsFor(len(drawn))
		}
		t.addStage(s, nil)
		return t.pairNext()
	}
	return t.addBracket(model.BracketStage, drawn)
}

func (t *Tournament) addRoundRobin(group int, members []tournament.Entry, entries roster) error {
	layout, err := t.roundRobin().Fixtures(members)
	t.addStage(model.Stage{Kind: model.RoundRobinStage, Group: group, Entries: entries.byLot(members)}, layout)
	return err
}

// Arrange gives entries the first numbers of a manual draw, in that order.
func (t *Tournament) Arrange(order []model.ID) error {
	if err := t.Need(model.Registration); err != nil {
		return err
	}
	if t.Plan.Draw != model.ByHand {
		return fault.Conflict("error.draw_not_manual")
	}
	entries := t.entriesByKey()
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
	t.note("draw-arranged", len(order))
	return nil
}

// UndoDraw opens the entries again, under a new seed, since the old one is known by now.
// Those who have withdrawn leave the list, and those past the capacity wait again.
func (t *Tournament) UndoDraw(seed string) error {
	if t.State == model.Registration && t.DrawsUndone > 0 {
		return nil
	}
	if err := cmp.Or(t.notLadder(), t.Need(model.Running)); err != nil {
		return err
	}
	if decided := lo.Filter(begun(t.Fixtures), func(f model.Fixture, _ int) bool { return !f.Started }); len(decided) > 0 {
		return t.inTheWay("error.results_entered", decided)
	}
	t.Entries = lo.Filter(t.Entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() && e.Status != model.Replaced })
	for i := range t.Entries {
		e := &t.Entries[i]
		e.Lot, e.DrawNumber, e.DrawRating, e.LastChance, e.Status = 0, 0, 0, false, model.Entered
		if t.Policy.Capacity > 0 && i >= t.Policy.Capacity {
			e.Status = model.Waitlisted
		}
	}
	t.Notes = append(t.Notes, Note{"draw-undone", model.Details{Value: t.Seed}})
	t.Stages, t.Fixtures, t.Seed, t.DrawsUndone = nil, nil, seed, t.DrawsUndone+1
	t.State, t.Closed, t.StartedAt, t.StartsAt = model.Registration, false, model.Instant{}, model.Instant{}
	t.OpenRounds, t.NextRoundAt = 0, model.Instant{}
	return nil
}
