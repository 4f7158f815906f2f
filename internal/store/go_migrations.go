package store

import (
	"context"
	"database/sql"

	"github.com/pressly/goose/v3"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// goMigrations are those that SQL cannot make. They share their numbering with the files.
func goMigrations() []*goose.Migration {
	return []*goose.Migration{
		// Players who share a key afterwards stay apart.
		goose.NewGoMigration(19, fillKeys("name_key", usertext.NameKey, "players", "clubs"), nil),
		goose.NewGoMigration(21, fillKeys("search_key", usertext.SearchKey, "tournaments"), nil),
	}
}

// fillKeys works a column out from each row's name.
func fillKeys(column string, key func(name string) string, tables ...string) *goose.GoFunc {
	return &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		for _, table := range tables {
			names, err := namesIn(ctx, tx, table)
			if err != nil {
				return err
			}
			for id, name := range names {
				if _, err := tx.ExecContext(ctx, "UPDATE "+table+" SET "+column+" = $1 WHERE id = $2", key(name), id); err != nil { //nolint:gosec // the table and the column are ours
					return err
				}
			}
		}
		return nil
	}}
}

func namesIn(ctx context.Context, tx *sql.Tx, table string) (map[string]string, error) {
	rows, err := tx.QueryContext(ctx, "SELECT id, name FROM "+table) //nolint:gosec // the table is one of ours
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	names := map[string]string{}
	for rows.Next() {
		var id, name string
		if err := rows.Scan(&id, &name); err != nil {
			return nil, err
		}
		names[id] = name
	}
	return names, rows.Err()
}
