// Package backups keeps a folder of regular backups. It keeps no state but the names of the files.
package backups

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/platform/atomicfile"
	"github.com/zaryclub/zary/internal/store"
)

// Plan says what is backed up, and where to. The zero value backs up nothing.
type Plan struct {
	// Source is as for [store.Open].
	Source, Folder string
	Every          time.Duration
	// Keep is how many stay.
	Keep int
}

const naming = "zary-20060102-1504Z.backup"

// MakeFolder makes a missing folder for backups, which only its owner may enter.
func MakeFolder(folder string) error { return os.MkdirAll(folder, 0o700) }

// Attend takes the backup of the present period unless it is there, and then deletes the oldest.
// Instances that share a folder give it the same name, and so keep one between them.
func (p Plan) Attend(ctx context.Context, now time.Time) error {
	if p.Folder == "" {
		return nil
	}
	path := filepath.Join(p.Folder, now.UTC().Truncate(p.Every).Format(naming))
	if _, err := os.Stat(path); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if err := MakeFolder(p.Folder); err != nil {
		return err
	}
	if err := atomicfile.Write(path, func(w io.Writer) error { return store.Backup(ctx, p.Source, w, now) }); err != nil {
		return err
	}
	return p.prune(filepath.Base(path))
}

// prune leaves alone every file that it did not name, and all from the newest on, in case the clock was once ahead.
func (p Plan) prune(newest string) error {
	files, err := os.ReadDir(p.Folder)
	older := 0
	for _, file := range slices.Backward(files) {
		name, _, unfinished := strings.Cut(file.Name(), atomicfile.Unfinished)
		if _, foreign := time.Parse(naming, name); foreign != nil || name >= newest {
			continue
		}
		if !unfinished {
			older++
		}
		if unfinished || older >= p.Keep {
			if failed := os.Remove(filepath.Join(p.Folder, file.Name())); !errors.Is(failed, os.ErrNotExist) {
				err = errors.Join(err, failed)
			}
		}
	}
	return err
}
