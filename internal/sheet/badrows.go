package sheet

import "github.com/zaryclub/zary/internal/fault"

// A file that is wrong throughout would otherwise get an answer as long as itself.
const maxListed = 20

// BadRows gathers what is wrong with a table's rows. Its zero value is empty.
type BadRows struct {
	count  int
	listed []*fault.Error
}

// Add records a row's fault.
func (b *BadRows) Add(line int, cause *fault.Error) {
	if b.count++; b.count <= maxListed {
		b.listed = append(b.listed, fault.Invalid("", "error.row", "Line", line, "Cause", cause))
	}
}

// Err is the refusal of the table, or nil if no row is bad.
func (b *BadRows) Err() error {
	if b.count == 0 {
		return nil
	}
	refusal := fault.Invalid("", "error.bad_rows", "Count", b.count)
	refusal.Causes = b.listed
	return refusal
}
