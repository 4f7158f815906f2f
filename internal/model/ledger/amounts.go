package ledger

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// The reasons why typed text is not an amount.
var (
	ErrNotNumber = errors.New("not a number of points")
	ErrFraction  = errors.New("a fraction, or thousands that are not in threes")
	// ErrAmbiguous is for such as 1.000, which is a thousand to some and one to others.
	ErrAmbiguous = errors.New("a point that may mark thousands or a fraction")
	ErrTooLarge  = errors.New("too large")
)

var (
	plainAmount   = regexp.MustCompile(`^\d+$`)
	groupedAmount = regexp.MustCompile(`^[1-9]\d{0,2}(( \d{3})+|(,\d{3})+|(['’]\d{3})+|(\.\d{3}){2,})$`)
	onePoint      = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	markedAmount  = regexp.MustCompile(`^[ ,.'’]*\d[\d ,.'’]*$`)
	groupMarks    = strings.NewReplacer(" ", "", ",", "", ".", "", "'", "", "’", "")
)

// ParseAmount reads whole points as people type them, with or without marks between the thousands. Empty text is 0.
func ParseAmount(text string) (int64, error) {
	switch text = strings.Join(strings.Fields(text), " "); { // Fields also takes no-break and thin spaces
	case text == "":
		return 0, nil
	case plainAmount.MatchString(text) || groupedAmount.MatchString(text):
		n, err := strconv.ParseInt(groupMarks.Replace(text), 10, 64)
		if err != nil {
			return 0, ErrTooLarge
		}
		return n, nil
	case onePoint.MatchString(text):
		return 0, ErrAmbiguous
	case markedAmount.MatchString(text):
		return 0, ErrFraction
	}
	return 0, ErrNotNumber
}
