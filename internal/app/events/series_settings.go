package events

import (
	"time"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
)

// Defaults and limits of a series.
const (
	// seriesGap is the least time between two of its events.
	seriesGap      = time.Hour
	usualLeadHours = 7 * 24
	maxLeadHours   = 366 * 24
	// MaxSeries is how many a club may have that have not ended.
	MaxSeries = 100
)

// SeriesSettings are a series' settings. A nil field keeps its value, or its default.
type SeriesSettings struct {
	Details
	Schedule            setup.ScheduleChange
	FirstDate, LastDate *string
	LeadHours           *int
	// Tournament changes the settings of each event's tournament, and NoTournament leaves it out.
	Tournament   *setup.Settings
	NoTournament bool
}

// SeriesDefaults is a series before its settings are chosen.
func SeriesDefaults() model.Series {
	return model.Series{Gathering: model.Gathering{Minutes: usualMinutes}, LeadHours: usualLeadHours}
}

func (s SeriesSettings) apply(series *model.Series, club model.Club, now time.Time) error {
	model.Patch(&series.LeadHours, s.LeadHours)
	var badTournament error
	if s.NoTournament {
		series.Tournament = nil
	} else if s.Tournament != nil {
		template, err := s.Tournament.Template(series.Tournament, club, now)
		series.Tournament, badTournament = &template, fault.Within("tournament", err)
	}
	return fault.Join(s.Details.apply(&series.Gathering), s.applyTimes(series, club, now),
		fault.Between("registration_hours", series.LeadHours, 1, maxLeadHours), badTournament)
}

func (s SeriesSettings) applyTimes(series *model.Series, club model.Club, now time.Time) error {
	was := *series
	model.Patch(&series.FirstDate, s.FirstDate)
	model.Patch(&series.LastDate, s.LastDate)
	if err := model.CheckDates(series.FirstDate, series.LastDate, false); err != nil {
		return err
	}
	// "Every other Friday" counts from the first date.
	if rule := s.Schedule.Rule; series.FirstDate != was.FirstDate && (rule == nil || rule.From == "") {
		if !s.Schedule.Given {
			s.Schedule = setup.ScheduleChange{Given: true, Cron: was.Schedule.Cron, Rule: was.Schedule.Rule}
		}
		if s.Schedule.Rule != nil {
			s.Schedule.Rule = new(*s.Schedule.Rule)
			s.Schedule.Rule.From = series.FirstDate
		}
	}
	err := s.Schedule.Apply(&series.Schedule, setup.ScheduleFields{Cron: "schedule", Rule: "rule"}, seriesGap, club, now)
	retimed := !model.Same(was.Schedule, series.Schedule) || was.FirstDate != series.FirstDate || was.LastDate != series.LastDate
	switch {
	case err != nil:
		return err
	case series.Schedule.IsZero():
		return fault.Invalid("schedule", "error.no_schedule")
	case retimed && len(recur.First(occurrences(*series, club, now), 1)) == 0:
		return fault.Invalid("last_date", "error.never_fires")
	}
	return nil
}
