package online

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// absentAfter is how long a turn waits untouched before its player is taken to have left the board.
const absentAfter = 15 * time.Second

// awaited is the seat for which play waits, and who holds it. There is no holder where nobody could be away.
func awaited(m model.Seated) (seat int, holder model.SeatHolder) {
	if m.State != model.OnlinePlaying || m.OneDevice || m.Level > 0 {
		return 0, holder
	}
	waiting, _ := m.Play.Waiting()
	return int(waiting), m.SeatHolders()[waiting]
}

// planReminder is for a turn that has just begun. Most players take no pushes, and cost one small read.
func (t *table) planReminder() error {
	seat, holder := awaited(t.Seated)
	if holder.AccountID == "" || t.Holds[seat] || !t.tx.Env.Switched(model.ByPush) {
		return nil
	}
	browsers, err := t.tx.Subscriptions().OfAccount(holder.AccountID, t.Now)
	if err != nil || len(browsers) == 0 {
		return err
	}
	return t.tx.Jobs().Set(model.TurnJob, t.ID, model.At(t.Now.Add(absentAfter)))
}

// Remind is the job that tells a player of their turn, unless somebody has acted since it was planned.
func (o Online) Remind(ctx context.Context, id model.ID) error {
	return txn.Attend(ctx, o.env, func(tx *txn.Tx) error {
		m, err := tx.Online().Lock(id)
		if found, err := store.Found(err); !found {
			return err
		}
		seat, holder := awaited(m)
		if holder.AccountID == "" || tx.Now().Sub(m.Since.Time) < absentAfter {
			return nil
		}
		return outbox.Send(tx, m.ClubID, outbox.Message{Kind: model.YourTurn, To: []model.ID{holder.AccountID}, Facts: model.Facts{Match: id, By: m.Players()[1-seat]}})
	})
}
