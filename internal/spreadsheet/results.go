package spreadsheet

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/workbook"
)

// Results is a results table.
type Results struct {
	Layout
	// People may include some who are only in bad rows.
	People []Person
	// Matches are the good rows, in the order in which they count: by time, then by line.
	Matches []ResultRow
	Bad     BadRows
}

// ResultRow is a row of a results table.
type ResultRow struct {
	Line     int
	PlayedAt time.Time
	// Winner and Loser index [Results.People].
	Winner, Loser int
	Length        int
	// LoserScore is -1 where it is not known.
	LoserScore        int
	Unrated, Walkover bool
	// Undated says that the day or the year comes from an option, and not from the table.
	Undated bool
	// side is 1 if the winner is the second of two players, or if the row is the loser's own line in a log.
	side uint8
}

// Rated reports whether the match moves ratings.
func (m ResultRow) Rated() bool { return !m.Unrated && !m.Walkover }

// resultsKind has a winner and a loser, or two players and either their scores or the winner, or has a row for each player, or is a cross-table.
func resultsKind(given Hints) kind {
	return kind{
		meanings: []Column{date, winner, loser, firstPlayer, secondPlayer, bothPlayers, namePart, length, score, firstScore, secondScore, winnerScore, loserScore, wonOrLost, matchID,
			walkover, rated, unrated, game, format, name, cross, crossWins, exactTime, winnerID, loserID, Ignored},
		needs: "needs.results", ofOneGame: true,
		locate: func(h *header) []Column {
			return lo.Filter(locateResults(h), func(c Column, _ int) bool {
				return (c != date || given.Date == "") && (c != length || given.Length == 0)
			})
		},
	}
}

func locateResults(h *header) (missing []Column) {
	if h.at.has(cross) {
		h.at[date] = -1
		return h.at.lacking(date, name)
	}
	if h.at.has(matchID) {
		return locatePaired(h)
	}
	h.take(date, exactTime, winnerID, loserID, winnerScore, loserScore, winner, loser, game, rated, unrated, walkover)
	missing = h.at.lacking(date, winner, loser)
	if !h.at.has(winner, loser) {
		h.takeBoth(firstPlayer, secondPlayer)
		if h.takeTwice(firstPlayer, secondPlayer, "player игрок участник name имя фио"); h.at.has(firstPlayer, secondPlayer) {
			missing, h.at[loser] = h.at.lacking(date), -1
		} else if h.take(firstPlayer, secondPlayer); !h.at.has(winner) && (h.at.has(firstPlayer) || h.at.has(secondPlayer)) {
			return h.at.lacking(date, firstPlayer, secondPlayer)
		}
	}
	if h.at.has(firstPlayer) != h.at.has(secondPlayer) && len(missing) == 0 {
		return h.at.lacking(firstPlayer, secondPlayer)
	}
	h.takeBoth(firstScore, secondScore)
	h.takeTwice(firstScore, secondScore, "score счет points очки pts")
	if h.take(score, length); !h.at.has(length) {
		h.take(format)
	}
	switch scored := h.at.has(score) || h.at.has(firstScore) || h.at.has(winnerScore); {
	case h.at.has(firstScore) != h.at.has(secondScore):
		return append(missing, h.at.lacking(firstScore, secondScore)...)
	case scored:
		return missing
	case h.at.has(firstPlayer) && !h.at.has(winner) && !h.at.has(wonOrLost):
		return append(missing, score)
	}
	return append(missing, h.at.lacking(length)...)
}

// ReadResults reads a table of matches. Bad rows are left to the caller. A table that is refused still has its layout.
func ReadResults(file []byte, o Options) (Results, error) {
	given := o.DateOrder
	t, err := findTable(file, resultsKind, &o)
	r := resultsReader{
		Results: Results{Layout: t.layout(o.Habits)}, Options: o, people: newPeople(), diary: newDiary(t), games: newGames(o.Variant),
		numbers: newMemo(readPoints), targets: newMemo(readTarget), scores: newMemo(readScore), hints: newMemo(hintedBy),
		vague: newMemo(func(header string) bool { return among(headerKey(header), vagueLength) }), scoresAsLengths: map[int]int{},
		contents: newMemo(contentOf), plain: newMemo(isPlainNote), unreadAt: map[[2]int]*unreadColumn{}, lengths: map[int]bool{}, orderRemembered: o.DateOrder != given,
		pairs: pairs{all: map[pairKey]*pair{}, seconds: map[int]int{}},
	}
	if err == nil {
		err = r.readTable(t)
	}
	if err != nil {
		return Results{Layout: r.Layout}, err
	}
	return r.Results, nil
}

func (r *resultsReader) readTable(t *table) (err error) {
	crossed := t.at.has(cross)
	if crossed {
		if t, err = t.uncrossed(r.Options, &r.Bad); err != nil {
			return err
		}
	}
	r.Matches, r.stamps = make([]ResultRow, 0, t.lines), make([]stamp, 0, t.lines)
	if err := t.each(r.Options, &r.Layout, &r.Bad, r.read); err != nil {
		return err
	}
	if err := r.games.check(r.Variant, len(r.Matches), &r.Layout); err != nil {
		return err
	}
	if err := r.askAboutUnread(); err != nil {
		return err
	}
	if err := r.settleNotes(); err != nil {
		return err
	}
	if r.DateOrder, err = r.diary.settle(r.Options.DateOrder); err != nil {
		return err
	}
	if err := r.date(); err != nil {
		return err
	}
	if len(r.Matches) == 0 {
		return cmp.Or[error](r.Bad.Err(), fault.Invalid("", "error.import_no_rows"))
	}
	if err := askAboutLengths(r.scoresAsLengths); err != nil && !r.LengthFromScore {
		return err
	}
	if err := r.askAboutPoints(t); err != nil {
		return err
	}
	sortMatches(r.Matches)
	switch {
	case crossed, t.at.has(matchID):
	case r.Listed == Twice:
		r.Matches = halved(r.Matches, t.at.has(firstPlayer))
	case r.Listed == "" && mirrored(r.Matches):
		return fault.Invalid("listed", "error.import_twice")
	}
	r.People = r.people.all
	return nil
}

// sortMatches orders them by time, and then by line. Sorting small keys is several times quicker.
func sortMatches(matches []ResultRow) {
	type key struct {
		at   int64
		from int
	}
	keys := make([]key, len(matches))
	for i, m := range matches {
		keys[i] = key{m.PlayedAt.UnixMicro(), i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(a.at, b.at), a.from-b.from) })
	for start := range keys {
		to, first := start, matches[start]
		for from := keys[to].from; from != start; from = keys[to].from {
			matches[to], keys[to].from, to = matches[from], to, from
		}
		matches[to], keys[to].from = first, to
	}
}

type resultsReader struct {
	Results
	Options
	people   *people
	diary    diary
	games    *games
	pairs    pairs
	numbers  *memo[int]
	targets  *memo[int]
	scores   *memo[outcome]
	vague    *memo[bool]
	hints    *memo[Column]
	contents *memo[content]
	plain    *memo[bool]
	// unreadAt finds the unread columns by the line of their header and their place.
	unread   []*unreadColumn
	unreadAt map[[2]int]*unreadColumn
	// lengths are those met so far.
	lengths         map[int]bool
	orderRemembered bool
	// scoresAsLengths are the winners' scores that have been taken for lengths, each with its first line.
	scoresAsLengths map[int]int
	// stamps are the date cells of Matches. They become times only when all have been seen.
	stamps []stamp
	// above is the last date that was written, and its line.
	above     stamp
	aboveLine int
	merged    map[int]workbook.Span
}

// rows are those in which one match is written.
type rows []row

func (r *resultsReader) read(row row) verdict {
	if day := row.dateHeading(); day != "" {
		var problem *fault.Error
		r.above, problem = r.diary.read(day, row.line)
		r.Remarks++
		return blameRow(problem)
	}
	when, problem := r.stamp(row)
	written := rows{row}
	if problem == nil && row.at.has(matchID) && (row.get(name) != "" || !r.RepeatDates) {
		if written, problem = r.pairs.add(row, when); written == nil {
			return blameRow(problem)
		}
		row, problem = r.joined(written[0], written[1])
	}
	if picked := r.games.picks(row); !picked && problem != nil && row.section != "" {
		return verdict{finding: rowOfOtherGame}
	} else if !picked {
		r.OtherGames++
		return verdict{}
	}
	if problem != nil {
		return blameRow(problem)
	}
	if r.RepeatDates && !slices.ContainsFunc([]Column{winner, loser, firstPlayer, secondPlayer}, func(c Column) bool { return row.get(c) != "" }) {
		r.Remarks++ // a date that heads its matches
		return verdict{}
	}
	m, v := r.match(row)
	for _, own := range written {
		if v.finding == rowTaken && m.Rated() {
			v = blameTable(r.watchUnread(own))
		}
	}
	if v.finding == rowTaken {
		v = blameTable(r.checkBlock(row, m))
	}
	if v.finding == rowTaken {
		m.Undated = when.day.yearless || when.given
		if exact := row.get(exactTime); exact != "" {
			m.PlayedAt, _ = time.Parse(time.RFC3339, exact)
		}
		r.Matches, r.stamps = append(r.Matches, m), append(r.stamps, when)
	}
	return v
}

func (r *resultsReader) stamp(row row) (s stamp, problem *fault.Error) {
	if cell := row.get(date); cell != "" {
		r.above, problem = r.diary.read(cell, row.line)
		r.aboveLine = row.line
		return r.above, problem
	}
	if r.above.day != nil && (r.RepeatDates || !row.at.has(date) || r.pairs.follows(row) || r.mergedWithAbove(row)) {
		return r.above, nil
	}
	if r.Date != "" {
		s, problem = r.diary.read(r.Date, row.line)
		s.given = true
		return s, problem
	}
	return s, fault.Invalid("", "error.row_no_date")
}

func (r *resultsReader) mergedWithAbove(row row) bool {
	if r.merged == nil && row.sheet != nil {
		spans, _ := row.sheet.Merged() // reading the rows meets the same fault
		r.merged = map[int]workbook.Span{}
		for _, span := range spans {
			if span.Left == row.at[date]+1 {
				r.merged[span.Top] = span
			}
		}
	}
	return row.line <= r.merged[r.aboveLine].Bottom
}

// date gives the matches their times, now that the order of the dates is known.
func (r *resultsReader) date() error {
	if err := addYears(r.stamps, r.DateOrder, r.Year); err != nil {
		return err
	}
	// An exact time that is far from its row's date was left behind when the date was edited.
	const zonesApart = 26 * time.Hour
	kept, uneven := r.Matches[:0], r.pairs.blameUneven(&r.Bad)
	for i, m := range r.Matches {
		at, problem := r.stamps[i].at(r.DateOrder, r.Zone)
		if day := r.stamps[i].day; r.orderRemembered && day.in(r.DateOrder).IsZero() {
			return fault.Invalid("date_order", "error.import_remembered_order", "Line", m.Line, "Value", usertext.Excerpt(day.text), "Order", string(r.DateOrder))
		}
		if m.PlayedAt.IsZero() || m.PlayedAt.Sub(at).Abs() > zonesApart {
			m.PlayedAt = at
		}
		if problem == nil && !r.Latest.IsZero() && m.PlayedAt.After(r.Latest) {
			problem = fault.Invalid("", "error.in_the_future")
		}
		if problem != nil {
			r.Bad.Add(m.Line, problem)
		} else if !uneven[m.Line] {
			kept = append(kept, m)
		}
	}
	r.Matches = kept
	return nil
}
