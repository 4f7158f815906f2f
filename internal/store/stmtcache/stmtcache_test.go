package stmtcache

import (
	"database/sql"
	"fmt"
	"slices"
	"testing"

	"modernc.org/sqlite"
)

func TestKeptStatementsGiveTheSameAnswers(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	connector, err := sqlite.NewConnector(":memory:")
	check(err)
	db := sql.OpenDB(Connector{connector})
	defer db.Close()
	tx, err := db.BeginTx(t.Context(), nil)
	check(err)
	defer func() { check(tx.Rollback()) }()
	_, err = tx.ExecContext(t.Context(), "CREATE TABLE points (n INTEGER PRIMARY KEY)")
	check(err)
	for i, n := range []int{1, 2, 2, 3} {
		if _, err := tx.ExecContext(t.Context(), "INSERT INTO points VALUES (?)", n); (err != nil) != (i == 2) {
			t.Fatalf("insert %d: %v", i, err)
		}
	}

	// While the rows are read, the same query runs again, and so do enough others to empty the cache.
	const above = "SELECT n FROM points WHERE n > ? ORDER BY n"
	rows, err := tx.QueryContext(t.Context(), above, 0)
	check(err)
	defer rows.Close()
	var got []int
	for rows.Next() {
		var n, next int
		check(rows.Scan(&n))
		check(tx.QueryRowContext(t.Context(), above, n-1).Scan(&next))
		got = append(got, n, next)
		for i := range maxKept + 1 {
			check(tx.QueryRowContext(t.Context(), fmt.Sprint("SELECT ", i)).Scan(&next))
		}
	}
	check(rows.Err())
	if want := []int{1, 1, 2, 2, 3, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
