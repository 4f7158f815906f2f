package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// outcome is what a score says.
type outcome struct {
	// points are in the order of the table, each -1 unless it is given.
	points   [2]int
	walkover bool
	// awarded is the side, counted from 1, that has the plus of +:-.
	awarded int
}

var (
	noPoints        = [2]int{-1, -1}
	walkoverPattern = regexp.MustCompile(`(?i)^([^\pL]*?)[\s,(]*(?:w/?o|w\.o|walkover|forfeit|т/?п|т\.п|неявка|тех(?:н|нич\pL*)?\.?(?: ?(?:пор|поб)\pL*)?)\.?\)?$`)
	fractionPattern = regexp.MustCompile(`^[01][.,]\d{2,}$`)
	asDatePattern   = regexp.MustCompile(`^[3-5]\d{4}$|^\d\d?[-. ]\pL{3,4}\.?$|^\pL{3}[-. ]\d\d?$|^\d\d?[./]\d\d?[./]\d{4}$`)
	targetPattern   = regexp.MustCompile(`(?i)(?:^|[\s(])(?:до|to) ?(\d+)(?:$|[,;)]| ?(?:оч|p|\())`)
)

// readScore reads both sides' points, such as 7:3 or 7–3, and any mark of a walkover.
func readScore(cell string) outcome {
	o := outcome{points: noPoints}
	cell = dashes.Replace(strings.TrimPrefix(usertext.Clip(cell, 60), "'"))
	if found := walkoverPattern.FindStringSubmatch(cell); found != nil {
		cell, o.walkover = found[1], true
	}
	if strings.Count(cell, ":") == 2 { // a spreadsheet takes 7:3 for a time
		cell = strings.TrimSuffix(cell, ":00")
	}
	switch i, signs := strings.IndexAny(cell, ":-/"), strings.ReplaceAll(cell, " ", ""); {
	case among(signs, "+:- +/-"):
		o.walkover, o.awarded = true, 1
	case among(signs, "-:+ -/+"):
		o.walkover, o.awarded = true, 2
	case i >= 0:
		o.points = [2]int{readPoints(strings.TrimSpace(cell[:i])), readPoints(strings.TrimSpace(cell[i+1:]))}
	case fractionPattern.MatchString(cell):
		o.points = hoursAndMinutes(cell)
	}
	return o
}

// hoursAndMinutes gets a score back from the fraction of a day that a workbook stores for a time.
func hoursAndMinutes(cell string) [2]int {
	const mostPoints = 25
	days, _ := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	minutes := int(math.Round(days * 24 * 60))
	points := [2]int{minutes / 60, minutes % 60}
	// Half a point is a draw, and a whole one a win.
	if math.Abs(days*24*60-float64(minutes)) > 0.01 || max(points[0], points[1]) > mostPoints || math.Mod(days, 0.5) == 0 {
		return noPoints
	}
	return points
}

// readTarget finds the length in a match's format, such as "до 7". It is -1 where there is none.
func readTarget(cell string) int {
	if found := targetPattern.FindStringSubmatch(usertext.Excerpt(cell)); found != nil {
		cell = found[1]
	}
	return readPoints(cell)
}
