package notices

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// outgoing is a notice on its way, with whom it is for.
type outgoing struct {
	view.Notice
	account model.Account
	hook    model.Webhook
}

// read is nil for a notice that is gone, or whose cause has ended.
func read(tx *txn.Tx, id model.ID) (*outgoing, error) {
	stored, err := tx.Notices().Get(id)
	if found, err := store.Found(cmp.Or(tx.Caller.NeedAdmin(), err)); !found {
		return nil, err
	}
	if stored.WebhookID == "" {
		_, err := tx.Notices().Current(id, tx.Now())
		if found, err := store.Found(err); !found {
			return nil, err
		}
	}
	shown, err := view.Notices(tx.Tx, []model.Notice{stored})
	if err != nil || stored.WebhookID != "" && shown[0].Stale(tx.Now()) {
		return nil, err
	}
	o := &outgoing{Notice: shown[0]}
	if o.WebhookID != "" {
		o.hook, err = tx.Webhooks().Get(o.WebhookID)
	} else {
		o.account, err = tx.Accounts().Get(o.AccountID)
	}
	return o, err
}

// wanted asks again, since the reader may have unsubscribed while the notice waited.
func (o *outgoing) wanted(channel model.Channel) bool {
	return o != nil && o.account.Reachable(channel) && o.account.Choices.Wants(channel, o.Kind.Topic())
}

// Mail is the job that sends a notice by mail.
func (n Notices) Mail(ctx context.Context, id model.ID) error {
	o, err := txn.Read(ctx, n.env, func(tx *txn.Tx) (*outgoing, error) { return read(tx, id) })
	if err != nil || !o.wanted(model.ByMail) {
		return err
	}
	l, site := o.account.Reads(), n.env.Channels.Site
	unsubscribe := site + "/unsubscribe/" + o.account.UnsubscribeKey
	return outbox.Unsent(n.env.Channels.Mail.Send(ctx, notify.Letter{
		ID: string(id), To: o.account.Email, Date: o.CreatedAt.Time, Unsubscribe: unsubscribe,
		Subject: o.Headline(l) + " · " + o.About(),
		Text:    o.Text(l) + "\n\n" + site + o.Path() + o.HowToObject(l, site) + "\n\n-- \n" + l.T("letter.unsubscribe", "Link", unsubscribe+"?topic="+string(o.Kind.Topic())) + "\n",
	}), n.env.Now())
}

// waitTurn counts a message under a limit, or gives the setback that rolls the count back.
func waitTurn(tx *txn.Tx, limit access.Limit, wide bool) error {
	until, err := access.Hit(tx, limit)
	if err != nil || until.IsZero() {
		return err
	}
	return &txn.Setback{Until: until.Time, Wide: wide}
}
