package online

import (
	"context"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/tournament"
)

// Attend is the job of an online match: it ends a wait that has run out.
func (o Online) Attend(ctx context.Context, id model.ID) error {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	_, err := o.change(ctx, id, (*table).attend)
	if fault.Is(err, fault.KindNotFound) {
		return nil
	}
	return err
}

func (t *table) attend() error {
	due := model.OnlineDeadline(t.OnlineMatch, t.Now)
	if ranOut := t.ranOut(due); !ranOut.IsZero() {
		switch inLine, err := t.actionInLine(ranOut); {
		case err != nil:
			return err
		case inLine:
			return t.tx.Jobs().Set(model.OnlineJob, t.ID, model.At(t.Now.Add(Pulse)))
		}
	}
	switch {
	case t.State == model.OnlineWaiting && t.FixtureID != "":
		return t.countLateness()
	case !due.Passed(t.Now):
		t.DueAt = due
		t.tx.Announce(live.Online(t.ID)) // its boards may be counting down to a time that has been put off
		if err := t.tx.Online().Advance(t.OnlineMatch); err != nil {
			return err
		}
		return t.tx.Jobs().Set(model.OnlineJob, t.ID, due)
	case t.State == model.OnlineVoid:
		return t.tx.Online().Delete(t.ID)
	case t.State != model.OnlinePlaying, t.OneDevice, t.FixtureID == "" && t.Play.LastMove().Game == 0 && t.Play.Score().Games() == 0:
		return t.void()
	}
	seat, _ := t.Play.Waiting()
	if t.Pace == match.Untimed {
		return t.play(match.Action{Seat: seat, Type: match.Concede}, model.Abandoned)
	}
	return t.play(match.Action{Seat: seat, Type: match.Flag}, model.OnTime)
}

// ranOut is when the wait of a match that has both its players ran out, or zero if it has not.
// For a tournament's match that has not begun it is when lateness last cost a point.
func (t *table) ranOut(due model.Instant) (none model.Instant) {
	switch {
	case t.State == model.OnlineWaiting && t.FixtureID != "" && t.PointsLost() != [2]int{}:
		return model.At(due.Add(-tournament.LatenessPerPoint))
	case (t.State == model.OnlineWaiting || t.State == model.OnlinePlaying) && due.Passed(t.Now):
		return due
	}
	return none
}
