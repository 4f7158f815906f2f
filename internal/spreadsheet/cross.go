package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/workbook"
)

// recogniseCross finds a header whose columns are numbered from 1, or repeat the names that stand to their left.
func recogniseCross(grids []grid) (_ grid, header Line, picks []pick) {
	const fewest = 3
	for _, g := range grids {
		for _, top := range g.head {
			below := g.under(top.Number)
			for who := 0; who < len(top.Cells) && len(below) >= fewest; who++ {
				names := lo.Filter(lo.Map(below, func(l Line, _ int) string { return cellOf(l.Cells, who) }), func(s string, _ int) bool { return hasLetter(s) })
				for first := who + 1; len(names) >= fewest && first+fewest <= len(top.Cells); first++ {
					heads := func(n int) bool {
						cell := strings.TrimSpace(top.Cells[first+n])
						return cell == strconv.Itoa(n+1) || slices.ContainsFunc(names, func(name string) bool { return cell == strings.TrimSpace(name) })
					}
					if heads(0) && heads(1) && heads(2) {
						return g, top, []pick{{name, Letter(who)}, {cross, Letter(first)}}
					}
				}
			}
		}
	}
	return grid{}, Line{}, nil
}

func cellOf(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return unguard(cells[i])
}

// maxCrossLines is the most lines that one player of a cross-table may take.
const maxCrossLines = 6

// crossLine is a player's part of a cross-table. It may take several lines, of which the first has the name.
type crossLine struct {
	// label is what stands to the left of the name, such as the player's number.
	name, label string
	line        int
	// against has what is written under each opponent.
	against [][]string
}

func (t *table) readCrossLines(o Options) (players []crossLine, _ error) {
	from, to := o.lines()
	first, last := t.at[cross], 0
	err := t.rows(func(line int, cells []string) bool {
		if line <= t.headerLine || line < from || line > to || !slices.ContainsFunc(cells, filled) {
			return line <= to && (players == nil || line <= last+1)
		}
		who := strings.TrimSpace(cellOf(cells, t.at[name]))
		if players != nil && (line > last+2 || totalPattern.MatchString(who)) {
			return false
		}
		if last = line; hasLetter(who) {
			players = append(players, crossLine{who, strings.TrimSpace(cellOf(cells, t.at[name]-1)), line, make([][]string, workbook.MaxColumns)})
		}
		for i := first; i < len(cells) && players != nil; i++ {
			cell := strings.NewReplacer(" :", ":", ": ", ":", " - ", "-").Replace(unguard(cells[i]))
			marks := &players[len(players)-1].against[i-first]
			*marks = append(*marks, strings.FieldsFunc(cell, func(r rune) bool { return r == ' ' || r == '\n' || r == ';' })...)
		}
		return players == nil || len(players) < workbook.MaxColumns-first && line < players[len(players)-1].line+maxCrossLines
	})
	return players, workbookRefusal(err)
}

// results gives the matches of one player against another as their own line tells them: each a score, or W or L.
// Where a cell has a score, any points for it beside that are passed over.
func results(own, theirs []string) (all []string, understood bool) {
	if scores := lo.Filter(own, func(cell string, _ int) bool { return readScore(cell) != outcome{points: noPoints} }); len(scores) > 0 {
		return scores, true
	}
	for i, cell := range own {
		points, against := readPoints(cell), -1
		if len(theirs) == len(own) {
			against = readPoints(theirs[i])
		}
		switch {
		case min(points, against) >= 0 && max(points, against) > 2: // more than a win earns, so each has their own score
			all = append(all, cell+":"+theirs[i])
		case points == 0 || saysLost(cell) || cell == "-" && slices.Contains(theirs, "+"):
			all = append(all, "L")
		case points > 0 && points <= 2 && against <= 0 || points == 2 && against == 1 || saysWon(cell) || cell == "+":
			all = append(all, "W")
		case points == 1 && against == 2:
			all = append(all, "L")
		case filled(cell):
			return nil, false
		}
	}
	return all, true
}

// winsOf reads cells that count the matches won, as a W for each.
func winsOf(cells []string) (all []string, understood bool) {
	const most = 99
	for _, cell := range cells {
		n := readPoints(cell)
		if n > most || n < 0 && filled(cell) {
			return nil, false
		}
		all = append(all, slices.Repeat([]string{"W"}, max(n, 0))...)
	}
	return all, true
}

// mayCountWins reports whether a pair's cells are bare numbers other than 1 and 0, which no match of that length ends with.
func mayCountWins(own, theirs []string, length int) bool {
	if len(own) > 1 || len(theirs) > 1 {
		return false
	}
	a, b := readPoints(cellOf(own, 0)), readPoints(cellOf(theirs, 0))
	high, low := max(a, b), min(a, b)
	isScore := high > 2 && low >= 0 && (length == 0 || high >= length && low < length && length > 2)
	return (high > 1 || low > 0) && !isScore
}

// outcomesOf orders the results of one side of a pair, and turns those of side 1 round, so that both can be compared.
func outcomesOf(results []string, side int) []outcome {
	all := lo.Map(results, func(cell string, _ int) outcome {
		o := readScore(cell)
		if cell == "W" || cell == "L" {
			o.awarded = strings.Index("WL", cell) + 1
		}
		if side == 1 {
			o.points, o.awarded = [2]int{o.points[1], o.points[0]}, (3-o.awarded)%3
		}
		return o
	})
	slices.SortFunc(all, func(a, b outcome) int {
		return slices.Compare(append(a.points[:], a.awarded), append(b.points[:], b.awarded))
	})
	return all
}

// orderAsColumns puts the players in the order of the header, if that has all their names. Their numbers do as well, but only if
// the diagonal shows that the lines have been sorted: otherwise those may be places.
func (t *table) orderAsColumns(players []crossLine) {
	heads := lo.Map(lo.Slice(t.header, t.at[cross], t.at[cross]+len(players)), func(cell string, _ int) string { return strings.TrimSpace(cell) })
	sorted := lo.SomeBy(lo.Range(len(players)), func(i int) bool { return playsOwnColumn(players[i], i) })
	for _, key := range []func(crossLine) string{func(p crossLine) string { return p.name }, func(p crossLine) string { return lo.Ternary(sorted, p.label, "") }} {
		if lo.ElementsMatch(heads, lo.Map(players, func(p crossLine, _ int) string { return key(p) })) {
			slices.SortStableFunc(players, func(a, b crossLine) int { return slices.Index(heads, key(a)) - slices.Index(heads, key(b)) })
			return
		}
	}
}

func playsOwnColumn(p crossLine, column int) bool {
	own, _ := results(p.against[column], nil)
	return own != nil && !slices.Equal(own, []string{"L"})
}

// uncrossed is a cross-table as a table with a match in each row.
func (t *table) uncrossed(o Options, bad *BadRows) (*table, error) {
	players, err := t.readCrossLines(o)
	if err != nil {
		return nil, err
	}
	t.orderAsColumns(players)
	var rows []Line
	counted := slices.Contains(t.meanings, crossWins)
	for i, p := range players {
		if playsOwnColumn(p, i) {
			return nil, fault.Invalid("columns", "error.import_not_cross", "Line", p.line, "Name", usertext.Excerpt(p.name))
		}
		for j := i + 1; j < len(players); j++ {
			q := players[j]
			own, ownClear := results(p.against[j], q.against[i])
			theirs, theirsClear := results(q.against[i], p.against[j])
			differ := own != nil && theirs != nil && !slices.Equal(outcomesOf(own, 0), outcomesOf(theirs, 1))
			names := []any{"Name", usertext.Excerpt(p.name), "Other", usertext.Excerpt(q.name)}
			if counted {
				own, ownClear = winsOf(p.against[j])
				theirs, theirsClear = winsOf(q.against[i])
				differ = false
			}
			switch {
			case len(rows) > maxRows:
				return nil, errTooLong
			case o.Columns == "" && mayCountWins(p.against[j], q.against[i], o.Length):
				return nil, fault.Invalid("columns", "error.import_cross_numbers", append(names, "Names", Letter(t.at[name]), "Place", Letter(t.at[cross]))...)
			case differ && o.Listed == "":
				return nil, fault.Invalid("listed", "error.import_cross_differs", names...)
			case !ownClear || !theirsClear || differ && o.Listed == Twice:
				bad.Add(p.line, fault.Invalid("", "error.row_cross", names...))
				continue
			case own != nil && o.Listed != Once && !counted:
				theirs = nil
			}
			for _, result := range own {
				rows = append(rows, Line{p.line, []string{p.name, q.name, result}})
			}
			for _, result := range theirs {
				rows = append(rows, Line{q.line, []string{q.name, p.name, result}})
			}
		}
	}
	if o.Length == 0 && slices.ContainsFunc(rows, func(l Line) bool { return l.Cells[2] == "W" || l.Cells[2] == "L" }) {
		return nil, fault.Invalid("length", "error.import_no_length")
	}
	plain := &table{kind: t.kind, header: make([]string, 3), meanings: []Column{firstPlayer, secondPlayer, score}, chosen: true}
	plain.at = newHeader(nil, plain.meanings).at
	plain.rows = func(see func(int, []string) bool) error {
		for i := 0; i < len(rows) && see(rows[i].Number, rows[i].Cells); {
			i++
		}
		return nil
	}
	return plain, nil
}
