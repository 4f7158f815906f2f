package spreadsheet

import (
	"slices"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
)

// Hints settle what a file leaves open. The zero value gives none.
type Hints struct {
	// Sheet names one of a workbook's.
	Sheet     string
	DateOrder DateOrder
	// Length is that of the matches for which the table gives none.
	Length int
	// RepeatDates makes an empty date mean the one above it.
	RepeatDates bool
}

// Options are for reading a table.
type Options struct {
	Hints
	// Variant picks the rows to read, where the table names their games.
	Variant engine.Variant
	// Zone is where the times are local; nil means UTC.
	Zone *time.Location
	// Latest, unless zero, makes a bad row of a match played after it.
	Latest time.Time
	// Progress, unless nil, is told now and then how many rows have been read.
	Progress func(rows int)
}

func (h Hints) check() error {
	switch {
	case h.DateOrder != DetectOrder && !slices.Contains(DateOrders(), h.DateOrder):
		return fault.Invalid("date_order", "error.one_of", "Choices", "dmy, mdy, ymd, swapped")
	case h.Length < 0 || h.Length > cube.MaxLength:
		return fault.Invalid("length", "error.between", "Min", 1, "Max", cube.MaxLength)
	}
	return nil
}
