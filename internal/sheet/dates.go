package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/wallclock"
)

// DateOrder says how to read a date such as 03/04/2026.
type DateOrder string

// The orders.
const (
	// DetectOrder takes the order from the table's other dates.
	DetectOrder DateOrder = ""
	DayFirst    DateOrder = "dmy"
	MonthFirst  DateOrder = "mdy"
)

// reading is what a cell may mean. Both times are the same unless the order
// matters; one that is zero is not a date when read that way.
type reading struct{ dayFirst, monthFirst time.Time }

var (
	clockPattern   = regexp.MustCompile(`(?i)(?:^|[\sT,]+)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*([ap]m)?\s*(Z|UTC|[+-]\d\d(?::?\d\d)?)?$`)
	numericPattern = regexp.MustCompile(`^(\d{1,4})([./-]) ?(\d{1,2})[./-] ?(\d{1,4})(?: ?г)?\.?$`)
	compactPattern = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	serialPattern  = regexp.MustCompile(`^\d{5}(?:[.,]\d+)?$`)
	wordPattern    = regexp.MustCompile(`\d+|\pL+`)
)

func readDate(cell string, zone *time.Location) reading {
	cell = strings.TrimPrefix(strings.Join(strings.Fields(cell), " "), "'")
	if t, err := time.Parse(time.RFC3339, cell); err == nil {
		return reading{t, t}
	}
	if serialPattern.MatchString(cell) {
		t := fromSerial(cell, zone)
		return reading{t, t}
	}
	day, clock := cell, clockPattern.FindStringSubmatch(cell)
	if clock != nil {
		day = strings.TrimSuffix(cell, clock[0])
	}
	r := readDay(day)
	return reading{onClock(r.dayFirst, clock, zone), onClock(r.monthFirst, clock, zone)}
}

// fromSerial reads a spreadsheet's count of days.
func fromSerial(cell string, zone *time.Location) time.Time {
	serial, _ := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	days, fraction := math.Modf(serial)
	day := time.Date(1899, time.December, 30+int(days), 0, 0, int(math.Round(fraction*86400)), 0, time.UTC)
	if fraction == 0 {
		return wallclock.Noon(day, zone)
	}
	return wallclock.In(day, zone)
}

func readDay(text string) reading {
	both := func(t time.Time) reading { return reading{t, t} }
	if m := compactPattern.FindStringSubmatch(text); m != nil {
		return both(calendar(m[1], number(m[2]), m[3]))
	}
	m := numericPattern.FindStringSubmatch(text)
	switch {
	case m == nil:
		return both(readWords(text))
	case len(m[1]) == 4:
		return both(calendar(m[1], number(m[3]), m[4]))
	}
	r := reading{calendar(m[4], number(m[3]), m[1]), calendar(m[4], number(m[1]), m[3])}
	if m[2] == "." && !r.dayFirst.IsZero() {
		return both(r.dayFirst) // where dots are used, the day comes first
	}
	return r
}

var monthNames = [12][]string{
	{"jan", "янв"}, {"feb", "фев"}, {"mar", "мар"}, {"apr", "апр"}, {"may", "май", "мая"}, {"jun", "июн"},
	{"jul", "июл"}, {"aug", "авг"}, {"sep", "сен"}, {"oct", "окт"}, {"nov", "ноя"}, {"dec", "дек"},
}

// readWords reads a date with a month's name, as in "Fri, March 27th, 2026".
func readWords(text string) time.Time {
	var numbers []string
	month := 0
	for _, word := range wordPattern.FindAllString(strings.ToLower(text), -1) {
		if word[0] >= '0' && word[0] <= '9' {
			numbers = append(numbers, word)
		}
		for i, prefixes := range monthNames {
			for _, prefix := range prefixes {
				if strings.HasPrefix(word, prefix) {
					month = i + 1
				}
			}
		}
	}
	switch {
	case len(numbers) != 2:
		return time.Time{}
	case len(numbers[0]) == 4:
		return calendar(numbers[0], month, numbers[1])
	}
	return calendar(numbers[1], month, numbers[0])
}

// calendar is midnight UTC of a day, or zero if there is no such day.
func calendar(yearText string, month int, dayText string) time.Time {
	year, day := number(yearText), number(dayText)
	if len(yearText) == 2 {
		if year += 1900; year < 1969 { // as POSIX reads two digits
			year += 100
		}
	}
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < 1900 || t.Year() != year || int(t.Month()) != month || t.Day() != day {
		return time.Time{}
	}
	return t
}

// onClock adds what clockPattern found to a day.
func onClock(day time.Time, clock []string, zone *time.Location) time.Time {
	if day.IsZero() {
		return day
	}
	if clock == nil {
		return wallclock.Noon(day, zone)
	}
	hour, minute, second, half, offset := number(clock[1]), number(clock[2]), number(clock[3]), strings.ToLower(clock[4]), clock[5]
	if hour > 23 || minute > 59 || second > 59 || half != "" && hour > 12 {
		return time.Time{}
	}
	if half != "" {
		if hour %= 12; half == "pm" {
			hour += 12
		}
	}
	wall := day.Add(time.Duration(hour*3600+minute*60+second) * time.Second)
	switch {
	case offset != "":
		return wall.Add(-offsetOf(offset))
	case wall.Equal(day):
		return wallclock.Noon(day, zone) // spreadsheets write a plain date as midnight
	}
	return wallclock.In(wall, zone)
}

func offsetOf(text string) time.Duration {
	digits := strings.ReplaceAll(text[1:], ":", "") + "0000"
	offset := time.Duration(number(digits[:2]))*time.Hour + time.Duration(number(digits[2:4]))*time.Minute
	if text[0] == '-' {
		return -offset
	}
	return offset
}

// number is 0 for what is not one.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
