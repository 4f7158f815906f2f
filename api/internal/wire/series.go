package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Series makes a club's events from a schedule.
type Series struct {
	ID   model.ID `json:"id"`
	Club string   `json:"club" doc:"The club's slug."`
	Gathering
	Schedule          string     `json:"schedule" doc:"Its cron expression, or empty where it has a rule."`
	Rule              *Rule      `json:"rule,omitempty"`
	Words             string     `json:"words" doc:"The schedule, in the language of Accept-Language."`
	TimeZone          string     `json:"time_zone" doc:"The club's."`
	FirstDate         *string    `json:"first_date"`
	LastDate          *string    `json:"last_date"`
	RegistrationHours int        `json:"registration_hours"`
	Tournament        *Template  `json:"tournament,omitempty"`
	EndedAt           *time.Time `json:"ended_at"`
}

func SeriesIn(l i18n.Language) func(events.Series) Series {
	return func(s events.Series) Series {
		return Series{
			ID: s.ID, Club: s.Access.Slug, Gathering: Gathering(s.Gathering), Schedule: s.Schedule.Cron, Rule: (*Rule)(s.Schedule.Rule),
			Words: s.Schedule.In(l), TimeZone: s.Access.TimeZone, FirstDate: orNull(s.FirstDate), LastDate: orNull(s.LastDate),
			RegistrationHours: s.LeadHours, Tournament: ifAny(s.Tournament, templateOf), EndedAt: timeOrNull(s.EndedAt),
		}
	}
}

// SeriesTimes say when a series' events are. Give a schedule or a rule.
type SeriesTimes struct {
	Schedule  *string `json:"schedule,omitempty" doc:"A five-field cron expression in the club's zone, firing at most once an hour. A local time that is skipped or repeated occurs once on that date." example:"0 19 * * 4"`
	Rule      *Rule   `json:"rule,omitempty"`
	FirstDate *string `json:"first_date,omitempty" doc:"Empty for no limit."`
	LastDate  *string `json:"last_date,omitempty" doc:"Empty for no limit."`
}

// Settings converts the times alone.
func (t SeriesTimes) Settings() events.SeriesSettings {
	return events.SeriesSettings{Schedule: scheduleChange(t.Schedule, t.Rule, nil), FirstDate: t.FirstDate, LastDate: t.LastDate}
}

// SeriesOptions are a series' settings but its name.
type SeriesOptions struct {
	SeriesTimes
	GatheringOptions
	RegistrationHours *int               `json:"registration_hours,omitempty" doc:"How long before each event its tournament opens for entries: 168 unless set."`
	Tournament        *TournamentOptions `json:"tournament,omitempty" doc:"Each event's tournament, without starts_at and round_times."`
}

func (o SeriesOptions) Named(name *string) events.SeriesSettings {
	s := o.Settings()
	s.Details, s.LeadHours = o.details(name), o.RegistrationHours
	s.Tournament = ifAny(o.Tournament, func(t TournamentOptions) setup.Settings { return t.Settings(nil) })
	return s
}

type NewSeries struct {
	Name string `json:"name" example:"Thursday Night"`
	SeriesOptions
}

// SeriesChange changes the settings that it names.
type SeriesChange struct {
	Name *string `json:"name,omitempty"`
	SeriesOptions
	NoTournament bool `json:"no_tournament,omitempty" doc:"Open no more tournaments."`
}

// Occurrence is one date of a series.
type Occurrence struct {
	StartsAt   time.Time `json:"starts_at"`
	Occurrence string    `json:"occurrence" doc:"The local time that the schedule gave, which names it." example:"2027-01-14T19:00"`
	EventID    *model.ID `json:"event_id" doc:"Null while it is too far ahead to be on the calendar."`
	Moved      bool      `json:"moved"`
	Skipped    bool      `json:"skipped"`
}

func OccurrenceOf(o events.Occurrence) Occurrence {
	return Occurrence{o.At.UTC(), o.Wall, orNull(o.EventID), o.Moved, o.Skipped}
}

// Exception skips or moves one occurrence.
type Exception struct {
	Skipped  *bool   `json:"skipped,omitempty" doc:"False takes a skip back."`
	StartsAt *string `json:"starts_at,omitempty"`
}

// SchedulePreview is what a schedule comes to.
type SchedulePreview struct {
	Words string      `json:"words" doc:"In the language of Accept-Language."`
	Next  []time.Time `json:"next" doc:"Its first ten times."`
}
