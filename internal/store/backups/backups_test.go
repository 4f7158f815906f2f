package backups_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/store/backups"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestTheNewestAreKeptAndNothingElseIsTouched(t *testing.T) {
	plan := backups.Plan{Source: SQLite(t), Folder: t.TempDir(), Every: 24 * time.Hour, Keep: 2}
	s := NewSite(t, plan.Source)
	for _, name := range []string{"before-the-move.backup", "zary-20260301-0000Z.backup.part-1"} {
		Check(t, os.WriteFile(filepath.Join(plan.Folder, name), nil, 0o600))
	}
	listed := func() []string {
		files, err := os.ReadDir(plan.Folder)
		Check(t, err)
		return lo.Map(files, func(x os.DirEntry, _ int) string { return x.Name() })
	}
	for range 7 {
		s.Clock.Advance(12 * time.Hour)
		Check(t, plan.Attend(t.Context(), s.Clock.Now()))
	}
	kept := []string{"before-the-move.backup", "zary-20260308-0000Z.backup", "zary-20260309-0000Z.backup"}
	Equal(t, "the folder", listed(), kept)

	plan.Source = filepath.Join(t.TempDir(), "gone.db")
	if err := plan.Attend(t.Context(), s.Clock.Now().Add(48*time.Hour)); err == nil {
		t.Error("a database that is gone was backed up")
	}
	Equal(t, "after a failure", listed(), kept)
}
