package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zaryclub/zary/engine"
)

var dateInWords = regexp.MustCompile(`\d{1,4}[./-]\d{1,2}[./-]\d{2,4}`)

// dateHeading is the date of a row such as "Round 2 (08.03.2026)", in a table that has no column of dates. It is "" for any other row.
func (r row) dateHeading() string {
	if r.at.has(date) || r.at.has(cross) || widthOf(r.cells) != 1 {
		return ""
	}
	text := strings.TrimSpace(r.cell(slices.IndexFunc(r.cells, filled)))
	for _, day := range []string{dateInWords.FindString(text), text} {
		if isDate(day) && !cellsPattern.MatchString(text) {
			return day
		}
	}
	return ""
}

// hasDateHeadings reports whether the first row under the header gives the date of those that follow.
func (t *table) hasDateHeadings() bool {
	below := t.under(t.headerLine)
	return len(below) > 1 && row{table: t, cells: below[0].Cells}.dateHeading() != ""
}

// titleOver is the game that a line above the header names for this one of several tables side by side: by its last title that
// does not stand to the right of the table.
func (r row) titleOver() engine.Variant {
	for i := slices.Max(r.at[:]); i >= 0 && r.kind.ofOneGame; i-- {
		if filled(r.cell(i)) {
			return gameIn(r.cell(i))
		}
	}
	return ""
}
