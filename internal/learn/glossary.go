package learn

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

const glossarySlug = "glossary"

// Term is an entry of the glossary.
type Term struct {
	Word, Meaning string
	// Translation is the word in the other language, which is Into.
	Translation string
	Into        i18n.Language
	// Lesson is the slug of the one that explains it.
	Lesson string
}

func readGlossary(from fs.FS, folder, prose string, language i18n.Language) (Lesson, error) {
	var file struct {
		Term []struct {
			En, Ru [2]string // the word and its meaning
			Lesson string
		}
	}
	if err := readTOML(from, folder+"words.toml", &file); err != nil {
		return Lesson{}, err
	}
	block := Block{Kind: Glossary}
	for _, t := range file.Term {
		own, other, into := t.En, t.Ru, i18n.Russian
		if language == i18n.Russian {
			own, other, into = t.Ru, t.En, i18n.English
		}
		block.Terms = append(block.Terms, Term{Word: own[0], Meaning: own[1], Translation: other[0], Into: into, Lesson: t.Lesson})
	}
	slices.SortFunc(block.Terms, func(a, b Term) int { return strings.Compare(usertext.Key(a.Word), usertext.Key(b.Word)) })
	lesson, err := sketches{}.readProse(glossarySlug, prose)
	lesson.Blocks = append(lesson.Blocks, block)
	return lesson, err
}
