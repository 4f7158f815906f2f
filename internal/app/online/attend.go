package online

import (
	"cmp"
	"context"
	"time"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/match"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Attend is the job of an online match: it ends a wait that has run out.
func (o Online) Attend(ctx context.Context, id store.ID) error {
	if err := step.CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	_, err := o.change(ctx, id, (*table).attend)
	if fault.Is(err, fault.KindNotFound) {
		return nil
	}
	return err
}

func (t *table) attend() error {
	switch due := step.OnlineDeadline(t.OnlineMatch, t.Now); {
	case t.State == store.OnlineWaiting && t.FixtureID != "":
		return t.countLateness()
	case !due.Passed(t.Now):
		t.DueAt = due
		return cmp.Or(t.tx.Online().Advance(t.OnlineMatch), t.tx.Jobs().Set(store.OnlineJob, t.ID, due))
	case t.State == store.OnlineVoid:
		return t.tx.Online().Delete(t.ID)
	case t.State != store.OnlinePlaying, t.OneDevice, t.FixtureID == "" && t.Play.LastMove().Game == 0 && t.Play.Score().Games() == 0:
		return t.void()
	}
	seat, _ := t.Play.Waiting()
	if t.Pace == match.Untimed {
		return t.play(match.Action{Seat: seat, Type: match.Concede}, store.Abandoned)
	}
	return t.play(match.Action{Seat: seat, Type: match.Flag}, store.OnTime)
}

// countLateness gives a walkover once one is due. Points short of that are counted when play begins.
func (t *table) countLateness() error {
	if late := t.lateness(); max(late[0], late[1]) < tournament.LatenessPerPoint {
		return t.save()
	}
	c, f, err := t.contest()
	if err != nil {
		return err
	}
	_, decision := tournament.Lateness(t.Length, t.lateness())
	switch {
	case !t.finishing.Sheet.CreatedAt.IsZero(): // they are keeping score at a real board
		t.Excused, t.Since = true, store.Instant{}
	case c.NeedPlayers(f) != nil: // nobody is late while playing another match
		t.Paused = t.Now.Sub(t.Since.Time)
	case decision.Outcome != tournament.Undecided:
		_, err := t.penalise(c, f)
		return err
	}
	return t.save()
}

// Pulse is how often the site records that it is up, while anybody's time is running.
const Pulse = time.Second

// down reports whether the site was down since a beat. It errs towards the players.
func down(beat, now store.Instant) bool { return !beat.IsZero() && now.Sub(beat.Time) > 3*Pulse }

// Beat records that the site is up. If it has not been, that time is given back to every match.
func (o Online) Beat(ctx context.Context) error {
	if counting, err := step.Read(ctx, o.env, func(tx *step.Tx) (bool, error) { return tx.Online().AnyCounting(tx.Now()) }); !counting {
		return err
	}
	return step.Do(ctx, o.env, func(tx *step.Tx) error {
		now := tx.Now()
		last, err := tx.Online().Beat(now)
		if err != nil || !down(last, now) {
			return err
		}
		return tx.Online().Pause(last, now)
	})
}
