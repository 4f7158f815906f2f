package spreadsheet

import (
	"slices"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// maxBadRows is how many a table may have. Past that it is not read any further.
const maxBadRows = 10_000

// BadRows gathers what is wrong with a table's rows. Its zero value is empty.
type BadRows struct{ rows []*fault.Error }

// Add records a row's fault.
func (b *BadRows) Add(line int, cause *fault.Error) {
	if !b.hopeless() {
		row := fault.Invalid("", "error.row", "Line", line, "Cause", cause)
		row.Line = line
		b.rows = append(b.rows, row)
	}
}

func (b *BadRows) hopeless() bool { return len(b.rows) > maxBadRows }

// List has every bad row, by line.
func (b *BadRows) List() []*fault.Error {
	return slices.SortedStableFunc(slices.Values(b.rows), func(a, b *fault.Error) int { return a.Line - b.Line })
}

// Err is the refusal of the table, or nil if no row is bad.
func (b *BadRows) Err() error {
	if len(b.rows) == 0 {
		return nil
	}
	refusal := fault.Invalid("", "error.bad_rows", "Count", len(b.rows))
	if b.hopeless() {
		refusal = fault.Invalid("", "error.too_many_bad_rows", "Max", maxBadRows)
	}
	refusal.Causes = b.List()
	return refusal
}

// Unless is [BadRows.Err] for a caller who may have chosen to skip the bad rows.
func (b *BadRows) Unless(skipped bool) error {
	if skipped && !b.hopeless() {
		return nil
	}
	return b.Err()
}
