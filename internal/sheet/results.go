package sheet

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/xlsx"
)

// Results is a results table.
type Results struct {
	Layout
	// People may include some who are only in bad rows.
	People []Person
	// Matches are the good rows, in the order in which they count: by time, then by line.
	Matches []Match
	Bad     BadRows
}

// Match is a row of a results table.
type Match struct {
	Line     int
	PlayedAt time.Time
	// Winner and Loser index [Results.People].
	Winner, Loser int
	Length        int
	// LoserScore is -1 where it is not known.
	LoserScore        int
	Unrated, Walkover bool
}

// Rated reports whether the match moves ratings.
func (m Match) Rated() bool { return !m.Unrated && !m.Walkover }

// resultsKind has a winner and a loser, or two players and either their scores or the winner.
func resultsKind(lengthGiven bool) kind {
	return kind{needs: "needs.results", locate: func(h *header) []Column {
		h.take(date, exactTime, winnerID, loserID, winnerScore, loserScore, winner, loser, game, rated, walkover)
		missing := h.at.lacking(date, winner, loser)
		if !h.at.has(winner, loser) {
			h.takeBoth(firstPlayer, secondPlayer)
			if h.takeTwice(firstPlayer, secondPlayer, "player игрок участник name имя фио"); h.at.has(firstPlayer) {
				missing, h.at[loser] = h.at.lacking(date), -1
			} else if h.take(firstPlayer, secondPlayer); !h.at.has(winner) && (h.at.has(firstPlayer) || h.at.has(secondPlayer)) {
				return h.at.lacking(date, firstPlayer, secondPlayer)
			}
		}
		h.takeBoth(firstScore, secondScore)
		h.takeTwice(firstScore, secondScore, "score счет points очки pts")
		h.take(score, length)
		scored := h.at.has(score) || h.at.has(firstScore) || h.at.has(winnerScore)
		if h.at.has(firstPlayer) && !h.at.has(winner) && !scored {
			return append(missing, score)
		}
		if !scored && !lengthGiven {
			missing = append(missing, h.at.lacking(length)...)
		}
		return missing
	}}
}

// ReadResults reads a table with a match in each row. Bad rows are left to the caller.
func ReadResults(file []byte, o Options) (Results, error) {
	if err := o.check(); err != nil {
		return Results{}, err
	}
	t, err := findTable(file, resultsKind(o.Length > 0), o.Sheet)
	if err != nil {
		return Results{}, err
	}
	r := resultsReader{
		Results: Results{Layout: t.layout()}, Options: o, people: newPeople(),
		diary: diary{from1904: t.from1904, byText: map[string]*spelling{}}, games: games{wanted: o.Variant, spelt: map[string]engine.Variant{}},
	}
	if err := cmp.Or(t.each(o, &r.Layout, &r.Bad, r.read), r.games.check(o.Variant, len(r.Matches))); err != nil {
		return Results{}, err
	}
	if r.Layout.DateOrder, err = r.diary.settle(o.DateOrder); err != nil {
		return Results{}, err
	}
	if r.date(); len(r.Matches) == 0 {
		return Results{}, cmp.Or[error](r.Bad.Err(), fault.Invalid("", "error.table_no_rows"))
	}
	slices.SortFunc(r.Matches, func(a, b Match) int { return cmp.Or(a.PlayedAt.Compare(b.PlayedAt), a.Line-b.Line) })
	r.People = r.people.all
	return r.Results, nil
}

type resultsReader struct {
	Results
	Options
	people *people
	diary  diary
	games  games
	// stamps go with Matches, which until the end have only an exact time, if that.
	stamps []stamp
	// above is the last date that was written, and its line.
	above     stamp
	aboveLine int
	merged    map[int]xlsx.Span
}

func (r *resultsReader) read(row row) *fault.Error {
	when, problem := r.stamp(row)
	if !r.games.picks(row.get(game)) {
		r.OtherGames++
		return nil
	}
	if problem != nil {
		return problem
	}
	if r.RepeatDates && !slices.ContainsFunc([]Column{winner, loser, firstPlayer, secondPlayer}, func(c Column) bool { return row.get(c) != "" }) {
		r.Remarks++ // a date that heads its matches
		return nil
	}
	m, problem := r.match(row)
	if problem == nil {
		if exact := row.get(exactTime); exact != "" {
			m.PlayedAt, _ = time.Parse(time.RFC3339, exact)
		}
		r.Matches, r.stamps = append(r.Matches, m), append(r.stamps, when)
	}
	return problem
}

func (r *resultsReader) stamp(row row) (s stamp, problem *fault.Error) {
	if cell := row.get(date); cell != "" {
		r.above, problem = r.diary.read(cell, row.line)
		r.aboveLine = row.line
		return r.above, problem
	}
	if r.above.day != nil && (r.RepeatDates || r.mergedWithAbove(row)) {
		return r.above, nil
	}
	return s, fault.Invalid("", "error.row_no_date")
}

func (r *resultsReader) mergedWithAbove(row row) bool {
	if r.merged == nil && row.sheet != nil {
		spans, _ := row.sheet.Merged() // reading the rows meets the same fault
		r.merged = map[int]xlsx.Span{}
		for _, span := range spans {
			if span.Left == row.at[date]+1 {
				r.merged[span.Top] = span
			}
		}
	}
	return row.line <= r.merged[r.aboveLine].Bottom
}

// date gives the matches their times, now that the order of the dates is known.
func (r *resultsReader) date() {
	// An exact time that is far from its row's date was left behind when the date was edited.
	const zonesApart = 26 * time.Hour
	kept := r.Matches[:0]
	for i, m := range r.Matches {
		at, problem := r.stamps[i].at(r.Layout.DateOrder, r.Zone)
		if m.PlayedAt.IsZero() || m.PlayedAt.Sub(at).Abs() > zonesApart {
			m.PlayedAt = at
		}
		if problem == nil && !r.Latest.IsZero() && m.PlayedAt.After(r.Latest) {
			problem = fault.Invalid("", "error.in_the_future")
		}
		if problem != nil {
			r.Bad.Add(m.Line, problem)
		} else {
			kept = append(kept, m)
		}
	}
	r.Matches = kept
}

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
	points := row.points()
	won, problem := row.winningSide(points)
	if problem != nil {
		return m, problem
	}
	m = Match{
		Line: row.line, Winner: players[won], Loser: players[1-won], LoserScore: -1,
		Unrated: saysNo(row.get(rated)), Walkover: saysYes(row.get(walkover)) || among(row.get(score), "w/o wo walkover т/п неявка"),
	}
	high, low := max(points[0], points[1]), min(points[0], points[1])
	if row.at.has(loserScore) {
		high, low = points[0], points[1]
	}
	cell := row.get(length)
	switch m.Length = readPoints(cell); {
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
func (r row) points() [2]int {
	switch {
	case r.at.has(firstScore):
		return [2]int{readPoints(r.get(firstScore)), readPoints(r.get(secondScore))}
	case r.at.has(winnerScore), r.at.has(loserScore):
		return [2]int{readPoints(r.get(winnerScore)), readPoints(r.get(loserScore))}
	case !r.at.has(score):
		return [2]int{-1, -1}
	}
	// One header may span a cell for each side, perhaps with a colon between them.
	cells := r.get(score)
	for i := r.at[score] + 1; readPoints(r.get(score)) >= 0 && i <= r.at[score]+2 && (i >= len(r.header) || !filled(r.header[i])); i++ {
		if filled(r.cell(i)) {
			return readScore(cells + ":" + r.cell(i))
		}
	}
	return readScore(cells)
}

func (r row) winningSide(points [2]int) (int, *fault.Error) {
	if !r.at.has(firstPlayer) {
		return 0, nil
	}
	byScore := -1
	if min(points[0], points[1]) >= 0 && points[0] != points[1] {
		byScore = slices.Index(points[:], max(points[0], points[1]))
	}
	if verdict := r.get(score); byScore < 0 && among(verdict, "w win won победа в выигрыш") {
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
