package tournaments

import (
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Log tells anybody what has been done in a tournament and by whom, the latest first.
func (c Tournaments) Log(ctx context.Context, id model.ID, page model.Page) ([]view.LogLine, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]view.LogLine, error) {
		_, club, err := open(tx, tx.Tournaments().Get, id, access.Anybody)
		if err != nil {
			return nil, err
		}
		entries, err := tx.Audit().OfTournament(id, page)
		if err != nil {
			return nil, err
		}
		return view.Log(tx.Tx, club.Club, entries)
	})
}
