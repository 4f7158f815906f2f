package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/migrations"
)

// KnownSchema is the number of the last migration. They are numbered from 1, without gaps.
func KnownSchema() int64 {
	files, _ := migrations.Files.ReadDir("sqlite") // it is embedded
	return int64(len(files) + len(goMigrations()))
}

// ErrOutdated is a database that needs [Migrate] before it can be opened.
var ErrOutdated = errors.New("the database comes from an older zary")

func refuseNewer(schema int64) error {
	if schema > KnownSchema() {
		return fmt.Errorf("the database comes from a newer zary: its schema is version %d, and this one knows %d", schema, KnownSchema())
	}
	return nil
}

// NeedUsed refuses a database that zary has never opened, and changes nothing in it.
func NeedUsed(ctx context.Context, source string) error {
	return withoutMigrating(ctx, source, false, func(db *gorm.DB) error {
		_, err := usedSchema(db)
		return err
	})
}

func usedSchema(db *gorm.DB) (int64, error) {
	schema, err := schemaOf(db)
	if err != nil {
		return 0, err
	}
	if schema == 0 {
		return 0, errors.New("zary has never used this database")
	}
	return schema, refuseNewer(schema)
}

// Upgrade says what [Migrate] did. It is zero for a database that was new or up to date.
type Upgrade struct {
	From int64
	// Backup is the file that holds the database as it was.
	Backup string
}

// Migrate brings a database to the known schema, and creates a missing SQLite file. It refuses to change
// an older one that is in use, and backs it up first: SQLite's beside its file, and PostgreSQL's into folder.
func Migrate(ctx context.Context, source, folder string, now time.Time) (upgrade Upgrade, err error) {
	if IsPostgres(source) {
		err = migratePostgres(ctx, source, func(pool *sql.DB, stored int64) error {
			file, err := backUpBeforeMigratingPostgres(ctx, pool, source, folder, stored, now)
			if err != nil {
				return err
			}
			upgrade = Upgrade{stored, file}
			return nil
		})
		return upgrade, err
	}
	path, err := createSQLite(source)
	if err != nil {
		return upgrade, err
	}
	err = migrateSQLite(ctx, path, KnownSchema(), func(pool *sql.DB, stored int64) error {
		file := fmt.Sprint(path, ".schema-", stored)
		if err := backUpBeforeMigratingSQLite(ctx, pool, file); err != nil {
			return err
		}
		upgrade = Upgrade{stored, file}
		return nil
	})
	return upgrade, err
}

// beforeUpgrade is called before a database that zary has used is migrated, and may refuse that.
type beforeUpgrade func(pool *sql.DB, stored int64) error

func refuseOlder(_ *sql.DB, stored int64) error {
	return fmt.Errorf("%w: its schema is version %d, and this one needs %d; stop the server and run \"zary migrate\", or start \"zary serve\" of this release",
		ErrOutdated, stored, KnownSchema())
}

// migrate applies a dialect's migrations, and reports whether there were any. The caller holds the lock.
func migrate(ctx context.Context, pool *sql.DB, dialect goose.Dialect, folder string, upTo int64, older beforeUpgrade) (changed bool, err error) {
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return false, err
	}
	provider, err := goose.NewProvider(dialect, pool, files, goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(goMigrations()...))
	if err != nil {
		return false, err
	}
	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return false, err
	}
	if stored >= upTo {
		return false, refuseNewer(stored)
	}
	if stored > 0 {
		if err := older(pool, stored); err != nil {
			return false, err
		}
	}
	_, err = provider.UpTo(ctx, upTo)
	return true, err
}
