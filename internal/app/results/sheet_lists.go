package results

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

func listSheets(tx *txn.Tx, filter store.SheetFilter, page model.Page) ([]Sheet, error) {
	stored, err := tx.Sheets().List(filter, page)
	if err != nil {
		return nil, err
	}
	shown, badSheets := view.Sheets(tx.Tx, stored)
	clubs, badClubs := access.ByIDs(tx, lo.Map(stored, func(s model.Sheet, _ int) model.ID { return s.ClubID }))
	if err := cmp.Or(badSheets, badClubs); err != nil {
		return nil, err
	}
	var sheets []Sheet
	authorities := access.NewAuthorities(tx, slices.Collect(maps.Keys(clubs))...)
	for _, s := range shown {
		if club, open := clubs[s.ClubID]; open && (!s.Session() || !club.StakesOff) {
			a, err := authorities.Over(club, s.Sides)
			if err != nil {
				return nil, err
			}
			sheets = append(sheets, seen(tx, s, a))
		}
	}
	return sheets, nil
}

// MySheets lists the caller's sheets that are open or wait for somebody's word.
func (r Results) MySheets(ctx context.Context, page model.Page) ([]Sheet, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) ([]Sheet, error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return nil, err
		}
		hidden, err := tx.Clubs().HiddenFrom(tx.Caller.Account.ID)
		if err != nil {
			return nil, err
		}
		return listSheets(tx, store.SheetFilter{AccountID: tx.Caller.Account.ID, NotIn: hidden, States: model.Unfinished(), Since: model.At(tx.Now().Add(-model.DisputeTime))}, page)
	})
}

// MyDisputes lists other people's disputes in the clubs that the caller directs.
func (r Results) MyDisputes(ctx context.Context, page model.Page) ([]Sheet, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) ([]Sheet, error) {
		roles, clubs, err := access.CallersClubs(tx)
		directed := lo.Filter(clubs, func(id model.ID, _ int) bool { return roles[id].AtLeast(model.Director) })
		if err != nil || len(directed) == 0 {
			return nil, err
		}
		disputes, err := listSheets(tx, store.SheetFilter{In: directed, States: []model.SheetState{model.SheetDisputed}}, page)
		return lo.Filter(disputes, func(s Sheet, _ int) bool { return s.Side < 0 }), err
	})
}

// OpenSheets lists for a member the friendlies and money sessions that are being played.
func (r Results) OpenSheets(ctx context.Context, slug string, page model.Page) ([]Sheet, error) {
	return r.clubSheets(ctx, slug, model.Member, store.SheetFilter{States: []model.SheetState{model.SheetOpen}, Casual: true}, page)
}

// Queue lists for a director the disputes, and then the reports that do not count until confirmed.
func (r Results) Queue(ctx context.Context, slug string, page model.Page) ([]Sheet, error) {
	return r.clubSheets(ctx, slug, model.Director, store.Unsettled(), page)
}

// Sessions lists for a member the money sessions that count: their own, unless they see the ledger.
func (r Results) Sessions(ctx context.Context, slug string, page model.Page) ([]Sheet, error) {
	return r.clubSheets(ctx, slug, model.Member, store.SheetFilter{States: []model.SheetState{model.SheetSettled}, Sessions: new(true)}, page)
}

func (r Results) clubSheets(ctx context.Context, slug string, role model.Role, filter store.SheetFilter, page model.Page) ([]Sheet, error) {
	return access.Read(ctx, r.env, slug, role, func(tx *txn.Tx, club access.Club) ([]Sheet, error) {
		if filter.ClubID = club.ID; club.StakesOff {
			if filter.Sessions != nil {
				return nil, model.ErrStakesOff
			}
			filter.Sessions = new(false)
		}
		switch {
		case club.SeesLedger():
		case filter.Sessions != nil && *filter.Sessions:
			own, err := tx.Players().OfAccount(club.ID, tx.Caller.Account.ID)
			if found, err := store.Found(err); !found {
				return nil, err
			}
			filter.ClubID, filter.PlayerID = "", own.ID // which reads the player's sheets, and not the club's
		default:
			filter.SessionsOf = tx.Caller.Account.ID
		}
		return listSheets(tx, filter, page)
	})
}

// LiveScores lists for anybody the sheets of a tournament that are being kept.
func (r Results) LiveScores(ctx context.Context, tournament model.ID) ([]Sheet, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) ([]Sheet, error) {
		_, _, err := access.Find(tx, tx.Tournaments().Get, tournament, "error.no_tournament", access.Anybody)
		if err != nil {
			return nil, err
		}
		return listSheets(tx, store.SheetFilter{TournamentID: tournament, States: []model.SheetState{model.SheetOpen}}, model.Page{})
	})
}
