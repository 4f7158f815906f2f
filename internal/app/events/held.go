package events

import (
	"cmp"
	"slices"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/view"
)

const (
	reminderLead = 24 * time.Hour
	// After so long a series' tournament that nobody came to is taken off the lists.
	tidyAfter = 24 * time.Hour
)

// lockedEvent is a locked event with its tournaments. Change it, and then save it once.
type lockedEvent struct {
	model.Event
	was         model.Event // zero for a new event
	tournaments []model.Tournament
	// series is nil outside one. Template is the settings that it gave until this change.
	series   *model.Series
	template *model.Template
	// routine says that the change comes from the series, and is no news to the club at large.
	routine bool

	tx   *txn.Tx
	club model.Club
	now  model.Instant
}

func fresh(tx *txn.Tx, club model.Club) *lockedEvent {
	h := &lockedEvent{tx: tx, club: club, now: tx.Now()}
	h.ID, h.ClubID, h.Minutes, h.CreatedAt = model.NewID(), club.ID, usualMinutes, h.now
	return h
}

// hold locks an event for a director.
func hold(tx *txn.Tx, id model.ID) (*lockedEvent, access.Club, error) {
	e, club, err := open(tx, tx.Events().Lock, id, model.Director)
	if err != nil {
		return nil, club, err
	}
	h := &lockedEvent{Event: e, was: e, tx: tx, club: club.Club, now: tx.Now()}
	if e.SeriesID != "" {
		series, err := tx.Series().Get(e.SeriesID)
		if err != nil {
			return nil, club, err
		}
		h.series, h.template = &series, series.Tournament
	}
	h.tournaments, err = tx.Tournaments().OfEvents(id)
	return h, club, err
}

func drawn(t model.Tournament) bool { return !t.StartedAt.IsZero() && t.State != model.Cancelled }

func (h *lockedEvent) started() bool {
	return h.was.StartsAt.Passed(h.now) || slices.ContainsFunc(h.tournaments, drawn)
}

func (h *lockedEvent) move(text *string) error {
	if text == nil {
		return nil
	}
	switch at, err := model.ParseTime("starts_at", cmp.Or(*text, "?"), h.club); {
	case err != nil || at == h.StartsAt:
		return err
	case !at.After(h.now.Time):
		return fault.Invalid("starts_at", "error.in_the_past")
	case slices.ContainsFunc(h.tournaments, drawn):
		return fault.Conflict("error.event_started")
	default:
		h.StartsAt = at
		h.Moved = h.SeriesID != "" && h.Occurrence != h.wall()
		return nil
	}
}

func (h *lockedEvent) cancel(cancelled bool) error {
	switch {
	case cancelled == h.Cancelled():
	case !cancelled && h.EndsAt().Before(h.now.Time):
		return fault.Conflict("error.event_over")
	case !cancelled:
		h.CancelledAt, h.Skipped = model.Instant{}, false
	case slices.ContainsFunc(h.tournaments, drawn):
		return fault.Conflict("error.event_started")
	default:
		h.CancelledAt, h.Skipped = h.now, true
	}
	return nil
}

func (h *lockedEvent) saveAndShow(club access.Club) (Event, error) {
	if err := h.save(); err != nil {
		return Event{}, err
	}
	return show(h.tx, h.Event, club)
}

// save stores the event and all that follows from how it has changed.
func (h *lockedEvent) save() error {
	opens := h.planTimes()
	if err := h.write(); err != nil {
		return err
	}
	for _, t := range h.tournaments {
		if err := h.carry(t); err != nil {
			return err
		}
	}
	if !opens {
		return nil
	}
	t := h.settingsFrom(*h.series.Tournament, h.Event).Onto(model.Tournament{
		ClubID: h.ClubID, EventID: h.ID, SeriesID: h.SeriesID, Name: h.Name, StartsAt: h.StartsAt,
	})
	_, err := matches.OpenTournament(h.tx, t)
	return err
}

// planTimes reports whether the series' tournament is to open now.
func (h *lockedEvent) planTimes() (opens bool) {
	if h.StartsAt != h.was.StartsAt {
		h.RemindAt = model.ReminderFor(h.StartsAt, reminderLead, h.now)
	}
	h.OpensAt = model.Instant{}
	if h.series == nil || h.series.Tournament == nil || h.Cancelled() || !h.EndsAt().After(h.now.Time) ||
		slices.ContainsFunc(h.tournaments, func(t model.Tournament) bool { return t.SeriesID != "" }) {
		return false
	}
	at := model.At(h.StartsAt.Add(-time.Duration(h.series.LeadHours) * time.Hour))
	if !at.Passed(h.now) {
		h.OpensAt = at
	}
	return h.OpensAt.IsZero()
}

func (h *lockedEvent) write() error {
	if h.Event == h.was {
		return nil
	}
	revised := h.Gathering != h.was.Gathering || h.StartsAt != h.was.StartsAt || h.CancelledAt != h.was.CancelledAt
	if revised {
		h.Revision++
	}
	if err := h.tx.Events().Put(h.Event); err != nil {
		return err
	}
	if err := h.tx.Jobs().Set(model.EventJob, h.ID, h.alarm()); err != nil || !revised {
		return err
	}
	if h.tx.Announce(live.Club(h.ClubID)); !h.routine {
		if err := h.tx.Record(txn.Change{Action: "event-saved", Club: h.ClubID, Subject: h.ID}); err != nil {
			return err
		}
	}
	switch {
	case h.was.ID == "" || h.EndsAt().Before(h.now.Time) || h.Cancelled() && h.was.Cancelled():
	case h.Cancelled():
		return h.tell(model.EventCancelled, model.Instant{})
	case h.was.Cancelled():
		return h.tell(model.EventRestored, model.Instant{})
	case h.StartsAt != h.was.StartsAt || h.Venue != h.was.Venue:
		return h.tell(model.EventChanged, model.Instant{})
	}
	return nil
}

func (h *lockedEvent) alarm() (at model.Instant) {
	if h.Cancelled() {
		return at
	}
	if h.series != nil && h.tidyAt().After(h.now.Time) {
		at = h.tidyAt()
	}
	return model.Sooner(at, model.Sooner(h.OpensAt, h.RemindAt))
}

func (h *lockedEvent) tidyAt() model.Instant { return model.At(h.EndsAt().Add(tidyAfter)) }

func (h *lockedEvent) remind() error {
	if !h.RemindAt.Passed(h.now) {
		return nil
	}
	if h.RemindAt = (model.Instant{}); h.Cancelled() || h.StartsAt.Passed(h.now) {
		return nil
	}
	return h.tell(model.EventSoon, h.StartsAt)
}

func (h *lockedEvent) tell(kind model.NoticeKind, stale model.Instant) error {
	to, err := view.Attendees(h.tx.Tx, h.ID, h.tournaments)
	if err != nil || h.routine && len(to) == 0 {
		return err
	}
	return outbox.Send(h.tx, h.ClubID, outbox.Message{Kind: kind, Facts: model.Facts{Event: h.ID, StartsAt: h.StartsAt}, To: to, StaleAt: stale})
}
