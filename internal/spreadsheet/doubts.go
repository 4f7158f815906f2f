package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/usertext"
)

// doubts are the columns that are not read, and might have been meant to be. They are found once
// for a header, and refuse the table only when a row bears them out.
type doubts struct {
	// beside is where the names of a second table stand.
	beside []int
	// ratings have as good a claim as the column that was taken.
	ratings []int
	// unheaded are the columns of names, if each has one with no header on its right.
	unheaded []int
}

// named lists the columns that have people's names.
func (p positions) named() []Column {
	if p.has(firstPlayer) {
		return []Column{firstPlayer, secondPlayer}
	}
	return sift.Where([]Column{winner, loser, name, givenName, surname}, func(c Column) bool { return p[c] >= 0 })
}

func (t *table) namesAt(i int) bool {
	return slices.ContainsFunc([]Column{winner, loser, firstPlayer, secondPlayer, name, givenName, surname}, func(c Column) bool { return t.at[c] == i })
}

func (t *table) findDoubts() (d doubts) {
	if t.header == nil {
		return d
	}
	keys := sift.Each(t.header, headerKey)
	names := sift.Each(t.at.named(), func(c Column) int { return t.at[c] })
	for i := range t.header {
		if slices.Contains(t.at[:], i) {
			continue
		}
		if slices.ContainsFunc(names, func(of int) bool { return keys[i] == keys[of] && t.twins(i, of) }) {
			d.beside = append(d.beside, i)
		}
		if of := t.at[ratingPoints]; of >= 0 && rivals(headerKey(t.header[i]), headerKey(t.header[of])) {
			d.ratings = append(d.ratings, i)
		}
	}
	if len(d.beside) < len(names) || t.at.has(ratingPoints) && d.ratings == nil {
		d.beside = nil
	}
	if !t.at.has(givenName, surname) && !slices.ContainsFunc(names, func(i int) bool { return i+1 < len(t.header) && filled(t.header[i+1]) }) {
		d.unheaded = names
	}
	return d
}

// twins tells "Player" twice from "Player" and "Player (town)", unless a gap parts those.
func (t *table) twins(a, b int) bool {
	return usertext.Key(t.header[a]) == usertext.Key(t.header[b]) || slices.ContainsFunc(t.header[min(a, b):max(a, b)], func(cell string) bool { return !filled(cell) })
}

func rivals(key, taken string) bool {
	return key == taken || undated(taken) != taken && undated(key) == undated(taken) ||
		among(undated(taken), "рейтинг rating") && among(key, newRating)
}

var givenNamePattern = regexp.MustCompile(`^\p{Lu}[\pL. -]*$`)

func (r row) doubt() *fault.Error {
	for _, i := range r.doubts.beside {
		if filled(r.cell(i)) {
			return fault.Invalid("", "error.import_side_by_side", "Line", r.headerLine, "Header", r.title(i), "Place", letters(i))
		}
	}
	for _, i := range r.doubts.ratings {
		// A place or a change is much smaller than a rating.
		taken, _ := readNumber(r.get(ratingPoints))
		if other, ok := readNumber(r.cell(i)); ok && other != taken && other > taken/2 {
			a, b := min(i, r.at[ratingPoints]), max(i, r.at[ratingPoints])
			return fault.Invalid("", "error.import_two_ratings", "Header", r.title(a), "Place", letters(a), "OtherHeader", r.title(b), "OtherPlace", letters(b))
		}
	}
	if names := r.doubts.unheaded; names != nil && !slices.ContainsFunc(names, r.wholeName) {
		return fault.Invalid("", "error.import_split_names", "Line", r.line, "Name", usertext.Excerpt(r.cell(names[0])), "Value", usertext.Excerpt(r.cell(names[0]+1)), "Place", letters(names[0]+1))
	}
	return nil
}

// wholeName reports whether the cell on a name's right cannot be the rest of it.
func (r row) wholeName(i int) bool {
	rest := strings.TrimSpace(r.cell(i + 1))
	return rest == "" || r.cell(i) == "" || strings.Contains(r.cell(i), " ") || !givenNamePattern.MatchString(rest)
}

func (t *table) title(i int) string { return usertext.Excerpt(t.header[i]) }

// letters is a column's name in a spreadsheet.
func letters(i int) string {
	last := string(rune('A' + i%26))
	if i < 26 {
		return last
	}
	return letters(i/26-1) + last
}

var swallowedPattern = regexp.MustCompile(`\n(?:[^\n]*[,;\t|])?\d+[-./]\d+[-./]\d+[,;\t|][^\n]*[,;\t|]`)

// swallowed refuses a row of text in which one stray quote has met another, lines further down.
func (r row) swallowed() *fault.Error {
	for i := 0; i < len(r.cells) && r.sheet == nil; i++ {
		if cell := r.cells[i]; strings.IndexByte(cell, '\n') >= 0 {
			parts := strings.Count(cell, string(r.delimiter))
			if r.namesAt(i) && (r.header == nil || parts > 1 || parts == 1 && r.delimiter != ',') || swallowedPattern.MatchString(cell) {
				return fault.Invalid("", "error.row_quote")
			}
		}
	}
	return nil
}

// mirrored reports whether matches are there again with the sides exchanged, as in a log that has
// a row for each player, and too often for rematches.
func mirrored(matches []Match) bool {
	const sample = 20_000
	type key struct {
		at                                int64
		winner, loser, length, loserScore int
	}
	matches = matches[:min(len(matches), sample)]
	sides, pairs := map[key][2]int{}, 0
	for _, m := range matches {
		k := key{m.PlayedAt.Unix(), m.Winner, m.Loser, m.Length, m.LoserScore}
		seen := sides[k]
		if seen[m.side]++; seen[m.side] <= seen[1-m.side] {
			pairs++
		}
		sides[k] = seen
	}
	return 4*pairs >= len(matches)
}

// places reports whether a list's ratings are its players' places: whole numbers that count from 1.
func places(rows []Listed, others int) bool {
	return slices.ContainsFunc(rows, func(r Listed) bool { return r.Rating == 1 }) && !slices.ContainsFunc(rows, func(r Listed) bool {
		return r.Rating != float64(int(r.Rating)) || int(r.Rating) > max(2*(len(rows)+others), 20)
	})
}
