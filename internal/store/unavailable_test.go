package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFullDatabaseIsUnavailableUntilThereIsRoom(t *testing.T) {
	db, err := Open(t.Context(), filepath.Join(t.TempDir(), "zary.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	// At its limit of pages SQLite fails just as on a full disk, and ends the transaction.
	write := func(pages int) error {
		return db.Write(t.Context(), func(tx Tx) error {
			limit := tx.db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages)).Error
			if limit != nil {
				return limit
			}
			if err := tx.Settings().Set("before", "x"); err != nil {
				return err
			}
			// It goes on after the failure, as a careless caller would.
			return errors.Join(tx.Settings().Set("terms", strings.Repeat("x", 1<<20)), tx.Settings().Set("after", "x"))
		})
	}
	stored := func() (names []string) {
		if err := db.Read(t.Context(), func(tx Tx) (err error) {
			names, err = rawAll[string](tx.db, "SELECT name FROM settings WHERE name IN ('before', 'after')")
			return err
		}); err != nil {
			t.Error(err)
		}
		return names
	}
	if err := write(1); !errors.Is(err, ErrUnavailable) || stored() != nil {
		t.Errorf("when full: %v, and %q are stored", err, stored())
	}
	if db.Writable(t.Context()) == nil {
		t.Error("when full, it counts as writable")
	}
	if err := write(1_000_000); err != nil || len(stored()) != 2 {
		t.Errorf("with room again: %v, and %q are stored", err, stored())
	}
	if err := db.Writable(t.Context()); err != nil {
		t.Errorf("with room again, it is not writable: %v", err)
	}
}
