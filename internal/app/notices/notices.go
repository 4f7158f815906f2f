// Package notices holds the use cases about what people are told: reading notices, choosing
// where they go, a club's webhooks, and the jobs that send.
package notices

import (
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/view"
)

type Notices struct{ env txn.Env }

func New(env txn.Env) Notices { return Notices{env} }

// Kept is how long a notice or a message lasts.
const Kept = 90 * 24 * time.Hour

// Mine lists the caller's notices, or only the unread ones, the newest first.
func (n Notices) Mine(ctx context.Context, unread bool, page model.Page) ([]view.Notice, error) {
	return txn.Read(ctx, n.env, func(tx *txn.Tx) ([]view.Notice, error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return nil, err
		}
		stored, err := tx.Notices().OfAccount(tx.Caller.Account.ID, unread, tx.Now(), page)
		if err != nil {
			return nil, err
		}
		return view.Notices(tx.Tx, stored)
	})
}

// MostCounted is the most unread notices that are counted exactly.
const MostCounted = 9

// Bell is what every page shows of somebody's unread notices.
type Bell struct {
	// Count stops at one more than [MostCounted].
	Count int
	// Urgent is the newest for which their phone should ring. Only its id, kind and subject are set.
	Urgent model.Notice
}

// Bell is the caller's. A guest has no notices.
func (n Notices) Bell(ctx context.Context) (Bell, error) {
	if !txn.CallerOf(ctx).SignedIn() {
		return Bell{}, nil
	}
	return txn.Glance(ctx, n.env, func(tx *txn.Tx) (Bell, error) {
		unread, err := tx.Notices().Unread(tx.Caller.Account.ID, tx.Now(), MostCounted+1)
		urgent, _ := lo.Find(unread, func(n model.Notice) bool { return n.Kind.Urgent() })
		return Bell{len(unread), urgent}, err
	})
}

// MarkRead marks some of the caller's notices as read or, given none, all.
func (n Notices) MarkRead(ctx context.Context, ids ...model.ID) error {
	return txn.Do(ctx, n.env, func(tx *txn.Tx) error {
		if err := tx.Caller.NeedAccount(); err != nil {
			return err
		}
		marked, err := tx.Notices().MarkRead(tx.Caller.Account.ID, ids, tx.Now())
		if marked > 0 {
			tx.Announce(live.Account(tx.Caller.Account.ID))
		}
		return err
	})
}

// Purge lets the operator remove old notices and messages, and the jobs that were given up long ago.
func (n Notices) Purge(ctx context.Context) error {
	return txn.Attend(ctx, n.env, func(tx *txn.Tx) error {
		before := model.At(tx.Now().Add(-Kept))
		if err := tx.Notices().Purge(before); err != nil {
			return err
		}
		if err := tx.Messages().Purge(before); err != nil {
			return err
		}
		return tx.Jobs().Purge(before)
	})
}
