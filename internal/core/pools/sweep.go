package pools

import (
	"context"
	"errors"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// AttendSweep is the operator's job for a club that has a draft.
func AttendSweep(ctx context.Context, env txn.Env, club model.ID) error {
	if err := txn.CallerOf(ctx).NeedAdmin(); err != nil {
		return err
	}
	d, err := txn.Glance(ctx, env, func(tx *txn.Tx) (model.Draft, error) { return tx.Drafts().OfClub(club) })
	switch found, err := store.Found(err); {
	case !found:
		return err
	case d.Holds(model.At(env.Now())):
		return &txn.Setback{Until: d.HeldUntil.Time}
	}
	return sweep(ctx, env, club)
}

// remains are the hidden rows that an abandoned draft has left. Nobody sees them, so they can be deleted in batches.
type remains struct {
	model.Draft
	club    model.Club
	rerated []model.ID
	imports []model.Import
}

// sweep removes a club's dead draft with all that it stored, the rows of an import that has been undone,
// and the club itself if it has been deleted.
func sweep(ctx context.Context, env txn.Env, club model.ID) error {
	lock := func(tx *txn.Tx) error {
		_, err := LockAll(tx, club)
		return err
	}
	// Locking gives up a draft whose lease has run out.
	if err := txn.Background(ctx, env, lock); err != nil {
		return err
	}
	r, err := txn.Read(ctx, env, func(tx *txn.Tx) (remains, error) { return findRemains(tx, club) })
	if found, err := store.Found(err); !found {
		return err
	}
	if err := txn.EachBatch(ctx, env, lock, r.rerated, func(tx *txn.Tx, ids []model.ID) error { return tx.Drafts().Restore(r.ID, ids) }); err != nil {
		return err
	}
	for _, hidden := range r.imports {
		if err := txn.InBatches(ctx, env, lock, func(tx *txn.Tx) (bool, error) { return tx.Imports().DeletePart(hidden, txn.BatchRows) }, nil); err != nil {
			return err
		}
	}
	if r.club.Deleted() {
		if err := txn.InBatches(ctx, env, lock, func(tx *txn.Tx) (bool, error) { return tx.Clubs().DeletePart(club, txn.BatchRows) }, nil); err != nil {
			return err
		}
	}
	return txn.Background(ctx, env, func(tx *txn.Tx) error {
		if err := lock(tx); err != nil {
			return err
		}
		if present, err := tx.Drafts().OfClub(club); present.ID != r.ID {
			_, err = store.Found(err) // Another sweep has been quicker.
			return err
		}
		if err := forget(tx, r.Draft); err != nil || !r.club.Deleted() {
			return err
		}
		return tx.Clubs().Delete(club)
	})
}

// findRemains fails with ErrNotFound unless the club has a draft that has been given up.
func findRemains(tx *txn.Tx, club model.ID) (r remains, err error) {
	if r.Draft, err = tx.Drafts().OfClub(club); err != nil {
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

// DeleteHeldClub has a club that is held disappear at once, and its rows removed by a job.
func DeleteHeldClub(tx *txn.Tx) error {
	d := draftOf(tx.Context())
	if err := d.renew(tx); err != nil {
		return err
	}
	sanctioning, err := tx.Federations().Sanctioning(d.ClubID)
	if err != nil {
		return err
	}
	if err := federated.NoteAll(tx, lo.Without(sanctioning, d.ClubID)...); err != nil {
		return err
	}
	if err := tx.Clubs().MarkDeleted(d.ClubID); err != nil {
		return err
	}
	tx.Announce(live.Door(d.ClubID))
	return sweepLater(tx)
}

// sweepLater ends the transaction's draft, and has what it has hidden swept away.
func sweepLater(tx *txn.Tx) error {
	own := draftOf(tx.Context())
	own.stored = true
	d, err := tx.Drafts().OfClub(own.ClubID)
	if errors.Is(err, store.ErrNotFound) { // It has been published.
		d = model.Draft{ID: model.NewID(), ClubID: own.ClubID}
		err = tx.Drafts().Create(d)
	}
	if err != nil {
		return err
	}
	return giveUp(tx, d)
}
