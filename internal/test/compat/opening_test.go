package compat

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/cli"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/migrations"
)

// ways are those by which old data reaches this zary. Each gives a database that holds it.
// Restoring migrates in SQLite whatever the target, so only the last runs PostgreSQL's migrations on data.
var ways = map[string]func(*testing.T, dump) string{
	"restored into SQLite":     func(t *testing.T, d dump) string { return restore(t, d, SQLite(t)) },
	"restored into PostgreSQL": func(t *testing.T, d dump) string { return restore(t, d, Postgres(t)) },
	"left in PostgreSQL":       leaveInPostgres,
}

func TestEveryReleasesDataOpens(t *testing.T) {
	if *newDump != "" {
		t.Run("making "+*newDump, func(t *testing.T) { makeDump(t).write(t, *newDump) })
	}
	releases, err := os.ReadDir(dumps)
	if len(releases) == 0 {
		t.Fatalf("there is no dump: %v", err)
	}
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			d := readDump(t, release.Name())
			checkFilled(t, d)
			for way, bring := range ways {
				t.Run(way, func(t *testing.T) {
					t.Parallel()
					s := NewSite(t, bring(t, d))
					s.Clock.Advance(d.TakenAt.Sub(s.Clock.Now()))
					zary(t, nil, "check", "--db", s.Source)
					checkRows(t, d, readBackup(t, zary(t, nil, "backup", "-", "--db", s.Source)))
					checkAnswers(t, d, s)
					carryOn(t, d.keys, s)
				})
			}
		})
	}
}

func zary(t *testing.T, in []byte, args ...string) []byte {
	t.Helper()
	var out, complaints bytes.Buffer
	if cli.Run(t.Context(), args, cli.Terminal{In: bytes.NewReader(in), Out: &out, Err: &complaints}) != 0 {
		t.Fatalf("zary %s: %s%s", args[0], &out, &complaints)
	}
	return out.Bytes()
}

func restore(t *testing.T, d dump, target string) string {
	zary(t, d.backup, "restore", "-", "--db", target)
	return target
}

// leaveInPostgres makes the database as the dump's own release would have left it, and migrates it.
func leaveInPostgres(t *testing.T, d dump) string {
	source := Postgres(t)
	db, err := sql.Open("pgx", source)
	Check(t, err)
	defer db.Close()
	files, err := fs.Sub(migrations.Files, "postgres")
	Check(t, err)
	migrator, err := goose.NewProvider(goose.DialectPostgres, db, files)
	Check(t, err)
	_, err = migrator.UpTo(t.Context(), d.Schema)
	Check(t, err)

	// References are checked at the end of a statement, so within one the tables need no order.
	var inserts []string
	var rows []any
	for i, table := range d.tables {
		_, err := db.ExecContext(t.Context(), "DELETE FROM "+table.name) //nolint:gosec // the names are the dump's
		Check(t, err)
		encoded, err := json.Marshal(table.rows)
		Check(t, err)
		rows = append(rows, string(encoded))
		inserts = append(inserts, fmt.Sprintf("t%d AS (INSERT INTO %s SELECT * FROM json_populate_recordset(NULL::%[2]s, $%[1]d))", i+1, table.name))
	}
	_, err = db.ExecContext(t.Context(), "WITH "+strings.Join(inserts, ", ")+" SELECT 1", rows...)
	Check(t, err)
	zary(t, nil, "migrate", "--db", source, "--backup-dir", t.TempDir())
	return source
}

// checkFilled relies on restoring to refuse a backup that lacks a table or a column of its schema.
func checkFilled(t *testing.T, d dump) {
	// These have values only while a long change is being stored, or a server is running.
	transient := regexp.MustCompile(`^(drafts|instances)\.|^results\.(draft_id|former_)`)
	for _, table := range d.tables {
		empty := slices.DeleteFunc(slices.Clone(table.columns), func(column string) bool {
			return transient.MatchString(table.name+"."+column) || slices.ContainsFunc(table.rows, func(row Object) bool { return row[column] != nil })
		})
		if len(empty) > 0 {
			t.Errorf("the dump has nothing in these columns of %s: %v", table.name, empty)
		}
	}
}

// filledIn are the columns that a migration works out again, or whose empty values it fills. [carryOn] uses the calendar key.
var filledIn = []string{"accounts.calendar_key", "clubs.name_key", "players.name_key"}

func checkRows(t *testing.T, d dump, now contents) {
	for _, old := range d.tables {
		present := now.table(old.name)
		gone := slices.DeleteFunc(slices.Clone(old.columns), func(column string) bool { return slices.Contains(present.columns, column) })
		if len(gone) > 0 {
			t.Errorf("%s has lost the columns %v", old.name, gone)
			continue
		}
		columns := lo.Filter(old.columns, func(column string, _ int) bool { return !slices.Contains(filledIn, old.name+"."+column) })
		text := func(row Object) string {
			return fmt.Sprintf("%#v", lo.Map(columns, func(column string, _ int) any { return row[column] }))
		}
		kept := map[string]bool{}
		for _, row := range present.rows {
			kept[text(row)] = true
		}
		if lost := slices.DeleteFunc(slices.Clone(old.rows), func(row Object) bool { return kept[text(row)] }); len(lost) > 0 {
			t.Errorf("%d rows of %s are lost or changed, such as %v", len(lost), old.name, lost[0])
		}
	}
}
