package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const root = "../.."

func manual(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	Check(t, err)
	return string(text)
}

func TestTheAPIsExamplesWork(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"bash", "curl", "jq"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
			t.Skip(err)
		}
	}
	db, folder := SQLite(t), t.TempDir()
	site, _, _ := serve(t, "--db", db)
	run(t, "", "user", "add", "Reader", "--db", db)
	Check(t, os.WriteFile(filepath.Join(folder, "results.csv"), []byte("date,winner,loser,length\n2026-01-05,Anna,Boris,5\n"), 0o600))

	script := `set -eo pipefail; curl() { command curl --fail-with-body --noproxy '*' "$@"; }` + "\n"
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(manual(t, root+"/docs/programmers/api.md"), -1) {
		script += strings.ReplaceAll(block[1], "http://127.0.0.1:8080", site)
	}
	shell := exec.CommandContext(t.Context(), "bash", "-c", script)
	shell.Dir, shell.Env = folder, append(os.Environ(), "TOKEN="+strings.TrimSpace(run(t, "", "token", "Reader", "--db", db).out))
	out, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, out)
	}
	Contains(t, string(out), `"rank":1`, `"state":"finished"`, "Club Night")
}

func TestEveryLinkOfTheManualLeadsSomewhere(t *testing.T) {
	t.Parallel()
	docs, _ := filepath.Glob(root + "/docs/*.md")
	grouped, _ := filepath.Glob(root + "/docs/*/*.md")
	for _, page := range append(append(docs, grouped...), root+"/README.md", root+"/README.ru.md", root+"/CHANGELOG.md") {
		for _, link := range regexp.MustCompile(`\]\(([^):#/][^):#]*)?(?:#([^)]+))?\)`).FindAllStringSubmatch(manual(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil || link[2] != "" && !anchors(manual(t, target))[link[2]] {
				t.Errorf("%s: %s leads nowhere", page, link[0])
			}
		}
	}
}

func anchors(page string) map[string]bool {
	found := map[string]bool{}
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\pL\d -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		found[strings.ReplaceAll(words, " ", "-")] = true
	}
	return found
}
