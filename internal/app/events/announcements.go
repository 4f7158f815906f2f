package events

import (
	"cmp"
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Audience is whom an announcement is for: those in an event or a tournament, or else all members.
type Audience struct{ EventID, TournamentID model.ID }

// maxAnnouncements is how many a club may make in an hour.
const maxAnnouncements = 30

// Announce is for a director.
func (e Events) Announce(ctx context.Context, slug, text string, to Audience) (model.Announcement, error) {
	return access.Write(ctx, e.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (a model.Announcement, err error) {
		if text, err = usertext.Paragraphs("text", text, usertext.MaxAbout); err != nil || usertext.Key(text) == "" {
			return a, cmp.Or(err, error(fault.Invalid("text", "error.empty")))
		}
		readers, err := to.accounts(tx, club.ID)
		if err != nil {
			return a, err
		}
		if err := access.Throttle(tx, access.Limit{Name: "announce " + string(club.ID), Most: maxAnnouncements, Window: time.Hour}); err != nil {
			return a, err
		}
		a = model.Announcement{
			ID: model.NewID(), ClubID: club.ID, EventID: to.EventID, TournamentID: to.TournamentID,
			AccountID: tx.Caller.Account.ID, Text: text, CreatedAt: tx.Now(),
		}
		if err := tx.Announcements().Create(a); err != nil {
			return a, err
		}
		if err := recordAnnouncement(tx, a, "announced"); err != nil {
			return a, err
		}
		return a, outbox.Send(tx, club.ID, outbox.Message{
			Kind: model.Announced, Facts: model.Facts{Announcement: a.ID, Event: a.EventID, Tournament: a.TournamentID},
			To: lo.Without(readers, a.AccountID),
		})
	})
}

func recordAnnouncement(tx *txn.Tx, a model.Announcement, action string) error {
	return tx.Record(txn.Change{Action: action, Club: a.ClubID, Tournament: a.TournamentID, Subject: a.ID})
}

func (to Audience) accounts(tx *txn.Tx, club model.ID) ([]model.ID, error) {
	switch {
	case to.EventID != "" && to.TournamentID != "":
		return nil, fault.Invalid("tournament_id", "error.one_audience")
	case to.EventID != "":
		event, err := tx.Events().Get(to.EventID)
		if _, err := store.Found(err); err != nil || event.ClubID != club {
			return nil, cmp.Or(err, error(fault.Invalid("event_id", "error.no_event")))
		}
		tournaments, err := tx.Tournaments().OfEvents(event.ID)
		if err != nil {
			return nil, err
		}
		return view.Attendees(tx.Tx, event.ID, tournaments)
	case to.TournamentID != "":
		t, err := tx.Tournaments().Get(to.TournamentID)
		if _, err := store.Found(err); err != nil || t.ClubID != club {
			return nil, cmp.Or(err, error(fault.Invalid("tournament_id", "error.no_tournament")))
		}
		return view.Attendees(tx.Tx, "", []model.Tournament{t})
	}
	return tx.Memberships().Holders(club, model.Member)
}

// Announcements lists a club's for anybody, the newest first: all, or those to one audience.
func (e Events) Announcements(ctx context.Context, slug string, to Audience, page model.Page) ([]model.Announcement, error) {
	return access.Read(ctx, e.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]model.Announcement, error) {
		return tx.Announcements().List(club.ID, to.EventID, to.TournamentID, page)
	})
}

// Retract lets a director delete an announcement, with its notices. What has been sent stays sent.
func (e Events) Retract(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, e.env, func(tx *txn.Tx) error {
		a, _, err := access.Find(tx, tx.Announcements().Get, id, "error.no_announcement", model.Director)
		if err != nil {
			return err
		}
		if err := tx.Announcements().Delete(id); err != nil {
			return err
		}
		if err := tx.Notices().DeleteOfAnnouncement(a); err != nil {
			return err
		}
		return recordAnnouncement(tx, a, "announcement-deleted")
	})
}
