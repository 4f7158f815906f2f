package notices

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/live"
	"github.com/zaryclub/zary/internal/notify"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/view"
)

// An address that is down is left alone for so long, so that its backlog holds up no other.
const downFor = 15 * time.Second

func hookLimit(hook store.ID) step.Limit {
	return step.Limit{Name: "webhook " + string(hook), Most: 50, Window: time.Second}
}

// Post is the job that sends a notice to a webhook.
func (n Notices) Post(ctx context.Context, id store.ID) error {
	o, err := step.Write(ctx, n.env, func(tx *step.Tx) (*outgoing, error) {
		o, err := read(tx, id)
		if err != nil || o == nil || !o.hook.Active {
			return nil, err
		}
		return o, waitTurn(tx, hookLimit(o.WebhookID), false)
	})
	if o == nil {
		return err
	}
	body, err := json.Marshal(payloadOf(o.Notice, o.hook.Language, n.env.Channels.Site))
	if err != nil {
		return err
	}
	sent := n.env.Channels.Webhooks.Send(ctx, notify.Post{URL: o.hook.URL, Secret: o.hook.Secret, ID: string(id), Sent: n.env.Now(), Body: body})
	failure, _ := errors.AsType[*notify.Failure](sent)
	if err := step.Attend(ctx, n.env, func(tx *step.Tx) error { return noteTry(tx, o.WebhookID, failure) }); err != nil {
		return err
	}
	if failure == nil || failure.Verdict == notify.Gone {
		return nil
	}
	return &step.Setback{Err: sent, Until: n.env.Now().Add(failure.RetryAfter), Final: failure.Verdict == notify.Rejected}
}

// noteTry shows the owner how the last try went, and switches off a webhook that is gone.
func noteTry(tx *step.Tx, id store.ID, failure *notify.Failure) error {
	hook, err := tx.Webhooks().Lock(id)
	if found, err := step.Found(err); !found {
		return err
	}
	was := hook.Failure
	if hook.TriedAt, hook.Failure = tx.Now(), ""; failure != nil {
		hook.Failure, hook.Active = usertext.Clip(failure.Error(), step.MaxFailure), hook.Active && failure.Verdict != notify.Gone
	}
	if hook.Failure != was {
		tx.Announce(live.Club(hook.ClubID))
	}
	if failure != nil && failure.Verdict == notify.Down {
		if err := tx.Block(hookLimit(id), tx.Now().Add(max(downFor, failure.RetryAfter))); err != nil {
			return err
		}
	}
	return tx.Webhooks().Put(hook)
}

// payload is the body of a post. Every name and tag here is promised to programs for good.
type payload struct {
	ID        store.ID         `json:"id"`
	Type      store.NoticeKind `json:"type"`
	Topic     store.Topic      `json:"topic"`
	Timestamp time.Time        `json:"timestamp"`
	Text      string           `json:"text"`
	URL       string           `json:"url"`
	Data      payloadData      `json:"data"`
}

type payloadData struct {
	Club           string          `json:"club"`
	TournamentID   store.ID        `json:"tournament_id,omitempty"`
	MatchID        store.ID        `json:"match_id,omitempty"`
	EventID        store.ID        `json:"event_id,omitempty"`
	LeagueID       store.ID        `json:"league_id,omitempty"`
	AnnouncementID store.ID        `json:"announcement_id,omitempty"`
	Players        []payloadPlayer `json:"players,omitempty"`
	PlayerID       store.ID        `json:"player_id,omitempty"`
	Round          int             `json:"round,omitempty"`
	Length         int             `json:"length,omitempty"`
	Table          int             `json:"table,omitempty"`
	Count          int             `json:"count,omitempty"`
	StartsAt       time.Time       `json:"starts_at,omitzero"`
	Deadline       time.Time       `json:"deadline,omitzero"`
}

type payloadPlayer struct {
	ID   store.ID `json:"id"`
	Name string   `json:"name"`
}

func payloadOf(n view.Notice, l i18n.Language, site string) payload {
	f := n.Facts
	return payload{
		ID: n.ID, Type: n.Kind, Topic: n.Kind.Topic(), Timestamp: n.CreatedAt.Time, Text: n.Text(l), URL: site + n.Path(),
		Data: payloadData{
			Club: n.Club.Slug, TournamentID: f.Tournament, MatchID: f.Match, EventID: f.Event, LeagueID: f.League, AnnouncementID: f.Announcement,
			Players: sift.Each(n.Players, func(p store.Player) payloadPlayer { return payloadPlayer{p.ID, p.Name} }), PlayerID: f.By,
			Round: f.Round, Length: f.Length, Table: f.Table, Count: f.Count, StartsAt: f.StartsAt.Time, Deadline: f.Deadline.Time,
		},
	}
}
