package notices

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
)

// An address that is down is left alone for so long, so that its backlog holds up no other.
const downFor = 15 * time.Second

func hookLimit(hook model.ID) access.Limit {
	return access.Limit{Name: "webhook " + string(hook), Most: 50, Window: time.Second}
}

// Post is the job that sends a notice to a webhook.
func (n Notices) Post(ctx context.Context, id model.ID) error {
	o, err := txn.Write(ctx, n.env, func(tx *txn.Tx) (*outgoing, error) {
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
	if err := txn.Attend(ctx, n.env, func(tx *txn.Tx) error { return noteTry(tx, o.WebhookID, failure) }); err != nil {
		return err
	}
	if failure == nil || failure.Verdict == notify.Gone {
		return nil
	}
	return &txn.Setback{Err: sent, Until: n.env.Now().Add(failure.RetryAfter), Final: failure.Verdict == notify.Rejected}
}

// noteTry shows the owner how the last try went, and switches off a webhook that is gone.
func noteTry(tx *txn.Tx, id model.ID, failure *notify.Failure) error {
	hook, err := tx.Webhooks().Lock(id)
	if found, err := store.Found(err); !found {
		return err
	}
	was := hook.Failure
	if hook.TriedAt, hook.Failure = tx.Now(), ""; failure != nil {
		hook.Failure, hook.Active = usertext.Clip(failure.Error(), txn.MaxFailure), hook.Active && failure.Verdict != notify.Gone
	}
	if hook.Failure != was {
		tx.Announce(live.Club(hook.ClubID))
	}
	if failure != nil && failure.Verdict == notify.Down {
		if err := access.Block(tx, hookLimit(id), tx.Now().Add(max(downFor, failure.RetryAfter))); err != nil {
			return err
		}
	}
	return tx.Webhooks().Put(hook)
}
