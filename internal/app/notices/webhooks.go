package notices

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Limits of a club's webhooks.
const (
	maxWebhooks = 10
	maxURL      = 2000
)

// WebhookSettings are a webhook's settings. A nil field keeps its value, or its default.
type WebhookSettings struct {
	URL      *string
	Language *i18n.Language
	Topics   *[]model.Topic
	Active   *bool
}

func (n Notices) apply(s WebhookSettings, hook *model.Webhook) error {
	model.Patch(&hook.URL, s.URL)
	model.Patch(&hook.Language, s.Language)
	model.Patch(&hook.Topics, s.Topics)
	model.Patch(&hook.Active, s.Active)
	var badURL error
	if hook.URL, badURL = usertext.Name("url", hook.URL, maxURL); badURL == nil && s.URL != nil {
		if err := n.env.Channels.Webhooks.CheckURL(hook.URL); errors.Is(err, notify.ErrPrivate) {
			badURL = fault.Invalid("url", "error.private_url")
		} else if err != nil {
			badURL = fault.Invalid("url", "error.bad_url")
		}
	}
	err := fault.Join(badURL, fault.Among("language", hook.Language, i18n.Languages()...), checkTopics(hook.Topics))
	hook.Topics = lo.Filter(model.Topics(), func(t model.Topic, _ int) bool { return slices.Contains(hook.Topics, t) })
	return err
}

// AddWebhook is for the club's owner.
func (n Notices) AddWebhook(ctx context.Context, slug string, s WebhookSettings) (model.Webhook, error) {
	return access.WriteLocked(ctx, n.env, slug, model.Owner, func(tx *txn.Tx, club access.Club) (hook model.Webhook, _ error) {
		if others, err := tx.Webhooks().OfClub(club.ID); err != nil || len(others) >= maxWebhooks {
			return hook, cmp.Or(err, error(fault.Conflict("error.too_many_webhooks", "Limit", maxWebhooks)))
		}
		hook = model.Webhook{
			ID: model.NewID(), ClubID: club.ID, Secret: notify.NewWebhookSecret(), Language: i18n.From(ctx),
			Topics: model.Topics(), Active: true, CreatedAt: tx.Now(),
		}
		if err := n.apply(s, &hook); err != nil {
			return hook, err
		}
		if err := tx.Webhooks().Put(hook); err != nil {
			return hook, err
		}
		return hook, tx.Record(txn.Change{Action: "webhook-added", Club: club.ID, Subject: hook.ID})
	})
}

// Webhooks lists a club's webhooks for its owner.
func (n Notices) Webhooks(ctx context.Context, slug string) ([]model.Webhook, error) {
	return access.Read(ctx, n.env, slug, model.Owner, func(tx *txn.Tx, club access.Club) ([]model.Webhook, error) {
		return tx.Webhooks().OfClub(club.ID)
	})
}

func (n Notices) changeWebhook(ctx context.Context, id model.ID, action string, change func(*txn.Tx, *model.Webhook) error) (model.Webhook, error) {
	return txn.Write(ctx, n.env, func(tx *txn.Tx) (model.Webhook, error) {
		hook, _, err := access.Find(tx, tx.Webhooks().Lock, id, "error.no_webhook", model.Owner)
		if err != nil {
			return hook, err
		}
		if err := change(tx, &hook); err != nil {
			return hook, err
		}
		return hook, tx.Record(txn.Change{Action: action, Club: hook.ClubID, Subject: id})
	})
}

// UpdateWebhook is for the club's owner.
func (n Notices) UpdateWebhook(ctx context.Context, id model.ID, s WebhookSettings) (model.Webhook, error) {
	return n.changeWebhook(ctx, id, "webhook-changed", func(tx *txn.Tx, hook *model.Webhook) error {
		if err := n.apply(s, hook); err != nil {
			return err
		}
		return tx.Webhooks().Put(*hook)
	})
}

// RemoveWebhook is for the club's owner. What was still to be posted is dropped.
func (n Notices) RemoveWebhook(ctx context.Context, id model.ID) error {
	_, err := n.changeWebhook(ctx, id, "webhook-removed", func(tx *txn.Tx, _ *model.Webhook) error { return tx.Webhooks().Delete(id) })
	return err
}

// TestWebhook lets the club's owner have a notice of the kind "test" posted.
func (n Notices) TestWebhook(ctx context.Context, id model.ID) error {
	_, err := n.changeWebhook(ctx, id, "webhook-tested", func(tx *txn.Tx, hook *model.Webhook) error {
		if !hook.Active {
			return fault.Conflict("error.webhook_off")
		}
		if err := access.Throttle(tx, access.Limit{Name: "test webhooks " + string(hook.ClubID), Most: 30, Window: time.Hour}); err != nil {
			return err
		}
		return outbox.TestWebhook(tx, *hook)
	})
	return err
}
