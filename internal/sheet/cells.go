package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/usertext"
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

// readScore reads both sides' points, such as 7:3 or 7–3.
func readScore(cell string) [2]int {
	cell = strings.TrimSuffix(dashes.Replace(strings.TrimPrefix(cell, "'")), ":00") // a spreadsheet takes 7:3 for a time
	if i := strings.IndexAny(cell, ":-/"); i >= 0 {
		return [2]int{readPoints(strings.TrimSpace(cell[:i])), readPoints(strings.TrimSpace(cell[i+1:]))}
	}
	return [2]int{-1, -1}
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

func saysYes(cell string) bool { return among(cell, "yes y true 1 да истина") }
func saysNo(cell string) bool  { return among(cell, "no n false 0 нет ложь") }

var gamesByName = sync.OnceValue(func() map[string]engine.Variant {
	games := map[string]engine.Variant{"backgammon": engine.Short, "короткие": engine.Short, "длинные": engine.Long}
	for _, v := range engine.Variants() {
		games[headerKey(string(v))] = v
		for _, l := range i18n.Languages() {
			games[headerKey(l.T("variant."+string(v)))] = v
		}
	}
	return games
})

// games picks the rows of one game, where a table names them.
type games struct {
	wanted engine.Variant
	spelt  *memo[engine.Variant]
	// other is a game that was passed over.
	other engine.Variant
}

func newGames(wanted engine.Variant) games {
	return games{wanted: wanted, spelt: newMemo(func(cell string) engine.Variant { return gamesByName()[headerKey(cell)] })}
}

func (g *games) picks(cell string) bool {
	if cell == "" || isDigit(cell[0]) {
		return true
	}
	v := g.spelt.of(cell)
	if g.wanted == "" {
		g.wanted = v
	}
	if v != "" && v != g.wanted {
		g.other = v
	}
	return v == "" || v == g.wanted
}

// check refuses a table of several games if none was asked for, and one that lacks the game that was.
func (g *games) check(asked engine.Variant, picked int) error {
	if g.other != "" && (asked == "" || picked == 0) {
		return fault.Invalid("variant", "error.table_games", "Game", i18n.Key("variant."+string(g.other)))
	}
	return nil
}
