// Package learn holds the lessons for a newcomer: their order, their text in each
// language, and their diagrams and exercises as positions of the engine.
//
// A lesson is a folder of lessons/, written as docs/contributors/lessons.md describes. What this
// package returns is shared between readers, and must not be changed.
package learn

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Part is a run of lessons under one heading.
type Part string

// course is the order of reading. The slug of a game's rules is its variant's key.
var course = []struct {
	part  Part
	slugs []string
}{
	{"first", []string{"board", "short", "long", "short-and-long", "oin-and-mars", "cube", "real-board"}},
	{"skills", []string{"pips", "shots", "openings", "long-openings"}},
	{"plans", []string{"race", "anchor", "holding-game", "prime", "blitz", "backgame", "duplication", "diversification"}},
	{"games", []string{"caucasian", "american", "dutch", "acey-deucey", "kayles", "kubo"}},
	{"reference", []string{glossarySlug}},
}

// Lesson is one page of the course, in one language.
type Lesson struct {
	Slug           string
	Part           Part
	Title, Summary string
	Blocks         []Block
	// Previous and Next are nil at the ends of the course.
	Previous, Next *Lesson
}

// Game is the variant whose rules the lesson gives, or empty.
func (l Lesson) Game() engine.Variant {
	if v := engine.Variant(l.Slug); v.Valid() {
		return v
	}
	return ""
}

// Exercises are the lesson's positions to try.
func (l Lesson) Exercises() (all []Exercise) {
	for _, b := range l.Blocks {
		if b.Kind == Try {
			all = append(all, b.Exercise)
		}
	}
	return all
}

// Lessons is the whole course, in order.
func Lessons(language i18n.Language) []Lesson { return courses()[language] }

func Find(language i18n.Language, slug string) (Lesson, error) {
	all := Lessons(language)
	i := slices.IndexFunc(all, func(l Lesson) bool { return l.Slug == slug })
	if i < 0 {
		return Lesson{}, fault.NotFound("error.no_such_address")
	}
	return all[i], nil
}

//go:embed lessons
var files embed.FS

var courses = sync.OnceValue(func() map[i18n.Language][]Lesson {
	all := map[i18n.Language][]Lesson{}
	for _, language := range i18n.Languages() {
		lessons, err := readCourse(language)
		if err != nil {
			panic(err) // the files are embedded, and tested
		}
		all[language] = lessons
	}
	return all
})

func readCourse(language i18n.Language) (all []Lesson, err error) {
	for _, run := range course {
		for _, slug := range run.slugs {
			lesson, err := readLesson(files, slug, language)
			if err != nil {
				return nil, fmt.Errorf("lesson %s in %s: %w", slug, language, err)
			}
			lesson.Part = run.part
			all = append(all, lesson)
		}
	}
	for i := 1; i < len(all); i++ {
		all[i-1].Next, all[i].Previous = &all[i], &all[i-1]
	}
	return all, nil
}

func readLesson(from fs.FS, slug string, language i18n.Language) (Lesson, error) {
	folder := "lessons/" + slug + "/"
	prose, err := fs.ReadFile(from, folder+string(language)+".md")
	if err != nil {
		return Lesson{}, err
	}
	if slug == glossarySlug {
		return readGlossary(from, folder, string(prose), language)
	}
	diagrams, err := readDiagrams(from, folder)
	if err != nil {
		return Lesson{}, err
	}
	return diagrams.readProse(slug, string(prose))
}
