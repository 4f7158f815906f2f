package spreadsheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// DateOrder says how to read a date such as 03/04/26.
type DateOrder string

const (
	// DetectOrder takes the order from the table's other dates.
	DetectOrder DateOrder = ""
	DayFirst    DateOrder = "dmy"
	MonthFirst  DateOrder = "mdy"
	YearFirst   DateOrder = "ymd"
	// Swapped mends a table that a spreadsheet has read in the wrong order: it exchanged day and
	// month where that made a date, and left the rest as text.
	Swapped DateOrder = "swapped"
)

// DateOrders lists the orders that can be asked for.
func DateOrders() []DateOrder { return []DateOrder{DayFirst, MonthFirst, YearFirst, Swapped} }

func (d day) in(order DateOrder) time.Time {
	switch t := d.dayFirst; {
	case order == MonthFirst:
		return d.monthFirst
	case order == YearFirst:
		return d.yearFirst
	case order == Swapped && d.fixed && t.Day() <= 12:
		return time.Date(t.Year(), time.Month(t.Day()), int(t.Month()), 0, 0, 0, 0, time.UTC)
	case order == Swapped && t.IsZero():
		return d.monthFirst
	}
	return d.dayFirst
}

// spelling is a way in which a table writes a day, with the line where it first does.
type spelling struct {
	day
	text string
	line int
}

// stamp is a date cell, before the table's order is known.
type stamp struct {
	day *spelling
	clock
	// year is given to a day that is written without one.
	year int16
	// given says that the cell was empty, and [Hints.Date] stands in for it.
	given bool
}

// diary reads a table's dates. A table repeats its days, so each spelling is read once.
type diary struct {
	from1904  bool
	byText    map[string]*spelling
	spellings []*spelling
	clocks    *memo[*clock]
}

func newDiary(t *table) diary {
	return diary{from1904: t.from1904, byText: map[string]*spelling{}, clocks: newMemo(readClock)}
}

func (d *diary) read(cell string, line int) (stamp, *fault.Error) {
	text, c, ok := splitClock(cell, d.clocks)
	s := d.byText[text]
	if s == nil && ok {
		s = &spelling{readDay(text, d.from1904), strings.Clone(text), line}
		if ok = !s.none(); ok {
			d.byText[s.text], d.spellings = s, append(d.spellings, s)
		}
	}
	if !ok {
		return stamp{}, fault.Invalid("", "error.row_date", "Value", usertext.Excerpt(cell))
	}
	return stamp{day: s, clock: c}, nil
}

// settle finds the order of the dates from those that can be read only one way. Where they
// leave a doubt that matters, it refuses to guess. It is empty if no date depends on it.
func (d *diary) settle(given DateOrder) (DateOrder, error) {
	loose := lo.Filter(d.spellings, func(s *spelling, _ int) bool { return !s.fixed })
	if len(loose) == 0 {
		return DetectOrder, nil
	} else if given != DetectOrder {
		return given, nil
	}
	first := func(holds func(*spelling) bool) *spelling {
		if i := slices.IndexFunc(loose, holds); i >= 0 {
			return loose[i]
		}
		return nil
	}
	byDay := first(func(s *spelling) bool { return s.monthFirst.IsZero() && !s.dayFirst.IsZero() })
	byMonth := first(func(s *spelling) bool { return s.dayFirst.IsZero() && !s.monthFirst.IsZero() })
	both := func(s *spelling) bool { return !s.dayFirst.IsZero() && !s.monthFirst.IsZero() }
	doubtful := first(func(s *spelling) bool { return both(s) && !s.dotted && s.dayFirst != s.monthFirst })
	ask := func(key string, s *spelling, args ...any) error {
		return fault.Invalid("date_order", key, append(args, "Line", s.line, "Value", usertext.Excerpt(s.text))...)
	}
	order := DayFirst
	if byMonth != nil {
		order = MonthFirst
	}
	switch {
	case first(func(s *spelling) bool { return s.yearFirst.IsZero() }) == nil && 2*extent(loose, YearFirst) < extent(loose, order):
		return "", ask("error.import_year_first", loose[0])
	case byDay != nil && byMonth != nil:
		return "", ask("error.import_both_orders", byDay, "OtherLine", byMonth.line, "OtherValue", usertext.Excerpt(byMonth.text))
	case byDay == nil && byMonth == nil && doubtful != nil:
		return "", ask("error.import_date_order", doubtful)
	case first(both) == nil && d.looksSwapped(order):
		return "", ask("error.import_swapped", cmp.Or(byDay, byMonth, loose[0]))
	}
	return order, nil
}

// extent is the time from the first day to the last. Read in a wrong order, one season spans decades.
func extent(spellings []*spelling, order DateOrder) time.Duration {
	days := lo.Filter(lo.Map(spellings, func(s *spelling, _ int) time.Time { return s.in(order) }), func(t time.Time, _ int) bool { return !t.IsZero() })
	if len(days) == 0 {
		return 1
	}
	return slices.MaxFunc(days, time.Time.Compare).Sub(slices.MinFunc(days, time.Time.Compare))
}

// looksSwapped reports whether all real dates are early in a month, and run better when exchanged.
func (d *diary) looksSwapped(order DateOrder) bool {
	disorder := func(order DateOrder) int {
		var steps [3]int
		for i := 1; i < len(d.spellings); i++ {
			steps[d.spellings[i].in(order).Compare(d.spellings[i-1].in(order))+1]++
		}
		return min(steps[0], steps[2])
	}
	return !slices.ContainsFunc(d.spellings, func(s *spelling) bool { return s.fixed && s.dayFirst.Day() > 12 }) && disorder(Swapped) < disorder(order)
}

func (s stamp) at(order DateOrder, zone *time.Location) (time.Time, *fault.Error) {
	day := s.day.in(order)
	if s.day.yearless && !day.IsZero() {
		day = calendar(strconv.Itoa(int(s.year)), int(day.Month()), strconv.Itoa(day.Day()))
	}
	if day.IsZero() {
		return day, fault.Invalid("", "error.row_date_order", "Value", usertext.Excerpt(s.day.text), "Order", string(cmp.Or(order, DayFirst)))
	}
	return s.on(day, cmp.Or(zone, time.UTC)), nil
}
