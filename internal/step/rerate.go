package step

import (
	"errors"
	"reflect"

	"github.com/zaryclub/zary/internal/model"
)

// rerate stores what edits to locked pools, one to each, do to the ratings. It gives the rates of the result that the
// first one adds.
//
// A short replay is made at once. For a long one the transaction is left, and [Write] has a draft prepare it outside
// any lock. When the transaction comes here again with the same edits, it only has to publish that.
func (tx *Tx) rerate(edits ...edit) (added model.Rates, _ error) {
	outcomes := make([]outcome, len(edits))
	var long []edit
	var places []int
	for i, e := range edits {
		var err error
		if outcomes[i], err = tx.workOut(e); errors.Is(err, errLongReplay) {
			long, places = append(long, e), append(places, i)
		} else if err != nil {
			return added, err
		}
	}
	prepared, err := tx.takePrepared(long)
	if err != nil {
		return added, err
	}
	for i, o := range prepared {
		outcomes[places[i]] = o
	}
	tx.rerated = true
	for i, o := range outcomes {
		if err := tx.storeOutcome(edits[i].Pool, o); err != nil {
			return added, err
		}
		if i == 0 {
			added = o.added
		}
	}
	return added, nil
}

// takePrepared gives the outcomes of long edits.
func (tx *Tx) takePrepared(edits []edit) ([]outcome, error) {
	d := tx.draft
	switch {
	case edits == nil:
		return nil, nil
	case tx.rerated:
		// A snapshot would not show what this transaction has done to the ratings already.
	case d == nil || d.edits == nil:
		return nil, tx.leave(detour{prepare: edits})
	case reflect.DeepEqual(edits, d.edits):
		return d.outcomes, tx.publish()
	}
	return tx.workOutUnderLock(edits)
}

// workOutUnderLock is the slow way, for edits that no draft could foresee. Any draft stays unpublished.
func (tx *Tx) workOutUnderLock(edits []edit) (outcomes []outcome, _ error) {
	tx.unhurried = true
	for _, e := range edits {
		o, err := tx.workOut(e)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

func (tx *Tx) storeOutcome(pool model.Pool, o outcome) error {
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
