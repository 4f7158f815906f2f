package learn

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/i18n"
)

func texts(b Block) []Text {
	all := slices.Concat([]Text{b.Text}, b.Items, slices.Concat(b.Rows...))
	for _, d := range diagrams(Lesson{Blocks: []Block{b}}) {
		all = append(all, d.Caption)
	}
	return all
}

// outline is what a block must share with its translation: all but the words.
func outline(b Block) string {
	parts := []any{b.Kind, len(b.Items), lo.Map(b.Rows, func(row []Text, _ int) int { return len(row) }), len(b.Terms)}
	for _, d := range diagrams(Lesson{Blocks: []Block{b}}) {
		parts = append(parts, d.Name, d.Play)
	}
	for _, text := range texts(b) {
		for _, span := range text.Spans() {
			switch {
			case span.Notation:
				parts = append(parts, span.Words)
			case span.Link != "":
				parts = append(parts, span.Link)
			case span.Term:
				parts = append(parts, "term")
			}
		}
	}
	return fmt.Sprintln(parts...)
}

func TestBothLanguagesHaveTheSameStructure(t *testing.T) {
	for i, english := range Lessons(i18n.English) {
		en, ru := lo.Map(english.Blocks, func(b Block, _ int) string { return outline(b) }), lo.Map(Lessons(i18n.Russian)[i].Blocks, func(b Block, _ int) string { return outline(b) })
		if !slices.Equal(en, ru) {
			t.Errorf("%s:\n%s\n%s", english.Slug, en, ru)
		}
		blanks := func(language string) []string {
			prose, _ := fs.ReadFile(files, "lessons/"+english.Slug+"/"+language+".md")
			return blank.FindAllString(string(prose), -1)
		}
		if !slices.Equal(blanks("en"), blanks("ru")) {
			t.Errorf("%s asks for the facts %s and %s", english.Slug, blanks("en"), blanks("ru"))
		}
	}
}

func TestEveryFolderIsInTheCourse(t *testing.T) {
	folders, _ := fs.ReadDir(files, "lessons")
	for _, folder := range folders {
		find(t, i18n.English, folder.Name())
	}
}

func TestLinksLeadToLessonsAndNoMarkIsLeftOpen(t *testing.T) {
	for _, language := range i18n.Languages() {
		for _, lesson := range Lessons(language) {
			for _, text := range slices.Concat(lo.Map(lesson.Blocks, func(b Block, _ int) []Text { return texts(b) })...) {
				for _, span := range text.Spans() {
					if span.Link != "" {
						find(t, language, strings.TrimPrefix(span.Link, "/learn/"))
					}
					if !span.Notation && strings.ContainsAny(span.Words, "*`[]{}|#") {
						t.Errorf("%s: %s", lesson.Slug, text)
					}
				}
			}
		}
	}
}

func TestOurChoicesAreMarked(t *testing.T) {
	marked := lo.Filter(Lessons(i18n.English), func(l Lesson, _ int) bool {
		return slices.ContainsFunc(l.Blocks, func(b Block) bool { return b.Kind == OurChoice })
	})
	if got := lo.Map(marked, func(l Lesson, _ int) string { return l.Slug }); !slices.Equal(got, []string{"caucasian", "american", "kubo"}) {
		t.Error(got)
	}
}

func TestTheGlossaryIsInEachLanguagesOwnOrder(t *testing.T) {
	for language, want := range map[i18n.Language]string{i18n.English: "Anchor Якорь, Timing Запас ходов", i18n.Russian: "Бар Bar, Якорь Anchor"} {
		terms := find(t, language, glossarySlug).Blocks[0].Terms
		first, last := terms[0], terms[len(terms)-1]
		if got := first.Word + " " + first.Translation + ", " + last.Word + " " + last.Translation; got != want {
			t.Error(got)
		}
		for _, term := range terms {
			if find(t, language, term.Lesson); term.Word == "" || term.Meaning == "" {
				t.Errorf("%+v", term)
			}
		}
	}
}

func TestAMistakeInALessonIsRefused(t *testing.T) {
	const try = "[a]\ndice = '65'\nanswers = ['24/13', '13/2']\nright = '24/13'"
	for _, c := range []struct{ diagrams, prose, want string }{
		{"[a]\ndice = '65'\nplay = '24/20'", "! a: Text", "illegal play"},
		{"[a]\nplai = '24/13'", "! a: Text", "unknown keys"},
		{"[a]", "! b: Text", "no diagram"},
		{"[a]", "! a", "its caption"},
		{"[a]", "{pips}", "no fact"},
		{"[a]", "{a.pipz}", "no fact"},
		{"[a]", "{away.far}", "impossible position"},
		{try, "? a: Text\n- 24/13: Yes", "a reason for each"},
		{try, "? a: Text\n- 13/2: No\n- 24/13: Yes", "expected the reason"},
	} {
		folder := fstest.MapFS{"lessons/x/diagrams.toml": {Data: []byte(c.diagrams)}, "lessons/x/en.md": {Data: []byte("# Title\n\nSummary\n\n" + c.prose)}}
		if _, err := readLesson(folder, "x", i18n.English); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.prose, err, c.want)
		}
	}
}
