package spreadsheet

import "github.com/zaryclub/zary/internal/platform/fault"

// verdict is what came of reading a row. The zero value says that it was taken.
type verdict struct {
	finding finding
	problem *fault.Error
}

type finding int

// All but the first may yet turn out to be a header, and the last two a remark.
const (
	rowTaken finding = iota
	tableAtFault
	rowAtFault
	rowOfOtherGame
)

// blameRow takes the row if there is no problem. The row that passes a limit is not to blame for it.
func blameRow(problem *fault.Error) verdict {
	if problem == nil || problem == errTooLong {
		return blameTable(problem)
	}
	return verdict{rowAtFault, problem}
}

// blameTable takes the row if there is no problem.
func blameTable(problem *fault.Error) verdict {
	if problem == nil {
		return verdict{}
	}
	return verdict{tableAtFault, problem}
}
