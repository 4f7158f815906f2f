package txn

import (
	"context"
	"time"
)

const (
	// A transaction of long work ends after about this long, so that other writers get their turn.
	batchTime = 400 * time.Millisecond
	// BatchRows is how many rows it stores before it looks at the clock.
	BatchRows = 500
)

// InBatches calls next in one short transaction after another, until it has no more to do. Each begins with lock, and
// is followed by committed, which may be nil. After a failure the earlier transactions stay committed.
func InBatches(ctx context.Context, env Env, lock func(*Tx) error, next func(*Tx) (more bool, err error), committed func()) error {
	for more := true; more; {
		err := Background(ctx, env, func(tx *Tx) error {
			err := lock(tx)
			for began := time.Now(); err == nil && more && time.Since(began) < batchTime; {
				more, err = next(tx)
			}
			return err
		})
		if err != nil {
			return err
		}
		if committed != nil {
			committed()
		}
	}
	return nil
}

// EachBatch is [InBatches] for the rows of a list.
func EachBatch[T any](ctx context.Context, env Env, lock func(*Tx) error, rows []T, use func(*Tx, []T) error) error {
	if len(rows) == 0 {
		return nil
	}
	return InBatches(ctx, env, lock, func(tx *Tx) (bool, error) {
		batch := rows[:min(len(rows), BatchRows)]
		rows = rows[len(batch):]
		return len(rows) > 0, use(tx, batch)
	}, nil)
}
