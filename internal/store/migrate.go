package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"github.com/zaryclub/zary/migrations"
)

// migrate applies the migrations that are missing, and reports whether any were.
func migrate(ctx context.Context, pool *sql.DB, dialect goose.Dialect, folder string, options ...goose.ProviderOption) (bool, error) {
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return false, err
	}
	provider, err := goose.NewProvider(dialect, pool, files, append(options, goose.WithDisableGlobalRegistry(true))...)
	if err != nil {
		return false, err
	}
	// Unlike Up, this creates goose's own table under the lock.
	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return false, err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; stored > known {
		return false, fmt.Errorf("the database comes from a newer zary: its schema is version %d, and this one knows %d", stored, known)
	}
	applied, err := provider.Up(ctx)
	return len(applied) > 0, err
}
