package events

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/model"
)

// settingsFrom is what a series' template comes to in one of its events.
func (h *lockedEvent) settingsFrom(template model.Template, e model.Event) model.Template {
	if template.Timetable.TimeZone = h.club.TimeZone; e.Tables > 0 {
		setTables(&template.Policy, e.Tables)
	}
	if h.club.StakesOff {
		template.Stakes = model.Stakes{}
	}
	return template
}

func setTables(p *model.Policy, tables int) {
	gone := func(table int) bool { return table > tables }
	p.Tables = tables
	p.ReservedTables = slices.DeleteFunc(slices.Clone(p.ReservedTables), gone)
	p.DisabledTables = slices.DeleteFunc(slices.Clone(p.DisabledTables), gone)
}

// carry applies the event's changes to one of its tournaments.
func (h *lockedEvent) carry(t model.Tournament) error {
	now := h.followed(t)
	changed := setup.Changed(t, now)
	cancel := h.Cancelled() && t.State == model.Registration
	revive := !h.Cancelled() && h.was.Cancelled() && t.EndedAt == h.was.CancelledAt
	if len(changed) == 0 && !cancel && !revive {
		return nil
	}
	return h.change(t, func(c *matches.WholeTournament) error {
		if c.Tournament.Tournament = now; len(changed) > 0 {
			c.Log = append(c.Log, conduct.LogEntry{Action: "tournament-changed", Details: model.Details{Settings: changed}})
		}
		if cancel {
			return c.Cancel()
		} else if revive {
			c.Revive()
		}
		return nil
	})
}

// followed returns a tournament with the settings that follow from the event's change. One whose settings a director has
// changed no longer takes those of the series.
func (h *lockedEvent) followed(t model.Tournament) model.Tournament {
	if t.StartedAt.IsZero() && t.SeriesID != "" && h.template != nil && h.series.Tournament != nil {
		given := h.settingsFrom(*h.template, h.was)
		if given.Timetable.TimeZone = t.Timetable.TimeZone; model.Same(t.Template(), given) {
			t = h.settingsFrom(*h.series.Tournament, h.Event).Onto(t)
		}
	}
	if h.Tables != h.was.Tables && t.State != model.Finished {
		setTables(&t.Policy, h.Tables)
	}
	if !t.StartedAt.IsZero() {
		return t
	}
	if t.SeriesID != "" && t.Name == h.was.Name {
		t.Name = h.Name
	}
	if by := h.StartsAt.Sub(h.was.StartsAt.Time); by != 0 && !t.StartsAt.IsZero() {
		if t.StartsAt = model.At(t.StartsAt.Add(by)); t.State == model.Registration {
			t.DrawDueAt = t.StartsAt
		}
		t.Timetable.Schedule.Times = lo.Map(t.Timetable.Schedule.Times, func(at time.Time, _ int) time.Time { return at.Add(by) })
	}
	return t
}

func (h *lockedEvent) change(t model.Tournament, change func(*matches.WholeTournament) error) error {
	c, err := matches.LoadTournament(h.tx, t)
	if err != nil {
		return err
	}
	c.Now = h.now // by which a tournament is known to have been cancelled with its event
	if err := change(c); err != nil {
		return err
	}
	return c.Save()
}

// tidy cancels the tournament of a series if the event is long over and too few had entered it.
func (h *lockedEvent) tidy() error {
	i := slices.IndexFunc(h.tournaments, func(t model.Tournament) bool { return t.SeriesID != "" && t.State == model.Registration })
	if i < 0 || !h.tidyAt().Passed(h.now) || h.tournaments[i].StartsAt.After(h.EndsAt()) {
		return nil
	}
	return h.change(h.tournaments[i], func(c *matches.WholeTournament) (err error) {
		if len(c.Entries) < model.LeastField(c.Format) {
			err = c.Cancel()
		}
		h.tournaments[i] = c.Tournament.Tournament
		return err
	})
}
