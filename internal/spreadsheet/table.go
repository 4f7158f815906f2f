package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// table is a grid with its header, and the meanings of its columns.
type table struct {
	grid
	file      []byte
	signature string
	kind      kind
	// header is nil, and headerLine 0, if there is none.
	headerLine int
	header     []string
	// meanings has one for each column, and at says where each meaning first stands.
	meanings []Column
	at       positions
	missing  []Column
	// chosen is set if the user has named some columns, and remembered if options come from an earlier table.
	chosen, remembered bool
	// unread are the other sheets that have something in them.
	unread []string
}

// filled is false for an empty cell, and for a part of a rule or a fence.
func filled(cell string) bool {
	return strings.ContainsFunc(cell, func(r rune) bool {
		return !unicode.IsSpace(r) && !strings.ContainsRune("-:=+`|─—", r) && (r < 0x80 || !unicode.Is(unicode.Cf, r))
	})
}

// row is a line under the header.
type row struct {
	*table
	line  int
	cells []string
	// section is the game named by the nearest heading above that names one.
	section engine.Variant
	// block is the nearest title above, if it stands under other rows and may begin something else.
	block *block
}

var versusPattern = regexp.MustCompile(`(?i)\s(?:-|:|vs?\.?|против)\s|[–—]`)

// get is a cell's text joined with any name parts on its right, or "" if the table or the row lacks it.
func (r row) get(c Column) string {
	i := r.at[c]
	text := r.cell(i)
	if (c == firstPlayer || c == secondPlayer) && r.at[firstPlayer] == r.at[secondPlayer] {
		return strings.TrimSpace(append(versusPattern.Split(text, 2), "")[c-firstPlayer])
	}
	for i++; i > 0 && i < len(r.meanings) && r.meanings[i] == namePart; i++ {
		text = strings.TrimSpace(text + " " + r.cell(i))
	}
	return text
}

func (r row) cell(i int) string { return cellOf(r.cells, i) }

// each reads the rows under the header, of one table after another where several stand side by side.
func (t *table) each(o Options, l *Layout, bad *BadRows, read func(row) verdict) error {
	if err := t.askAboutEncoding(o, l); err != nil {
		return err
	}
	if err := t.askAboutHeader(); err != nil {
		return err
	}
	sides, err := t.sides()
	if err != nil {
		return err
	}
	w := walk{Options: o, layout: l, bad: bad, read: read, beside: len(sides) > 1}
	w.from, w.to = o.lines()
	for _, at := range sides {
		side := *t
		side.at, w.section, w.block, w.elsewhere = at, "", nil, false
		failure := t.rows(func(line int, cells []string) bool {
			err = w.step(&side, line, cells)
			return err == nil && line < w.to && !bad.hopeless()
		})
		if bad.hopeless() {
			return bad.Err()
		}
		if err := cmp.Or(err, workbookRefusal(failure)); err != nil {
			return err
		}
	}
	return nil
}

// walk goes down a table.
type walk struct {
	Options
	layout   *Layout
	bad      *BadRows
	read     func(row) verdict
	from, to int
	// beside says that the lines are shared with another table.
	beside bool

	rows    int
	section engine.Variant
	block   *block
	// lastTaken is the line of the last row that was read. Elsewhere says that a table of another kind has begun.
	lastTaken int
	elsewhere bool
}

// step reads a row. One that is refused may be a remark, which is counted, or another header, which is
// followed; otherwise it is bad, or its fault is the whole table's.
func (w *walk) step(t *table, line int, cells []string) error {
	if line > w.to || !slices.ContainsFunc(cells, filled) {
		return nil
	}
	heading := row{table: t, line: line, cells: cells}.heads()
	if w.beside && line < t.headerLine && widthOf(cells) > 1 {
		heading = row{table: t, cells: cells}.titleOver()
	}
	if w.section = cmp.Or(heading, w.section); line <= t.headerLine {
		if line < t.headerLine && w.Header == nil && w.Rows == "" && likeMatch(cells) {
			w.layout.Warn("import.above_header", "Line", line)
		}
		return nil
	}
	if w.rows++; w.rows > maxRows {
		return errTooLong
	} else if w.rows%10_000 == 0 && w.Progress != nil {
		w.Progress(w.rows)
	}
	for _, i := range t.at {
		if i >= 0 && i < len(cells) {
			cells[i] = strings.TrimSpace(cells[i])
		}
	}
	r := row{t, line, cells, w.section, w.block}
	if w.passesOver(r) {
		return nil
	}
	v := cmp.Or(blameRow(r.swallowed()), blameRow(r.overflow()))
	if v.finding == rowTaken {
		v = w.read(r)
	}
	switch {
	case v.finding == rowTaken:
		w.lastTaken = line
	case !w.beside && r.followHeader():
		w.block = nil
	case v.finding == tableAtFault:
		return v.problem
	case heading != "" || r.remark():
		w.layout.Remarks++
		if w.block = nil; heading == "" && w.lastTaken > 0 && w.Rows == "" {
			w.block = r.blockUnder()
		}
	case v.finding == rowOfOtherGame:
		w.layout.OtherGames++
	case w.lastTaken > 0 && w.Rows == "" && r.unknownHeader():
		return askAboutBlock(line, r.get(date))
	default:
		w.bad.Add(line, v.problem)
	}
	return nil
}

// passesOver reports whether a row is a header, is outside the range, or belongs to another table.
func (w *walk) passesOver(r row) bool {
	if r.repeatsHeader() {
		w.elsewhere, w.block = false, nil
		return true
	}
	if w.beside {
		return r.line < w.from || !slices.ContainsFunc(r.at.named(), func(c Column) bool { return filled(r.get(c)) })
	}
	if !onlyWords(r.cells) && !w.elsewhere {
		return r.line < w.from
	}
	words := r.headerWords()
	switch afterGap := w.lastTaken > 0 && r.line > w.lastTaken+1; {
	case words < 2 && !afterGap, words == 0 && !r.unknownHeader():
		return w.elsewhere || r.line < w.from
	case r.followHeader():
		w.elsewhere, w.block = false, nil
	case !w.elsewhere && r.line >= w.from && w.lastTaken > 0:
		w.elsewhere = true
		w.layout.Warn("import.other_table", "Line", r.line)
	default:
		return w.elsewhere || r.line < w.from
	}
	return true
}

var headerWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for c, headers := range headersOf() {
		if Column(c) >= registerNumber && Column(c) <= finalPlace {
			continue
		}
		for _, key := range headers {
			words[key] = len(key) > 2
		}
	}
	return words
})

// headerWords counts the cells that could head a column of any kind of table.
func (r row) headerWords() int {
	return lo.CountBy(r.cells, func(cell string) bool { return headerWords()[headerKey(cell)] })
}

// unknownHeader reports whether a row has words in all the columns that are read, even where the date should be.
func (r row) unknownHeader() bool {
	return r.at.has(date) && !slices.ContainsFunc(r.at[:], func(i int) bool {
		return i >= 0 && (!hasLetter(r.cell(i)) || strings.ContainsFunc(r.cell(i), unicode.IsDigit))
	})
}

func (r row) repeatsHeader() bool {
	for _, i := range r.at {
		if i >= 0 && (i >= len(r.header) || !strings.EqualFold(r.cell(i), strings.TrimSpace(r.header[i]))) {
			return false
		}
	}
	return true
}

// followHeader makes the row the table's header from here on, if it names all the columns that are needed.
func (r row) followHeader() bool {
	if r.header == nil && r.kind.headerless {
		return false
	}
	next, _ := headed(r.grid, r.kind, Line{r.line, slices.Clone(r.cells)}, nil) // which can fail only for picks
	if next.complete() {
		*r.table = *next
	}
	return next.complete()
}

// overflow refuses a row with more cells than the header, as when a name has a comma in it. It matters only where
// names come last: elsewhere the shifted cells are refused anyway.
func (r row) overflow() *fault.Error {
	if r.sheet != nil || len(r.cells) <= len(r.header) || r.header == nil || !slices.ContainsFunc(r.cells[len(r.header):], filled) {
		return nil
	}
	last := Column(slices.Index(r.at[:], slices.Max(r.at[:])))
	if r.delimiter == ' ' || slices.Contains([]Column{winner, loser, firstPlayer, secondPlayer, name, givenName, surname, ratingPoints, format}, last) {
		return fault.Invalid("", "error.row_overflows")
	}
	return nil
}

var (
	totalPattern = regexp.MustCompile(`(?i)^(?:(?:(?:grand |sub)?totals?|итого|всего)(?:[\s:.]|$)|(?:sum|count|average|итог|сумма|среднее)(?::|$))`)
	cellsPattern = regexp.MustCompile(`[,;\t|].*[,;\t|].*[,;\t|]|\d[-./]\d+[-./]\d+[,;\t|]`)
)

func isComment(text string) bool {
	return strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "//")
}

// remark reports whether a row is a total, a comment, or words on their own, such as "Round 2".
func (r row) remark() bool {
	at := slices.IndexFunc(r.cells, filled)
	first := strings.TrimSpace(r.cell(at))
	if totalPattern.MatchString(first) || isComment(first) {
		return true
	}
	alone := !slices.ContainsFunc(r.cells[at+1:], filled)
	if !slices.Contains(r.at[:], at) {
		// What is only in columns that we do not read, such as a row's number, is not data.
		return !slices.ContainsFunc(r.at[:], func(i int) bool { return filled(r.cell(i)) }) && !cellsPattern.MatchString(first)
	}
	return alone && at != r.at[name] && at != r.at[givenName] && at != r.at[surname] && (at == 0 || at == r.at[date]) &&
		strings.ContainsFunc(first, unicode.IsLetter) && !cellsPattern.MatchString(first) && !isDate(first)
}

func (t *table) namesAt(i int) bool {
	return i < len(t.meanings) && (t.meanings[i].holdsNames() || t.meanings[i] == winner)
}

var swallowedPattern = regexp.MustCompile(`\n(?:[^\n]*[,;\t|])?\d+[-./]\d+[-./]\d+[,;\t|][^\n]*[,;\t|]`)

// swallowed refuses a row in which two stray quotes have made one cell of all the lines between them.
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
