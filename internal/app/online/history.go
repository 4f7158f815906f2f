package online

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// History shows anybody all the actions that have been made in a match.
func (o Online) History(ctx context.Context, id model.ID) ([]match.Action, error) {
	return txn.Read(ctx, o.env, func(tx *txn.Tx) ([]match.Action, error) {
		if _, err := find(tx, tx.Online().Get, id); err != nil {
			return nil, err
		}
		return tx.Online().Actions(id)
	})
}

// Earlier lists for anybody the plays of a tournament's match that were set aside when it was
// restarted, the oldest first. Each is a void match with an id of its own.
func (o Online) Earlier(ctx context.Context, id model.ID) ([]MatchView, error) {
	return txn.Read(ctx, o.env, func(tx *txn.Tx) ([]MatchView, error) {
		earlier, err := tx.Online().Earlier(id)
		if err != nil {
			return nil, err
		}
		known := id
		if len(earlier) > 0 {
			known = earlier[0].ID // the match itself may have gone to a real board
		}
		if _, err := find(tx, tx.Online().Get, known); err != nil {
			return nil, err
		}
		return lo.Map(earlier, func(s model.Seated, _ int) MatchView { return shown(tx, s) }), nil
	})
}

// Sequel is what the board shows while no play is going on: earlier plays, the next match and the rematch.
type Sequel struct {
	// Fixture is that of a tournament's match.
	Fixture model.Fixture
	// Earlier are the plays that a restart has set aside.
	Earlier []model.ID
	// NextID is the caller's next online match in the tournament, if it is known yet.
	NextID model.ID
	// Rematch is the state of the rematch, or empty if there is none.
	Rematch model.OnlineState
}

func sequelOf(tx *txn.Tx, m MatchView) (s Sequel, err error) {
	if m.RematchID != "" {
		rematch, missing := tx.Online().Get(m.RematchID)
		if _, err := store.Found(missing); err != nil {
			return s, err
		}
		s.Rematch = rematch.State
	}
	if m.FixtureID == "" {
		return s, nil
	}
	if s.Fixture, err = tx.Fixtures().Get(m.FixtureID); err != nil {
		return s, err
	}
	earlier, err := tx.Online().Earlier(m.ID)
	s.Earlier = lo.Map(earlier, func(e model.Seated, _ int) model.ID { return e.ID })
	if seat, holds := m.Seat(); err == nil && holds && !m.State.Live() {
		s.NextID, err = tx.Online().NextOf(m.TournamentID, m.Players()[seat])
	}
	return s, err
}
