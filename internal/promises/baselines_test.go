package promises

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	. "github.com/zaryclub/zary/internal/testkit"
	"github.com/zaryclub/zary/migrations"
)

var update = flag.Bool("update", false, "rewrite the baselines")

// baseline is the lines of a stored file. With -update it is first made of the present ones.
func baseline(t *testing.T, name string, present []string) []string {
	t.Helper()
	if *update {
		text := strings.Join(slices.Sorted(slices.Values(present)), "\n") + "\n"
		Check(t, os.WriteFile(filepath.Join("testdata", name), []byte(text), 0o600))
	}
	text, err := fs.ReadFile(os.DirFS("testdata"), name)
	Check(t, err)
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// holdToBaseline fails for each line of a baseline that is not among the present ones.
func holdToBaseline(t *testing.T, name string, present []string) (promised []string) {
	t.Helper()
	promised = baseline(t, name, present)
	for _, line := range promised {
		if !slices.Contains(present, line) {
			t.Errorf("%s promises what has gone or changed: %s", name, line)
		}
	}
	return promised
}

func TestBaselineOfProblemCodes(t *testing.T) {
	locale := os.DirFS("../i18n/locales/en")
	files, err := fs.Glob(locale, "*.toml")
	Check(t, err)
	var codes []string
	for _, file := range files {
		var messages struct{ Error map[string]any }
		_, err := toml.DecodeFS(locale, file, &messages)
		Check(t, err)
		for code := range messages.Error {
			codes = append(codes, code)
		}
	}
	holdToBaseline(t, "problem-codes.txt", codes)
}

func TestBaselineOfMigrations(t *testing.T) {
	files, err := fs.Glob(migrations.Files, "*/*.sql")
	Check(t, err)
	var sums []string
	for _, file := range files {
		text, err := migrations.Files.ReadFile(file)
		Check(t, err)
		sums = append(sums, fmt.Sprintf("%s %x", file, sha256.Sum256(text)))
	}
	holdToBaseline(t, "migrations.txt", sums)
}
