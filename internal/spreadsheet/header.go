package spreadsheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// How many rows with something in them may stand above the header.
const maxTitleRows = 50

// readHead keeps the first rows of a grid that have something in them, from a line on.
func (g *grid) readHead(from int) error {
	return g.rows(func(line int, cells []string) bool {
		if line >= from && slices.ContainsFunc(cells, filled) {
			g.head = append(g.head, Line{line, slices.Clone(cells)})
		}
		return len(g.head) <= maxTitleRows+linesBelow
	})
}

func (g grid) under(line int) []Line {
	return lo.Filter(g.head, func(l Line, _ int) bool { return l.Number > line })
}

// line has no cells if the head lacks it.
func (g grid) line(number int) Line {
	l, _ := lo.Find(g.head, func(l Line) bool { return l.Number == number })
	return Line{number, l.Cells}
}

func widthOf(cells []string) int {
	return lo.CountBy(cells, filled)
}

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

func isDate(cell string) bool {
	text, _, ok := splitClock(strings.TrimSpace(cell), newMemo(readClock))
	d := readDay(text, false)
	return ok && !d.none() && !d.yearless
}

// headed makes the table under a header, which may be empty. Picked columns get their meanings first, and the rest by their headers.
func headed(g grid, k kind, top Line, picks []pick) (*table, error) {
	t := &table{grid: g, kind: k, headerLine: top.Number, header: top.Cells}
	width, below := len(top.Cells), g.under(top.Number)
	for _, line := range below {
		for i, cell := range line.Cells {
			if filled(cell) {
				width = max(width, i+1)
			}
		}
	}
	t.meanings = slices.Repeat([]Column{Unused}, width)
	err := t.choose(picks)
	// Names are looked for in columns of numbers only if they are nowhere else.
	for _, anywhere := range []bool{false, true} {
		h := newHeader(t.header, t.meanings)
		for i := range t.header {
			h.nameless = append(h.nameless, !anywhere && len(below) > 0 && !slices.ContainsFunc(below, func(l Line) bool { return i < len(l.Cells) && hasLetter(l.Cells[i]) }))
		}
		t.missing = k.locate(h)
		if t.at = h.at; t.complete() {
			break
		}
	}
	for c, i := range t.at {
		if i >= 0 && t.meanings[i] == Unused {
			t.meanings[i] = Column(c)
		}
	}
	if (t.at.has(firstPlayer) || t.at.has(matchID)) && t.suggest(wonOrLost, func(cell string) bool { return saysWon(cell) || saysLost(cell) }) {
		t.at[wonOrLost] = slices.Index(t.meanings, wonOrLost)
	}
	return t, err
}

func (t *table) found() int {
	return lo.CountBy(t.at[:], func(i int) bool { return i >= 0 })
}

func (t *table) complete() bool { return len(t.missing) == 0 }

// beats prefers the fuller header, so that a title such as "Players" is not taken for one.
func (t *table) beats(other *table) bool {
	if other == nil {
		return t.found() > 0
	}
	loose := t.delimiter == ' ' && other.delimiter != ' ' && other.complete()
	return !loose && cmp.Or(len(other.missing)-len(t.missing), t.found()-other.found(), widthOf(t.header)-widthOf(other.header)) > 0
}

// recognise finds the row that is most like a header, counting both known and picked headers. It returns nil if none is.
func recognise(grids []grid, k kind, picks []pick) (best *table) {
	for _, g := range grids {
		var own *table
		for _, line := range g.head[:min(len(g.head), maxTitleRows+1)] {
			named := lo.Filter(picks, func(p pick, _ int) bool {
				return slices.ContainsFunc(line.Cells, func(cell string) bool { return len(p.place) > 2 && headerKey(cell) == headerKey(p.place) })
			})
			if t, _ := headed(g, k, line, named); t.beats(own) && (t.complete() || !slices.ContainsFunc(line.Cells, isDate)) {
				own = t
			}
			if own != nil && own.complete() && own.found() > 2 { // Any later header begins another block.
				return own
			}
		}
		// Words with spaces between them are a header only if they leave no doubt.
		if own != nil && (g.delimiter != ' ' || own.complete() && own.found() > 1) && own.beats(best) {
			best = own
		}
	}
	return best
}

// fullest picks the delimiter that gives the most rows of equal width, and returns its grid with the first such row.
func fullest(grids []grid) (best grid, first Line) {
	best, most := grids[0], 0
	for _, g := range grids {
		rows := lo.GroupBy(g.head, func(l Line) int { return len(l.Cells) })
		for _, line := range g.head {
			if n := len(rows[len(line.Cells)]); n > most && widthOf(line.Cells) > 1 && (most == 0 || g.delimiter != ' ') {
				best, first, most = g, line, n
			}
		}
	}
	return best, first
}

// findHeader finds a table's grid, its header, which is empty if it has none, and its [Layout.Signature].
func findHeader(grids []grid, k kind, o Options) (_ grid, header Line, key string) {
	for _, g := range grids {
		for _, line := range g.head {
			_, known := o.Remembered[signature(line.Cells)]
			if known && (o.Header == nil && !g.beginsAbove(line.Number, true) || o.Header != nil && *o.Header == line.Number) {
				return g, line, signature(line.Cells)
			}
		}
	}
	picks, _ := parseChoice(o.Columns, k) // findTable reports a bad choice
	g, first := fullest(grids)
	t := recognise(grids, k, picks)
	if t != nil && o.Header == nil && t.beginsAbove(t.headerLine, t.complete()) {
		g, first = fullest([]grid{t.grid})
		t = nil
	} else if t != nil && (t.complete() || t.found() > 1 || widthOf(t.header) > 1) {
		g, first = t.grid, Line{t.headerLine, t.header}
	}
	// A row of words that we do not know is a header if there are numbers under it.
	numbers := slices.ContainsFunc(g.under(first.Number), func(l Line) bool { return widthOf(l.Cells) > 1 && !onlyWords(l.Cells) })
	switch {
	case o.Header != nil:
		header = g.line(*o.Header)
	case t != nil && t.headerLine == first.Number || numbers && onlyWords(first.Cells) && !slices.ContainsFunc(first.Cells, isDate):
		header = first
	}
	if header.Cells != nil {
		return g, header, signature(header.Cells)
	}
	return g, header, lo.Ternary(k.headerless, "", "shape:"+shapeOf(first.Cells))
}

// shapeOf has a letter for each cell: d for a date, n for a number and t for the rest. Notes at the end are left out.
func shapeOf(cells []string) string {
	return strings.TrimRight(strings.Join(lo.Map(cells, func(cell string, _ int) string {
		return lo.If(isDate(cell), "d").ElseIf(startsWithDigit(cell), "n").Else("t")
	}), ""), "t")
}

// likeMatch reports whether a row has two cells that may be names, and a date or a number.
func likeMatch(cells []string) bool {
	names := lo.CountBy(cells, func(cell string) bool { return hasLetter(cell) && !startsWithDigit(cell) && !isDate(cell) })
	return names >= 2 && shapeOf(cells) != ""
}

// beginsAbove reports whether matches stand above a header, which then is not the table's first line. A complete header
// gives way only to rows that are shaped like its own and have no header of their own.
func (g grid) beginsAbove(header int, complete bool) bool {
	for _, above := range g.head {
		shape := shapeOf(above.Cells)
		switch {
		case above.Number >= header || complete && onlyWords(above.Cells) && widthOf(above.Cells) > 2:
			return false
		case !likeMatch(above.Cells):
		case !complete && strings.Contains(shape, "d"), slices.ContainsFunc(g.under(header), func(l Line) bool { return shapeOf(l.Cells) == shape }):
			return true
		}
	}
	return false
}

func startsWithDigit(cell string) bool { return cell != "" && isDigit(cell[0]) }

// onlyWords reports whether a row has several cells, none of which begins with a digit.
func onlyWords(cells []string) bool {
	return !slices.ContainsFunc(cells, startsWithDigit) && widthOf(cells) > 1
}

// lack asks for what a table is missing, and suggests meanings from what its columns hold.
func (t *table) lack() error {
	switch missing := t.missing; {
	case len(missing) == 0:
		return nil
	case missing[0] == date && lo.CountBy(missing, func(c Column) bool { return c != length }) == 1 && !t.suggest(date, isDate):
		return fault.Invalid("date", "error.import_no_date")
	case slices.Equal(missing, []Column{length}):
		return fault.Invalid("length", "error.import_no_length")
	case slices.Contains(missing, secondPlayer) && t.suggestPairs():
		return fault.Invalid("columns", "error.import_two_rows", "Place", Letter(slices.Index(t.meanings, matchID)))
	}
	t.suggestPlayers()
	for _, c := range t.missing {
		switch c {
		case date:
			t.suggest(c, isDate)
		case firstScore, secondScore:
			t.suggest(c, isPoints)
		case length, ratingPoints:
			t.suggest(c, func(cell string) bool { _, ok := readNumber(cell); return ok && (c == length) == (len(cell) < 3) })
		case score:
			t.suggest(c, func(cell string) bool { return readScore(cell).points != noPoints })
		default:
			t.suggest(c, hasLetter)
		}
	}
	// A question mark stands for each column that there is no guess for.
	choice := choiceOf(t.meanings)
	for _, c := range lo.Without(t.missing, t.meanings...) {
		choice = strings.TrimPrefix(choice+","+c.String()+":?", ",")
	}
	if t.header == nil && !t.chosen {
		return fault.Invalid("columns", "error.import_no_header", "Columns", t.kind.needs, "Choice", choice)
	}
	return fault.Invalid("columns", "error.import_no_column", "Columns", columnNames(t.missing), "Needs", t.kind.needs, "Choice", choice)
}

func isPoints(cell string) bool { return len(cell) < 3 && readPoints(cell) >= 0 }

// suggestPlayers asks for two players in place of a winner and a loser, if they share a cell, or if two columns may be their scores.
func (t *table) suggestPlayers() {
	if !slices.Contains(t.missing, winner) || !slices.Contains(t.missing, loser) {
		return
	}
	below := t.under(t.headerLine)
	// A column of numbers before the first name may count the rows.
	scores := lo.CountBy(lo.DropWhile(lo.FirstOrEmpty(below).Cells, func(cell string) bool { return !hasLetter(cell) }), isPoints)
	switch {
	case t.suggest(bothPlayers, func(cell string) bool { return hasLetter(cell) && versusPattern.MatchString(cell) }):
		t.missing = append(lo.Without(t.missing, winner, loser), bothPlayers)
	case scores == 2 && t.header == nil:
		t.missing = append(lo.Without(t.missing, winner, loser, length), firstPlayer, secondPlayer, firstScore, secondScore)
	}
}

// suggest gives a meaning to the first free column in which most cells fit it, unless it has one already.
func (t *table) suggest(c Column, fits func(string) bool) bool {
	below := t.under(t.headerLine)
	for i, meaning := range t.meanings {
		fitting := lo.Filter(below, func(l Line, _ int) bool { return i < len(l.Cells) && fits(strings.TrimSpace(l.Cells[i])) })
		if meaning == Unused && !slices.Contains(t.meanings, c) && 2*len(fitting) > len(below) {
			t.meanings[i] = c
		}
	}
	return slices.Contains(t.meanings, c)
}
