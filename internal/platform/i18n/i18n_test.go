package i18n

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
)

func messages(t *testing.T, l Language) map[string]*goi18n.Message {
	t.Helper()
	list, err := catalogue(l)
	if err != nil {
		t.Fatal(err)
	}
	byKey := map[string]*goi18n.Message{}
	for _, m := range list {
		if byKey[m.ID] != nil {
			t.Errorf("%s: %s is there twice", l, m.ID)
		}
		byKey[m.ID] = m
	}
	return byKey
}

func arguments(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`{{.*?}}`).FindAllString(text, -1))))
}

func TestRussianHasEveryMessageInEveryForm(t *testing.T) {
	english, russian := messages(t, English), messages(t, Russian)
	if !slices.Equal(slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(russian))) {
		t.Fatal("the catalogues have different keys")
	}
	for key, en := range english {
		forms := []string{russian[key].Other}
		if en.One != "" {
			forms = append(forms, en.One, russian[key].One, russian[key].Few, russian[key].Many)
		}
		for _, form := range forms {
			if form == "" || !slices.Equal(arguments(form), arguments(en.Other)) {
				t.Errorf("%s: %q does not match %q", key, form, en.Other)
			}
		}
	}
}

// A string in the source that looks like a key must be one, and every key must be
// in the source: whole, or as a section with its dot where the rest is computed.
func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	known, sections, used := messages(t, English), map[string]bool{}, map[string]bool{}
	for key := range known {
		sections[key[:strings.Index(key, ".")+1]] = true
	}
	literal := regexp.MustCompile(`"(([a-z_]+\.)[a-z0-9_-]*)"`)
	project := os.DirFS("../../..")
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (path == "tools" || path == "internal/test" || path == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(project, path)
		for _, found := range literal.FindAllStringSubmatch(string(source), -1) {
			key, section := found[1], found[2]
			if used[key] = true; sections[section] && key != section && known[key] == nil && !strings.HasSuffix(key, ".templ") {
				t.Errorf("%s: no message %s", path, key)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for key := range known {
		if section := key[:strings.Index(key, ".")+1]; !used[key] && (!used[section] || section == "error.") {
			t.Errorf("%s is never used", key)
		}
	}
}

func TestRussianPlurals(t *testing.T) {
	for n, want := range map[int]string{1: "1 игрок", 3: "3 игрока", 11: "11 игроков", 21: "21 игрок", 0: "0 игроков"} {
		if got := Russian.T("tournament.field", "Count", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNegotiate(t *testing.T) {
	for header, want := range map[string]Language{"": English, "de": English, "ru-RU,ru;q=0.9": Russian, "hy,ru;q=0.8,en;q=0.5": Russian, "en-GB,ru;q=0.9": English, ";;;": English} {
		if got := Negotiate(header); got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}
