package model_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/tournament"
)

// needWords covers the keys that are put together at run time, which the test in i18n cannot find in the source.
func needWords[T any](t *testing.T, values []T, sections ...string) {
	t.Helper()
	if len(values) == 0 {
		t.Errorf("nothing was found for %s", sections)
	}
	for _, value := range values {
		for _, section := range sections {
			if key := fmt.Sprint(section, ".", value); i18n.English.T(key, "Count", 1) == key && i18n.English.T(key) == key {
				t.Errorf("no message %s", key)
			}
		}
	}
}

// inSource lists what a pattern captures in some files.
func inSource(t *testing.T, files, pattern string) (found []string) {
	t.Helper()
	paths, _ := filepath.Glob(files) // the pattern is well formed
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(source), -1) {
			found = append(found, match[1])
		}
	}
	return found
}

func TestEveryChoiceHasWords(t *testing.T) {
	needWords(t, tournament.TieBreaks(), "tiebreak", "about_tiebreak")
	needWords(t, model.Formats(), "format", "about_format")
	needWords(t, engine.Variants(), "variant")
	needWords(t, model.Topics(), "topic")
}

func TestEveryLineOfATournamentsLogHasWords(t *testing.T) {
	needWords(t, inSource(t, "../conduct/*.go", `\.log(?:Time)?\("([a-z-]+)"`), "log")
	ofMatches := inSource(t, "../core/matches/*.go", `(?:record|conclude|accept)\("([a-z-]+)"`)
	needWords(t, lo.Without(ofMatches, "session-entered"), "log") // A money session is in no tournament.
}

func TestEveryKindOfNoticeHasAHeadlineAndATopic(t *testing.T) {
	kinds := inSource(t, "notice_kinds.go", `NoticeKind = "([a-z-]+)"`)
	needWords(t, kinds, "headline")
	for _, kind := range kinds {
		if model.NoticeKind(kind).Topic() == "" {
			t.Errorf("%s has no topic", kind)
		}
	}
}
