package access

import (
	"context"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Read is [txn.Read] for a use case about one club, whose caller must have the role in it.
func Read[T any](ctx context.Context, env txn.Env, slug string, role model.Role, fn func(*txn.Tx, Club) (T, error)) (T, error) {
	return txn.Read(ctx, env, inClub(BySlug, slug, role, fn))
}

// Write is [Read] for a use case that changes something.
func Write[T any](ctx context.Context, env txn.Env, slug string, role model.Role, fn func(*txn.Tx, Club) (T, error)) (T, error) {
	return txn.Write(ctx, env, inClub(BySlug, slug, role, fn))
}

// WriteLocked is [Write] under the club's [Lock].
func WriteLocked[T any](ctx context.Context, env txn.Env, slug string, role model.Role, fn func(*txn.Tx, Club) (T, error)) (T, error) {
	return txn.Write(ctx, env, inClub(Lock, slug, role, fn))
}

func inClub[T any](find func(*txn.Tx, string, model.Role) (Club, error), slug string, role model.Role, fn func(*txn.Tx, Club) (T, error)) func(*txn.Tx) (T, error) {
	return func(tx *txn.Tx) (none T, _ error) {
		club, err := find(tx, slug, role)
		if err != nil {
			return none, err
		}
		return fn(tx, club)
	}
}

// Find gets a record by its id, for a caller who must have the role in the record's club. Missing is the key of the
// message for an id that names nothing.
func Find[T model.ClubRecord](tx *txn.Tx, get func(model.ID) (T, error), id model.ID, missing string, role model.Role) (T, Club, error) {
	record, err := get(id)
	if err != nil {
		return record, Club{}, txn.Missing(err, missing)
	}
	club, err := ByID(tx, record.InClub(), role)
	return record, club, err
}
