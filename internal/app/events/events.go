// Package events holds the use cases about a club's calendar: its events, the series that
// make them, who is coming, announcements and feeds.
package events

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
)

type Events struct{ env txn.Env }

func New(env txn.Env) Events { return Events{env} }

// Defaults and limits of an event.
const (
	usualMinutes = 180
	MaxVenue     = 200
)

// Details are what an event has in common with a series. A nil field keeps its value, or its default.
type Details struct {
	Name, About, Venue *string
	Minutes, Tables    *int
}

func (d Details) apply(g *model.Gathering) error {
	model.Patch(&g.Name, d.Name)
	model.Patch(&g.About, d.About)
	model.Patch(&g.Venue, d.Venue)
	model.Patch(&g.Minutes, d.Minutes)
	model.Patch(&g.Tables, d.Tables)
	var badName, badAbout, badVenue error
	g.Name, badName = usertext.Name("name", g.Name, usertext.MaxName)
	g.About, badAbout = usertext.Paragraphs("about", g.About, usertext.MaxAbout)
	g.Venue, badVenue = usertext.Paragraphs("venue", usertext.Tidy(g.Venue), MaxVenue)
	return fault.Join(badName, badAbout, badVenue,
		fault.Between("minutes", g.Minutes, 1, model.MaxMinutes), fault.Between("tables", g.Tables, 0, model.MaxTables))
}

// Settings are an event's settings.
type Settings struct {
	Details
	// StartsAt is read by [model.ParseTime].
	StartsAt *string
}

func (s Settings) apply(h *lockedEvent) error {
	return fault.Join(s.Details.apply(&h.Gathering), h.move(s.StartsAt))
}

// Event is an event as it is shown, and the caller's access to its club.
type Event struct {
	view.Event
	Access access.Club
}

// Create is for a director.
func (e Events) Create(ctx context.Context, slug string, s Settings) (Event, error) {
	return access.Write(ctx, e.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (Event, error) {
		h := fresh(tx, club.Club)
		if s.StartsAt == nil {
			s.StartsAt = new("")
		}
		if err := s.apply(h); err != nil {
			return Event{}, err
		}
		if err := access.NeedRoom(tx, club.ID, model.EventQuota, 1); err != nil {
			return Event{}, err
		}
		return h.saveAndShow(club)
	})
}

// Update is for a director. Tournaments that have not been drawn move with their event.
func (e Events) Update(ctx context.Context, id model.ID, s Settings) (Event, error) {
	return e.direct(ctx, id, s.apply)
}

// Cancel lets a director call an event off, with its tournaments, or take that back. For an
// event of a series that skips its occurrence.
func (e Events) Cancel(ctx context.Context, id model.ID, cancelled bool) (Event, error) {
	return e.direct(ctx, id, func(h *lockedEvent) error { return h.cancel(cancelled) })
}

func (e Events) direct(ctx context.Context, id model.ID, change func(*lockedEvent) error) (Event, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Event, error) {
		stored, _, err := open(tx, tx.Events().Get, id, model.Director)
		var series Series
		if err == nil && stored.SeriesID != "" {
			series, err = openSeries(tx, tx.Series().Lock, stored.SeriesID, model.Director)
		}
		if err != nil {
			return Event{}, err
		}
		h, club, err := hold(tx, id)
		if err == nil {
			err = change(h)
		}
		switch {
		case err != nil:
			return Event{}, err
		case h.series != nil:
			return h.saveInSeries(series)
		}
		return h.saveAndShow(club)
	})
}

// Attend is the job of an event: it opens its series' tournament, and sends its reminder.
func (e Events) Attend(ctx context.Context, id model.ID) error {
	return txn.Attend(ctx, e.env, func(tx *txn.Tx) error {
		h, _, err := hold(tx, id)
		if err != nil {
			return err
		}
		for _, do := range []func() error{h.remind, h.tidy, h.save} {
			if err := do(); err != nil {
				return err
			}
		}
		return tx.Jobs().Set(model.EventJob, id, h.alarm())
	})
}

// Get shows an event to a caller who must have the role in its club.
func (e Events) Get(ctx context.Context, id model.ID, role model.Role) (Event, error) {
	return txn.Read(ctx, e.env, func(tx *txn.Tx) (Event, error) {
		stored, club, err := open(tx, tx.Events().Get, id, role)
		if err != nil {
			return Event{}, err
		}
		return show(tx, stored, club)
	})
}

// Answer lets any account say whether it is coming, which makes it a member, and a director say so for anybody.
func (e Events) Answer(ctx context.Context, id model.ID, who roster.Who, answer model.Answer) (Event, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Event, error) {
		stored, club, err := open(tx, tx.Events().Get, id, access.Anybody)
		if err != nil {
			return Event{}, err
		}
		player, _, err := roster.PlayerFor(tx, club, who)
		switch err := cmp.Or(err, fault.Among("answer", answer, model.Answers()...)); {
		case err != nil:
			return Event{}, err
		case stored.Cancelled():
			return Event{}, fault.Conflict("error.event_cancelled")
		case stored.EndsAt().Before(tx.Now().Time):
			return Event{}, fault.Conflict("error.event_over")
		}
		if err := tx.Events().Answer(model.RSVP{EventID: id, PlayerID: player.ID, Answer: answer, CreatedAt: tx.Now()}); err != nil {
			return Event{}, err
		}
		tx.Announce(live.Club(club.ID))
		return show(tx, stored, club)
	})
}

func open(tx *txn.Tx, find func(model.ID) (model.Event, error), id model.ID, role model.Role) (model.Event, access.Club, error) {
	return access.Find(tx, find, id, "error.no_event", role)
}

func show(tx *txn.Tx, e model.Event, club access.Club) (Event, error) {
	shown, err := view.Events(tx.Tx, []model.Event{e})
	if err != nil {
		return Event{}, err
	}
	return Event{shown[0], club}, nil
}
