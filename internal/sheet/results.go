package sheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/usertext"
)

// Results is a results table.
type Results struct {
	// Names are the players, each spelt as in their first row.
	Names []string
	// Matches are in the order in which they count: by time, then by line.
	Matches []Match
}

// Match is a row of a results table.
type Match struct {
	Line     int
	PlayedAt time.Time
	// Winner and Loser index [Results.Names].
	Winner, Loser int
	Length        int
}

// Options say what a file cannot.
type Options struct {
	// Zone is where the times are local; nil means UTC.
	Zone      *time.Location
	DateOrder DateOrder
	// Latest, unless zero, makes a bad row of a match played after it.
	Latest time.Time
}

var resultColumns = []column{
	{"column.date", []string{"date", "дата", "playedat", "playedon", "matchdate", "dateplayed", "датаматча", "датаигры", "datetime", "датаивремя", "played", "when", "day", "день"}},
	{"column.winner", []string{"winner", "победитель", "winnername", "выиграл", "выигравший", "победил", "won", "wonby"}},
	{"column.loser", []string{"loser", "проигравший", "losername", "проиграл", "побежденный", "looser", "lost"}},
	{"column.length", []string{"length", "длина", "matchlength", "длинаматча", "matchto", "playedto", "матчдо", "доочков", "до", "len", "points", "очки", "очков", "pts"}},
}

// ReadResults reads a table with a date, a winner, a loser and a length in each
// row. It refuses the whole file if any row is bad, naming the lines.
func ReadResults(file []byte, options Options) (Results, error) {
	if order := options.DateOrder; order != DetectOrder && order != DayFirst && order != MonthFirst {
		return Results{}, fault.Invalid("date_order", "error.one_of", "Choices", DayFirst+", "+MonthFirst)
	}
	text, err := decode(file)
	if err != nil {
		return Results{}, err
	}
	t, err := findTable(text, resultColumns)
	if err != nil {
		return Results{}, err
	}
	r := resultsReader{zone: cmp.Or(options.Zone, time.UTC), dates: map[string]reading{}, spelt: map[string]int{}, keyed: map[string]int{}}
	if r.order, err = r.settleOrder(t, options.DateOrder); err != nil {
		return Results{}, err
	}
	var bad BadRows
	for line, cells := range t.rows() {
		match, problem := r.match(cells)
		if problem == nil && !options.Latest.IsZero() && match.PlayedAt.After(options.Latest) {
			problem = fault.Invalid("", "error.in_the_future")
		}
		if match.Line = line; problem != nil {
			bad.Add(line, problem)
		} else {
			r.Matches = append(r.Matches, match)
		}
	}
	if err := bad.Err(); err != nil {
		return Results{}, err
	}
	if len(r.Matches) == 0 {
		return Results{}, fault.Invalid("", "error.table_no_rows")
	}
	slices.SortFunc(r.Matches, func(a, b Match) int { return cmp.Or(a.PlayedAt.Compare(b.PlayedAt), a.Line-b.Line) })
	return r.Results, nil
}

type resultsReader struct {
	Results
	zone  *time.Location
	order DateOrder
	// A table repeats its dates and names, so each spelling is read once.
	dates        map[string]reading
	spelt, keyed map[string]int
}

func (r *resultsReader) date(cell string) reading {
	known, ok := r.dates[cell]
	if !ok {
		known = readDate(cell, r.zone)
		r.dates[strings.Clone(cell)] = known
	}
	return known
}

// settleOrder goes by the first date that can be read only one way. Where none
// can and it matters, it refuses to guess.
func (r *resultsReader) settleOrder(t table, given DateOrder) (DateOrder, error) {
	if given != DetectOrder {
		return given, nil
	}
	var ambiguous error
	for line, cells := range t.rows() {
		switch date := r.date(cells[0]); {
		case date.dayFirst.Equal(date.monthFirst):
		case date.monthFirst.IsZero():
			return DayFirst, nil
		case date.dayFirst.IsZero():
			return MonthFirst, nil
		case ambiguous == nil:
			ambiguous = fault.Invalid("date_order", "error.table_date_order", "Line", line, "Value", cells[0])
		}
	}
	return DayFirst, ambiguous
}

var lengthPattern = regexp.MustCompile(`(?i)^'?(?:до|to)?\s*(\d+(?:[.,]\d+)?(?:e\+?\d+)?)[\s-]*(?:p|pts?|points?|pointer|оч\pL*)?\.?$`)

// readLength is 0 for what is not a whole number of points.
func readLength(cell string) int {
	if n := number(cell); n != 0 {
		return n
	}
	found := lengthPattern.FindStringSubmatch(norm.NFKC.String(cell))
	if found == nil {
		return 0
	}
	n, err := strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64)
	if err != nil || n != math.Trunc(n) || n > cube.MaxLength {
		return 0
	}
	return int(n)
}

func (r *resultsReader) match(cells []string) (m Match, problem *fault.Error) {
	for i, cell := range cells {
		if cell == "" {
			return m, fault.Invalid("", "error.row_missing", "Column", resultColumns[i].name)
		}
	}
	date := r.date(cells[0])
	if m.PlayedAt = date.dayFirst; r.order == MonthFirst {
		m.PlayedAt = date.monthFirst
	}
	if m.PlayedAt.Year() < 1900 {
		return m, fault.Invalid("", "error.row_date", "Value", usertext.Excerpt(cells[0]))
	}
	if m.Winner, problem = r.player(cells[1], resultColumns[1].name); problem != nil {
		return m, problem
	}
	if m.Loser, problem = r.player(cells[2], resultColumns[2].name); problem != nil {
		return m, problem
	}
	if m.Winner == m.Loser {
		return m, fault.Invalid("", "error.same_player")
	}
	if m.Length = readLength(cells[3]); m.Length < 1 || m.Length > cube.MaxLength {
		return m, fault.Invalid("", "error.row_length", "Value", usertext.Excerpt(cells[3]), "Max", cube.MaxLength)
	}
	return m, nil
}

func (r *resultsReader) player(cell string, column i18n.Key) (int, *fault.Error) {
	if index, ok := r.spelt[cell]; ok {
		return index, nil
	}
	name, err := usertext.Name("", cell, usertext.MaxName)
	if problem, ok := fault.As(err); ok {
		return 0, fault.Invalid("", "error.row_name", "Column", column, "Cause", problem)
	}
	key := usertext.Key(name)
	index, ok := r.keyed[key]
	if !ok {
		index = len(r.Names)
		r.Names, r.keyed[key] = append(r.Names, strings.Clone(name)), index
	}
	r.spelt[strings.Clone(cell)] = index
	return index, nil
}
