package wire

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/learn"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// InLanguage is the parameter that picks a text's language.
type InLanguage struct {
	Language i18n.Language `query:"language" enum:"en,ru" doc:"Overrides Accept-Language."`
}

// LessonSummary is a lesson in the list.
type LessonSummary struct {
	Slug    string     `json:"slug"`
	Part    learn.Part `json:"part" doc:"The run of lessons that it belongs to."`
	Title   string     `json:"title"`
	Summary string     `json:"summary"`
	Variant Variant    `json:"variant,omitempty" doc:"The game whose rules it gives."`
}

// Lesson is a whole lesson.
type Lesson struct {
	LessonSummary
	Blocks []LessonBlock `json:"blocks" doc:"Texts may hold Markdown's bold, code and links."`
}

// LessonBlock is a piece of a lesson. Its kind says which other field it has.
type LessonBlock struct {
	Kind     learn.Kind     `json:"kind" enum:"heading,paragraph,our-choice,list,table,diagrams,exercise,glossary"`
	Text     learn.Text     `json:"text,omitempty"`
	Items    []learn.Text   `json:"items,omitempty"`
	Rows     [][]learn.Text `json:"rows,omitempty" doc:"The first is the header."`
	Diagrams []Diagram      `json:"diagrams,omitempty"`
	Exercise *Exercise      `json:"exercise,omitempty"`
	Terms    []GlossaryTerm `json:"terms,omitempty"`
}

// Diagram is a position, and perhaps a play made in it.
type Diagram struct {
	Variant  Variant         `json:"variant"`
	Position string          `json:"position" doc:"Before the play, with White, the reader, first."`
	Dice     []int           `json:"dice,omitempty"`
	Play     string          `json:"play,omitempty"`
	After    string          `json:"after,omitempty" doc:"The position after the play."`
	Illegal  bool            `json:"illegal,omitempty" doc:"The play is an example of what the rules forbid."`
	Cube     learn.CubePlace `json:"cube,omitempty" enum:"middle,offered,taken" doc:"It is Black who offers, and White who takes."`
	Caption  learn.Text      `json:"caption"`
}

// Exercise is a position to try, whose caption asks the question.
type Exercise struct {
	Diagram
	Answers []ExerciseAnswer `json:"answers"`
}

// ExerciseAnswer is one that the reader may pick.
type ExerciseAnswer struct {
	Choice string     `json:"choice" doc:"A play, a pip count, take or drop."`
	Right  bool       `json:"right"`
	Reason learn.Text `json:"reason"`
	After  string     `json:"after,omitempty" doc:"The position after a play."`
}

// GlossaryTerm is a word of the game.
type GlossaryTerm struct {
	Word        string `json:"word"`
	Translation string `json:"translation" doc:"The word in the other language."`
	Meaning     string `json:"meaning"`
	Lesson      string `json:"lesson" doc:"The slug of the lesson that explains it."`
}

// LessonSummaryOf converts a lesson for the list.
func LessonSummaryOf(l learn.Lesson) LessonSummary {
	return LessonSummary{Slug: l.Slug, Part: l.Part, Title: l.Title, Summary: l.Summary, Variant: Variant(l.Game())}
}

// LessonOf converts a whole lesson.
func LessonOf(l learn.Lesson) Lesson {
	return Lesson{LessonSummary: LessonSummaryOf(l), Blocks: lo.Map(l.Blocks, func(b learn.Block, _ int) LessonBlock { return lessonBlockOf(b) })}
}

func lessonBlockOf(b learn.Block) LessonBlock {
	block := LessonBlock{Kind: b.Kind, Text: b.Text, Items: b.Items, Rows: b.Rows, Diagrams: lo.Map(b.Diagrams, func(d learn.Diagram, _ int) Diagram { return diagramOf(d) })}
	block.Terms = lo.Map(b.Terms, func(t learn.Term, _ int) GlossaryTerm {
		return GlossaryTerm{Word: t.Word, Translation: t.Translation, Meaning: t.Meaning, Lesson: t.Lesson}
	})
	if b.Kind == learn.Try {
		block.Exercise = &Exercise{Diagram: diagramOf(b.Exercise.Diagram), Answers: lo.Map(b.Exercise.Answers, func(a learn.Answer, _ int) ExerciseAnswer {
			return ExerciseAnswer{Choice: a.Choice, Right: a.Right, Reason: a.Caption, After: diagramOf(a.Diagram).After}
		})}
	}
	return block
}

func diagramOf(d learn.Diagram) Diagram {
	diagram := Diagram{Variant: Variant(d.Setup.Variant), Position: d.Setup.Write(d.Before), Play: d.Play, Illegal: d.Illegal, Cube: d.Cube, Caption: d.Caption}
	if d.Dice.Valid() {
		diagram.Dice = d.Dice[:]
	}
	if d.Play != "" {
		diagram.After = d.Setup.Write(d.After)
	}
	return diagram
}
