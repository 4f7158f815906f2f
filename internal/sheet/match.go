package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/usertext"
)

// match reads who won a row's match, and by how much.
func (r *resultsReader) match(row row) (m Match, problem *fault.Error) {
	sides := [2]Column{winner, loser}
	if row.at.has(firstPlayer) {
		sides = [2]Column{firstPlayer, secondPlayer}
	}
	var players [2]int
	for i, c := range sides {
		if players[i], problem = r.people.find(row.get(c), row.get([2]Column{winnerID, loserID}[i]), c); problem != nil {
			return m, problem
		}
	}
	if players[0] == players[1] {
		return m, fault.Invalid("", "error.same_player")
	}
	points := r.points(row)
	won, problem := row.winningSide(points)
	if problem != nil {
		return m, problem
	}
	m = Match{
		Line: row.line, Winner: players[won], Loser: players[1-won], LoserScore: -1,
		Unrated: saysNo(row.get(rated)), Walkover: saysYes(row.get(walkover)) || points[0] < 0 && among(row.get(score), "w/o wo walkover т/п неявка"),
	}
	high, low := max(points[0], points[1]), min(points[0], points[1])
	if row.at.has(loserScore) {
		high, low = points[0], points[1]
	}
	cell := row.get(length)
	switch m.Length = r.numbers.of(cell); {
	case cell != "":
	case r.Length > 0:
		m.Length = r.Length
	case row.at.has(length) || high < 0:
		return m, fault.Invalid("", "error.row_missing", "Column", length)
	default:
		m.Length, cell = high, cmp.Or(row.get(score), row.get(winnerScore), row.get([2]Column{firstScore, secondScore}[won]))
	}
	if m.Length < 1 || m.Length > cube.MaxLength {
		return m, fault.Invalid("", "error.row_length", "Value", usertext.Excerpt(cell), "Max", cube.MaxLength)
	}
	if low < m.Length && (high < 0 || high >= m.Length) && !m.Walkover {
		m.LoserScore = low
	}
	return m, nil
}

// points are the two scores in the order of the table, each -1 unless it is given.
func (r *resultsReader) points(row row) [2]int {
	switch {
	case row.at.has(firstScore):
		return [2]int{r.numbers.of(row.get(firstScore)), r.numbers.of(row.get(secondScore))}
	case row.at.has(winnerScore), row.at.has(loserScore):
		return [2]int{r.numbers.of(row.get(winnerScore)), r.numbers.of(row.get(loserScore))}
	case !row.at.has(score):
		return [2]int{-1, -1}
	}
	// One header may span a cell for each side, perhaps with a colon between them.
	cells := row.get(score)
	for i := row.at[score] + 1; r.numbers.of(row.get(score)) >= 0 && i <= row.at[score]+2 && (i >= len(row.header) || !filled(row.header[i])); i++ {
		if filled(row.cell(i)) {
			return r.scores.of(cells + ":" + row.cell(i))
		}
	}
	return r.scores.of(cells)
}

func (r row) winningSide(points [2]int) (int, *fault.Error) {
	if !r.at.has(firstPlayer) {
		return 0, nil
	}
	byScore := -1
	if min(points[0], points[1]) >= 0 && points[0] != points[1] {
		byScore = slices.Index(points[:], max(points[0], points[1]))
	}
	if verdict := r.get(score); byScore < 0 && among(verdict, "w win won победа выигрыш") {
		byScore = 0
	} else if byScore < 0 && among(verdict, "l loss lost поражение проигрыш") {
		byScore = 1
	}
	named := r.get(winner)
	if named == "" && byScore < 0 {
		cells := cmp.Or(r.get(score), strings.Trim(r.get(firstScore)+":"+r.get(secondScore), ":"))
		if cells == "" {
			return 0, fault.Invalid("", "error.row_missing", "Column", map[bool]Column{true: winner, false: score}[r.at.has(winner)])
		}
		return 0, fault.Invalid("", "error.row_score", "Value", usertext.Excerpt(cells))
	} else if named == "" {
		return byScore, nil
	}
	side := slices.IndexFunc([]Column{firstPlayer, secondPlayer}, func(c Column) bool { return r.get(c) == named })
	if side < 0 {
		side = slices.IndexFunc([]Column{firstPlayer, secondPlayer}, func(c Column) bool { return usertext.Key(r.get(c)) == usertext.Key(named) })
	}
	if side < 0 {
		side = slices.Index([]string{"1", "2"}, named)
	}
	if side < 0 || byScore >= 0 && byScore != side {
		return 0, fault.Invalid("", "error.row_winner", "Name", usertext.Excerpt(named))
	}
	return side, nil
}
