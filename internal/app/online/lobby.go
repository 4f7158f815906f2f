package online

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Seeks lists for anybody the seeks that are open to all. Those for a stake are for members.
func (o Online) Seeks(ctx context.Context, page model.Page) ([]MatchView, error) {
	return o.list(ctx, func(tx *txn.Tx) ([]model.Seated, error) {
		return tx.Online().Public(model.OnlineSought, tx.Caller.Account.ID, page)
	})
}

// Live lists for anybody the matches that are being played.
func (o Online) Live(ctx context.Context, page model.Page) ([]MatchView, error) {
	return o.list(ctx, func(tx *txn.Tx) ([]model.Seated, error) {
		playing, err := tx.Online().Public(model.OnlinePlaying, tx.Caller.Account.ID, page)
		for i := range playing {
			playing[i].Stake = 0
		}
		return playing, err
	})
}

// Own lists the caller's matches that have not ended, and the challenges to them.
func (o Online) Own(ctx context.Context, page model.Page) ([]MatchView, error) {
	return o.list(ctx, func(tx *txn.Tx) ([]model.Seated, error) {
		return tx.Online().Own(tx.Caller.Account.ID, tx.Caller.Guest, page)
	})
}

func (o Online) list(ctx context.Context, fetch func(*txn.Tx) ([]model.Seated, error)) ([]MatchView, error) {
	return txn.Read(ctx, o.env, func(tx *txn.Tx) ([]MatchView, error) {
		rows, err := fetch(tx)
		return lo.Map(rows, func(s model.Seated, _ int) MatchView { return shown(tx, s) }), err
	})
}
