package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Runs writes some rising numbers as "2-40, 43". It stops after so many runs.
func Runs(numbers []int, most int) string {
	var parts []string
	for i := 0; i < len(numbers); i++ {
		if len(parts) == most {
			return strings.Join(parts, ", ") + "…"
		}
		start := i
		for i+1 < len(numbers) && numbers[i+1] <= numbers[i]+1 {
			i++
		}
		if parts = append(parts, strconv.Itoa(numbers[start])); numbers[i] > numbers[start] {
			parts[len(parts)-1] += "-" + strconv.Itoa(numbers[i])
		}
	}
	return strings.Join(parts, ", ")
}

// ParseRuns reads what [Runs] writes, or "all" or "none", as a test of a line.
func ParseRuns(field, text string) (has func(line int) bool, _ error) {
	if text == "all" || text == "none" {
		return func(int) bool { return text == "all" }, nil
	}
	var runs [][2]int
	for part := range strings.SplitSeq(text, ",") {
		if part = strings.TrimSpace(part); number(part) > 0 {
			part += "-" + part
		}
		from, to := Hints{Rows: part}.lines()
		if from > to || part == "" {
			return nil, fault.Invalid(field, "error.import_bad_range", "Value", usertext.Excerpt(part))
		}
		runs = append(runs, [2]int{from, to})
	}
	return func(line int) bool {
		return slices.ContainsFunc(runs, func(run [2]int) bool { return line >= run[0] && line <= run[1] })
	}, nil
}
