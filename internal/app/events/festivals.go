package events

import (
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// TakeBreak lets a director hold the calls and the counts of lateness in all of an event's tournaments until a time, as
// [model.ParseBreak] reads it. Empty text ends the break.
func (e Events) TakeBreak(ctx context.Context, id model.ID, until string) (Event, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Event, error) {
		h, club, err := hold(tx, id)
		if err != nil {
			return Event{}, err
		}
		at, err := model.ParseBreak(until, h.club, h.now.Time)
		if err != nil {
			return Event{}, err
		}
		h.Break = h.Until(at, h.now)
		if err := tx.Events().Put(h.Event); err != nil {
			return Event{}, err
		}
		tx.Announce(live.Club(club.ID))
		if err := matches.BreakAll(tx, h.tournaments, at); err != nil {
			return Event{}, err
		}
		return show(tx, h.Event, club)
	})
}

// Copy lets a director make a new event with the settings and the tournaments of another, and none of its entries. All their
// times move as its start does. Of flights that repeat, only the first is made.
func (e Events) Copy(ctx context.Context, id model.ID, name, startsAt string) (Event, error) {
	return txn.Write(ctx, e.env, func(tx *txn.Tx) (Event, error) {
		old, club, err := open(tx, tx.Events().Get, id, model.Director)
		if err != nil {
			return Event{}, err
		}
		h := fresh(tx, club.Club)
		h.Gathering = old.Gathering
		if err := (Settings{Details: Details{Name: lo.EmptyableToPtr(name)}, StartsAt: &startsAt}).apply(h); err != nil {
			return Event{}, err
		}
		if err := access.NeedRoom(tx, club.ID, model.EventQuota, 1); err != nil {
			return Event{}, err
		}
		if err := h.save(); err != nil {
			return Event{}, err
		}
		if err := h.copyTournaments(old); err != nil {
			return Event{}, err
		}
		return show(tx, h.Event, club)
	})
}

func (h *lockedEvent) copyTournaments(from model.Event) error {
	old, err := h.tx.Tournaments().OfEvents(from.ID)
	if err != nil {
		return err
	}
	old = lo.Filter(old, func(t model.Tournament, _ int) bool {
		return t.FlightNumber <= 1 && (t.State != model.Cancelled || from.Cancelled())
	})
	copies := map[model.ID]model.Tournament{}
	for _, was := range old {
		t := was.Copy(from.StartsAt, h.StartsAt, h.club.Zone())
		if t.EventID, t.Timetable.TimeZone = h.ID, h.club.TimeZone; !t.StartsAt.After(h.now.Time) {
			t.StartsAt = h.StartsAt
		}
		if was.StartsAt.IsZero() && t.Plan.StartsWhen == 0 { // A director starts it, as before.
			t.StartsAt = model.Instant{}
		}
		if copies[was.ID], err = matches.OpenTournament(h.tx, t); err != nil {
			return err
		}
	}
	for _, was := range old {
		if t := copies[was.ID]; copies[was.FeedsID].ID != "" {
			t.FeedsID = copies[was.FeedsID].ID
			if err := h.tx.Tournaments().Update(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// Recent lists for anybody a club's events to choose among: the last 50 and the next 50, in order.
func (e Events) Recent(ctx context.Context, slug string) ([]model.Event, error) {
	const most = 50
	return access.Read(ctx, e.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]model.Event, error) {
		past, err := tx.Events().Latest(club.ID, model.At(time.Unix(0, 0)), tx.Now(), most)
		if err != nil {
			return nil, err
		}
		coming, err := tx.Events().Since(club.ID, tx.Now(), model.Page{Limit: most})
		slices.Reverse(past)
		return lo.Filter(append(past, coming...), func(e model.Event, _ int) bool { return !e.Cancelled() }), err
	})
}
