package store_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/testkit"
)

func openAt(t *testing.T, source string) *store.DB {
	t.Helper()
	db, err := store.Open(t.Context(), source)
	Check(t, err)
	t.Cleanup(func() { Check(t, db.Close()) })
	return db
}

func hasSetting(t *testing.T, db *store.DB, name string) (has bool) {
	t.Helper()
	if err := db.Read(t.Context(), func(tx store.Tx) error {
		value, _ := tx.Settings().Get(name)
		has = value == "set"
		return nil
	}); err != nil {
		t.Error(err)
	}
	return has
}

// On SQLite these share commits. The second database is another process's view.
func TestSimultaneousWritersSucceedAndFailEachAlone(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		db, other, refused := openAt(t, source), openAt(t, source), errors.New("refused")
		AtOnce(60, func(i int) {
			ctx, leave := context.WithCancel(t.Context())
			defer leave()
			name := fmt.Sprint("writer ", i)
			err := db.Write(ctx, func(tx store.Tx) error {
				if err := tx.Settings().Set(name, "set"); err != nil || i%3 == 0 {
					return err
				}
				if i%3 == 2 {
					leave()
				}
				return refused
			})
			Equal(t, name+" succeeded", err == nil, i%3 == 0)
			Equal(t, name+" is stored by then", hasSetting(t, other, name), i%3 == 0)
		})
	})
}

// PostgreSQL hears of an audit entry only with the commit.
func TestAWriteThatFailsLateStoresNothing(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		db := openAt(t, source)
		err := db.Write(t.Context(), func(tx store.Tx) error {
			orphan := store.AuditEntry{ID: store.NewID(), ClubID: store.NewID(), Action: "none", CreatedAt: store.At(NewClock().Now())}
			return errors.Join(tx.Settings().Set("before", "set"), tx.Audit().Add(orphan))
		})
		Equal(t, fmt.Sprint("a missing reference in ", err), errors.Is(err, store.ErrReference), true)
		Equal(t, "what came before", hasSetting(t, db, "before"), false)
		Check(t, db.Write(t.Context(), func(tx store.Tx) error { return tx.Settings().Set("after", "set") }))
	})
}
