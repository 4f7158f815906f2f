package online

import (
	"context"

	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// GoOnline lets either player or a scorekeeper offer a tournament's match to be played on the site,
// where that is not so already. It begins only when both players are ready.
func (o Online) GoOnline(ctx context.Context, id model.ID) (MatchView, error) {
	return txn.Write(ctx, o.env, func(tx *txn.Tx) (MatchView, error) {
		m, err := matches.Lock(tx, id)
		if err == nil {
			err = m.NeedOpenSheet()
		}
		if err == nil {
			err = offer(tx, m)
		}
		if err != nil {
			return MatchView{}, err
		}
		return get(tx, id)
	})
}

func offer(tx *txn.Tx, m *matches.Locked) error {
	if m.Sides[0].Members != nil {
		return fault.Conflict("error.pairs_over_the_board")
	}
	if m.TournamentID() == "" || !m.Sides.MayPlayOnline() {
		return fault.Conflict("error.needs_two_accounts")
	}
	was, err := tx.Online().Lock(m.ID)
	found, err := store.Found(err)
	if err != nil || found && was.State.Live() {
		return err
	}
	if found {
		if err := matches.ClearOnline(tx, was.OnlineMatch); err != nil {
			return err
		}
	}
	t, err := tx.Tournaments().Get(m.TournamentID())
	if err != nil {
		return err
	}
	f, err := tx.Fixtures().Get(m.ID)
	if err != nil {
		return err
	}
	// One player's wish cannot make the other late.
	fresh := matches.FixtureOnline(tx, t, f, m.Sides.Players())
	fresh.Excused, fresh.Since = true, model.Instant{}
	if err := matches.SaveOnline(tx, &fresh); err != nil {
		return err
	}
	return m.Log("moved-online")
}

// GoOffline lets a scorekeeper move a tournament's match to a real board. What was played online is kept, and
// counts for nothing.
func (o Online) GoOffline(ctx context.Context, id model.ID) error {
	_, err := o.change(ctx, id, func(t *table) error {
		if t.finishing == nil {
			return errNeedsLocks
		}
		switch err := t.finishing.Club.Need(model.Scorekeeper); {
		case err != nil || t.State == model.OnlineVoid:
			return err
		case t.FixtureID == "":
			return fault.NotFound("error.no_match")
		case t.State == model.OnlineFinished:
			return fault.Conflict("error.match_over")
		}
		if err := t.void(); err != nil {
			return err
		}
		return t.finishing.Log("moved-offline")
	})
	return err
}
