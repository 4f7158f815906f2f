// Package checks recomputes stored ratings, standings and balances from the results and postings behind them, and reports any
// difference. It changes nothing and takes no lock.
package checks

import (
	"context"
	"fmt"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// Report is what was checked, and where the stored records differ from what they should be.
type Report struct {
	Clubs, Results, Tournaments, Postings int
	Differences                           []string
}

// All is for the operator. Each club is read at one moment.
func All(ctx context.Context, env txn.Env) (report Report, err error) {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return report, err
	}
	clubs, err := txn.Read(ctx, env, func(tx *txn.Tx) ([]model.Club, error) { return tx.Clubs().Search("", "", true, model.Page{}) })
	for i := 0; i < len(clubs) && err == nil; i++ {
		_, err = txn.Read(ctx, env, func(tx *txn.Tx) (none struct{}, _ error) {
			club, err := tx.Clubs().Get(clubs[i].ID)
			if found, err := store.Found(err); !found || club.Deleted() {
				return none, err
			}
			report.Clubs++
			c := check{&report, tx, club}
			if err := c.ratings(); err != nil {
				return none, err
			}
			if err := c.tournaments(); err != nil {
				return none, err
			}
			if err := c.stakes(); err != nil {
				return none, err
			}
			if err := c.chouettes(); err != nil {
				return none, err
			}
			if err := c.federation(); err != nil {
				return none, err
			}
			return none, c.ledger()
		})
	}
	return report, err
}

// check is that of one club.
type check struct {
	*Report
	tx   *txn.Tx
	club model.Club
}

func (c check) differs(format string, args ...any) {
	c.Differences = append(c.Differences, c.club.Slug+": "+fmt.Sprintf(format, args...))
}
