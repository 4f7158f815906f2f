package spreadsheet

import "github.com/zaryclub/zary/internal/platform/fault"

// verdict is what came of reading a row. The zero value says that it was taken.
type verdict struct {
	finding finding
	problem *fault.Error
}

type finding int

// A row that is not taken may still prove to be a header or, unless the table is at fault, a remark.
const (
	rowTaken finding = iota
	tableAtFault
	rowAtFault
	rowOfOtherGame
)

// blameRow makes a bad row of a problem, unless it is that the table is too long. With no problem, the row is taken.
func blameRow(problem *fault.Error) verdict {
	if problem == nil || problem == errTooLong {
		return blameTable(problem)
	}
	return verdict{rowAtFault, problem}
}

// blameTable refuses the whole table for a problem. With no problem, the row is taken.
func blameTable(problem *fault.Error) verdict {
	if problem == nil {
		return verdict{}
	}
	return verdict{tableAtFault, problem}
}
