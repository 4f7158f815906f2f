package pools

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

const (
	// draftLease is how long a club stays held after the process that held it has died.
	draftLease   = 10 * time.Second
	draftRenewal = 2 * time.Second
	draftPoll    = 25 * time.Millisecond
)

// draft is the state of a long change, kept by the request that makes it.
type draft struct {
	model.Draft
	env   txn.Env
	began model.Instant
	// stored says that something has been stored which must be swept away if the draft is not published.
	stored bool
	// edits are those that have been prepared, each with its outcome.
	edits    []edit
	outcomes []outcome
}

type draftKey struct{}

func draftOf(ctx context.Context) *draft {
	d, _ := ctx.Value(draftKey{}).(*draft)
	return d
}

// Hold keeps everybody else from changing a club's results and ratings while fn runs. Unlike a lock it keeps no transaction
// open: the club's other writers wait outside theirs, and its readers and other clubs do not wait at all. Fn must use the
// context that it is given.
func Hold[T any](ctx context.Context, env txn.Env, club model.ID, fn func(held context.Context) (T, error)) (none T, _ error) {
	d := &draft{Draft: model.Draft{ID: model.NewID(), ClubID: club}, env: env}
	if err := txn.Background(ctx, env, d.begin); err != nil {
		return none, err
	}
	defer d.end(ctx)
	var renewing sync.WaitGroup
	defer renewing.Wait()
	held, release := context.WithCancel(context.WithValue(ctx, draftKey{}, d))
	defer release()
	renewing.Go(func() { d.keepAlive(held) })
	return fn(held)
}

func (d *draft) begin(tx *txn.Tx) error {
	if err := LockHistory(tx, d.ClubID); err != nil {
		return err
	}
	d.began = tx.Now()
	d.HeldUntil = model.At(d.began.Add(draftLease))
	if err := tx.Drafts().Create(d.Draft); err != nil {
		return err
	}
	return tx.Jobs().Set(model.SweepJob, d.ClubID, d.HeldUntil)
}

func (d *draft) keepAlive(ctx context.Context) {
	ticker := time.NewTicker(draftRenewal)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			_ = txn.Background(ctx, d.env, d.renew) // If the draft has been lost, its next batch says so.
		}
	}
}

func (d *draft) renew(tx *txn.Tx) error {
	return lostDraft(tx.Drafts().Renew(d.ID, model.At(tx.Now().Add(draftLease))))
}

func lostDraft(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return fault.Conflict("error.changed_meanwhile")
	}
	return err
}

// end releases the club, unless publishing has done so. If it fails, the lease runs out and the sweep job releases it.
func (d *draft) end(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), draftLease)
	defer cancel()
	_ = txn.Background(ctx, d.env, func(tx *txn.Tx) error {
		present, err := tx.Drafts().OfClub(d.ClubID)
		switch {
		case present.ID != d.ID:
			return err
		case d.stored:
			return giveUp(tx, present)
		}
		return forget(tx, present)
	})
}

func giveUp(tx *txn.Tx, d model.Draft) error {
	if err := tx.Drafts().GiveUp(d.ID); err != nil {
		return err
	}
	return tx.Jobs().Hasten(model.SweepJob, d.ClubID, tx.Now())
}

func forget(tx *txn.Tx, d model.Draft) error {
	if err := tx.Drafts().Delete(d.ID); err != nil {
		return err
	}
	return tx.Jobs().Set(model.SweepJob, d.ClubID, model.Instant{})
}

// prepare works edits out on a snapshot, and stores the new rates where they are not yet seen.
func (d *draft) prepare(ctx context.Context, edits []edit) error {
	for _, e := range edits {
		o, err := txn.Replaying(ctx, d.env, func(tx *txn.Tx) (outcome, error) { return workOut(tx, e) })
		if err != nil {
			return err
		}
		if err := d.storeRates(ctx, &o); err != nil {
			return err
		}
		d.edits, d.outcomes = append(d.edits, e), append(d.outcomes, o)
	}
	return nil
}

// storeRates stores an outcome's changed results as hidden, and removes them from the outcome. The rest of it is stored at
// publishing.
func (d *draft) storeRates(ctx context.Context, o *outcome) error {
	changed := o.changed
	o.changed, d.stored = nil, true
	return txn.EachBatch(ctx, d.env, d.renew, changed, func(tx *txn.Tx, batch []model.Played) error { return tx.Results().DraftRates(d.ID, batch) })
}

// publish makes the rates that the transaction's draft has stored visible, and releases the club.
func publish(tx *txn.Tx) error {
	d := draftOf(tx.Context())
	if err := tx.Drafts().Publish(d.ID); err != nil {
		return lostDraft(err)
	}
	return tx.Jobs().Set(model.SweepJob, d.ClubID, model.Instant{})
}

// yieldToDraft is for a transaction that has locked a pool. If somebody else's draft holds the club, the transaction
// restarts once that has ended. A draft whose lease has run out is given up.
func yieldToDraft(tx *txn.Tx, club model.ID) error {
	d, found, err := othersDraft(tx, club)
	switch {
	case !found || d.HeldUntil.IsZero():
		return err
	case d.Holds(tx.Now()):
		return restartAfter(tx, awaitDraft, club)
	}
	return giveUp(tx, d)
}

// othersDraft finds the club's draft, unless that is the transaction's own.
func othersDraft(tx *txn.Tx, club model.ID) (d model.Draft, found bool, err error) {
	d, err = tx.Drafts().OfClub(club)
	found, err = store.Found(err)
	own := draftOf(tx.Context())
	return d, found && (own == nil || own.ID != d.ID), err
}

func restartAfter(tx *txn.Tx, first func(context.Context, txn.Env, model.ID) error, club model.ID) error {
	return tx.Restart(func(ctx context.Context, again func(context.Context) error) error {
		if err := first(ctx, tx.Env, club); err != nil {
			return err
		}
		return again(ctx)
	})
}

// LockHistory is [LockAll] for a change that must not meet the remains of a dead draft.
func LockHistory(tx *txn.Tx, club model.ID) error {
	if _, err := LockAll(tx, club); err != nil {
		return err
	}
	if _, found, err := othersDraft(tx, club); !found {
		return err
	}
	return restartAfter(tx, sweep, club)
}

// awaitDraft returns once no draft holds the club.
func awaitDraft(ctx context.Context, env txn.Env, club model.ID) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(draftPoll):
		}
		d, err := txn.Glance(ctx, env, func(tx *txn.Tx) (model.Draft, error) { return tx.Drafts().OfClub(club) })
		if found, err := store.Found(err); !found || !d.Holds(model.At(env.Now())) {
			return err
		}
	}
}
