package store_test

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/migrations"
)

func connect(t *testing.T, source string) *sql.DB {
	t.Helper()
	db, err := store.Open(t.Context(), source)
	Check(t, err)
	Check(t, db.Close())
	raw, err := sql.Open(map[bool]string{true: "pgx", false: "sqlite"}[store.IsPostgres(source)], source)
	Check(t, err)
	t.Cleanup(func() { Check(t, raw.Close()) })
	return raw
}

func TestBothDialectsHaveTheSameColumns(t *testing.T) {
	columns := func(source, query string) (all string) {
		Check(t, connect(t, source).QueryRowContext(t.Context(), query).Scan(&all))
		return all
	}
	postgres := columns(Postgres(t), `SELECT string_agg(table_name || '.' || column_name || ' ' || is_nullable, ', '
		ORDER BY table_name COLLATE "C", ordinal_position)
		FROM information_schema.columns WHERE table_schema = 'public' AND table_name NOT LIKE 'goose%'`)
	sqlite := columns(SQLite(t), `SELECT group_concat(t.name || '.' || c.name || iif(c."notnull", ' NO', ' YES'), ', ' ORDER BY t.name, c.cid)
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type IN ('table', 'view') AND t.name NOT LIKE 'goose%' AND t.name NOT LIKE 'sqlite%'`)
	Equal(t, "columns", sqlite, postgres)
}

func TestEveryForeignKeyToAPlayerIsDeclared(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		query := `SELECT group_concat(t.name || '.' || k."from", ' ') FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
			WHERE t.type = 'table' AND k."table" = 'players'`
		if store.IsPostgres(source) {
			query = `SELECT string_agg(conrelid::regclass || '.' || attname, ' ') FROM pg_constraint
				JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey) WHERE contype = 'f' AND confrelid = 'players'::regclass`
		}
		var keys string
		Check(t, connect(t, source).QueryRowContext(t.Context(), query).Scan(&keys))
		undeclared, keyless := lo.Difference(strings.Fields(keys), store.PlayerColumns())
		Equal(t, "foreign keys that are not declared", strings.Join(undeclared, " "), "")
		Equal(t, "declared without a foreign key", keyless, []string{"merges.into_id", "merges.from_id", "person_links.player_id", "source_names.player_id"})
	})
}

func TestBothDialectsHaveTheSameMigrations(t *testing.T) {
	names := func(dialect string) (all []string) {
		paths, err := fs.Glob(migrations.Files, dialect+"/*.sql")
		Check(t, err)
		for _, path := range paths {
			text, err := migrations.Files.ReadFile(path)
			Check(t, err)
			all = append(all, filepath.Base(path))
			all = append(all, regexp.MustCompile(`CREATE (UNIQUE )?INDEX .*`).FindAllString(string(text), -1)...)
		}
		return all
	}
	Equal(t, "files and indexes", names("sqlite"), names("postgres"))
}

func TestManyMayOpenANewDatabaseAtOnce(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		AtOnce(4, func(int) {
			db, err := store.Open(t.Context(), source)
			if err == nil {
				err = db.Close()
			}
			Equal(t, "error", err, nil)
		})
	})
}

func TestADatabaseFromANewerZaryIsRefused(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		_, err := connect(t, source).ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)")
		Check(t, err)
		if _, err = store.Open(t.Context(), source); err == nil {
			t.Fatal("it was opened")
		}
		Contains(t, err.Error(), "newer zary")
	})
}

func TestAFailedTransactionStoresNothing(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		err := s.Env.DB.Write(t.Context(), func(tx store.Tx) error {
			Check(t, tx.Settings().Set("half", "stored"))
			return tx.Players().Create(model.Player{ID: model.NewID(), ClubID: model.NewID(), Name: "Orphan", CreatedAt: model.At(s.Clock.Now())})
		})
		Equal(t, "foreign keys hold", errors.Is(err, store.ErrReference), true)
		Check(t, s.Env.DB.Read(t.Context(), func(tx store.Tx) error {
			value, err := tx.Settings().Get("half")
			Equal(t, "the setting", value, "")
			return err
		}))
	})
}

func TestAFileMayHaveAnyName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "наш клуб #1 100%.db")
	db, err := store.Open(t.Context(), path)
	Check(t, err)
	Check(t, db.Close())
	info, err := os.Stat(path)
	Check(t, err)
	Equal(t, "the schema is in that file", info.Size() > 0, true)
}
