package spreadsheet

import (
	"math"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// newYearJump is how far dates must jump against their table's direction to be in another year, and not just out of order.
const newYearJump = 100

const yearDays = 366

// addYears gives a year to the dates that have none, going down a table from the year of its first date. A date with a
// year sets it for those under it.
func addYears(stamps []stamp, order DateOrder, year int) error {
	if !slices.ContainsFunc(stamps, func(s stamp) bool { return s.day.yearless }) {
		return nil
	}
	forwards, last, turned := direction(stamps, order), 0, false
	for i, s := range stamps {
		day := s.day.in(order)
		switch {
		case day.IsZero():
			continue
		case !s.day.yearless:
			year = day.Year()
		case year == 0:
			return fault.Invalid("year", "error.import_no_year", "Line", s.day.line, "Value", usertext.Excerpt(s.day.text))
		case last > 0 && forwards*(last-day.YearDay()) > newYearJump:
			year, turned = year+forwards, true
		case turned && forwards*(day.YearDay()-last) > yearDays-newYearJump/2: // a late row from just before the turn of the year
			year -= forwards
		}
		stamps[i].year, last = int16(min(year, math.MaxInt16)), day.YearDay() //nolint:gosec // it is in range
	}
	return nil
}

// direction is -1 for a table that has its newest dates first, and otherwise 1.
func direction(stamps []stamp, order DateOrder) int {
	ahead, back := 0, 0
	for i := 1; i < len(stamps); i++ {
		switch step := (stamps[i].day.in(order).YearDay() - stamps[i-1].day.in(order).YearDay() + yearDays) % yearDays; {
		case step > yearDays-newYearJump:
			back++
		case step > 0:
			ahead++
		}
	}
	return lo.Ternary(back > ahead, -1, 1)
}
