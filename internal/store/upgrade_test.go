package store

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"

	"gorm.io/gorm"
)

func schemaAndTerms(t *testing.T, path string) (schema int64, terms string) {
	t.Helper()
	if err := withoutMigrating(t.Context(), path, false, func(db *gorm.DB) (err error) {
		if schema, err = schemaOf(db); err == nil {
			terms, err = Tx{db}.Settings().Get("terms")
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return schema, terms
}

func TestAnOlderDatabaseIsCopiedBeforeItIsMigratedAndItsBackupRestores(t *testing.T) {
	ctx, old, restored := t.Context(), filepath.Join(t.TempDir(), "old.db"), filepath.Join(t.TempDir(), "restored.db")
	var backup bytes.Buffer
	for _, step := range []func() error{
		func() error { return migrateSQLite(ctx, old, 2, refuseOlder) },
		func() error {
			return withoutMigrating(ctx, old, true, func(db *gorm.DB) error { return Tx{db}.Settings().Set("terms", "ours") })
		},
		func() error { return Backup(ctx, old, &backup, time.Now()) },
		func() error { _, err := Restore(ctx, restored, &backup); return err },
		func() error { _, err := Migrate(ctx, old, "", time.Now()); return err },
	} {
		if err := step(); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]int64{old: KnownSchema(), restored: KnownSchema(), old + ".schema-2": 2} {
		if schema, terms := schemaAndTerms(t, path); schema != want || terms != "ours" {
			t.Errorf("%s has the schema %d and the terms %q", filepath.Base(path), schema, terms)
		}
	}
}
