package cli_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/demo"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func mustRun(t *testing.T, in string, args ...string) string {
	t.Helper()
	got := run(t, in, args...)
	if got.code != 0 {
		t.Fatalf("zary %v: %s", args, got.err)
	}
	return got.out
}

func TestABackupGoesThroughBothDatabasesUnchanged(t *testing.T) {
	first, middle, last := SQLite(t), Postgres(t), SQLite(t)
	s := NewSite(t, first)
	_, err := demo.Prepare(s.Operator(), s.Env)
	Check(t, err)
	b := Meet(s.Account("Аня <&> \"'\\"), s.AsGuest("G"), Object{"length": 1, "rated": false}).Begin()
	b.PlayOut(rand.New(rand.NewPCG(1, 1)))
	b.Seats[0].Do("POST "+b.Path+"/review", nil)
	s.Wait(0)

	file := filepath.Join(t.TempDir(), "club.backup")
	mustRun(t, "", "backup", file, "--db", first)
	running := NewSite(t, middle) // as after a first start
	Contains(t, mustRun(t, "", "restore", file, "--db", middle), "is restored into this PostgreSQL database")
	Equal(t, "the review on PostgreSQL", running.Guest().Get(b.Path+"/review"), s.Guest().Get(b.Path+"/review"))
	mustRun(t, mustRun(t, "", "backup", "-", "--db", middle), "restore", "-", "--db", last)
	Equal(t, "every row", NewSite(t, last).Dump("goose_db_version"), s.Dump("goose_db_version"))
	running.Account("Newcomer").Club("new", "A", "B").Play("A", "B", nil)
}

func TestABackupTakenWhileResultsComeInIsOneMoment(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B")
		club.Play("A", "B", nil)
		var taken []string
		AtOnce(2, func(i int) {
			for n := 0; i == 0 && n < 60; n++ {
				club.Play("A", "B", nil)
			}
			for n := 0; i == 1 && n < 5; n++ {
				taken = append(taken, run(t, "", "backup", "-", "--db", s.Source).out)
			}
		})
		for _, backup := range taken {
			target := SQLite(t)
			mustRun(t, backup, "restore", "-", "--db", target)
			guest := NewSite(t, target).Guest()
			Equal(t, "wins and results", int(guest.Items("/clubs/ararat/leaderboard")[0].Number("wins")), len(guest.Items("/clubs/ararat/matches")))
		}
	})
}

func repacked(t *testing.T, backup, pattern, replacement string) string {
	t.Helper()
	unpacker, err := gzip.NewReader(strings.NewReader(backup))
	Check(t, err)
	text, err := io.ReadAll(unpacker)
	Check(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(regexp.MustCompile(pattern).ReplaceAll(text, []byte(replacement)))
	Check(t, err)
	Check(t, packer.Close())
	return packed.String()
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		s.Account("Owner").Club("ararat", "A", "B").Play("A", "B", nil)
		good, unchanged := mustRun(t, "", "backup", "-", "--db", s.Source), s.Unchanged()
		Contains(t, run(t, good, "restore", "-", "--db", s.Source).err, "the database is not empty")
		unchanged("a database in use")

		flipped := []byte(good)
		flipped[len(good)-6] ^= 1
		target := filepath.Join(t.TempDir(), "new.db")
		for backup, want := range map[string]string{
			"":                 "not a backup",
			"Dear director":    "not a backup",
			good[:len(good)/2]: "damaged",
			string(flipped):    "damaged: gzip: invalid checksum",
			repacked(t, good, `"schema":\d+`, `"schema":999`):               "newer zary",
			repacked(t, good, `"zary_backup":1`, `"zary_backup":2`):         "newer zary",
			repacked(t, good, `\{"end":true\}\n`, ""):                       "damaged",
			repacked(t, good, `"table":"clubs"`, `"table":"clubs; --"`):     "does not belong",
			repacked(t, good, `"slug"`, `"slug) --"`):                       "other columns",
			repacked(t, good, `(?m)^(\{"table":"clubs".*\n).*\n`, "$1"):     "refer to rows that are missing",
			repacked(t, good, `(?m)^\{"table":"(webhooks|series)".*\n`, ""): "lacks the table",
		} {
			Contains(t, run(t, backup, "restore", "-", "--db", target).err, "nothing was restored", want)
		}
		if left, err := os.ReadDir(filepath.Dir(target)); err != nil || len(left) > 0 {
			t.Errorf("refusals have left %v, %v", left, err)
		}
	})
}

func TestABackupReplacesOnlyABackup(t *testing.T) {
	db, file := SQLite(t), filepath.Join(t.TempDir(), "club.backup")
	Contains(t, run(t, "", "backup", file, "--db", db).err, "there is no database")
	mustRun(t, "", "user", "add", "Owner", "--db", db)
	mustRun(t, "", "backup", file, "--db", db)
	mustRun(t, "", "backup", file, "--db", db)
	Contains(t, run(t, "", "backup", db, "--db", db).err, "is not a backup")
}

func TestServeKeepsBackups(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "backups")
	Contains(t, run(t, "", "serve", "--backup-dir", folder, "--backup-every", "1m").err, "--backup-every must be at least 10m")
	_, _, stop := serve(t, "--db", SQLite(t), "--backup-dir", folder)
	defer stop()
	Eventually(t, "the first backup", func() bool {
		found, _ := filepath.Glob(filepath.Join(folder, "zary-*.backup"))
		return len(found) > 0
	})
}
