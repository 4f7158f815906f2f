package online

import (
	"context"
	"errors"

	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/arrival"
	"github.com/zaryclub/zary/internal/platform/live"
)

// table is a locked online match.
type table struct {
	MatchView
	tx       *txn.Tx
	arrivals *arrival.Log
	// arrived is when the action that is being made reached the server, or else now.
	arrived model.Instant
	// finishing has the locks on the tournament and the pool, which beginning or ending the match needs. It is nil on the first
	// try.
	finishing *matches.Locked
	// advanced says that play has gone on, and nothing else has changed.
	advanced bool
}

var (
	errNeedsLocks = errors.New("the tournament and the pool must be held first")
	errOutage     = errors.New("an outage must be credited first")
)

// change runs fn on a locked match, again if it turns out to need more, and shows the match as fn leaves it.
func (o Online) change(ctx context.Context, id model.ID, fn func(*table) error) (MatchView, error) {
	for whole, credited := false, false; ; {
		var t *table
		m, err := txn.Write(ctx, o.env, func(tx *txn.Tx) (_ MatchView, err error) {
			t, err = lock(tx, id, whole)
			if err != nil {
				return MatchView{}, err
			}
			t.arrivals, t.arrived = o.env.Arrivals, t.Now
			if at, entered := arrival.Of(ctx); entered {
				t.arrived = model.At(at)
			}
			if !credited && t.afterOutage() {
				return MatchView{}, errOutage
			}
			err = fn(t)
			return t.MatchView, err
		})
		switch {
		case errors.Is(err, errNeedsLocks):
			whole = true
		case errors.Is(err, errOutage):
			if credited, err = true, o.Beat(ctx); err != nil {
				return m, err
			}
		default:
			if err == nil && t.advanced {
				o.env.Hub.Hand(m.OnlineMatch, live.Online(id))
			}
			return m, err
		}
	}
}

func lock(tx *txn.Tx, id model.ID, whole bool) (t *table, err error) {
	t = &table{tx: tx}
	if whole {
		switch t.MatchView, err = find(tx, tx.Online().Get, id); {
		case err != nil:
		case t.FixtureID != "":
			t.finishing, err = matches.Lock(tx, id)
		default:
			t.finishing, err = matches.NewCasual(tx, t.ClubID, termsOf(t.OnlineMatch))
		}
		if err != nil {
			return t, err
		}
	}
	if t.MatchView, err = find(tx, tx.Online().Lock, id); err == nil && whole && t.FixtureID == "" {
		t.finishing.BeginAs(id, [2]model.Player{{ID: t.FirstID, AccountID: t.First.AccountID}, {ID: t.SecondID, AccountID: t.Second.AccountID}})
		t.finishing.Sheet.Stake = t.Stake
	}
	return t, err
}

func (t *table) save() error { return matches.SaveOnline(t.tx, &t.OnlineMatch) }

func (t *table) void() error { return matches.VoidOnline(t.tx, &t.OnlineMatch) }

// wholeTournament reads the match's tournament whole.
func (t *table) wholeTournament() (*matches.WholeTournament, *model.Fixture, error) {
	if t.finishing == nil {
		return nil, nil, errNeedsLocks
	}
	stored, err := t.tx.Tournaments().Get(t.TournamentID)
	if err != nil {
		return nil, nil, err
	}
	c, err := matches.LoadTournament(t.tx, stored)
	return c, c.Fixture(t.ID), err
}
