package step

import (
	"context"
	"errors"
	"sync"
	"time"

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

// draft is a long change to a club, from the side of the one who makes it.
type draft struct {
	model.Draft
	env   Env
	began model.Instant
	// stored says that something has been stored which must be swept away if the draft is not published.
	stored bool
	// edits have been worked out, and the rates of their outcomes stored.
	edits    []edit
	outcomes []outcome
}

type draftKey struct{}

func draftOf(ctx context.Context) *draft {
	d, _ := ctx.Value(draftKey{}).(*draft)
	return d
}

// Hold keeps everybody else from changing a club's results and ratings while fn runs. Unlike a lock it holds no
// transaction open: the club's other writers wait without one, and its readers and other clubs do not wait at all.
// Fn must use the context that it is given.
func Hold[T any](ctx context.Context, env Env, club model.ID, fn func(held context.Context) (T, error)) (none T, _ error) {
	d := &draft{Draft: model.Draft{ID: model.NewID(), ClubID: club}, env: env}
	if err := chore(ctx, env, d.begin); err != nil {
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

func (d *draft) begin(tx *Tx) error {
	if err := tx.lockWholeHistory(d.ClubID); err != nil {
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
			_ = chore(ctx, d.env, d.renew) // If the draft has been lost, its next batch says so.
		}
	}
}

func (d *draft) renew(tx *Tx) error {
	return lostDraft(tx.Drafts().Renew(d.ID, model.At(tx.Now().Add(draftLease))))
}

func lostDraft(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return fault.Conflict("error.changed_meanwhile")
	}
	return err
}

// end lets the club go, unless publishing has done so. If it fails, the lease runs out and the sweep job does the same.
func (d *draft) end(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), draftLease)
	defer cancel()
	_ = chore(ctx, d.env, func(tx *Tx) error {
		present, err := tx.Drafts().OfClub(d.ClubID)()
		switch {
		case present.ID != d.ID:
			return err
		case d.stored:
			return tx.giveUp(present)
		}
		return tx.forget(present)
	})
}

func (tx *Tx) giveUp(d model.Draft) error {
	if err := tx.Drafts().GiveUp(d.ID); err != nil {
		return err
	}
	return tx.Jobs().Hasten(model.SweepJob, d.ClubID, tx.Now())
}

func (tx *Tx) forget(d model.Draft) error {
	if err := tx.Drafts().Delete(d.ID); err != nil {
		return err
	}
	return tx.Jobs().Set(model.SweepJob, d.ClubID, model.Instant{})
}

// prepare works edits out on a snapshot, and stores the new rates where they are not yet seen.
func (d *draft) prepare(ctx context.Context, edits []edit) error {
	for _, e := range edits {
		o, err := Replaying(ctx, d.env, func(tx *Tx) (outcome, error) { return tx.workOut(e) })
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

// storeRates takes the changed results out of an outcome, which leaves only what is stored at publishing.
func (d *draft) storeRates(ctx context.Context, o *outcome) error {
	changed := o.changed
	o.changed, d.stored = nil, true
	return eachBatch(ctx, d.env, d.renew, changed, func(tx *Tx, batch []model.Played) error { return tx.Results().DraftRates(d.ID, batch) })
}

// publish shows the rates that the transaction's draft has stored, and lets the club go.
func (tx *Tx) publish() error {
	if err := tx.Drafts().Publish(tx.draft.ID); err != nil {
		return lostDraft(err)
	}
	return tx.Jobs().Set(model.SweepJob, tx.draft.ClubID, model.Instant{})
}

// makeWay is for a transaction that has locked a pool and found a draft in its club. It waits for one that is alive.
func (tx *Tx) makeWay(d model.Draft) error {
	switch {
	case d.HeldUntil.IsZero(), tx.draft != nil && tx.draft.ID == d.ID:
		return nil
	case d.Holds(tx.Now()):
		return tx.leave(detour{wait: d.ClubID})
	}
	return tx.giveUp(d)
}

// lockWholeHistory is [Tx.LockPools] for a change that must not meet the remains of a dead draft.
func (tx *Tx) lockWholeHistory(club model.ID) error {
	if _, err := tx.LockPools(club); err != nil {
		return err
	}
	d, err := tx.Drafts().OfClub(club)()
	if found, err := Found(err); !found || tx.draft != nil && tx.draft.ID == d.ID {
		return err
	}
	return tx.leave(detour{sweep: club})
}

// awaitDraft returns once no draft holds the club.
func awaitDraft(ctx context.Context, env Env, club model.ID) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(draftPoll):
		}
		d, err := Glance(ctx, env, func(tx *Tx) (model.Draft, error) { return tx.Drafts().OfClub(club)() })
		if found, err := Found(err); !found || !d.Holds(model.At(env.Now())) {
			return err
		}
	}
}
