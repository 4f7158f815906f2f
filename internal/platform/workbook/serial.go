package workbook

import (
	"strconv"
	"strings"
	"time"
)

const secondsInDay = 24 * 60 * 60

// serial turns the ISO 8601 text of a date cell, in ODS or strict XLSX, into the count of days that other workbooks
// store. Excel writes 19:30 there as 19:29:59.99999999999680250, and some libraries add a Z to what is still the
// wall clock's time. Any other text is left as it is.
func (w Workbook) serial(stored string) string {
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if w.From1904 {
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	text := strings.TrimSuffix(strings.TrimSpace(stored), "Z")
	for _, layout := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if wall, err := time.Parse(layout, text); err == nil {
			seconds := wall.Round(time.Second).Unix() - epoch.Unix()
			return strconv.FormatFloat(float64(seconds)/secondsInDay, 'f', -1, 64)
		}
	}
	return stored
}
