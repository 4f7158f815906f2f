package store

import (
	"time"

	"gorm.io/gorm"
)

// Gathering is what an event has in common with the series that it may come from.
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
	// Anchor is the wall-clock time by which the event finds its place when its series changes. It
	// is the occurrence that a director skipped or moved, or else the last one that the event stood for.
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
	// Revision counts the changes that a calendar program must notice.
	Revision  int
	CreatedAt Instant
}

// EndsAt is when the event is expected to be over.
func (e Event) EndsAt() time.Time { return e.StartsAt.Add(time.Duration(e.Minutes) * time.Minute) }

// Cancelled reports whether the event has been called off or skipped.
func (e Event) Cancelled() bool { return !e.CancelledAt.IsZero() }

// Events are the clubs' events.
type Events Tx

// Events leads to the events.
func (tx Tx) Events() Events { return Events(tx) }

// Put stores a new event, or one that has been locked.
func (s Events) Put(e Event) error { return put(s.db, []string{"id"}, e) }

// Get finds an event.
func (s Events) Get(id ID) (Event, error) { return one[Event](s.db.Where("id = ?", id)) }

// Lock finds an event and holds it, with its tables and its tournaments, until the transaction ends.
func (s Events) Lock(id ID) (Event, error) { return one[Event](locked(s.db).Where("id = ?", id)) }

// ByIDs finds many events.
func (s Events) ByIDs(ids []ID) (map[ID]Event, error) {
	return keyed(s.db, "id", ids, func(e Event) ID { return e.ID })
}

// Between lists the events of some clubs that end after one time and start before another, in
// order. It leaves out those that were cancelled because their series changed or ended.
func (s Events) Between(clubs []ID, from, to Instant, page Page) ([]Event, error) {
	earliest := At(from.Add(-MaxMinutes * time.Minute)) // it lets the index bound the search
	return all[Event](page.of(s.db.Where("club_id IN ? AND starts_at >= ? AND starts_at < ?", clubs, earliest, to).
		Where("starts_at + CAST(minutes AS BIGINT) * 60000000 > ?", from).
		Where("(cancelled_at IS NULL OR series_id IS NULL OR occurrence <> '')").Order("starts_at, id")))
}

// Since lists a club's events from a time on, with every cancelled one.
func (s Events) Since(club ID, from Instant, page Page) ([]Event, error) {
	return all[Event](page.of(s.db.Where("club_id = ? AND starts_at >= ?", club, from).Order("starts_at, id")))
}

// Latest lists a club's last n events that start in a span, with every cancelled one, the newest first.
func (s Events) Latest(club ID, from, to Instant, n int) ([]Event, error) {
	return all[Event](s.db.Where("club_id = ? AND starts_at >= ? AND starts_at < ?", club, from, to).Order("starts_at DESC, id").Limit(n))
}

func (s Events) inSeries(series ID, from string, now Instant) *gorm.DB {
	return s.db.Where("series_id = ? AND (occurrence >= ? OR anchor >= ? OR starts_at > ?)", series, from, from, now).Order("anchor, created_at, id")
}

// Vacate has some events stand for no occurrence.
func (s Events) Vacate(ids []ID) error {
	if len(ids) == 0 {
		return nil
	}
	return s.db.Model(&Event{}).Where("id IN ?", ids).Update("occurrence", "").Error
}

// InSeries lists a series' events that stand or have stood for occurrences from a wall-clock time
// on, or start after now.
func (s Events) InSeries(series ID, from string, now Instant) ([]Event, error) {
	return all[Event](s.inSeries(series, from, now))
}

// LockInSeries is [Events.InSeries], holding them all.
func (s Events) LockInSeries(series ID, from string, now Instant) ([]Event, error) {
	return all[Event](locked(s.inSeries(series, from, now)))
}

// Answer is what somebody says about coming to an event.
type Answer string

// The answers.
const (
	Yes   Answer = "yes"
	Maybe Answer = "maybe"
	No    Answer = "no"
)

// Answers lists the answers.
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

// Answer stores a player's answer, in place of an earlier one.
func (s Events) Answer(r RSVP) error {
	return upsert(s.db, []string{"event_id", "player_id"}, []string{"answer"}, r)
}

// RSVPs lists the answers to some events, each one's in the order given.
func (s Events) RSVPs(events ...ID) ([]RSVP, error) {
	return among[RSVP](s.db.Select("rsvps.*, players.name, players.account_id").
		Joins("JOIN players ON players.id = player_id").Order("rsvps.created_at, player_id"), "event_id", events)
}

// Answered lists a club's events that have an answer, the earliest first.
func (s Events) Answered(club ID) ([]Event, error) {
	return all[Event](s.db.Where("club_id = ? AND EXISTS (SELECT 1 FROM rsvps WHERE event_id = events.id)", club).Order("starts_at, id"))
}
