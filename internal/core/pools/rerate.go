package pools

import (
	"context"
	"errors"
	"reflect"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// progress is what a transaction has done to ratings so far.
type progress struct{ rerated bool }

// rerate stores what edits to locked pools, one to each, do to the ratings. It gives the rates of the result that the
// first one adds.
//
// A short replay is made at once. For a long one the transaction is left, and [txn.Write] has a draft prepare it outside
// any lock. When the transaction comes here again with the same edits, it only has to publish that.
func rerate(tx *txn.Tx, edits ...edit) (added model.Rates, _ error) {
	outcomes := make([]outcome, len(edits))
	var long []edit
	var places []int
	for i, e := range edits {
		var err error
		if outcomes[i], err = workOut(tx, e); errors.Is(err, txn.ErrLongRead) {
			long, places = append(long, e), append(places, i)
		} else if err != nil {
			return added, err
		}
	}
	prepared, err := takePrepared(tx, long)
	if err != nil {
		return added, err
	}
	for i, o := range prepared {
		outcomes[places[i]] = o
	}
	txn.Local[progress](tx).rerated = true
	for i, o := range outcomes {
		if err := storeOutcome(tx, edits[i].Pool, o); err != nil {
			return added, err
		}
		if i == 0 {
			added = o.added
		}
	}
	return added, nil
}

// takePrepared gives the outcomes of long edits.
func takePrepared(tx *txn.Tx, edits []edit) ([]outcome, error) {
	d := draftOf(tx.Context())
	switch {
	case edits == nil:
		return nil, nil
	case txn.Local[progress](tx).rerated:
		// A snapshot would not show what this transaction has done to the ratings already.
	case d == nil || d.edits == nil:
		return nil, tx.Restart(prepareOutside(tx.Env, edits))
	case reflect.DeepEqual(edits, d.edits):
		return d.outcomes, publish(tx)
	}
	return workOutUnderLock(tx, edits)
}

// prepareOutside has a draft work out long edits between two runs of a transaction.
func prepareOutside(env txn.Env, edits []edit) txn.Restart {
	return func(ctx context.Context, again func(context.Context) error) error {
		if d := draftOf(ctx); d != nil {
			if err := d.prepare(ctx, edits); err != nil {
				return err
			}
			return again(ctx)
		}
		// The history may change until the club is held, so the next run asks for the edits again.
		_, err := Hold(ctx, env, edits[0].ClubID, func(held context.Context) (struct{}, error) { return struct{}{}, again(held) })
		return err
	}
}

// workOutUnderLock replays long edits while holding the lock. It is the fallback for edits that differ from those which the
// draft prepared, and leaves the draft unpublished.
func workOutUnderLock(tx *txn.Tx, edits []edit) (outcomes []outcome, _ error) {
	tx.Unhurried = true
	for _, e := range edits {
		o, err := workOut(tx, e)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

func storeOutcome(tx *txn.Tx, pool model.Pool, o outcome) error {
	if !o.appended {
		if err := tx.Ratings().Revise(pool); err != nil {
			return err
		}
	}
	if err := tx.Results().UpdateRates(o.changed); err != nil {
		return err
	}
	if err := tx.Ratings().Delete(pool.Variant, o.unrated); err != nil {
		return err
	}
	return tx.Ratings().Put(o.ratings)
}
