package cli_test

import (
	"database/sql"
	"testing"

	"github.com/libtnb/sqlite"

	"github.com/zaryclub/zary/internal/demo"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestCheckFindsWhatHasBeenTamperedWith(t *testing.T) {
	s := NewSite(t, SQLite(t))
	_, err := demo.Prepare(s.Operator(), s.Env)
	Check(t, err)
	Contains(t, mustRun(t, "", "check", "--db", s.Source), "Everything agrees")
	backup := mustRun(t, "", "backup", "-", "--db", s.Source)
	for statement, want := range map[string]string{
		"UPDATE ratings SET rating = rating + 0.01 WHERE rowid = 1":                                              "and a replay gives",
		"UPDATE results SET length = length + 2 WHERE rated AND seq = 1":                                         "other ratings than a replay",
		"UPDATE entries SET place = 9 WHERE place = 1":                                                           "has place 9",
		"UPDATE results SET fixture_id = NULL":                                                                   "has no result",
		"UPDATE results SET winner_id = loser_id, loser_id = winner_id":                                          "has another winner",
		"UPDATE fixtures SET first_entry_id = second_entry_id, second_entry_id = first_entry_id WHERE round = 2": "is not in match",
		"UPDATE postings SET amount = amount + 1 WHERE kind = 'fee'":                                             "lacks for tournament",
		"UPDATE sheets SET stake = stake + 1 WHERE stake > 0":                                                    "lacks for sheet",
		"DELETE FROM postings WHERE seq = 1":                                                                     "the ledger has numbered",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			path := SQLite(t)
			mustRun(t, backup, "restore", "-", "--db", path)
			db, err := sql.Open(sqlite.DriverName, path)
			Check(t, err)
			defer db.Close()
			_, err = db.ExecContext(t.Context(), statement)
			Check(t, err)
			got := run(t, "", "check", "--db", path)
			Contains(t, got.out+got.err, want, "differences found")
		})
	}
}

func TestCheckDoesNotPassADatabaseThatWasNeverUsed(t *testing.T) {
	source := Postgres(t)
	for range 2 { // the first would have left its tables
		Contains(t, run(t, "", "check", "--db", source).err, "zary has never used this database")
	}
}
