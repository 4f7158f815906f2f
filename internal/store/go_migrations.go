package store

import (
	"context"
	"database/sql"

	"github.com/pressly/goose/v3"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// goMigrations are those that SQL cannot make. They share their numbering with the files.
func goMigrations() []*goose.Migration {
	return []*goose.Migration{goose.NewGoMigration(19, &goose.GoFunc{RunTx: rekeyNames}, nil)}
}

// rekeyNames works the keys of players' and clubs' names out again. Players who then share a key stay apart.
func rekeyNames(ctx context.Context, tx *sql.Tx) error {
	for _, table := range []string{"players", "clubs"} {
		names, err := namesIn(ctx, tx, table)
		if err != nil {
			return err
		}
		for id, name := range names {
			if _, err := tx.ExecContext(ctx, "UPDATE "+table+" SET name_key = $1 WHERE id = $2", usertext.NameKey(name), id); err != nil { //nolint:gosec // the table is one of those above
				return err
			}
		}
	}
	return nil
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
