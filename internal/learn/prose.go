package learn

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Kind is what a block is.
type Kind string

// The kinds, with the field of [Block] that each fills.
const (
	Heading   Kind = "heading"    // Text
	Paragraph Kind = "paragraph"  // Text
	OurChoice Kind = "our-choice" // Text: a rule on which sources are silent or disagree
	List      Kind = "list"       // Items
	Table     Kind = "table"      // Rows, the first of them the header
	Figures   Kind = "diagrams"   // Diagrams, to stand side by side
	Try       Kind = "exercise"   // Exercise
	Glossary  Kind = "glossary"   // Terms
)

// Block is a piece of a lesson.
type Block struct {
	Kind     Kind
	Text     Text
	Items    []Text
	Rows     [][]Text
	Diagrams []Diagram
	Exercise Exercise
	Terms    []Term
}

// readProse takes a title, a summary and then the blocks, with empty lines between them.
func (all sketches) readProse(slug, prose string) (Lesson, error) {
	chunks := strings.Split(strings.TrimSpace(strings.ReplaceAll(prose, "\r", "")), "\n\n")
	title, ok := strings.CutPrefix(chunks[0], "# ")
	if !ok || len(chunks) < 2 {
		return Lesson{}, errors.New("a lesson begins with a title and a summary")
	}
	lesson := Lesson{Slug: slug, Title: title, Summary: unwrap(chunks[1])}
	for _, chunk := range chunks[2:] {
		block, err := all.readBlock(chunk)
		if err != nil {
			return lesson, err
		}
		lesson.Blocks = append(lesson.Blocks, block)
	}
	return lesson, nil
}

func unwrap(lines string) string { return strings.ReplaceAll(lines, "\n", " ") }

func (all sketches) readBlock(chunk string) (b Block, err error) {
	// An indented line goes on with the one before it.
	lines := strings.Split(strings.ReplaceAll(chunk, "\n  ", " "), "\n")
	text := func(line string) (Text, error) { return all.fill(strings.TrimSpace(line), Diagram{}) }
	switch mark, rest, _ := strings.Cut(chunk, " "); mark {
	case "##":
		b.Kind = Heading
		b.Text, err = text(rest)
	case ">":
		b.Kind = OurChoice
		b.Text, err = text(strings.ReplaceAll(rest, "\n> ", " "))
	case "-":
		b.Kind = List
		b.Items, err = each(lines, func(line string) (Text, error) { return text(strings.TrimPrefix(line, "-")) })
	case "|":
		b.Kind = Table
		b.Rows, err = each(lines, func(line string) ([]Text, error) { return each(strings.Split(strings.Trim(line, "|"), "|"), text) })
	case "!":
		b.Kind = Figures
		b.Diagrams, err = each(lines, all.readFigure)
	case "?":
		b.Kind = Try
		b.Exercise, err = all.readExercise(lines)
	default:
		b.Kind = Paragraph
		b.Text, err = text(unwrap(chunk))
	}
	return b, err
}

var figureLine = regexp.MustCompile(`^[!?] ([\w-]+): (.+)$`)

func (all sketches) readFigure(line string) (Diagram, error) {
	found := figureLine.FindStringSubmatch(line)
	if found == nil {
		return Diagram{}, fmt.Errorf("%q is not a diagram's name and its caption", line)
	}
	d, err := all.draw(found[1])
	if err == nil {
		d.Caption, err = all.fill(found[2], d)
	}
	return d, err
}

func each[T any](lines []string, read func(string) (T, error)) (all []T, err error) {
	all = make([]T, len(lines))
	for i, line := range lines {
		if all[i], err = read(line); err != nil {
			return nil, err
		}
	}
	return all, nil
}
