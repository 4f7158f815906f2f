package spreadsheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/textfile"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// This file finds what a table leaves open. Each refusal names the option that settles it.

var givenNamePattern = regexp.MustCompile(`^\p{Lu}[\pL. -]*$`)

// garbledPattern fits what the wrong code page makes of a Russian name: a sign or a stray letter for its capital, or accents only.
var garbledPattern = regexp.MustCompile(`^(?:[^\pL\x00-\x7f\x{a0}«“‘№–—]|[ѕјћќўџ])|[À-ÿĞİŞğış]{4}|\x{fffd}`)

// garbled finds the first name that a wrong code page has spoilt, in a grid that has the table's columns.
func (t *table) garbled(g grid) (line, column int, found bool) {
	for _, l := range g.under(t.headerLine) {
		for _, c := range t.at.named() {
			if garbledPattern.MatchString(strings.TrimSpace(cellOf(l.Cells, t.at[c]))) {
				return l.Number, t.at[c], true
			}
		}
	}
	return 0, 0, false
}

// askAboutEncoding asks if the first names are garbled, and shows one as the likely encodings have it. If the user has named
// the encoding, that is only a warning.
func (t *table) askAboutEncoding(o Options, l *Layout) error {
	line, column, found := t.garbled(t.grid)
	if !found || t.encoding == "" || strings.HasPrefix(t.encoding, "utf-") {
		return nil
	}
	nameIn := func(g grid) string { return usertext.Excerpt(cellOf(g.line(line).Cells, column)) }
	var likely []string
	other := o
	for _, other.Encoding = range textfile.Cyrillic() {
		grids, _, _ := openGrids(t.file, t.kind, other) // there are none if it cannot be read so
		for _, g := range grids {
			if _, _, spoilt := t.garbled(g); g.delimiter == t.delimiter && !spoilt {
				likely = append(likely, other.Encoding+": "+nameIn(g))
			}
		}
	}
	refusal := fault.Invalid("encoding", "error.import_garbled", "Line", line, "Name", nameIn(t.grid), "Choices", cmp.Or(strings.Join(likely, "; "), strings.Join(textfile.Encodings(), ", ")))
	if o.Encoding == "" {
		return refusal
	}
	l.Warnings = append(l.Warnings, refusal)
	return nil
}

// askAboutHeader asks about a column that is not read and may have been meant to be, unless the columns have been chosen.
// It suggests an answer in the table's meanings.
func (t *table) askAboutHeader() error {
	if t.chosen || t.header == nil {
		return nil
	}
	anyRow := func(holds func(row) bool) bool {
		return slices.ContainsFunc(t.under(t.headerLine), func(l Line) bool { return holds(row{table: t, cells: l.Cells}) })
	}
	names, guessed := lo.Map(t.at.named(), func(c Column, _ int) int { return t.at[c] }), slices.Clone(t.meanings)
	for i := range t.header {
		if twin := slices.IndexFunc(t.header[:i], func(cell string) bool { return filled(cell) && usertext.Key(cell) == usertext.Key(t.header[i]) }); twin >= 0 && guessed[i] == Unused {
			guessed[i] = guessed[twin]
		}
	}
	if twin := slices.IndexFunc(guessed[names[0]+1:], func(c Column) bool { return c == guessed[names[0]] }) + names[0] + 1; twin > names[0] &&
		anyRow(func(r row) bool { return filled(r.cell(twin)) }) {
		copy(t.meanings, guessed)
		return fault.Invalid("columns", "error.import_side_by_side", "Line", t.headerLine, "Header", t.title(twin), "Place", Letter(twin), "Choice", choiceOf(guessed))
	}
	for i, cell := range t.header {
		if taken := t.at[ratingPoints]; taken >= 0 && t.meanings[i] == Unused && rivals(headerKey(cell), headerKey(t.header[taken])) && anyRow(func(r row) bool { return r.hasRatingAt(i) }) {
			a, b := min(i, taken), max(i, taken)
			return fault.Invalid("columns", "error.import_two_ratings", "Header", t.title(a), "Place", Letter(a), "OtherHeader", t.title(b), "OtherPlace", Letter(b))
		}
	}
	split := func(r row) bool {
		return !slices.ContainsFunc(names, func(i int) bool {
			return filled(cellOf(t.header, i+1)) || r.cell(i) == "" || strings.Contains(r.cell(i), " ") || !givenNamePattern.MatchString(strings.TrimSpace(r.cell(i+1)))
		})
	}
	if !t.at.has(givenName, surname) && anyRow(split) {
		for _, i := range names {
			t.meanings[i+1] = namePart
		}
		return fault.Invalid("columns", "error.import_split_names", "Place", Letter(names[0]+1), "Choice", choiceOf(t.meanings))
	}
	return nil
}

func rivals(key, taken string) bool {
	return key == taken || undated(taken) != taken && undated(key) == undated(taken) ||
		among(undated(taken), "рейтинг rating") && among(key, newRating)
}

// hasRatingAt tells another rating from a place or a change, which is much smaller.
func (r row) hasRatingAt(i int) bool {
	taken, _ := readNumber(r.get(ratingPoints))
	other, ok := readNumber(r.cell(i))
	return ok && other != taken && other > taken/2
}

func (t *table) title(i int) string { return cmp.Or(usertext.Excerpt(cellOf(t.header, i)), Letter(i)) }

// askAboutLengths asks whether the winners' scores may stand for lengths, unless they are all odd or all the same, and
// one is at least 5. Lower ones may be the scores of teams. The map gives the first line of each score.
func askAboutLengths(scores map[int]int) error {
	all := slices.Sorted(maps.Keys(scores))
	if all == nil {
		return nil
	}
	doubtful := all[len(all)-1]
	if even := slices.IndexFunc(all, func(n int) bool { return n%2 == 0 }); even >= 0 && len(all) > 1 {
		doubtful = all[even]
	} else if doubtful >= 5 {
		return nil
	}
	return fault.Invalid("length", "error.import_length_or_score", "Line", scores[doubtful], "Points", doubtful)
}

// askAboutPoints asks whether a column such as "Points" is the length, if it has only what a win might earn and either has a 2,
// or another length was given.
func (r *resultsReader) askAboutPoints(t *table) error {
	if t.chosen || !t.at.has(length) || !r.vague.of(cellOf(t.header, t.at[length])) {
		return nil
	}
	if slices.Max(lo.Keys(r.lengths)) > 3 || !r.lengths[2] && (r.Length == 0 || r.lengths[r.Length]) {
		return nil
	}
	return fault.Invalid("columns", "error.import_points_earned", "Header", t.title(t.at[length]), "Place", Letter(t.at[length]))
}

// halved drops the second row of each match that is listed twice. With sides, that row must have the players the other way round.
func halved(matches []ResultRow, sides bool) []ResultRow {
	type key struct {
		at                                int64
		winner, loser, length, loserScore int
	}
	unpaired := map[key][2]int{}
	return slices.DeleteFunc(matches, func(m ResultRow) bool {
		k := key{m.PlayedAt.Unix(), m.Winner, m.Loser, m.Length, m.LoserScore}
		waiting, own, other := unpaired[k], lo.Ternary(sides, m.side, 0), lo.Ternary(sides, 1-m.side, 0)
		paired := waiting[other] > 0
		if paired {
			waiting[other]--
		} else {
			waiting[own]++
		}
		unpaired[k] = waiting
		return paired
	})
}

// mirrored reports whether matches are there again with the sides exchanged, as in a log that has
// a row for each player, and too often for rematches.
func mirrored(matches []ResultRow) bool {
	const sample = 20_000
	first := matches[:min(len(matches), sample)]
	return 4*(len(first)-len(halved(slices.Clone(first), true))) >= len(first)
}

// places reports whether a list's ratings are its players' places: whole numbers that count from 1.
func places(rows []Listed, others int) bool {
	return slices.ContainsFunc(rows, func(r Listed) bool { return r.Rating == 1 }) && !slices.ContainsFunc(rows, func(r Listed) bool {
		return r.Rating != float64(int(r.Rating)) || int(r.Rating) > max(2*(len(rows)+others), 20)
	})
}
