package web

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// number is -1, which every use case refuses, for what is not a whole number.
func number(text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return -1
	}
	return n
}

func numberOrZero(text string) int { return int(number(cmp.Or(strings.TrimSpace(text), "0"))) }

// numberOrUsual is for a field in which use cases take 0 for the usual value. Only an empty field asks
// for that, and a typed 0 is refused.
func numberOrUsual(text string) int {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	return int(cmp.Or(number(text), -1))
}

// numbers reads a list such as "11, 9, 7".
func numbers(text string) (list []int) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/", r) }) {
		list = append(list, int(number(part)))
	}
	return list
}

func blankIfZero[N int | int64](n N) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatInt(int64(n), 10)
}

// yesOrNo is nil for what is usual.
func yesOrNo(value string) *bool {
	if value == "" {
		return nil
	}
	return new(value == "yes")
}
