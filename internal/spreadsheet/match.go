package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// match reads who won a row's match, and by how much.
func (r *resultsReader) match(row row) (m ResultRow, v verdict) {
	sides := [2]Column{winner, loser}
	if row.at.has(firstPlayer) {
		sides = [2]Column{firstPlayer, secondPlayer}
	}
	var players [2]int
	var problem *fault.Error
	var absent bool
	for i, c := range sides {
		name, note := withoutNote(row.get(c))
		absent = absent || note == walkover
		if players[i], problem = r.people.find(name, row.get([2]Column{winnerID, loserID}[i]), c); problem != nil {
			return m, blameRow(problem)
		}
	}
	if players[0] == players[1] {
		return m, blameRow(fault.Invalid("", "error.same_player"))
	}
	o := r.outcome(row)
	won, problem := row.winningSide(o)
	if problem != nil {
		return m, blameRow(problem)
	}
	m = ResultRow{Line: row.line, Winner: players[won], Loser: players[1-won], LoserScore: -1, side: uint8(won & 1)}
	if !row.at.has(firstPlayer) && row.repeatsLoser() {
		m.side = 1
	}
	if m.Walkover, problem = r.marked(row, walkover); problem != nil {
		return m, blameRow(problem)
	}
	if m.Unrated, problem = r.marked(row, unrated); problem != nil {
		return m, blameRow(problem)
	}
	m.Walkover, m.Unrated = m.Walkover || o.walkover || absent, m.Unrated || saysNo(row.get(rated)) || r.hints.of(row.get(rated)) != Unused
	high, low := max(o.points[0], o.points[1]), min(o.points[0], o.points[1])
	if row.at.has(loserScore) {
		high, low = o.points[0], o.points[1]
	}
	if m.Length, v = r.length(row, won, high, low); v.finding != rowTaken {
		return m, v
	}
	if low < m.Length && (high < 0 || high >= m.Length) && !m.Walkover {
		m.LoserScore = low
	}
	return m, verdict{}
}

// ratingNote fits a number that is no year of birth, which would tell namesakes apart.
var ratingNote = regexp.MustCompile(`^(?:[1-9]\d\d|1[0-8]\d\d|2[1-9]\d\d|\d{3,4}[.,]\d+)$`)

// withoutNote takes a rating or a mark of a walkover, in brackets, off a name. It says which it was.
func withoutNote(cell string) (name string, _ Column) {
	at := strings.LastIndexByte(cell, '(')
	if at < 1 || !strings.HasSuffix(cell, ")") {
		return cell, Unused
	}
	switch name, note := strings.TrimSpace(cell[:at]), cell[at+1:len(cell)-1]; {
	case walkoverPattern.MatchString(note):
		return name, walkover
	case ratingNote.MatchString(note):
		return name, ratingPoints
	}
	return cell, Unused
}

// repeatsLoser reports whether a column that is not read has the loser's name.
func (r row) repeatsLoser() bool {
	for i, meaning := range r.meanings {
		if meaning == Unused && r.cell(i) == r.get(loser) {
			return true
		}
	}
	return false
}

// marked reports whether a row is marked as a walkover, or as unrated. Other words are taken for a note
// if the user chose the column. If we guessed it, they make a bad row.
func (r *resultsReader) marked(row row, c Column) (bool, *fault.Error) {
	switch cell := row.get(c); {
	case cell == "" || saysNo(cell):
		return false, nil
	case saysYes(cell) || r.hints.of(cell) != Unused || slices.ContainsFunc(row.at.named(), func(player Column) bool { return row.get(player) == cell }):
		return true, nil
	case row.chosen && hasLetter(cell):
		return false, nil
	default:
		return false, fault.Invalid("", "error.row_mark", "Value", usertext.Excerpt(cell), "Column", c)
	}
}

// length is the row's own, or else the one given for all, or else the winner's score.
func (r *resultsReader) length(row row, won, high, low int) (int, verdict) {
	from, n := length, r.numbers.of(row.get(length))
	if row.at.has(format) && r.targets.of(row.get(format)) > 0 {
		from, n = format, r.targets.of(row.get(format))
	}
	cell := row.get(from)
	switch {
	case cell != "":
	case r.Length > 0:
		return r.Length, verdict{}
	case !row.at.has(length) && high < 0 && row.scoreAsDate() != nil:
		return 0, blameRow(row.scoreAsDate())
	case row.at.has(length) || high < 0:
		return 0, blameRow(fault.Invalid("", "error.row_missing", "Column", length))
	default:
		r.scoresAsLengths[high] = cmp.Or(r.scoresAsLengths[high], row.line)
		n, low, cell = high, -1, cmp.Or(row.get(score), row.get(winnerScore), row.get([2]Column{firstScore, secondScore}[won]))
	}
	switch {
	case n < 1 || n > cube.MaxLength:
		return 0, blameRow(cmp.Or(failed(cell, length), fault.Invalid("", "error.row_length", "Value", usertext.Excerpt(cell), "Max", cube.MaxLength)))
	case (low >= n || high > 2*n+2) && !row.chosen && r.vague.of(cellOf(row.header, row.at[from])):
		return 0, blameTable(fault.Invalid("columns", "error.import_points", "Line", row.line, "Header", row.title(row.at[from]), "Length", n, "Place", Letter(row.at[from])))
	case low >= n:
		return 0, blameRow(fault.Invalid("", "error.row_past_length", "Points", low, "Length", n))
	}
	return n, verdict{}
}

// scoreAsDate explains a score such as 7-3 that a spreadsheet has made the 7th of March, or the 3rd of July.
func (r row) scoreAsDate() *fault.Error {
	if cell := r.get(score); asDatePattern.MatchString(cell) {
		return fault.Invalid("", "error.row_score_date", "Value", cell)
	}
	return nil
}

func (r *resultsReader) outcome(row row) outcome {
	switch {
	case row.at.has(firstScore) && (row.get(firstScore) == "+" || row.get(secondScore) == "+"):
		return r.scores.of(row.get(firstScore) + ":" + row.get(secondScore))
	case row.at.has(firstScore):
		return outcome{points: [2]int{r.numbers.of(row.get(firstScore)), r.numbers.of(row.get(secondScore))}}
	case row.at.has(winnerScore), row.at.has(loserScore):
		return outcome{points: [2]int{r.numbers.of(row.get(winnerScore)), r.numbers.of(row.get(loserScore))}}
	case !row.at.has(score):
		return outcome{points: noPoints}
	}
	cells := row.get(score)
	for i := row.at[score] + 1; r.numbers.of(row.get(score)) >= 0 && row.continuesScore(i); i++ {
		if filled(row.cell(i)) {
			return r.scores.of(cells + ":" + row.cell(i))
		}
	}
	return r.scores.of(cells)
}

// continuesScore reports whether a column may hold the rest of a score. One header may span a cell for each side, and a colon between them.
func (t *table) continuesScore(i int) bool {
	return t.at.has(score) && i > t.at[score] && i <= t.at[score]+2 && !filled(cellOf(t.header, i)) && (i >= len(t.meanings) || t.meanings[i] == Unused)
}

func (r row) winningSide(o outcome) (int, *fault.Error) {
	if !r.at.has(firstPlayer) {
		return 0, nil
	}
	points, byScore := o.points, o.awarded-1
	if min(points[0], points[1]) >= 0 && points[0] != points[1] {
		byScore = slices.Index(points[:], max(points[0], points[1]))
	}
	// Beside a word, a loss may well be written with the winner's score first.
	switch word := cmp.Or(r.get(wonOrLost), r.get(score)); {
	case saysWon(word) && byScore == 1:
		return 0, fault.Invalid("", "error.row_winner", "Name", usertext.Excerpt(r.get(firstPlayer)))
	case saysWon(word):
		byScore = 0
	case saysLost(word):
		byScore = 1
	}
	named := r.get(winner)
	if named == "" && byScore < 0 {
		cells := cmp.Or(r.get(score), strings.Trim(r.get(firstScore)+":"+r.get(secondScore), ":"))
		switch {
		case cells == "" && r.at.has(winner):
			return 0, fault.Invalid("", "error.row_missing", "Column", winner)
		case cells == "":
			return 0, fault.Invalid("", "error.row_missing", "Column", score)
		}
		return 0, cmp.Or(r.scoreAsDate(), failed(cells, score), fault.Invalid("", "error.row_score", "Value", usertext.Excerpt(cells)))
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
