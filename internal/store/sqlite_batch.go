package store

import (
	"cmp"
	"context"
	"errors"

	"gorm.io/gorm"
)

// batch is one SQLite transaction that holds the work of several writers, who came close together and so
// share a commit's wait for the disk. Each is in a savepoint, and none is answered before that commit.
// Only whoever has the writer's turn may touch it.
type batch struct {
	tx *gorm.DB
	// outcome is known once the batch is no longer the open one.
	outcome error
}

var errLeftOff = errors.New("a transaction before it in its batch panicked")

func (db *DB) writeSQLite(ctx context.Context, fn func(Tx) error) error {
	var joined *batch
	var own error
	if err := db.writing.inTurn(ctx, func() error {
		joined, own = db.join(ctx, fn)
		if joined != nil && db.writing.waiting.Load() == 0 {
			db.commit(joined)
			own, joined = cmp.Or(joined.outcome, own), nil
		}
		return own
	}); joined == nil {
		return err
	}
	// Going round again lets those in line join, and the first to come back commits for all.
	// A refusal waits too, since it may rest on what the others wrote.
	return db.writing.inTurn(context.WithoutCancel(ctx), func() error {
		db.commit(joined)
		return cmp.Or(joined.outcome, own)
	})
}

// join does a writer's work in the open batch, or a new one. It gives nil if that is no longer open.
func (db *DB) join(ctx context.Context, fn func(Tx) error) (b *batch, err error) {
	alone := db.open == nil
	if alone {
		tx := db.writer.WithContext(context.WithoutCancel(ctx)).Begin()
		if tx.Error != nil {
			return nil, tx.Error
		}
		db.open = &batch{tx: tx}
	}
	b = db.open
	broken := errLeftOff
	defer func() {
		if broken != nil {
			b.tx.Session(&gorm.Session{}).Rollback()
			b.outcome, db.open, b = broken, nil, nil
		}
	}()
	own := Tx{b.tx.WithContext(ctx)}
	if alone {
		broken = fn(own)
		return b, broken
	}
	if broken = b.tx.Exec("SAVEPOINT one").Error; broken != nil {
		return b, broken
	}
	broken = errLeftOff
	var undone error
	if err = fn(own); err != nil {
		undone = b.tx.Exec("ROLLBACK TO one").Error
	}
	broken = cmp.Or(undone, b.tx.Exec("RELEASE one").Error)
	return b, cmp.Or(err, broken)
}

func (db *DB) commit(b *batch) {
	if db.open != b {
		return
	}
	if b.outcome = b.tx.Session(&gorm.Session{}).Commit().Error; b.outcome != nil {
		b.tx.Session(&gorm.Session{}).Rollback()
	}
	db.open = nil
}
