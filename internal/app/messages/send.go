package messages

import (
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// The limits of one player: characters in a message, messages in a match, and messages in a minute.
const (
	MaxLength  = 500
	maxInMatch = 100
	maxAMinute = 12
)

// quietTime is how long after a notice of one message the next ones send none, unless they have been answered.
const quietTime = 10 * time.Minute

// Send lets a player write to their opponent.
func (m Messages) Send(ctx context.Context, match model.ID, text string) (model.Message, error) {
	return txn.Write(ctx, m.env, func(tx *txn.Tx) (none model.Message, _ error) {
		c, err := read(tx, match)
		if err != nil {
			return none, err
		}
		sent := model.Message{ID: model.NewID(), ClubID: c.Club.ID, MatchID: match, FromID: c.Own.AccountID, ToID: c.Opponent.AccountID, CreatedAt: tx.Now()}
		if sent.Text, err = c.check(text); err != nil {
			return none, err
		}
		if err := access.Throttle(tx, access.Limit{Name: "message by " + string(sent.FromID), Most: maxAMinute, Window: time.Minute}); err != nil {
			return none, err
		}
		if err := tx.Messages().Create(sent); err != nil {
			return none, err
		}
		tx.Announce(live.Account(sent.FromID), live.Account(sent.ToID))
		if err := c.retractNotice(tx); err != nil {
			return none, err
		}
		return sent, c.tell(tx, sent)
	})
}

func (c Conversation) check(text string) (string, error) {
	switch text, err := usertext.Paragraphs("text", text, MaxLength); {
	case c.Over:
		return "", fault.Conflict("error.conversation_over")
	case c.Barred:
		return "", fault.Conflict("error.conversation_barred")
	case err == nil && text == "":
		return "", fault.Invalid("text", "error.empty_message")
	case lo.CountBy(c.Messages, func(m model.Message) bool { return m.FromID == c.Own.AccountID }) >= maxInMatch:
		return "", fault.Conflict("error.too_many_messages", "Limit", maxInMatch)
	default:
		return text, err
	}
}

// retractNotice takes back the caller's own notice of the opponent's messages.
func (c Conversation) retractNotice(tx *txn.Tx) error {
	return outbox.Retract(tx, []model.ID{c.MatchID}, []model.NoticeKind{model.Messaged}, func(n model.Notice) bool { return n.AccountID == c.Own.AccountID })
}

// tell sends a notice, unless the opponent is at the board, has muted the match, or has just had one.
func (c Conversation) tell(tx *txn.Tx, sent model.Message) error {
	muted, err := tx.Messages().Muted(sent.ToID, c.MatchID)
	if err != nil || muted || c.atBoard {
		return err
	}
	earlier, err := tx.Notices().About([]model.ID{c.MatchID}, []model.NoticeKind{model.Messaged})
	if err != nil || lo.SomeBy(earlier, func(n model.Notice) bool {
		return n.AccountID == sent.ToID && sent.CreatedAt.Sub(n.CreatedAt.Time) < quietTime
	}) {
		return err
	}
	return outbox.Send(tx, c.Club.ID, outbox.Message{Kind: model.Messaged, To: []model.ID{sent.ToID}, Facts: model.Facts{Match: c.MatchID, Message: sent.ID, By: c.Own.PlayerID}})
}
