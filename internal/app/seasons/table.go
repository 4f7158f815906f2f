package seasons

import (
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Table is a season's standings.
type Table struct {
	Season
	view.SeasonTable
}

// Table is for anybody.
func (ss Seasons) Table(ctx context.Context, id model.ID) (Table, error) {
	return txn.Read(ctx, ss.env, func(tx *txn.Tx) (t Table, err error) {
		if t.Season, err = open(tx, id, access.Anybody); err != nil {
			return t, err
		}
		t.SeasonTable, err = view.Season(tx.Tx, t.Season.Season, t.Access.Zone())
		return t, err
	})
}
