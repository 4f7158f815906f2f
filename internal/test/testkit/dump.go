package testkit

import (
	"database/sql"
	"fmt"
	"regexp"
	"slices"

	"github.com/libtnb/sqlite"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/store"
)

// bookkeeping names the columns that only count changes, or hold what a draft has replaced.
var bookkeeping = regexp.MustCompile(`revision$|^draft_id$|^former_`)

// LogAndLocks are the tables that change with any use: the audit log, and those whose rows serve as locks.
var LogAndLocks = []string{"audit_entries", "pools", "ledgers", "throttles"}

// Dump is every row of every table as text, sorted, less the tables named and the columns of bookkeeping. It asks the database
// which tables there are, so that a new one is never forgotten.
func (s *Site) Dump(except ...string) map[string][]string {
	s.t.Helper()
	tables := "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
	if store.IsPostgres(s.Source) {
		tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
	}
	db := s.connect()
	defer db.Close()
	dump := map[string][]string{}
	for _, row := range s.rows(db, tables) {
		if table := fmt.Sprint(row[0]); !slices.Contains(except, table) {
			for _, row := range s.rows(db, "SELECT * FROM "+table) {
				dump[table] = append(dump[table], fmt.Sprintln(row...))
			}
			slices.Sort(dump[table])
		}
	}
	return dump
}

func (s *Site) connect() *sql.DB {
	db, err := sql.Open(lo.Ternary(store.IsPostgres(s.Source), "pgx", sqlite.DriverName), s.Source)
	Check(s.t, err)
	return db
}

// Count is the number of rows that a table has, shown or not.
func (s *Site) Count(table string) (n int) {
	s.t.Helper()
	db := s.connect()
	defer db.Close()
	Check(s.t, db.QueryRowContext(s.t.Context(), "SELECT count(*) FROM "+table).Scan(&n))
	return n
}

// Exec changes the database behind the site's back, to set up what an earlier release would have left.
func (s *Site) Exec(statement string) {
	s.t.Helper()
	db := s.connect()
	defer db.Close()
	_, err := db.ExecContext(s.t.Context(), statement)
	Check(s.t, err)
}

func (s *Site) rows(db *sql.DB, query string) (all [][]any) {
	rows, err := db.QueryContext(s.t.Context(), query)
	Check(s.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	Check(s.t, err)
	for rows.Next() {
		row, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			targets[i] = &row[i]
		}
		Check(s.t, rows.Scan(targets...))
		for i, column := range columns {
			if bookkeeping.MatchString(column) {
				row[i] = nil
			}
		}
		all = append(all, row)
	}
	Check(s.t, rows.Err())
	return all
}

// Unchanged takes a dump now, and returns a check that fails the test if any table but those named has changed since.
func (s *Site) Unchanged(except ...string) (check func(what string)) {
	before := s.Dump(except...)
	return func(what string) {
		s.t.Helper()
		after := s.Dump(except...)
		for verb, pair := range map[string][2]map[string][]string{"lost": {before, after}, "gained": {after, before}} {
			for table, rows := range pair[0] {
				for _, row := range rows {
					if _, found := slices.BinarySearch(pair[1][table], row); !found {
						s.t.Errorf("%s: %s %s %s", what, table, verb, row)
					}
				}
			}
		}
	}
}
