package online

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Pulse is how often the site records that it is up, while anybody's time is running.
const Pulse = time.Second

const (
	// lateBeat is the gap between two beats that shows an outage which no process has noted.
	lateBeat = Pulse * 3 / 2
	// An instance that has been silent for so long is taken to be gone, with the actions that it held.
	silentInstance = 5 * Pulse
	// slowCommit is how long storing an action may take before that time is worth a second transaction.
	slowCommit = 250 * time.Millisecond
)

// downSince is when the latest outage began, if its time has not been given back to the players yet, or zero. Noted is when a
// process is known to have been unable to take actions. In doubt it favours the players.
func downSince(p model.Pulse, noted, now model.Instant) (none model.Instant) {
	if p.BeatAt.IsZero() || noted.IsZero() && now.Sub(p.BeatAt.Time) <= lateBeat {
		return none
	}
	return model.Later(model.Sooner(p.BeatAt, noted), p.DownUntil)
}

// Beat records that the site is up. If it has not been, that time is given back to every match.
func (o Online) Beat(ctx context.Context) error {
	began, noted := o.env.Now(), o.env.Arrivals.Outage()
	counting, err := txn.Read(ctx, o.env, func(tx *txn.Tx) (bool, error) { return tx.Online().AnyCounting(tx.Now()) })
	if counting {
		err = txn.Do(ctx, o.env, func(tx *txn.Tx) error { return beat(tx, model.At(noted)) })
	}
	switch {
	case err == nil:
		o.env.Arrivals.ClearOutage(noted)
	case ctx.Err() == nil:
		o.env.Arrivals.NoteOutage(began)
	}
	return err
}

func beat(tx *txn.Tx, noted model.Instant) error {
	p, err := tx.Online().LockPulse()
	if err != nil {
		return err
	}
	now := tx.Now()
	lostFrom, err := tx.Online().ForgetInstances(model.At(now.Add(-silentInstance)))
	if err != nil {
		return err
	}
	if from := downSince(p, model.Sooner(noted, lostFrom), now); from.Passed(now) {
		if err := tx.Online().Pause(from, now); err != nil {
			return err
		}
		if from != p.DownUntil {
			p.DownFrom = from
		}
		p.DownUntil = now
	}
	p.BeatAt = model.Later(p.BeatAt, now)
	return tx.Online().PutPulse(p)
}

// ReportAnswered tells the other instances, if there can be any, up to when this one has answered
// its actions. They end no wait that ran out later.
func (o Online) ReportAnswered(ctx context.Context) error {
	line, shared := o.env.DB.Line()
	if !shared {
		return nil
	}
	now := o.env.Now()
	return line.ReportAnswered(ctx, o.env.Arrivals.Instance, model.At(o.env.Arrivals.AnsweredUntil(now)), model.At(now))
}

// afterOutage reports whether the match is owed time for an outage.
func (t *table) afterOutage() bool {
	return t.State.Live() && t.Since.Passed(t.Now) && !downSince(t.Pulse, model.At(t.arrivals.Outage()), t.Now).IsZero()
}

// waited is how long the match's time has run since a moment. An outage has been given back already.
func (t *table) waited(since model.Instant) time.Duration {
	since = model.Later(since, t.Since)
	return max(t.Now.Sub(since.Time)-t.DownBetween(since, t.Now), 0)
}

// actionInLine reports whether an action that arrived by a time may still be waiting, on any instance.
func (t *table) actionInLine(by model.Instant) (bool, error) {
	if t.arrivals.Pending(string(t.ID), by.Time) {
		return true, nil
	}
	return t.tx.Online().AnyOtherAnswering(t.arrivals.Instance, by)
}

// creditCommit gives back the time that it took to store a match, if that was long. Nobody could
// see the action meanwhile.
func (o Online) creditCommit(ctx context.Context, stored MatchView) MatchView {
	if stored.State != model.OnlinePlaying || o.env.Now().Sub(stored.Now.Time) < slowCommit {
		return stored
	}
	credited, err := o.change(ctx, stored.ID, func(t *table) error {
		if t.Seq != stored.Seq {
			return nil
		}
		t.Paused, t.Since, t.advanced = t.Paused+t.waited(stored.Now), t.Now, true
		return t.tx.Online().Advance(t.OnlineMatch)
	})
	if err != nil { // the action stands, and the next beat gives the time back
		o.env.Arrivals.NoteOutage(stored.Now.Time)
		return stored
	}
	return credited
}
