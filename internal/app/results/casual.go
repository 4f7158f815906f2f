package results

import (
	"context"
	"errors"
	"slices"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// maxUnsettled is how many sheets of one member's making may be unsettled in a club.
const maxUnsettled = 20

// begin locks a new friendly or money session. If its request key is not new, it gives the id of
// the earlier one instead, provided that same finds the rest of the request alike.
func (a Agreed) begin(tx *txn.Tx, key string, same func(model.Sheet) bool) (m *matches.Locked, earlier model.ID, err error) {
	if key, err = tx.RequestKey(key); err != nil {
		return nil, "", err
	}
	if m, err = matches.NewCasual(tx, a.Access.ID, a.Terms); err != nil {
		return nil, "", err
	}
	m.Begin(a.Players)
	m.Sheet.Stake, m.Sheet.PlayedAt, m.Sheet.RequestKey = a.Stake, a.PlayedAt, key
	if key != "" {
		s, err := sentBefore(tx, a.Access.ID, key)
		switch found, err := store.Found(err); {
		case err != nil:
			return nil, "", err
		case found && (s.Players() != m.Sides.Players() || s.Variant != a.Variant || s.Rules != a.Rules || s.Length != a.Length || s.Stake != a.Stake || !same(s)):
			return nil, "", fault.Conflict("error.request_key_used")
		case found:
			return nil, s.ID, nil
		}
	}
	if err := a.needRoom(tx); err != nil {
		return nil, "", err
	}
	if a.Access.May(model.Scorekeeper) {
		return m, "", nil
	}
	n, err := tx.Sheets().Count(store.SheetFilter{ClubID: a.Access.ID, CreatedBy: tx.Caller.Account.ID, States: model.Unfinished(), Casual: true})
	if err == nil && n >= maxUnsettled {
		err = fault.Conflict("error.too_many_sheets", "Max", maxUnsettled)
	}
	return m, "", err
}

func (a Agreed) needRoom(tx *txn.Tx) error {
	if err := access.NeedRoom(tx, a.Access.ID, model.ResultQuota, 1); err != nil || a.Stake == 0 {
		return err
	}
	return access.NeedRoom(tx, a.Access.ID, model.PostingQuota, 1)
}

// sentBefore finds what was stored under a key. A friendly that counted at once may have no sheet.
func sentBefore(tx *txn.Tx, club model.ID, key string) (model.Sheet, error) {
	if s, err := tx.Sheets().ByRequestKey(club, key); !errors.Is(err, store.ErrNotFound) {
		return s, err
	}
	r, err := tx.Results().ByRequestKey(club, key)
	if err != nil {
		return model.Sheet{}, err
	}
	s, err := view.SheetByID(tx.Tx, r.ID)
	return s.Sheet, err
}

// Begun is a sheet, and whether this request is the one that stored it.
type Begun struct {
	Sheet
	New bool
}

func (r Results) beginSheet(ctx context.Context, slug string, p Pairing, key string, games []model.ReportedGame, keep func(*matches.Locked) error) (Begun, error) {
	return txn.Write(ctx, r.env, func(tx *txn.Tx) (Begun, error) {
		agreed, err := p.agree(tx, slug)
		if err != nil {
			return Begun{}, err
		}
		played, err := model.SeatGames(p.PlayerIDs, games)
		if err != nil {
			return Begun{}, err
		}
		taps := scoresheet.TapsOf(played)
		m, id, err := agreed.begin(tx, key, func(s model.Sheet) bool { return slices.Equal(taps, s.Taps[:min(len(taps), len(s.Taps))]) })
		if m != nil && err == nil {
			id, m.Sheet.Taps = m.ID, taps
			err = keep(m)
		}
		if err != nil {
			return Begun{}, err
		}
		s, err := getSheet(tx, id)
		return Begun{Sheet: s, New: m != nil}, err
	})
}

// OpenSheet lets one of the two players, or a scorekeeper, begin a friendly or a money session
// whose score is to be kept as it is played.
func (r Results) OpenSheet(ctx context.Context, slug string, p Pairing, requestKey string) (Begun, error) {
	return r.beginSheet(ctx, slug, p, requestKey, nil, func(m *matches.Locked) error {
		if err := m.CheckKnownCredit(); err != nil {
			return err
		}
		if err := m.SaveSheet(); err != nil {
			return err
		}
		return m.Log("sheet-opened")
	})
}

// RecordSession enters a money session that has been played. An official's counts at once, and a
// player's once the opponent confirms.
func (r Results) RecordSession(ctx context.Context, slug string, p Pairing, games []model.ReportedGame, requestKey string) (Begun, error) {
	p.Session = true
	return r.beginSheet(ctx, slug, p, requestKey, games, func(m *matches.Locked) error {
		if len(games) == 0 {
			return fault.Invalid("games", "error.no_games")
		}
		if _, err := model.JudgeSheet("games", m.Sheet); err != nil {
			return err
		}
		return m.Tap(len(games), scoresheet.Tap{Type: scoresheet.Finish})
	})
}
