package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/zaryclub/zary/internal/platform/usertext"
)

// memo reads each spelling once, since a long table repeats its cells.
type memo[T any] struct {
	read func(string) T
	seen map[string]T
}

func newMemo[T any](read func(string) T) *memo[T] { return &memo[T]{read, map[string]T{}} }

func (m *memo[T]) of(cell string) T {
	value, ok := m.seen[cell]
	if !ok {
		if value = m.read(cell); len(m.seen) < 100_000 && len(cell) < 100 {
			m.seen[strings.Clone(cell)] = value
		}
	}
	return value
}

var pointsPattern = regexp.MustCompile(`(?i)^'?(?:match to|матч до|до|to)?\s*\+?(\d+(?:[.,]\d+)?(?:e\+?\d+)?)[\s-]*(?:p|pts?|points?|pointer|point match|оч\pL*|о)?\.?$`)

// readPoints reads a length or a score. It is -1 for what is not a whole number of points.
func readPoints(cell string) int {
	found := pointsPattern.FindStringSubmatch(norm.NFKC.String(usertext.Clip(cell, 40)))
	if found == nil {
		return -1
	}
	n, err := strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64)
	if err != nil || math.Abs(n-math.Round(n)) > 1e-9 || n > 1e6 {
		return -1
	}
	return int(math.Round(n))
}

var (
	groupedPattern = regexp.MustCompile(`^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$|^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$`)
	numberPattern  = regexp.MustCompile(`^\+?\d+(?:\.\d+)?(?:[eE]\+?\d+)?$`)
)

// readNumber reads a rating or a count, with either decimal mark and any grouping of thousands.
// Nobody is rated 1.5, so 1,500 and 1.500 are both fifteen hundred; 950.125 is not so grouped.
func readNumber(cell string) (float64, bool) {
	text := strings.NewReplacer(" ", "", "'", "", "’", "").Replace(norm.NFKC.String(usertext.Clip(cell, 40)))
	text = strings.TrimRight(text, "?*") // marks of a provisional rating
	if at := strings.IndexAny(text, ",."); groupedPattern.MatchString(text) && (at < 3 || len(text) > at+4) {
		text = strings.ReplaceAll(text, text[at:at+1], "")
	}
	text = strings.Replace(text, ",", ".", 1)
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && numberPattern.MatchString(text)
}

func among(cell, words string) bool {
	for word := range strings.SplitSeq(words, " ") {
		if cell == "" || strings.EqualFold(cell, word) {
			return cell != ""
		}
	}
	return false
}

func saysYes(cell string) bool { return among(cell, "yes y true 1 да истина + x х ✓ ✔") }
func saysNo(cell string) bool  { return among(cell, "no n false 0 нет ложь - – —") }
func saysWon(cell string) bool { return among(cell, "w win won победа выигрыш") }
func saysLost(cell string) bool {
	return among(cell, "l loss lost поражение проигрыш")
}
