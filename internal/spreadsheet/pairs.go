package spreadsheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// This file reads a table that has a row for each player, in which a match is the two rows with one id.

// pairKey has the date, since ids may begin again each day.
type pairKey struct {
	id, day string
	place   int
}

type pair struct {
	lines []int
	// first is kept until the second row comes.
	first row
}

// pairs gathers the rows of each match.
type pairs struct {
	all map[pairKey]*pair
	// last is the key of the row above, if that is the first of its match.
	last pairKey
	// seconds has the line of each match's second row, by that of its first.
	seconds map[int]int
}

func locatePaired(h *header) []Column {
	h.at[name], h.at[firstPlayer] = max(h.at[name], h.at[firstPlayer]), -1
	if h.take(date, name, game, rated, unrated, walkover, firstScore, score, length); !h.at.has(length) {
		h.take(format)
	}
	switch {
	case h.at.has(firstScore) || h.at.has(score):
		return h.at.lacking(date, name)
	case h.at.has(wonOrLost):
		return h.at.lacking(date, name, length)
	}
	return h.at.lacking(date, name, score)
}

// suggestPairs looks for a column that is headed like a match's id, and has its first value exactly twice.
func (t *table) suggestPairs() bool {
	below := t.under(t.headerLine)
	for i, cell := range t.header {
		headed := among(headerKey(cell), "match matchid matchno matchnumber id матч номерматча idматча номер встреча") || strings.TrimSpace(cell) == "№"
		if headed && t.meanings[i] == Unused && lo.CountBy(below, func(l Line) bool { return cellOf(l.Cells, i) == cellOf(below[0].Cells, i) }) == 2 {
			t.meanings[i] = matchID
			return true
		}
	}
	return false
}

// follows reports whether a row is the second of the match above it. It may then leave its id and its date empty.
func (p *pairs) follows(r row) bool {
	return p.last.id != "" && r.get(name) != "" && cmp.Or(r.get(matchID), p.last.id) == p.last.id
}

// add returns both rows of a match at its second row, and otherwise none.
func (p *pairs) add(r row, when stamp) ([]row, *fault.Error) {
	key := pairKey{strings.Clone(r.get(matchID)), when.day.text, r.at[matchID]}
	if p.follows(r) {
		key.id = p.last.id
	}
	switch p.last = (pairKey{}); {
	case r.get(name) == "":
		return nil, fault.Invalid("", "error.row_missing", "Column", name)
	case key.id == "":
		return nil, fault.Invalid("", "error.row_missing", "Column", matchID)
	}
	found := p.all[key]
	if found == nil {
		r.cells = slices.Clone(r.cells)
		p.all[key], p.last = &pair{[]int{r.line}, r}, key
		return nil, nil
	}
	if found.lines = append(found.lines, r.line); len(found.lines) > 2 {
		return nil, nil
	}
	both := []row{found.first, r}
	found.first, p.seconds[found.lines[0]] = row{}, r.line
	return both, nil
}

// blameUneven makes a bad row of each match that has one row, or more than two. It returns their first lines.
func (p *pairs) blameUneven(bad *BadRows) map[int]bool {
	const mostRuns = 10
	uneven := map[int]bool{}
	for key, found := range p.all {
		if n := len(found.lines); n != 2 {
			uneven[found.lines[0]] = true
			bad.Add(found.lines[0], fault.Invalid("", lo.Ternary(n == 1, "error.row_unpaired", "error.row_overpaired"),
				"Value", usertext.Excerpt(key.id), "Lines", Runs(found.lines, mostRuns)))
		}
	}
	return uneven
}

// ownResult is what a player's row says: their points or the whole score, and W or L if it has a word for either.
func (r row) ownResult() (points, word string) {
	for _, c := range []Column{score, firstScore, wonOrLost} {
		switch cell := r.get(c); {
		case saysWon(cell), c == wonOrLost && saysYes(cell):
			word = "W"
		case saysLost(cell), c == wonOrLost && saysNo(cell):
			word = "L"
		case c != wonOrLost:
			points = cmp.Or(cell, points)
		}
	}
	return points, word
}

// joined is the two rows of a match as one that has both players.
func (r *resultsReader) joined(a, b row) (row, *fault.Error) {
	t := &table{kind: a.kind, chosen: true}
	both := row{t, a.line, make([]string, columns), a.section, a.block}
	put := func(c Column, cell string) { t.at[c], both.cells[c] = int(c), cell }
	differ := func(c Column) *fault.Error {
		return fault.Invalid("", "error.row_pair_differs", "Other", a.line, "Column", c)
	}
	for c := range t.at {
		t.at[c] = -1
	}
	for _, c := range []Column{length, format, game, rated, unrated, walkover} {
		own, other := a.get(c), b.get(c)
		mark := c == unrated || c == walkover
		if !mark && own != "" && other != "" && !strings.EqualFold(own, other) {
			return both, differ(c)
		}
		if mark && (saysYes(other) || r.hints.of(other) != Unused) {
			own = other
		}
		if a.at.has(c) {
			put(c, cmp.Or(own, other))
		}
	}
	own, word := a.ownResult()
	other, otherWord := b.ownResult()
	if word != "" && word == otherWord {
		return both, differ(wonOrLost)
	}
	if r.scores.of(own).walkover || r.scores.of(other).walkover {
		put(walkover, "yes")
	}
	word = cmp.Or(word, map[string]string{"W": "L", "L": "W"}[otherWord])
	switch x, y := r.scores.of(own).points, r.scores.of(other).points; {
	case word == "L" && r.numbers.of(other) >= 0 && r.numbers.of(own) > r.numbers.of(other):
		return both, differ(score)
	case x == noPoints && y == noPoints && own+other != "":
		own += ":" + other
	// Beside a word, both rows may have the winner's score first.
	case x != [2]int{y[1], y[0]} && other != "" && (word == "" || own != "" && x != y):
		return both, differ(score)
	}
	put(firstPlayer, a.get(name))
	put(secondPlayer, b.get(name))
	put(score, own)
	put(wonOrLost, word)
	return both, nil
}
