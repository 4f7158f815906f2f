// Package limits holds the use cases that show and change how much an account or a club may have.
package limits

import (
	"context"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Highest is the highest limit that can be set.
const Highest = 1_000_000_000

type Limits struct{ env txn.Env }

func New(env txn.Env) Limits { return Limits{env} }

// Changes are new limits. A quota that is left out keeps its own.
type Changes map[model.Quota]int

// OfClub lists a club's limits for its directors.
func (l Limits) OfClub(ctx context.Context, slug string) ([]model.Usage, error) {
	return access.Read(ctx, l.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]model.Usage, error) {
		return usages(tx, club.ID, model.ClubQuotas())
	})
}

// OfAccount lists an account's limits for its holder or a site administrator.
func (l Limits) OfAccount(ctx context.Context, id model.ID) ([]model.Usage, error) {
	return txn.Read(ctx, l.env, func(tx *txn.Tx) ([]model.Usage, error) {
		if !tx.Caller.Is(id) {
			if err := needAdminOver(tx, id); err != nil {
				return nil, err
			}
		}
		return usages(tx, id, model.AccountQuotas())
	})
}

// SetForClub is for a site administrator. What the club has above a new limit stays.
func (l Limits) SetForClub(ctx context.Context, slug string, changes Changes) error {
	return txn.Do(ctx, l.env, func(tx *txn.Tx) error {
		club, err := access.BySlug(tx, slug, access.Anybody)
		if err != nil {
			return err
		}
		if err := tx.Caller.NeedAdmin(); err != nil {
			return err
		}
		if err := changes.save(tx, club.ID, model.ClubQuotas()); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "limits-changed", Club: club.ID})
	})
}

// SetForAccount is for a site administrator. What the account has above a new limit stays.
func (l Limits) SetForAccount(ctx context.Context, id model.ID, changes Changes) error {
	return txn.Do(ctx, l.env, func(tx *txn.Tx) error {
		if err := needAdminOver(tx, id); err != nil {
			return err
		}
		if err := changes.save(tx, id, model.AccountQuotas()); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "limits-changed", Subject: id})
	})
}

func needAdminOver(tx *txn.Tx, account model.ID) error {
	if err := tx.Caller.NeedAdmin(); err != nil {
		return err
	}
	_, err := tx.Accounts().Get(account)
	return txn.Missing(err, "error.no_account")
}

func usages(tx *txn.Tx, holder model.ID, quotas []model.Quota) (all []model.Usage, _ error) {
	for _, quota := range quotas {
		usage, err := tx.Limits().Usage(holder, quota, tx.Now())
		if err != nil {
			return nil, err
		}
		all = append(all, usage)
	}
	return all, nil
}

func (c Changes) save(tx *txn.Tx, holder model.ID, quotas []model.Quota) error {
	changed := slices.Sorted(maps.Keys(c))
	var faults []error
	for _, quota := range changed {
		faults = append(faults, fault.Among("name", quota, quotas...), fault.Between(string(quota), c[quota], 0, Highest))
	}
	if err := fault.Join(faults...); err != nil {
		return err
	}
	for _, quota := range changed {
		if err := tx.Limits().Set(holder, quota, c[quota]); err != nil {
			return err
		}
	}
	return nil
}
