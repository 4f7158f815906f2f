package cli_test

import (
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/libtnb/sqlite"
	"github.com/pressly/goose/v3"

	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/store/archive"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/migrations"
)

const olderSchema = 6

// leaveOlder makes a database as an older release would have left it, and gives that release's pool, still open.
func leaveOlder(t *testing.T, source string) *sql.DB {
	driver, dialect, folder, address := sqlite.DriverName, goose.DialectSQLite3, "sqlite", "file:"+source+"?_pragma=journal_mode(WAL)"
	if store.IsPostgres(source) {
		driver, dialect, folder, address = "pgx", goose.DialectPostgres, "postgres", source
	}
	pool, err := sql.Open(driver, address)
	Check(t, err)
	t.Cleanup(func() { _ = pool.Close() })
	files, err := fs.Sub(migrations.Files, folder)
	Check(t, err)
	provider, err := goose.NewProvider(dialect, pool, files)
	Check(t, err)
	_, err = provider.UpTo(t.Context(), olderSchema)
	Check(t, err)
	return pool
}

func schemaIn(t *testing.T, backup string) int64 {
	t.Helper()
	in, err := archive.NewReader(strings.NewReader(backup))
	Check(t, err)
	return in.Schema
}

func schemaOf(t *testing.T, source string) int64 {
	t.Helper()
	return schemaIn(t, mustRun(t, "", "backup", "-", "--db", source))
}

func TestOtherCommandsRefuseAnOlderDatabaseAndNameTheStep(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		Check(t, leaveOlder(t, db).Close())
		for _, args := range [][]string{
			{"check"}, {"token", "Anna"}, {"user", "add", "Anna"}, {"user", "link", "Anna"}, {"user", "admin", "Anna"}, {"restore", "-"},
			{"export", "results", filepath.Join(t.TempDir(), "results.csv"), "--club", "ararat"}, {"import", "results", "-", "--club", "ararat", "--preview"},
		} {
			got := run(t, mustRun(t, "", "backup", "-", "--db", db), append(args, "--db", db)...)
			Contains(t, got.err, "comes from an older zary", "zary migrate")
			Equal(t, fmt.Sprint("the schema after ", args), schemaOf(t, db), olderSchema)
		}
	})
}

func TestServeAndMigrateBackAnOlderDatabaseUpFirst(t *testing.T) {
	for name, upgrade := range map[string]func(*testing.T, ...string) string{
		"migrate": func(t *testing.T, flags ...string) string {
			return mustRun(t, "", append([]string{"migrate"}, flags...)...)
		},
		"serve": func(t *testing.T, flags ...string) string {
			_, shown, stop := serve(t, flags...)
			stop()
			return shown.find(`(?s)(.*)`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			EachDatabase(t, func(t *testing.T, db string) {
				Check(t, leaveOlder(t, db).Close())
				_, file, _ := strings.Cut(upgrade(t, "--db", db, "--backup-dir", t.TempDir()), "as it was at schema 6 is in ")
				file, _, _ = strings.Cut(file, ".\n")
				Equal(t, "the schema now", schemaOf(t, db), store.KnownSchema())
				if store.IsPostgres(db) {
					Equal(t, "the backup's schema", schemaIn(t, manual(t, file)), olderSchema)
				} else {
					Equal(t, "the copy's schema", schemaOf(t, file), olderSchema)
				}
				Equal(t, "a second time, a backup", strings.Contains(upgrade(t, "--db", db), "as it was"), false)
			})
		})
	}
}

func TestADatabaseIsNotMigratedUnderAnOlderServer(t *testing.T) {
	EachDatabase(t, func(t *testing.T, db string) {
		older := leaveOlder(t, db)
		if store.IsPostgres(db) {
			_, err := older.ExecContext(t.Context(), "LISTEN zary")
			Check(t, err)
		}
		for _, args := range [][]string{{"migrate"}, {"serve", "--addr", "127.0.0.1:0"}} {
			Contains(t, run(t, "", append(args, "--db", db, "--backup-dir", t.TempDir())...).err, "an older zary", "stop")
		}
		Equal(t, "the schema", schemaOf(t, db), olderSchema)
	})
}

func TestPostgresIsNotMigratedWithoutItsBackup(t *testing.T) {
	db := Postgres(t)
	Check(t, leaveOlder(t, db).Close())
	_, err := store.Migrate(t.Context(), db, filepath.Join(t.TempDir(), "gone"), NewClock().Now())
	Contains(t, fmt.Sprint(err), "backing it up first", "--backup-dir")
	Equal(t, "the schema", schemaOf(t, db), olderSchema)
}

func TestCommandsThatOnlyLookCreateAndChangeNothing(t *testing.T) {
	const table = "date,winner,loser,length\n2026-01-05,Anna,Boris,5\n"
	looks := [][]string{
		{"check"}, {"backup", "-"}, {"migrate"}, {"import", "results", "-", "--club", "ararat", "--preview"},
		{"export", "all", filepath.Join(t.TempDir(), "all.zip"), "--club", "ararat"},
	}
	empty := t.TempDir()
	for _, args := range looks {
		Contains(t, run(t, table, append(args, "--db", filepath.Join(empty, "typo.db"))...).err, "there is no database")
	}
	left, err := os.ReadDir(empty)
	Check(t, err)
	Equal(t, "files left behind", len(left), 0)

	s := NewSite(t, SQLite(t))
	s.Account("Owner").Club("ararat", "A", "B").Play("A", "B", nil)
	unchanged := s.Unchanged()
	for _, args := range looks {
		mustRun(t, table, append(args, "--db", s.Source)...)
		unchanged(args[0])
	}
}
