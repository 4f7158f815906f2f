package store

import (
	"time"

	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Events are the clubs' events.
type Events Tx

func (tx Tx) Events() Events { return Events(tx) }

// Put stores a new event, or one that has been locked.
func (s Events) Put(e model.Event) error { return put(s.db, []string{"id"}, e) }

func (s Events) Get(id model.ID) (model.Event, error) {
	return one[model.Event](s.db.Where("id = ?", id))
}

// Lock finds an event and holds it, with its tables and its tournaments, until the transaction ends.
func (s Events) Lock(id model.ID) (model.Event, error) {
	return one[model.Event](locked(s.db).Where("id = ?", id))
}

func (s Events) ByIDs(ids []model.ID) (map[model.ID]model.Event, error) {
	return mapByIDs(s.db, "id", ids, func(e model.Event) model.ID { return e.ID })
}

// Between lists the events of some clubs that end after one time and start before another, in
// order. It leaves out those that were cancelled because their series changed or ended.
func (s Events) Between(clubs []model.ID, from, to model.Instant, page model.Page) ([]model.Event, error) {
	earliest := model.At(from.Add(-model.MaxMinutes * time.Minute)) // it lets the index bound the search
	return all[model.Event](paged(page, s.db.Where("club_id IN ? AND starts_at >= ? AND starts_at < ?", clubs, earliest, to).
		Where("starts_at + CAST(minutes AS BIGINT) * 60000000 > ?", from).
		Where("(cancelled_at IS NULL OR series_id IS NULL OR occurrence <> '')").Order("starts_at, id")))
}

// Since lists a club's events from a time on, with every cancelled one.
func (s Events) Since(club model.ID, from model.Instant, page model.Page) ([]model.Event, error) {
	return all[model.Event](paged(page, s.db.Where("club_id = ? AND starts_at >= ?", club, from).Order("starts_at, id")))
}

// Latest lists a club's last n events that start in a span, with every cancelled one, the newest first.
func (s Events) Latest(club model.ID, from, to model.Instant, n int) ([]model.Event, error) {
	return all[model.Event](s.db.Where("club_id = ? AND starts_at >= ? AND starts_at < ?", club, from, to).Order("starts_at DESC, id").Limit(n))
}

func (s Events) inSeries(series model.ID, from string, now model.Instant) *gorm.DB {
	return s.db.Where("series_id = ? AND (occurrence >= ? OR anchor >= ? OR starts_at > ?)", series, from, from, now).Order("anchor, created_at, id")
}

// Vacate detaches some events from their occurrences in a series.
func (s Events) Vacate(ids []model.ID) error {
	if len(ids) == 0 {
		return nil
	}
	return s.db.Model(&model.Event{}).Where("id IN ?", ids).Update("occurrence", "").Error
}

// InSeries lists a series' events that stand or have stood for occurrences from a wall-clock time
// on, or start after now.
func (s Events) InSeries(series model.ID, from string, now model.Instant) ([]model.Event, error) {
	return all[model.Event](s.inSeries(series, from, now))
}

// LockInSeries is [Events.InSeries], holding them all.
func (s Events) LockInSeries(series model.ID, from string, now model.Instant) ([]model.Event, error) {
	return all[model.Event](locked(s.inSeries(series, from, now)))
}

// Answer stores a player's answer, in place of an earlier one.
func (s Events) Answer(r model.RSVP) error {
	return upsert(s.db, []string{"event_id", "player_id"}, []string{"answer"}, r)
}

// RSVPs lists the answers to some events, each one's in the order given.
func (s Events) RSVPs(events ...model.ID) ([]model.RSVP, error) {
	return byIDs[model.RSVP](s.db.Select("rsvps.*, players.name, players.account_id").
		Joins("JOIN players ON players.id = player_id").Order("rsvps.created_at, player_id"), "event_id", events)
}

// Answered lists a club's events that have an answer, the earliest first.
func (s Events) Answered(club model.ID) ([]model.Event, error) {
	return all[model.Event](s.db.Where("club_id = ? AND EXISTS (SELECT 1 FROM rsvps WHERE event_id = events.id)", club).Order("starts_at, id"))
}

// AnsweredBy lists the events that a player has answered, in order.
func (s Events) AnsweredBy(player model.ID) ([]model.Event, error) {
	return all[model.Event](s.db.Where("id IN (SELECT event_id FROM rsvps WHERE player_id = ?)", player).Order("starts_at, id"))
}
