package step

import (
	"context"
	"errors"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// AttendSweep is the operator's job for a club that has a draft.
func AttendSweep(ctx context.Context, env Env, club model.ID) error {
	if err := CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	d, err := Glance(ctx, env, func(tx *Tx) (model.Draft, error) { return tx.Drafts().OfClub(club)() })
	switch found, err := Found(err); {
	case !found:
		return err
	case d.Holds(model.At(env.Now())):
		return &Setback{Until: d.HeldUntil.Time}
	}
	return sweep(ctx, env, club)
}

// remains are what a dead draft has left. None of it is shown, so it may go a batch at a time.
type remains struct {
	model.Draft
	club    model.Club
	rerated []model.ID
	imports []model.Import
}

// sweep removes a club's dead draft with all that it stored, the rows of an import that has been undone,
// and the club itself if it has been deleted.
func sweep(ctx context.Context, env Env, club model.ID) error {
	lock := func(tx *Tx) error {
		_, err := tx.LockPools(club)
		return err
	}
	// Locking gives up a draft whose lease has run out.
	if err := chore(ctx, env, lock); err != nil {
		return err
	}
	r, err := Read(ctx, env, func(tx *Tx) (remains, error) { return tx.remains(club) })
	if found, err := Found(err); !found {
		return err
	}
	if err := eachBatch(ctx, env, lock, r.rerated, func(tx *Tx, ids []model.ID) error { return tx.Drafts().Restore(r.ID, ids) }); err != nil {
		return err
	}
	for _, hidden := range r.imports {
		if err := inBatches(ctx, env, lock, func(tx *Tx) (bool, error) { return tx.Imports().DeletePart(hidden, batchRows) }, nil); err != nil {
			return err
		}
	}
	if r.club.Deleted() {
		if err := inBatches(ctx, env, lock, func(tx *Tx) (bool, error) { return tx.Clubs().DeletePart(club, batchRows) }, nil); err != nil {
			return err
		}
	}
	return chore(ctx, env, func(tx *Tx) error {
		if err := lock(tx); err != nil {
			return err
		}
		if present, err := tx.Drafts().OfClub(club)(); present.ID != r.ID {
			_, err = Found(err) // Another sweep has been quicker.
			return err
		}
		if err := tx.forget(r.Draft); err != nil || !r.club.Deleted() {
			return err
		}
		return tx.Clubs().Delete(club)
	})
}

// remains fails with ErrNotFound unless the club has a draft that has been given up.
func (tx *Tx) remains(club model.ID) (r remains, err error) {
	if r.Draft, err = tx.Drafts().OfClub(club)(); err != nil {
		return r, err
	}
	if !r.HeldUntil.IsZero() {
		return r, store.ErrNotFound
	}
	if r.club, err = tx.Clubs().Get(club); err != nil {
		return r, err
	}
	if r.rerated, err = tx.Drafts().Rerated(r.Draft); err != nil {
		return r, err
	}
	r.imports, err = tx.Imports().Hidden(club)
	return r, err
}

// DeleteClub has a club that is held disappear at once, and its rows removed by a job.
func (tx *Tx) DeleteClub() error {
	if err := tx.draft.renew(tx); err != nil {
		return err
	}
	if err := tx.Clubs().MarkDeleted(tx.draft.ClubID); err != nil {
		return err
	}
	tx.Announce(live.Door(tx.draft.ClubID))
	return tx.sweepLater()
}

// sweepLater ends the transaction's draft, and has what it has hidden swept away.
func (tx *Tx) sweepLater() error {
	tx.draft.stored = true
	d, err := tx.Drafts().OfClub(tx.draft.ClubID)()
	if errors.Is(err, store.ErrNotFound) { // It has been published.
		d = model.Draft{ID: model.NewID(), ClubID: tx.draft.ClubID}
		err = tx.Drafts().Create(d)
	}
	if err != nil {
		return err
	}
	return tx.giveUp(d)
}
