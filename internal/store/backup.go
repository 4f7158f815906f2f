package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/libtnb/sqlite"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/store/archive"
)

// withoutMigrating runs fn in one transaction on a database as it is. On SQLite references are not enforced.
func withoutMigrating(ctx context.Context, source string, writes bool, fn func(*gorm.DB) error) (err error) {
	var (
		pool    *sql.DB
		dialect func() gorm.Dialector
		options *sql.TxOptions
	)
	if IsPostgres(source) {
		var config *pgx.ConnConfig
		if config, err = lo.Ternary(writes, primaryConfig, postgresConfig)(source); err != nil {
			return err
		}
		pool = connectPostgres(config)
		dialect = func() gorm.Dialector { return postgres.New(postgres.Config{Conn: pool}) }
		options = lo.Ternary(writes, nil, postgresSnapshot)
	} else {
		pool, err = connectSQLite(source, lo.Ternary(writes, "_pragma=foreign_keys(0)&_pragma=cache_size(-64000)&_txlock=immediate", "mode=rw&_pragma=query_only(1)"))
		dialect = func() gorm.Dialector { return sqlite.New(sqlite.Config{Conn: pool}) }
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	db, err := openGORM(dialect())
	if err != nil {
		return err
	}
	return db.WithContext(ctx).Transaction(fn, options)
}

// Backup writes one snapshot of a database, and holds up nobody who is using it. It does not migrate it.
func Backup(ctx context.Context, source string, w io.Writer, now time.Time) error {
	return withoutMigrating(ctx, source, false, func(db *gorm.DB) error {
		schema, err := usedSchema(db)
		if err != nil {
			return err
		}
		out, err := archive.NewWriter(w, schema, now)
		if err == nil {
			err = copyTables(db, out)
		}
		if err != nil {
			return err
		}
		return out.Close()
	})
}

// errNotEmpty is a database that a backup may not be restored into.
var errNotEmpty = errors.New("the database is not empty")

// Restore fills an empty database from a backup, and gives that backup's header. The backup is first
// loaded, checked and migrated in a temporary file, so one that is refused has changed nothing.
func Restore(ctx context.Context, target string, r io.Reader) (_ archive.Header, err error) {
	in, err := archive.NewReader(r)
	if err != nil {
		return archive.Header{}, err
	}
	if in.Schema > KnownSchema() {
		return in.Header, fmt.Errorf("%w: its schema is version %d, and this one knows %d", archive.ErrNewer, in.Schema, KnownSchema())
	}
	if _, missing := os.Stat(target); missing == nil || IsPostgres(target) {
		if err := withoutMigrating(ctx, target, false, needEmpty); err != nil {
			return in.Header, err
		}
	}
	folder, err := os.MkdirTemp("", "zary-restore-")
	if err != nil {
		return in.Header, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	staged := filepath.Join(folder, "staged.db")
	if err := stage(ctx, staged, in); err != nil {
		return in.Header, err
	}
	return in.Header, copyInto(ctx, target, staged)
}

// needEmpty allows what a first start of the server leaves, until somebody signs up.
func needEmpty(db *gorm.DB) error {
	tables, err := dataTables(db)
	if err != nil || len(tables) == 0 {
		return err
	}
	schema, err := schemaOf(db)
	if err := cmp.Or(err, refuseNewer(schema)); err != nil {
		return err
	}
	if schema == 0 {
		return fmt.Errorf("%w: it has tables of another program", errNotEmpty)
	}
	used, err := rawAll[int](db, "SELECT 1 WHERE EXISTS (SELECT 1 FROM accounts) OR EXISTS (SELECT 1 FROM clubs)")
	if len(used) > 0 {
		return fmt.Errorf("%w: it has accounts or clubs", errNotEmpty)
	}
	return err
}

func stage(ctx context.Context, path string, in *archive.Reader) error {
	if err := migrateSQLite(ctx, path, in.Schema, refuseOlder); err != nil {
		return err
	}
	err := withoutMigrating(ctx, path, true, func(db *gorm.DB) error {
		if err := load(db, in.CopyTo); err != nil {
			return err
		}
		orphans, err := rawAll[string](db, `SELECT "table" FROM pragma_foreign_key_check LIMIT 1`)
		if len(orphans) > 0 {
			return fmt.Errorf("%w: rows of %s refer to rows that are missing", archive.ErrDamaged, orphans[0])
		}
		return err
	})
	if err != nil {
		return err
	}
	return migrateSQLite(ctx, path, KnownSchema(), func(*sql.DB, int64) error { return nil }) // the backup itself is the copy
}

func copyInto(ctx context.Context, target, staged string) error {
	migrated, err := Open(ctx, target)
	if err != nil {
		return err
	}
	if err := migrated.Close(); err != nil {
		return err
	}
	return withoutMigrating(ctx, target, true, func(db *gorm.DB) error {
		// On PostgreSQL this also locks the tables, so that nobody can sign up after the second look.
		restoreReferences, err := dropReferences(db)
		if err == nil {
			err = needEmpty(db)
		}
		if err == nil {
			err = withoutMigrating(ctx, staged, false, func(from *gorm.DB) error {
				return load(db, func(into archive.Sink) error { return copyTables(from, into) })
			})
		}
		if err != nil {
			return err
		}
		return execAll(db, restoreReferences)
	})
}

// dropReferences lets PostgreSQL take rows in any order, and gives the statements that put its foreign keys back.
func dropReferences(db *gorm.DB) (restore []string, err error) {
	if !isPostgres(db) {
		return nil, nil
	}
	const keys = " FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace"
	restore, badAdds := rawAll[string](db, "SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))"+keys)
	drops, badDrops := rawAll[string](db, "SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)"+keys)
	if err := cmp.Or(badAdds, badDrops); err != nil {
		return nil, err
	}
	return append(restore, "ANALYZE"), execAll(db, drops)
}
