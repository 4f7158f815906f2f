package notices

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// maxBrowsers is how many of an account's take pushes. One more replaces the oldest.
const maxBrowsers = 10

// OpenPush gives the operator the site's push channel. Its keys are made the first time, and kept in the database.
func (n Notices) OpenPush(ctx context.Context) (*notify.Push, error) {
	private, public, err := notify.NewPushKeys()
	if err != nil {
		return nil, err
	}
	var keys string
	err = txn.Attend(ctx, n.env, func(tx *txn.Tx) (err error) {
		keys, err = tx.Settings().Keep("push-keys", private+" "+public)
		return err
	})
	private, public, _ = strings.Cut(keys, " ")
	return &notify.Push{PrivateKey: private, PublicKey: public, Guard: n.env.Channels.Webhooks}, err
}

// PushKey is what a browser subscribes to. It is empty if the site sends no pushes.
func (n Notices) PushKey() string {
	if n.env.Channels.Push == nil {
		return ""
	}
	return n.env.Channels.Push.PublicKey
}

// Subscribe has the caller's notices pushed to a browser, until the caller's session or token ends. Site is the origin that
// the browser knows.
func (n Notices) Subscribe(ctx context.Context, b notify.Browser, site string) (model.Subscription, error) {
	return txn.Write(ctx, n.env, func(tx *txn.Tx) (none model.Subscription, _ error) {
		account, err := access.OwnAccount(tx)
		if err != nil {
			return none, err
		}
		if err := n.checkBrowser(b); err != nil {
			return none, err
		}
		stored, err := tx.Subscriptions().Put(model.Subscription{
			ID: model.NewID(), AccountID: account.ID, CredentialID: tx.Caller.Credential,
			Endpoint: b.Endpoint, PublicKey: b.PublicKey, Secret: b.Secret, Site: site, CreatedAt: tx.Now(),
		})
		if err != nil {
			return none, err
		}
		all, err := tx.Subscriptions().OfAccount(account.ID, tx.Now())
		if err != nil {
			return none, err
		}
		return stored, tx.Subscriptions().Delete(lo.Map(lo.Drop(all, maxBrowsers), func(s model.Subscription, _ int) model.ID { return s.ID })...)
	})
}

func (n Notices) checkBrowser(b notify.Browser) error {
	if !n.env.Switched(model.ByPush) {
		return fault.Conflict("error.no_push")
	}
	if _, err := usertext.Name("endpoint", b.Endpoint, maxURL); err != nil {
		return err
	}
	switch err := n.env.Channels.Push.Check(b); {
	case errors.Is(err, notify.ErrPrivate):
		return fault.Invalid("endpoint", "error.private_url")
	case errors.Is(err, notify.ErrKeys):
		return fault.Invalid("keys", "error.bad_push_keys")
	case err != nil:
		return fault.Invalid("endpoint", "error.bad_endpoint")
	}
	return nil
}

// Subscriptions lists the caller's browsers.
func (n Notices) Subscriptions(ctx context.Context) ([]model.Subscription, error) {
	return txn.Read(ctx, n.env, ownSubscriptions)
}

func ownSubscriptions(tx *txn.Tx) ([]model.Subscription, error) {
	if err := tx.Caller.NeedAccount(); err != nil {
		return nil, err
	}
	return tx.Subscriptions().OfAccount(tx.Caller.Account.ID, tx.Now())
}

// StopPush ends one of the caller's subscriptions, known by its id or its endpoint. One that is gone already is no error.
func (n Notices) StopPush(ctx context.Context, which string) error {
	return txn.Do(ctx, n.env, func(tx *txn.Tx) error {
		own, err := ownSubscriptions(tx)
		if i := slices.IndexFunc(own, func(s model.Subscription) bool { return string(s.ID) == which || s.Endpoint == which }); i >= 0 {
			return tx.Subscriptions().Delete(own[i].ID)
		}
		return err
	})
}

// pushed is what the service worker shows. Pushes with one tag replace each other on the phone.
type pushed struct {
	Title    string `json:"title"`
	Body     string `json:"body"`
	Path     string `json:"path"`
	Tag      string `json:"tag"`
	Language string `json:"language"`
	Urgent   bool   `json:"urgent"`
}

// Push is the job that sends a notice to each of its reader's browsers, and drops those that are gone. If it is tried again,
// a browser that has it already shows it in place of the first.
func (n Notices) Push(ctx context.Context, id model.ID) error {
	var browsers []model.Subscription
	o, err := txn.Read(ctx, n.env, func(tx *txn.Tx) (*outgoing, error) {
		o, err := read(tx, id)
		if err != nil || o == nil {
			return nil, err
		}
		browsers, err = tx.Subscriptions().OfAccount(o.AccountID, tx.Now())
		o.account.Subscribed = len(browsers) > 0
		return o, err
	})
	if err != nil || !o.wanted(model.ByPush) || !o.ReadAt.IsZero() {
		return err
	}
	alert, err := o.alert(n.env.Now())
	if err != nil || alert.Life <= 0 {
		return err
	}
	var gone []model.ID
	var setback error
	for _, b := range browsers {
		alert.Site = b.Site
		failure, failed := errors.AsType[*notify.Failure](n.env.Channels.Push.Send(ctx, notify.Browser{Endpoint: b.Endpoint, PublicKey: b.PublicKey, Secret: b.Secret}, alert))
		switch {
		case !failed:
		case failure.Verdict == notify.Gone || failure.Verdict == notify.Rejected:
			gone = append(gone, b.ID)
		default:
			setback = &txn.Setback{Err: failure, Until: n.env.Now().Add(failure.RetryAfter)}
		}
	}
	if gone != nil {
		if err := txn.Attend(ctx, n.env, func(tx *txn.Tx) error { return tx.Subscriptions().Delete(gone...) }); err != nil {
			return err
		}
	}
	return setback
}

// alert has no life left once it would only mislead: a call to a table is of no use an hour later.
func (o *outgoing) alert(now time.Time) (notify.Alert, error) {
	const mostShown = 250 // characters, which JSON may write as six bytes each
	l, urgent := o.account.Reads(), o.Kind.Urgent()
	title, rest, _ := strings.Cut(o.Text(l), "\n")
	tag := string(lo.CoalesceOrEmpty(o.SubjectID, o.ID))
	body, err := json.Marshal(pushed{usertext.Clip(title, mostShown), usertext.Clip(rest, mostShown), o.Path(), tag, string(l), urgent})
	life := lo.Ternary(o.Kind.Topic() == model.Calls, 30*time.Minute, 24*time.Hour)
	return notify.Alert{Body: body, Topic: tag, Urgent: urgent, Life: o.CreatedAt.Add(life).Sub(now), Sent: now}, err
}
