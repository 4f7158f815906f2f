package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Gathering is what an event has in common with a series.
type Gathering struct {
	Name    string `json:"name"`
	About   string `json:"about"`
	Venue   string `json:"venue"`
	Minutes int    `json:"minutes"`
	Tables  int    `json:"tables"`
}

// GatheringOptions are the settings that an event or a series need not choose.
type GatheringOptions struct {
	About   *string `json:"about,omitempty"`
	Venue   *string `json:"venue,omitempty"`
	Minutes *int    `json:"minutes,omitempty" doc:"How long it lasts: 180 unless set."`
	Tables  *int    `json:"tables,omitempty" doc:"Shared by its tournaments."`
}

func (o GatheringOptions) details(name *string) events.Details {
	return events.Details{Name: name, About: o.About, Venue: o.Venue, Minutes: o.Minutes, Tables: o.Tables}
}

// Event is a club's meeting.
type Event struct {
	ID   model.ID `json:"id"`
	Club string   `json:"club" doc:"The club's slug."`
	Gathering
	StartsAt    time.Time    `json:"starts_at"`
	EndsAt      time.Time    `json:"ends_at"`
	Cancelled   bool         `json:"cancelled"`
	SeriesID    *model.ID    `json:"series_id"`
	Occurrence  *string      `json:"occurrence" doc:"The local time of its series that it stands for."`
	OpensAt     *time.Time   `json:"registration_opens_at" doc:"While its series' tournament has still to open."`
	BreakUntil  *time.Time   `json:"break_until" doc:"The end of its latest break, which may have passed."`
	Tournaments []Tournament `json:"tournaments"`
	Yes         int          `json:"yes" doc:"How many have said that they are coming."`
	Maybe       int          `json:"maybe"`
	No          int          `json:"no"`
}

func EventOf(e view.Event) Event {
	return Event{
		ID: e.ID, Club: e.Club.Slug, Gathering: Gathering(e.Gathering), StartsAt: e.StartsAt.Time, EndsAt: e.EndsAt(), Cancelled: e.Cancelled(),
		SeriesID: orNull(e.SeriesID), Occurrence: orNull(e.Occurrence), OpensAt: timeOrNull(e.OpensAt), BreakUntil: timeOrNull(e.BreakUntil),
		Tournaments: lo.Map(e.Tournaments, func(t view.Tournament, _ int) Tournament { return TournamentOf(t) }), Yes: e.Count(model.Yes), Maybe: e.Count(model.Maybe), No: e.Count(model.No),
	}
}

type NewEvent struct {
	Name     string `json:"name" example:"Spring Open"`
	StartsAt string `json:"starts_at" doc:"In RFC 3339. Without an offset it is the club's time."`
	GatheringOptions
}

func (e NewEvent) Settings() events.Settings {
	return events.Settings{Details: e.details(&e.Name), StartsAt: &e.StartsAt}
}

// EventChange changes the settings that it names.
type EventChange struct {
	Name     *string `json:"name,omitempty"`
	StartsAt *string `json:"starts_at,omitempty" doc:"Its tournaments move by as much."`
	GatheringOptions
}

func (e EventChange) Settings() events.Settings {
	return events.Settings{Details: e.details(e.Name), StartsAt: e.StartsAt}
}

// Who names the player that a request acts for: the caller, unless a director names another.
type Who struct {
	PlayerID *model.ID `json:"player_id,omitempty" doc:"For directors. The id of a person in the federation's register will do too, and makes their row in the roster."`
	Name     *string   `json:"name,omitempty" doc:"For directors: the roster's player of that name, or a new one."`
}

// NewRSVP is an answer to an event.
type NewRSVP struct {
	Answer model.Answer `json:"answer" enum:"yes,maybe,no"`
	Who
}

// RSVP is a player's answer to an event.
type RSVP struct {
	PlayerID model.ID     `json:"player_id"`
	Name     string       `json:"name"`
	Answer   model.Answer `json:"answer" enum:"yes,maybe,no"`
}

// RSVPOf converts an answer.
func RSVPOf(r model.RSVP) RSVP { return RSVP{r.PlayerID, r.Name, r.Answer} }

// Announcement is a message from a director to the members.
type Announcement struct {
	ID           model.ID  `json:"id"`
	Text         string    `json:"text"`
	EventID      *model.ID `json:"event_id"`
	TournamentID *model.ID `json:"tournament_id"`
	CreatedAt    time.Time `json:"created_at"`
}

func AnnouncementOf(a model.Announcement) Announcement {
	return Announcement{a.ID, a.Text, orNull(a.EventID), orNull(a.TournamentID), a.CreatedAt.Time}
}

// NewAnnouncement goes to all members, unless it names an event or a tournament.
type NewAnnouncement struct {
	Text         string   `json:"text"`
	EventID      model.ID `json:"event_id,omitempty" doc:"To those who have said yes or maybe, or have entered one of its tournaments."`
	TournamentID model.ID `json:"tournament_id,omitempty" doc:"To its entrants."`
}

// Link is an address to open.
type Link struct {
	URL string `json:"url"`
}
