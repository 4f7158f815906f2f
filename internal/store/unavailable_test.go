package store

import (
	"errors"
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
	write := func() error {
		return db.Write(t.Context(), func(tx Tx) error { return tx.Settings().Set("terms", strings.Repeat("x", 1<<20)) })
	}
	// At this limit SQLite fails just as on a full disk.
	db.writer.Exec("PRAGMA max_page_count = 1")
	if err := write(); !errors.Is(err, ErrUnavailable) {
		t.Errorf("when full: %v", err)
	}
	db.writer.Exec("PRAGMA max_page_count = 1000000")
	if err := write(); err != nil {
		t.Errorf("with room again: %v", err)
	}
}
