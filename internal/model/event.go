package model

import "time"

// Attendance is an event, or a tournament outside any, that an account is going to.
type Attendance struct {
	ID ID
	// Sure is 0 for a maybe and for a place on a waiting list, and otherwise 1.
	Sure int
}

// Calendar is all of a club's that has times ahead.
type Calendar struct {
	Series      []Series
	Leagues     []League
	Events      []Event
	Tournaments []Tournament
}

// Gathering is the settings that an event shares with its series.
type Gathering struct {
	Name, About, Venue string
	Minutes            int
	// Tables are shared by the event's tournaments.
	Tables int
}

// MaxMinutes is how long an event may last.
const MaxMinutes = 14 * 24 * 60

// Event is a club's meeting, with any number of tournaments.
type Event struct {
	ID, ClubID, SeriesID ID
	// Occurrence is the wall-clock time of its series that the event stands for. It is empty
	// outside a series, and once the series no longer has that time.
	Occurrence string
	// Anchor is the wall-clock time used to match the event to a new occurrence when its series changes. It is the occurrence that
	// a director skipped or moved, or else the last one that the event stood for.
	Anchor string
	// Moved says that a director has given the event another time than its occurrence, and Skipped
	// that a director has cancelled it.
	Moved, Skipped bool
	Gathering
	StartsAt Instant
	// OpensAt is set while the series' tournament has still to open, and RemindAt while
	// the reminder has still to go.
	OpensAt, RemindAt Instant
	CancelledAt       Instant
	// Break is also given to each of its tournaments.
	Break
	// Revision counts the changes that a calendar program must notice.
	Revision  int
	CreatedAt Instant
}

// EndsAt is when the event is expected to be over.
func (e Event) EndsAt() time.Time { return e.StartsAt.Add(time.Duration(e.Minutes) * time.Minute) }

// Cancelled reports whether the event has been called off or skipped.
func (e Event) Cancelled() bool { return !e.CancelledAt.IsZero() }

// Answer is what somebody says about coming to an event.
type Answer string

const (
	Yes   Answer = "yes"
	Maybe Answer = "maybe"
	No    Answer = "no"
)

func Answers() []Answer { return []Answer{Yes, Maybe, No} }

// RSVP is a player's answer to an event.
type RSVP struct {
	EventID   ID `gorm:"primaryKey"`
	PlayerID  ID `gorm:"primaryKey"`
	Answer    Answer
	CreatedAt Instant

	// Name and AccountID are the player's.
	Name      string `gorm:"->"`
	AccountID ID     `gorm:"->"`
}

// TableName is for GORM, which would split the letters.
func (RSVP) TableName() string { return "rsvps" }
