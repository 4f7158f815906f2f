package cli_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestASiteThatNobodyConfiguredHasPrivateBackups(t *testing.T) {
	t.Parallel()
	db := SQLite(t)
	mustRun(t, "", "user", "add", "Anna", "--db", db)
	serve(t, "--db", db)
	var found []string
	Eventually(t, "the first backup", func() bool {
		found, _ = filepath.Glob(filepath.Join(db+".backups", "zary-*.backup"))
		return len(found) > 0
	})
	for path, want := range map[string]fs.FileMode{db + ".backups": 0o700, found[0]: 0o600} {
		info, err := os.Stat(path)
		Check(t, err)
		Equal(t, path, info.Mode().Perm(), want)
	}
	restored := SQLite(t)
	mustRun(t, "", "restore", found[0], "--db", restored)
	mustRun(t, "", "token", "Anna", "--db", restored)
}

func TestASecondServerOnOneSQLiteFileIsRefused(t *testing.T) {
	t.Parallel()
	db, link := SQLite(t), SQLite(t)
	_, _, stop := serve(t, "--db", db)
	Check(t, os.Symlink(db, link))
	for _, name := range []string{db, link} {
		Contains(t, run(t, "", "serve", "--addr", "127.0.0.1:0", "--db", name).err, "another zary is serving")
	}
	mustRun(t, "", "user", "add", "Anna", "--db", db)
	stop()
	site, _, _ := serve(t, "--db", link)
	Equal(t, "once the first has stopped", request(t, "GET", site+"/readyz", "").StatusCode, 200)
}

func TestASiteWhoseFilesAreReadOnlyIsNotReady(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	for _, file := range []string{s.Source, s.Source + "-wal"} {
		Check(t, os.Chmod(file, 0o400))
		Equal(t, file, text(t, request(t, "GET", s.URL+"/readyz", "")), "503 Service Unavailable the database cannot be written\n")
		Equal(t, "alive meanwhile", request(t, "GET", s.URL+"/healthz", "").StatusCode, 200)
		Check(t, os.Chmod(file, 0o600))
		Equal(t, "ready again", request(t, "GET", s.URL+"/readyz", "").StatusCode, 200)
	}
}
