package spreadsheet

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// clock is a time of day. The zero value is a date alone.
type clock struct {
	// since is counted from midnight: in UTC if the cell gave an offset, and else on the club's wall.
	since time.Duration
	inUTC bool
}

func (c clock) on(day time.Time, zone *time.Location) time.Time {
	switch wall := day.Add(c.since); {
	case c.inUTC:
		return wall
	case c.since%(24*time.Hour) == 0: // spreadsheets write a plain date as midnight
		return wallclock.Noon(wall, zone)
	default:
		return wallclock.In(wall, zone)
	}
}

// splitClock parts a cell into its day and its time.
func splitClock(cell string, clocks *memo[*clock]) (dayText string, c clock, ok bool) {
	cell = strings.TrimPrefix(cell, "'")
	colon := strings.IndexByte(cell, ':')
	if space := strings.LastIndexByte(cell, ' '); colon < 0 && space >= len("1.1.26") && dottedClock(cell[space+1:]) {
		colon = len(cell) - len(".00")
		cell = cell[:colon] + ":" + cell[colon+1:]
	}
	if colon < 0 {
		dayText, c = splitSerial(cell)
		return dayText, c, true
	}
	if day := len(time.DateOnly); len(cell) > len(time.DateTime) && cell[day] == 'T' {
		if t, err := time.Parse(time.RFC3339, cell); err == nil {
			return cell[:day], clock{t.Sub(time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)), true}, true
		}
	}
	start := colon
	for start > 0 && colon-start < 2 && isDigit(cell[start-1]) {
		start--
	}
	read := clocks.of(cell[start:])
	if read == nil || start > 0 && isDigit(cell[start-1]) {
		return "", c, false
	}
	return strings.TrimRight(cell[:start], " T,"), *read, true
}

// dottedClock reports whether text is a time such as 19.30 or 9-30.
func dottedClock(text string) bool {
	mark := len(text) - len(".00")
	return (mark == 1 || mark == 2) && (text[mark] == '.' || text[mark] == '-') && strings.Trim(text[:mark]+text[mark+1:], "0123456789") == ""
}

// splitSerial takes the fraction off a spreadsheet's count of days.
func splitSerial(cell string) (string, clock) {
	const digits = 5
	if len(cell) <= digits+1 || cell[digits] != '.' && cell[digits] != ',' || strings.Trim(cell[:digits]+cell[digits+1:], "0123456789") != "" {
		return cell, clock{}
	}
	fraction, _ := strconv.ParseFloat("0."+cell[digits+1:], 64)
	return cell[:digits], clock{since: time.Duration(fraction * float64(24*time.Hour)).Round(time.Second)}
}

var clockPattern = regexp.MustCompile(`(?i)^(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?[\s\pZ]*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT)?\s*(?:([+-])(\d\d?)(?::?(\d\d))?)?$`)

// readClock is nil for what is no time of day.
func readClock(text string) *clock {
	m := clockPattern.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	hour, minute, second, half := number(m[1]), number(m[2]), number(m[3]), strings.ToLower(m[4])
	if hour > 23 || minute > 59 || second > 59 || half != "" && hour > 12 {
		return nil
	}
	if half != "" {
		if hour %= 12; half == "p" {
			hour += 12
		}
	}
	offset := span(number(m[7]), number(m[8]), 0)
	if m[6] == "-" {
		offset = -offset
	}
	return &clock{span(hour, minute, second) - offset, m[5]+m[6] != ""}
}

func span(hours, minutes, seconds int) time.Duration {
	return time.Duration(hours*3600+minutes*60+seconds) * time.Second
}
