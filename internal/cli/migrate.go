package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/zaryclub/zary/internal/store"
)

type migrateCommand struct {
	database
	BackupDir string `env:"ZARY_BACKUP_DIR" placeholder:"FOLDER" help:"Where a PostgreSQL database is backed up first. By default, the working folder."`
}

func (c migrateCommand) Run(ctx context.Context, t Terminal) error {
	ctx, stop := untilSignalled(ctx)
	defer stop()
	if err := c.exists(); err != nil {
		return err
	}
	if err := makeBackupDir(c.BackupDir); err != nil {
		return err
	}
	if err := c.migrate(ctx, c.BackupDir, t.Out); err != nil {
		return err
	}
	_, err := fmt.Fprintf(t.Out, "The schema of %s is version %d, which is up to date.\n", c.shown(), store.KnownSchema())
	return err
}

// migrate says where the backup is even if the migration then fails, which is when it is needed.
func (d database) migrate(ctx context.Context, backupDir string, out io.Writer) error {
	upgrade, err := store.Migrate(ctx, d.DB, backupDir, time.Now())
	if upgrade.Backup != "" {
		fmt.Fprintf(out, "The database as it was at schema %d is in %s.\n", upgrade.From, upgrade.Backup)
	}
	if err != nil {
		return fmt.Errorf("cannot prepare the database: %w", err)
	}
	return nil
}
