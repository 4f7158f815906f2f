package federated

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

const (
	// lease is how long a federation's list stays with a run that has died.
	lease   = 10 * time.Second
	renewal = 3 * time.Second
)

// run has a federation's list follow the changes that it finds. They are deleted only with its last rows, so after a crash the
// next run goes back at least as far. Only one run at a time may write.
type run struct {
	env            txn.Env
	id, federation model.ID
}

var errOvertaken = errors.New("another run has taken the list over, or the federation is being deleted")

// Attend is the operator's job for a change. It follows all of that federation's.
func Attend(ctx context.Context, env txn.Env, change model.ID) error {
	r := run{env: env, id: model.NewID()}
	err := txn.Attend(ctx, env, func(tx *txn.Tx) error {
		c, err := tx.FederationRatings().Change(change)
		if err != nil {
			return err
		}
		r.federation = c.FederationID
		f, err := tx.Federations().Lock(r.federation)
		if err == nil && f.HeldUntil.After(tx.Now().Time) {
			err = &txn.Setback{Until: tx.Now().Add(time.Second), Wide: true}
		}
		if err != nil {
			return err
		}
		f.RunID, f.HeldUntil = r.id, model.At(tx.Now().Add(lease))
		return tx.Federations().Put(f)
	})
	if found, err := store.Found(err); !found {
		return err
	}
	working, stop := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() { r.keepAlive(working) })
	followed, err := r.follow(ctx)
	stop()
	renewing.Wait()
	if err = cmp.Or(err, r.end(ctx, followed)); errors.Is(err, errOvertaken) || errors.Is(err, store.ErrNotFound) {
		return &txn.Setback{Until: env.Now().Add(time.Second)} // If the change is still there by then, it is followed again.
	}
	return err
}

func (r run) keepAlive(ctx context.Context) {
	for ticks := time.Tick(renewal); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			_ = txn.Background(ctx, r.env, r.renew) // If the list has been lost, the next batch says so.
		}
	}
}

func (r run) renew(tx *txn.Tx) error { return r.hold(tx, model.At(tx.Now().Add(lease))) }

func (r run) hold(tx *txn.Tx, until model.Instant) error {
	f, err := tx.Federations().Lock(r.federation)
	if err != nil || f.RunID != r.id {
		return cmp.Or(err, errOvertaken)
	}
	f.HeldUntil = until
	return tx.Federations().Put(f)
}

// follow gives the changes that it has followed to their end.
func (r run) follow(ctx context.Context) ([]model.FederationChange, error) {
	var changes []model.FederationChange
	// The run has a lane of its own, so it does not wait behind the exports and previews of txn.Replaying.
	ratings, err := txn.Read(ctx, r.env, func(tx *txn.Tx) (ratings []model.FederationRating, err error) {
		f, err := tx.Federations().Get(r.federation)
		if err != nil {
			return nil, err
		}
		if changes, err = tx.FederationRatings().Changes(f.ID); err != nil {
			return nil, err
		}
		for variant, since := range Earliest(changes) {
			changed, err := Replay(tx.Tx, f, variant, since)
			if err != nil {
				return nil, err
			}
			ratings = append(ratings, changed...)
		}
		return ratings, nil
	})
	if err == nil {
		err = txn.EachBatch(ctx, r.env, r.renew, ratings, func(tx *txn.Tx, batch []model.FederationRating) error { return tx.FederationRatings().Put(batch) })
	}
	if err != nil {
		return nil, err
	}
	return changes, nil
}

// Earliest has the time from which each variant that some changes touch is to be rated again.
func Earliest(changes []model.FederationChange) map[engine.Variant]model.Instant {
	earliest := map[engine.Variant]model.Instant{}
	for _, c := range changes {
		for _, variant := range engine.Variants() {
			if since, touched := earliest[variant]; cmp.Or(c.Variant, variant) == variant && (!touched || c.Since.Before(since.Time)) {
				earliest[variant] = c.Since
			}
		}
	}
	return earliest
}

// end lets the list go, also after a failure or as the server stops.
func (r run) end(ctx context.Context, followed []model.FederationChange) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lease)
	defer cancel()
	return txn.Background(ctx, r.env, func(tx *txn.Tx) error {
		if err := r.hold(tx, model.Instant{}); err != nil {
			return err
		}
		tx.Announce(live.Club(r.federation))
		return tx.FederationRatings().Followed(followed)
	})
}
