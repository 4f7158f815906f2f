package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/usertext"
)

// Layout is how a table was understood.
type Layout struct {
	// Sheet is empty unless the file is a workbook.
	Sheet   string
	Columns []Found
	// DateOrder is empty where no date depends on it.
	DateOrder DateOrder
	// Remarks counts the rows that were passed over as headings, totals or notes, and OtherGames
	// those that name another game.
	Remarks, OtherGames int
	// Warnings are doubts that do not refuse the table.
	Warnings []i18n.Phrase
}

// Warn adds a message to the warnings.
func (l *Layout) Warn(key string, args ...any) {
	l.Warnings = append(l.Warnings, fault.Invalid("", key, args...))
}

// Found is a column and the header that it was found by.
type Found struct {
	Column Column
	Header string
}

// table is a grid whose header row has been looked for.
type table struct {
	grid
	kind       kind
	headerLine int
	header     []string
	at         positions
	missing    []Column
	// followed says that there is a row under the header.
	followed bool
	doubts   doubts
	// unread are the other sheets that have rows like this table's, under no such header.
	unread []string
}

// How many rows with something in them may stand above the header.
const maxTitleRows = 50

func (t *table) found() int { return len(sift.Where(t.at[:], func(i int) bool { return i >= 0 })) }

func (t *table) complete() bool { return t.header != nil && t.missing == nil }

// beats prefers the fuller header, so that a title such as "Players" is not taken for one. A second
// complete header of several columns begins another block, and is met later.
func (t *table) beats(other *table) bool {
	if other.header == nil {
		return t.found() > 0
	}
	if other.complete() && other.found() > 2 {
		return false
	}
	width := func(t *table) int { return len(sift.Where(t.header, filled)) }
	loose := t.delimiter == ' ' && other.delimiter != ' ' && other.complete()
	return !loose && cmp.Or(len(other.missing)-len(t.missing), t.found()-other.found(), width(t)-width(other)) > 0
}

func headed(g grid, k kind, line int, cells []string) *table {
	h := newHeader(cells)
	missing := k.locate(h)
	return &table{grid: g, kind: k, headerLine: line, header: slices.Clone(cells), at: h.at, missing: missing}
}

// findHeader finds the row of a grid that is most like the header of a kind of table.
func findHeader(g grid, k kind) (*table, error) {
	best, rows := &table{}, 0
	err := g.rows(func(line int, cells []string) bool {
		if !slices.ContainsFunc(cells, filled) {
			return true
		}
		if t := headed(g, k, line, cells); t.beats(best) {
			best = t
		} else {
			best.followed = true
		}
		rows++
		return rows <= maxTitleRows+1
	})
	return best, err
}

func bestOf(grids []grid, k kind) (*table, error) {
	best := &table{}
	for _, g := range grids {
		t, err := findHeader(g, k)
		if err != nil {
			return nil, err
		}
		// Words with spaces between them are a header only if they leave no doubt.
		if t.header != nil && (g.delimiter != ' ' || t.complete() && t.found() > 1) && t.beats(best) {
			best = t
		}
	}
	switch {
	case best.header == nil:
		return nil, fault.Invalid("", "error.import_no_header", "Columns", k.needs)
	case slices.Equal(best.missing, []Column{length}):
		return nil, fault.Invalid("length", "error.import_no_length", "Line", best.headerLine)
	case best.missing != nil:
		return nil, fault.Invalid("", "error.import_no_column", "Line", best.headerLine, "Columns", columnNames(best.missing))
	}
	return best, nil
}

// bare is a list of names with no header.
func bare(g grid) *table {
	t := &table{grid: g, at: newHeader(nil).at}
	t.at[name] = 0
	return t
}

func (t *table) layout() (l Layout) {
	if t.sheet != nil {
		l.Sheet = usertext.Excerpt(t.sheet.Name)
	}
	if t.unread != nil {
		l.Warn("import.unread_sheets", "Sheets", strings.Join(t.unread, ", "))
	}
	for c, i := range t.at {
		if i >= 0 && i < len(t.header) {
			l.Columns = append(l.Columns, Found{Column(c), usertext.Excerpt(t.header[i])})
		}
	}
	slices.SortFunc(l.Columns, func(a, b Found) int { return t.at[a.Column] - t.at[b.Column] })
	return l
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
	// section is the game that the last heading to name one did.
	section engine.Variant
}

// get is a cell's text, or "" if the table or the row lacks it.
func (r row) get(c Column) string { return r.cell(r.at[c]) }

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return unguard(r.cells[i])
}

// each reads the rows under the header. A row that read refuses may be a remark, which is
// counted, or another header, which is followed; otherwise it is bad, or its fault is the whole table's.
func (t *table) each(o Options, l *Layout, bad *BadRows, read func(row) verdict) (err error) {
	rows, section := 0, engine.Variant("")
	t.doubts = t.findDoubts()
	failure := t.rows(func(line int, cells []string) bool {
		if !slices.ContainsFunc(cells, filled) {
			return true
		}
		heading := row{table: t, line: line, cells: cells}.heads()
		if section = cmp.Or(heading, section); line <= t.headerLine {
			return true
		}
		if rows++; rows%10_000 == 0 && o.Progress != nil {
			o.Progress(rows)
		}
		for _, i := range t.at {
			if i >= 0 && i < len(cells) {
				cells[i] = strings.TrimSpace(cells[i])
			}
		}
		r := row{t, line, cells, section}
		if r.repeatsHeader() {
			return true
		}
		v := cmp.Or(blameRow(r.swallowed()), blameRow(r.overflow()), blameTable(r.doubt()))
		if v.finding == rowTaken {
			v = read(r)
		}
		switch {
		case rows > maxRows:
			err = errTooLong
		case v.finding == rowTaken || r.followHeader():
		case v.finding == tableAtFault:
			err = v.problem
		case heading != "" || r.remark():
			l.Remarks++
		case v.finding == rowOfOtherGame:
			l.OtherGames++
		default:
			bad.Add(line, v.problem)
		}
		return err == nil && !bad.hopeless()
	})
	if bad.hopeless() {
		return bad.Err()
	}
	return cmp.Or(err, workbookRefusal(failure))
}

func (r row) repeatsHeader() bool {
	for _, i := range r.at {
		if i >= 0 && (i >= len(r.header) || !strings.EqualFold(r.cell(i), strings.TrimSpace(r.header[i]))) {
			return false
		}
	}
	return true
}

func (r row) followHeader() bool {
	if r.header == nil {
		return false
	}
	next := headed(r.grid, r.kind, r.line, r.cells)
	if next.complete() {
		next.doubts = next.findDoubts()
		*r.table = *next
	}
	return next.complete()
}

// overflow refuses a row of text in which a name seems to hold the delimiter. That would shift
// its cells, and nothing shows it where names are the last of them.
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

// remark reports whether a row is a total, a comment, or words on their own, such as "Round 2".
func (r row) remark() bool {
	at := slices.IndexFunc(r.cells, filled)
	first := strings.TrimSpace(r.cell(at))
	if totalPattern.MatchString(first) || strings.HasPrefix(first, "# ") || strings.HasPrefix(first, "//") {
		return true
	}
	alone := !slices.ContainsFunc(r.cells[at+1:], filled)
	if !slices.Contains(r.at[:], at) {
		// What is only in columns that we do not read, such as a row's number, is not data.
		return !slices.ContainsFunc(r.at[:], func(i int) bool { return filled(r.cell(i)) }) && !cellsPattern.MatchString(first)
	}
	return alone && at != r.at[name] && at != r.at[givenName] && at != r.at[surname] && (at == 0 || at == r.at[date]) &&
		strings.ContainsFunc(first, unicode.IsLetter) && !cellsPattern.MatchString(first) && readDay(first, false).none()
}
