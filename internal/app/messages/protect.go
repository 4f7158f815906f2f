package messages

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// This file has a player's ways out of a conversation: muting it, blocking the opponent, and reporting them.

// Mute hides the opponent's messages in one match from the caller, or shows them again. The opponent is not told.
func (m Messages) Mute(ctx context.Context, match model.ID, on bool) error {
	return txn.Do(ctx, m.env, func(tx *txn.Tx) error {
		c, err := find(tx, match)
		if err != nil {
			return err
		}
		if err := c.retractNotice(tx); err != nil {
			return err
		}
		tx.Announce(live.Account(c.Own.AccountID))
		return tx.Messages().SetMuted(model.Mute{AccountID: c.Own.AccountID, MatchID: match, CreatedAt: tx.Now()}, on)
	})
}

// Block ends all messages between the caller and an account, and its invitations, or allows them again.
func (m Messages) Block(ctx context.Context, account model.ID, on bool) error {
	return txn.Do(ctx, m.env, func(tx *txn.Tx) error {
		if err := tx.Caller.NeedAccount(); err != nil {
			return err
		}
		if _, err := tx.Accounts().Get(account); err != nil {
			return txn.Missing(err, "error.no_account")
		}
		if tx.Caller.Is(account) {
			return fault.Invalid("account_id", "error.block_self")
		}
		tx.Announce(live.Account(tx.Caller.Account.ID), live.Account(account))
		return tx.Messages().SetBlocked(model.Block{AccountID: tx.Caller.Account.ID, BlockedID: account, CreatedAt: tx.Now()}, on)
	})
}

// Blocked lists whom the caller has blocked.
func (m Messages) Blocked(ctx context.Context, page model.Page) ([]model.Block, error) {
	return txn.Read(ctx, m.env, func(tx *txn.Tx) ([]model.Block, error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return nil, err
		}
		return tx.Messages().BlockedBy(tx.Caller.Account.ID, page)
	})
}

// Report puts the opponent's messages so far before the club's directors, as an objection. Reporting the same ones again
// changes nothing.
func (m Messages) Report(ctx context.Context, match model.ID, why string) error {
	return txn.Do(ctx, m.env, func(tx *txn.Tx) error {
		c, err := read(tx, match)
		if err != nil {
			return err
		}
		if !c.MayReport() {
			return fault.Conflict("error.nothing_to_report")
		}
		last := lo.LastOrEmpty(c.received).ID
		if earlier, err := tx.Objections().ToNotices(last); err != nil || len(earlier) > 0 {
			return err
		}
		o := model.Objection{
			ID: model.NewID(), ClubID: c.Club.ID, AccountID: c.Own.AccountID, NoticeID: last, Kind: model.MessagesReported, CreatedAt: tx.Now(),
			Facts: model.Facts{Match: match, Message: last, By: c.Opponent.PlayerID},
		}
		if o.Text, err = usertext.Paragraphs("why", why, MaxLength); err != nil {
			return err
		}
		return outbox.FileObjection(tx, o)
	})
}
