package spreadsheet

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// day is what the spelling of a date may mean: midnight UTC in each order, or zero if it is no
// date when read that way.
type day struct {
	dayFirst, monthFirst, yearFirst time.Time
	// fixed says that the order does not matter.
	fixed bool
	// dotted dates have the day first, unless the table shows otherwise.
	dotted bool
	// yearless dates are put in a leap year until their own is known.
	yearless bool
}

const leapYear = "2000"

func fixedDay(t time.Time) day { return day{dayFirst: t, monthFirst: t, yearFirst: t, fixed: true} }

func (d day) none() bool { return d.dayFirst.IsZero() && d.monthFirst.IsZero() && d.yearFirst.IsZero() }

var (
	numericPattern  = regexp.MustCompile(`^(?:\pL+\.?,? )?(\d{1,4})([.,/ -]) ?(\d{1,2})[.,/ -] ?(\d{1,4})(?: ?г| года)?\.?(?:,? \(?\pL+\.?\)?)?$`)
	yearlessPattern = regexp.MustCompile(`^(?:\pL+\.?,? )?(\d{1,2})([.,/-])(\d{1,2})\.?$`)
	compactPattern  = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	wordPattern     = regexp.MustCompile(`\d+|\pL+`)
	dashes          = strings.NewReplacer("–", "-", "—", "-", "‐", "-", "−", "-")
)

func readDay(text string, from1904 bool) day {
	text = dashes.Replace(norm.NFKC.String(usertext.Clip(text, 60)))
	if serial := number(text); len(text) == 5 && serial >= 10_000 {
		if from1904 {
			serial += 1462
		}
		return fixedDay(time.Date(1899, time.December, 30+serial, 0, 0, 0, 0, time.UTC))
	}
	if m := compactPattern.FindStringSubmatch(text); m != nil {
		return fixedDay(calendar(m[1], number(m[2]), m[3]))
	}
	// A spreadsheet that takes 5.10 for a number shows it as 5.1, which may then be January or October.
	if m := yearlessPattern.FindStringSubmatch(text); m != nil && (m[3] != "1" || m[2] == "/" || m[2] == "-") {
		return day{dayFirst: calendar(leapYear, number(m[3]), m[1]), monthFirst: calendar(leapYear, number(m[1]), m[3]), dotted: m[2] == "." || m[2] == ",", yearless: true}
	}
	m := numericPattern.FindStringSubmatch(text)
	switch {
	case m == nil:
		return readWords(text)
	case len(m[1]) == 4:
		return fixedDay(calendar(m[1], number(m[3]), m[4]))
	}
	return day{
		dayFirst: calendar(m[4], number(m[3]), m[1]), monthFirst: calendar(m[4], number(m[1]), m[3]),
		yearFirst: calendar(m[1], number(m[3]), m[4]), dotted: m[2] == "." || m[2] == ",",
	}
}

var monthNames = [12][]string{
	{"jan", "янв"}, {"feb", "фев"}, {"mar", "мар"}, {"apr", "апр"}, {"may", "май", "мая"}, {"jun", "июн"},
	{"jul", "июл"}, {"aug", "авг"}, {"sep", "сен"}, {"oct", "окт"}, {"nov", "ноя"}, {"dec", "дек"},
}

// readWords reads a date with a month's name, as in "Fri, March 27th, 2026".
func readWords(text string) day {
	var numbers []string
	month := 0
	for _, word := range wordPattern.FindAllString(strings.ToLower(text), -1) {
		if isDigit(word[0]) {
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
	case len(numbers) == 1:
		d := fixedDay(calendar(leapYear, month, numbers[0]))
		d.yearless = true
		return d
	case len(numbers) != 2:
		return day{}
	case len(numbers[0]) == 4:
		return fixedDay(calendar(numbers[0], month, numbers[1]))
	}
	return fixedDay(calendar(numbers[1], month, numbers[0]))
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

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// number is 0 for what is not one.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
