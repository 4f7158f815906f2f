package spreadsheet

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Layout is how a table was understood. One that is refused has as much of it as was found out.
type Layout struct {
	// Sheet is set for a workbook, and Encoding for text.
	Sheet, Encoding string
	// Header is the line of the header, or 0.
	Header int
	// Signature is the same for all tables with that header or, without one, with dates and numbers in the same columns.
	Signature string
	// Habits are those that it was read with, and Remembered says that some came from an earlier table.
	Habits     Habits
	Remembered bool

	// Top is the first lines. Meanings has one for each of their columns, and Offered are those that a column may have.
	Top               []Line
	Meanings, Offered []Column
	// DateOrder is empty where no date depends on it.
	DateOrder DateOrder
	// Remarks counts the rows that were passed over as headings, totals or notes, and OtherGames
	// those that name another game.
	Remarks, OtherGames int
	// Warnings are doubts that do not refuse the table.
	Warnings []i18n.Phrase
	warned   map[string]int
}

// Line is a row of a file that has something in it.
type Line struct {
	Number int
	Cells  []string
}

// Warn adds a message to the warnings, unless there are many like it already.
func (l *Layout) Warn(key string, args ...any) {
	const mostAlike = 20
	if l.warned == nil {
		l.warned = map[string]int{}
	}
	if l.warned[key]++; l.warned[key] <= mostAlike {
		l.Warnings = append(l.Warnings, fault.Invalid("", key, args...))
	}
}

// Choice is the meanings in the form of [Habits.Columns].
func (l Layout) Choice() string { return choiceOf(l.Meanings) }

// Found is a column that is read, and its header or else its letter.
type Found struct {
	Column Column
	Header string
}

// Columns lists those that are read, from the left.
func (l Layout) Columns() []Found {
	return lo.Filter(l.all(), func(c Found, _ int) bool { return c.Column != Unused && c.Column != Ignored })
}

func (l Layout) all() []Found {
	header, _ := lo.Find(l.Top, func(line Line) bool { return line.Number == l.Header })
	return lo.Map(l.Meanings, func(meaning Column, i int) Found {
		return Found{meaning, lo.Ternary(filled(cellOf(header.Cells, i)), cellOf(header.Cells, i), Letter(i))}
	})
}

// warnOfUnread names the columns with a header that we do not know.
func (l *Layout) warnOfUnread() {
	unread := lo.FilterMap(l.all(), func(c Found, i int) (string, bool) {
		return usertext.Excerpt(c.Header), c.Column == Unused && c.Header != Letter(i)
	})
	if len(unread) > 0 {
		l.Warn("import.unread_columns", "Names", strings.Join(lo.Take(unread, 20), ", "))
	}
}

func signature(cells []string) string {
	sum := sha256.Sum256([]byte(strings.TrimRight(strings.Join(lo.Map(cells, func(s string, _ int) string { return usertext.Key(s) }), "\t"), "\t")))
	return hex.EncodeToString(sum[:16])
}

const (
	// The preview has so many lines down to the header, and so many under it.
	linesAbove = 3
	linesBelow = 6
	maxShown   = 40
)

func (t *table) layout(h Habits) Layout {
	l := Layout{Encoding: t.encoding, Header: t.headerLine, Signature: t.signature, Habits: h, Remembered: t.remembered, Meanings: t.meanings, Offered: t.kind.meanings}
	if t.sheet != nil {
		l.Sheet = usertext.Excerpt(t.sheet.Name)
	}
	if t.remembered && t.header == nil {
		l.Warn("import.remembered_shape", "Choice", choiceOf(t.meanings))
	}
	if t.unread != nil {
		l.Warn("import.unread_sheets", "Sheets", strings.Join(t.unread, ", "))
	}
	below := slices.IndexFunc(append(slices.Clip(t.head), Line{Number: t.headerLine + 1}), func(line Line) bool { return line.Number > t.headerLine })
	for _, line := range t.head[max(below-linesAbove, 0):min(below+linesBelow, len(t.head))] {
		l.Top = append(l.Top, Line{line.Number, lo.Map(line.Cells, func(cell string, _ int) string { return usertext.Clip(cell, maxShown) })})
	}
	return l
}
