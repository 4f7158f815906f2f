package federations

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/rating"
)

// rerating is [changing] for what has the ratings worked out again.
func rerating(ctx context.Context, env txn.Env, id model.ID, action string, change func(*txn.Tx, Federation, model.Registrant) error) error {
	_, err := changing(ctx, env, id, func(tx *txn.Tx, f Federation, p model.Registrant) (none struct{}, _ error) {
		if err := change(tx, f, p); err != nil {
			return none, err
		}
		if err := federated.NoteAll(tx, f.ID); err != nil {
			return none, err
		}
		return none, f.record(tx, action, id)
	})
	return err
}

// Merge lets an officer make a duplicate part of a person. The duplicate's record and links stay as they are, for [Federations.Part].
func (fs Federations) Merge(ctx context.Context, id model.ID, duplicate Ref) error {
	return rerating(ctx, fs.env, id, "people-merged", func(tx *txn.Tx, f Federation, p model.Registrant) error {
		into, badInto := f.find(tx, "", Ref{ID: p.ID})
		from, err := f.find(tx, "person_id", duplicate)
		if err := cmp.Or(badInto, err); err != nil {
			return err
		}
		moved, badMoved := tx.People().Group(from.ID)
		staying, err := tx.People().Group(into.ID)
		switch {
		case badMoved != nil || err != nil:
			return cmp.Or(badMoved, err)
		case from.ID == into.ID:
			return fault.Invalid("person_id", "error.merge_same")
		case accountOf(moved) != "" && accountOf(staying) != "":
			return fault.Conflict("error.people_with_accounts")
		}
		for i := range moved {
			moved[i].HeadID = into.ID
		}
		return tx.People().Put(moved...)
	})
}

func accountOf(group []model.Registrant) (account model.ID) {
	for _, p := range group {
		account = cmp.Or(account, p.AccountID)
	}
	return account
}

// Part lets an officer make a duplicate a person of their own again.
func (fs Federations) Part(ctx context.Context, id model.ID) error {
	return rerating(ctx, fs.env, id, "people-parted", func(tx *txn.Tx, _ Federation, p model.Registrant) error {
		if !p.Merged() {
			return fault.Conflict("error.not_merged")
		}
		p.HeadID = p.ID
		return tx.People().Put(p)
	})
}

// Remove lets an officer take a person out of the register. One to whom anything refers is anonymised instead, and keeps their results.
func (fs Federations) Remove(ctx context.Context, id model.ID) error {
	return rerating(ctx, fs.env, id, "person-removed", func(tx *txn.Tx, _ Federation, p model.Registrant) error {
		idle, err := tx.People().Idle([]model.ID{id})
		switch {
		case err != nil:
			return err
		case idle == nil:
			return roster.Anonymise(tx, p, i18n.From(ctx))
		}
		return tx.People().Remove(idle)
	})
}

// SetOpening lets an officer give a person a rating from an earlier list or, with nil, take it away.
func (fs Federations) SetOpening(ctx context.Context, id model.ID, variant engine.Variant, s *rating.Standing) error {
	return rerating(ctx, fs.env, id, "person-opened", func(tx *txn.Tx, f Federation, p model.Registrant) error {
		if err := model.CheckVariant(variant); err != nil {
			return err
		}
		if s == nil {
			return tx.People().DeleteOpening(p.ID, variant)
		}
		if err := model.CheckOpening(*s); err != nil {
			return err
		}
		return tx.People().Open(model.PersonOpening{PersonID: p.ID, Variant: variant, FederationID: f.ID, Standing: *s, CreatedAt: tx.Now()})
	})
}
