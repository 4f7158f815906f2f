package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/migrations"
)

// KnownSchema is the number of the last migration. They are numbered from 1, without gaps.
func KnownSchema() int64 {
	files, _ := migrations.Files.ReadDir("sqlite") // it is embedded
	return int64(len(files))
}

func refuseNewer(schema int64) error {
	if schema > KnownSchema() {
		return fmt.Errorf("the database comes from a newer zary: its schema is version %d, and this one knows %d", schema, KnownSchema())
	}
	return nil
}

// NeedUsed refuses a database that zary has never opened, and changes nothing in it.
func NeedUsed(ctx context.Context, source string) error {
	return unmigrated(ctx, source, false, func(db *gorm.DB) error {
		_, err := usedSchema(db)
		return err
	})
}

func usedSchema(db *gorm.DB) (int64, error) {
	schema, err := schemaOf(db)
	if err == nil && schema == 0 {
		return 0, errors.New("zary has never used this database")
	}
	return schema, cmp.Or(err, refuseNewer(schema))
}

// migrator gives what applies a dialect's migrations, and the last that the database has had.
func migrator(ctx context.Context, pool *sql.DB, dialect goose.Dialect, folder string, options ...goose.ProviderOption) (_ *goose.Provider, stored int64, err error) {
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return nil, 0, err
	}
	provider, err := goose.NewProvider(dialect, pool, files, append(options, goose.WithDisableGlobalRegistry(true))...)
	if err != nil {
		return nil, 0, err
	}
	// Unlike Up, this creates goose's own table under the lock.
	if stored, err = provider.GetDBVersion(ctx); err != nil {
		return nil, 0, err
	}
	return provider, stored, refuseNewer(stored)
}
