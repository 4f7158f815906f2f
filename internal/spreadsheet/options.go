package spreadsheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Hints settle what a file leaves open. The zero value gives none.
type Hints struct {
	Habits
	// Sheet names one of a workbook's, and Encoding that of a text file.
	Sheet, Encoding string
	// Header is the line of the header, or 0 for a table that has none.
	Header *int
	// Rows is a range of lines, such as 5-120. Either end may be left out.
	Rows string
	// Date, as YYYY-MM-DD, is that of the matches for which the table gives none.
	Date string
	// Year is that of the first date, where dates are written without one.
	Year int
	// UnratedLines are the matches that do not count, as in "2-4,9". It may be "none", or "all" for all that have a note.
	UnratedLines string
}

// Habits are the hints that hold for every file with the same header. The tags are part of the stored format.
type Habits struct {
	// Columns says what some or all of the columns are, as in "date:A,winner:Champion".
	Columns   string    `json:"columns,omitempty"`
	DateOrder DateOrder `json:"date_order,omitempty"`
	// Length is that of the matches for which the table gives none. With LengthFromScore it is the winner's score.
	Length          int  `json:"length,omitempty"`
	LengthFromScore bool `json:"length_from_score,omitempty"`
	// RepeatDates makes an empty date mean the one above it.
	RepeatDates bool `json:"repeat_dates,omitempty"`
	// Listed says how many times the table has each match.
	Listed Times `json:"listed,omitempty"`
}

// Times is how often a table lists each match.
type Times string

// A log may have each match Twice, once for each of its players.
const (
	Once  Times = "once"
	Twice Times = "twice"
)

// or fills in from earlier habits whatever these leave open.
func (h Habits) or(earlier Habits) Habits {
	if h.Length == 0 && !h.LengthFromScore {
		h.Length, h.LengthFromScore = earlier.Length, earlier.LengthFromScore
	}
	h.Columns, h.DateOrder, h.Listed = cmp.Or(h.Columns, earlier.Columns), cmp.Or(h.DateOrder, earlier.DateOrder), cmp.Or(h.Listed, earlier.Listed)
	h.RepeatDates = h.RepeatDates || earlier.RepeatDates
	return h
}

// Options are for reading a table.
type Options struct {
	Hints
	// Remembered are the habits of earlier tables, by their [Layout.Signature].
	Remembered map[string]Habits
	// Variant picks the rows to read, where the table names their games.
	Variant engine.Variant
	// Numbered lets a roster have a column of register numbers.
	Numbered bool
	// Zone is where the times are local; nil means UTC.
	Zone *time.Location
	// Latest, unless zero, makes a bad row of a match played after it.
	Latest time.Time
	// Progress, unless nil, is told now and then how many rows have been read.
	Progress func(rows int)
}

var rangePattern = regexp.MustCompile(`^(\d{0,9}) *[-:] *(\d{0,9})$`)

// lines is the range of rows. It is empty if the hint cannot be read.
func (h Hints) lines() (from, to int) {
	ends := rangePattern.FindStringSubmatch(cmp.Or(dashes.Replace(strings.TrimSpace(h.Rows)), "-"))
	if ends == nil {
		return 1, 0
	}
	return number(ends[1]), cmp.Or(number(ends[2]), math.MaxInt)
}

func (h Hints) check() error {
	const firstYear, lastYear = 1900, 9999
	_, badDate := time.Parse(time.DateOnly, h.Date)
	switch from, to := h.lines(); {
	case h.DateOrder != DetectOrder && !slices.Contains(DateOrders(), h.DateOrder):
		return fault.Invalid("date_order", "error.one_of", "Choices", "dmy, mdy, ymd, swapped")
	case h.Listed != "" && h.Listed != Once && h.Listed != Twice:
		return fault.Invalid("listed", "error.one_of", "Choices", "once, twice")
	case h.Length < 0 || h.Length > cube.MaxLength:
		return fault.Invalid("length", "error.between", "Min", 1, "Max", cube.MaxLength)
	case h.Header != nil && (*h.Header < 0 || *h.Header > maxRows):
		return fault.Invalid("header", "error.between", "Min", 0, "Max", maxRows)
	case h.Year != 0 && (h.Year < firstYear || h.Year > lastYear):
		return fault.Invalid("year", "error.between", "Min", firstYear, "Max", lastYear)
	case h.Date != "" && (badDate != nil || readDay(h.Date, false).none()):
		return fault.Invalid("date", "error.import_bad_date", "Value", usertext.Excerpt(h.Date))
	case from > to:
		return fault.Invalid("rows", "error.import_bad_range", "Value", usertext.Excerpt(h.Rows))
	}
	return nil
}
