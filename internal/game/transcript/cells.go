package transcript

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

// Cells that are not turns.
const (
	wins  match.Type = "wins"
	loses match.Type = "loses" // or resigns
)

var keywords = map[string]match.Type{
	"doubles": match.Double, "redoubles": match.Double, "beavers": match.Beaver, "raccoons": match.Raccoon,
	"takes": match.Take, "accepts": match.Take,
	"drops": match.Drop, "passes": match.Drop, "rejects": match.Drop, "refuses": match.Drop,
	"wins": wins, "loses": loses, "losses": loses, "resigns": loses, "resigned": loses,
}

// cell is what one player did, as a row of the file has it.
type cell struct {
	kind match.Type
	dice string
	// text is what follows the dice or the keyword.
	text      string
	line, row int
	// after is where the player's checkers stand once the play is made, in a file that says so in place of its steps.
	after *[engine.Bar + 1]int

	// column is where it starts, and indent how far that is from the row's number.
	column, indent int
	// index is its place among the cells of its line, and alone says that it is the only one.
	index int
	alone bool
	seat  cube.Seat
}

func (c cell) isTurn() bool { return c.kind != wins && c.kind != loses }

var (
	rowNumber = regexp.MustCompile(`^(\d{1,5})\)`)
	throw     = regexp.MustCompile(`^(\d)-?(\d):`)
	pileMove  = regexp.MustCompile(`^[xX]\d`)
	figure    = regexp.MustCompile(`\d+`)
)

// figure is the number in a cell such as "Doubles => 4" or "Wins 2 points".
func (c cell) figure() (int64, bool) {
	digits := figure.FindString(c.text)
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil && digits != "" {
		return 0, false
	}
	return n, digits != ""
}

// readRow adds the cells of a line, and returns what they count towards the limit.
// A cell is known by how it begins, never by a fixed column.
func (g *draftGame) readRow(line string, number int) int {
	var cells []cell
	var text [][]string
	row, margin, end, brackets := 0, -1, 0, 0
	for column, word := range words(line) {
		gap := column - end
		end = column + len(word)
		if found := rowNumber.FindStringSubmatch(word); found != nil && brackets == 0 {
			if column, word = column+len(found[0]), word[len(found[0]):]; margin < 0 {
				row, _ = strconv.Atoi(found[1])
				margin = column
			}
		}
		if c, rest, begins := beginCell(word); begins && brackets == 0 && len(cells) <= maxCells {
			c.line, c.row, c.column, c.indent, c.index = number, row, column, column-margin, len(cells)
			g.spaced = g.spaced || gap > 2 && len(cells) > 0
			cells, text, word = append(cells, c), append(text, nil), rest
		}
		switch {
		case word == "":
		case len(cells) == 0:
			g.strays = append(g.strays, number)
			return 1
		default:
			text[len(text)-1] = append(text[len(text)-1], word)
			brackets = max(brackets+strings.Count(word, "(")-strings.Count(word, ")"), 0)
		}
	}
	for i, c := range cells {
		c.text, c.alone = strings.Join(text[i], " "), len(cells) == 1
		if n := len(g.cells); c.kind == match.Take && n > 0 && g.cells[n-1].kind == loses {
			continue // it accepts a resignation, and no double
		}
		g.cells, g.closed = append(g.cells, c), g.closed || c.kind == wins
	}
	return len(cells)
}

func beginCell(word string) (c cell, rest string, begins bool) {
	if found := throw.FindStringSubmatch(word); found != nil {
		return cell{kind: match.Play, dice: found[1] + found[2]}, word[len(found[0]):], true
	}
	if pileMove.MatchString(word) {
		return cell{kind: match.Play}, word, true
	}
	rest = strings.TrimLeftFunc(word, unicode.IsLetter)
	kind, known := keywords[strings.ToLower(strings.TrimSuffix(word, rest))]
	return cell{kind: kind}, rest, known
}

// words yields each word of a line with its column, where a tab stops at every eighth.
func words(line string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for column := 0; line != ""; {
			n := strings.IndexAny(line, " \t\n")
			switch {
			case line[0] == '\t':
				n, column = 1, column|7
			case n == 0:
				n = 1
			default:
				if n < 0 {
					n = len(line)
				}
				if !yield(column, line[:n]) {
					return
				}
			}
			line, column = line[n:], column+n
		}
	}
}
