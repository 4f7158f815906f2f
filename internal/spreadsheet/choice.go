package spreadsheet

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/workbook"
)

// pick is one part of [Habits.Columns]: a meaning, and the letter or the header of its column.
type pick struct {
	meaning Column
	place   string
}

// parseChoice reads "date:A,winner:B". A comma that no meaning follows is part of a header.
func parseChoice(text string, k kind) (picks []pick, _ error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	for part := range strings.SplitSeq(text, ",") {
		code, place, paired := strings.Cut(part, ":")
		i := slices.IndexFunc(k.meanings, func(c Column) bool { return strings.EqualFold(c.String(), strings.TrimSpace(code)) })
		switch {
		case paired && i >= 0 && len(picks) < workbook.MaxColumns:
			picks = append(picks, pick{k.meanings[i], strings.TrimSpace(place)})
		case !paired && picks != nil:
			picks[len(picks)-1].place += "," + part
		default:
			return nil, fault.Invalid("columns", "error.import_bad_choice", "Value", usertext.Excerpt(part), "Choices", strings.Join(lo.Map(k.meanings, func(c Column, _ int) string { return c.String() }), ", "))
		}
	}
	return picks, nil
}

// in finds the column in a table of that width, or gives -1. Capitals are a letter before they are a header.
// A header that stands twice gives the first of its columns that is free.
func (p pick) in(header []string, meanings []Column) int {
	lettered := -1
	for i := range meanings {
		if strings.EqualFold(Letter(i), p.place) {
			lettered = i
		}
	}
	if lettered >= 0 && p.place == Letter(lettered) {
		return lettered
	}
	for _, key := range []func(string) string{usertext.Key, headerKey} {
		for i, cell := range header {
			if meanings[i] == Unused && key(cell) != "" && key(cell) == key(p.place) {
				return i
			}
		}
	}
	return lettered
}

// Letter is the name that a spreadsheet gives to a column, counted from 0.
func Letter(i int) string {
	last := string(rune('A' + i%26))
	if i < 26 {
		return last
	}
	return Letter(i/26-1) + last
}

// choose gives the picked columns their meanings.
func (t *table) choose(picks []pick) error {
	for _, p := range picks {
		i := p.in(t.header, t.meanings)
		if i < 0 {
			return fault.Invalid("columns", "error.import_no_such_column", "Value", usertext.Excerpt(p.place))
		}
		if t.meanings[i] != Unused {
			return fault.Invalid("columns", "error.import_column_twice", "Place", Letter(i))
		}
		t.meanings[i], t.chosen = p.meaning, true
	}
	return nil
}

// choiceOf writes meanings as [Habits.Columns] takes them.
func choiceOf(meanings []Column) string {
	var parts []string
	for i, meaning := range meanings {
		if meaning != Unused {
			parts = append(parts, meaning.String()+":"+Letter(i))
		}
	}
	return strings.Join(parts, ",")
}

// sides has the positions of each of the tables that stand side by side. A meaning that is given once holds for them all.
func (t *table) sides() ([]positions, error) {
	var places [columns][]int
	n := 1
	for i, meaning := range t.meanings {
		if meaning != Unused && meaning < namePart {
			places[meaning] = append(places[meaning], i)
			n = max(n, len(places[meaning]))
		}
	}
	sides := slices.Repeat([]positions{t.at}, n)
	for c, all := range places {
		ofNames := slices.Contains(t.at.named(), Column(c))
		if len(all) > 1 && len(all) < n || len(all) == 1 && n > 1 && ofNames {
			return nil, fault.Invalid("columns", "error.import_uneven_choice", "Column", Column(c))
		}
		for side, i := range all {
			sides[side][c] = i
		}
	}
	return sides, nil
}
