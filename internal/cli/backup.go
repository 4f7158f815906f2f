package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/zaryclub/zary/internal/platform/atomicfile"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/store/archive"
	"github.com/zaryclub/zary/internal/store/backups"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write it, or - for standard output. It replaces an earlier backup, and no other file."`
	database
}

func (c backupCommand) Run(ctx context.Context, t Terminal) error {
	ctx, stop := untilSignalled(ctx)
	defer stop()
	if err := c.exists(); err != nil {
		return err
	}
	write := func(w io.Writer) error { return store.Backup(ctx, c.DB, w, time.Now()) }
	if c.File == "-" {
		return write(t.Out)
	}
	if err := mayReplace(c.File); err != nil {
		return err
	}
	if err := atomicfile.Write(c.File, write); err != nil {
		return err
	}
	_, err := fmt.Fprintf(t.Out, "The backup of %s is in %s.\n", c.shown(), c.File)
	return err
}

// mayReplace keeps a backup from overwriting the wrong file, such as the database itself.
func mayReplace(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // writing will say what is wrong with the path
	}
	if info.Mode().IsRegular() {
		file, err := os.Open(path) //nolint:gosec // the operator names it
		if err != nil {
			return err
		}
		defer file.Close()
		if _, err := archive.NewReader(file); !errors.Is(err, archive.ErrForeign) {
			return nil
		}
	}
	return fmt.Errorf("%s is there already, and is not a backup", path)
}

type restoreCommand struct {
	File string `arg:"" help:"What zary backup wrote, or - for standard input."`
	database
}

func (c restoreCommand) Run(ctx context.Context, t Terminal) error {
	ctx, stop := untilSignalled(ctx)
	defer stop()
	in := t.In
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	header, err := store.Restore(ctx, c.DB, in)
	if err != nil {
		return fmt.Errorf("nothing was restored from %s: %w", c.File, err)
	}
	_, err = fmt.Fprintf(t.Out, "The backup of %s is restored into %s.\n", header.TakenAt.Format("2006-01-02 15:04 MST"), c.shown())
	return err
}

// regularBackups are the flags of serve that schedule backups.
type regularBackups struct {
	BackupDir   string        `env:"ZARY_BACKUP_DIR" placeholder:"FOLDER" help:"Where regular backups are kept. By default those of a SQLite file are in FILE.backups, and PostgreSQL has none."`
	BackupEvery time.Duration `env:"ZARY_BACKUP_EVERY" default:"24h" help:"How often, from 10m."`
	BackupKeep  count         `env:"ZARY_BACKUP_KEEP" default:"14" help:"How many of them stay. With 0, none are taken."`
}

func (b regularBackups) plan(source string) (backups.Plan, error) {
	if b.BackupEvery < 10*time.Minute {
		return backups.Plan{}, errors.New("--backup-every must be at least 10m")
	}
	if err := makeBackupDir(b.BackupDir); err != nil || b.BackupKeep == 0 {
		return backups.Plan{}, err
	}
	plan := backups.Plan{Source: source, Folder: b.BackupDir, Every: b.BackupEvery, Keep: int(b.BackupKeep)}
	if plan.Folder == "" && !store.IsPostgres(source) {
		plan.Folder = source + ".backups"
	}
	return plan, nil
}

// makeBackupDir reports a folder that was named and cannot be made, before anything depends on it.
func makeBackupDir(folder string) error {
	if folder == "" {
		return nil
	}
	if err := backups.MakeFolder(folder); err != nil {
		return fmt.Errorf("--backup-dir: %w", err)
	}
	return nil
}
