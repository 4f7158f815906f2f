package index

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// Cut says who is on a leaderboard. The zero value is everybody, as they stand now.
type Cut struct {
	model.Ranking
	// End is the first instant that is too late. Only a history can have one.
	End model.Instant
}

// ranking is a cut of a board whose lock is held.
type ranking struct {
	records []record
	// at gives the standing of one of the records.
	at          func(int) *standing
	since       int64
	established bool
	// leftOut marks the records that are not ranked whatever their standing. It may be nil.
	leftOut []bool
}

// ranked runs fn on a cut of the board.
func (b *Board) ranked(tx store.Tx, cut Cut, fn func(*ranking)) (err error) {
	r := &ranking{since: math.MinInt64, established: cut.Established}
	var erased []model.ID
	if !cut.ActiveSince.IsZero() {
		r.since = cut.ActiveSince.UnixMicro()
		if erased, err = tx.Players().Erased(b.pool.ClubID); err != nil {
			return err
		}
	}
	b.mu.RLock()
	defer b.mu.RUnlock()
	r.records, r.at = b.records, func(i int) *standing { return &b.records[i].latest }
	if !cut.End.IsZero() {
		players, at := b.past.before(cut.End.UnixMicro())
		r.records, r.at = b.records[:players], at
	}
	if len(erased) > 0 {
		r.leftOut = b.mark(erased)
	}
	fn(r)
	return nil
}

func (b *Board) mark(players []model.ID) []bool {
	marks := make([]bool, len(b.records))
	for _, id := range players {
		if i, rated := b.places[id]; rated {
			marks[i] = true
		}
	}
	return marks
}

// atLeast is a player's standing if the ranking has it and its rating is no lower than the floor, or else nil.
func (r *ranking) atLeast(i int, floor float64) *standing {
	s := r.at(i)
	if s.rating < floor || r.leftOut != nil && r.leftOut[i] || s.playedAt < r.since || r.established && s.experience < rating.EstablishedExperience {
		return nil
	}
	return s
}

type line struct {
	player model.ID
	*standing
}

// best lists the n best of the players that are marked, or of all if the marks are nil.
func (r *ranking) best(n int, marks []bool) (lines []line) {
	trim := func() {
		slices.SortFunc(lines, func(a, b line) int { return cmp.Or(cmp.Compare(b.rating, a.rating), cmp.Compare(a.player, b.player)) })
		lines = lines[:min(n, len(lines))]
	}
	floor := math.Inf(-1)
	for i := range r.records {
		if marks != nil && !marks[i] {
			continue
		}
		if s := r.atLeast(i, floor); s != nil {
			if lines = append(lines, line{r.records[i].player, s}); len(lines) == 2*n {
				trim()
				floor = lines[n-1].rating
			}
		}
	}
	trim()
	return lines
}

// ranks gives the rank of each of some ratings, which must be in order, the highest first.
func (r *ranking) ranks(ratings []float64) []int {
	if len(ratings) == 0 {
		return nil
	}
	// Each player is first counted at the highest of the ratings that theirs is above.
	ranks := make([]int, len(ratings))
	floor := math.Nextafter(ratings[len(ratings)-1], math.Inf(1))
	for i := range r.records {
		if s := r.atLeast(i, floor); s != nil {
			ranks[sort.Search(len(ratings), func(j int) bool { return ratings[j] < s.rating })]++
		}
	}
	ranks[0]++
	for j := 1; j < len(ranks); j++ {
		ranks[j] += ranks[j-1]
	}
	return ranks
}

// each calls see for a page of the players that are marked, or of all if the marks are nil, with their ranks among all.
func (r *ranking) each(page model.Page, marks []bool, see func(l line, rank int)) {
	lines := model.Cut(r.best(cmp.Or(page.FromStart().Limit, len(r.records)), marks), page)
	for i, rank := range r.ranks(lo.Map(lines, func(l line, _ int) float64 { return l.rating })) {
		see(lines[i], rank)
	}
}

// Rank is the place that a rating has on a leaderboard. Equal ratings share one.
func (b *Board) Rank(tx store.Tx, cut Cut, rating float64) (rank int, err error) {
	err = b.ranked(tx, cut, func(r *ranking) { rank = r.ranks([]float64{rating})[0] })
	return rank, err
}

// Leaderboard lists a board's ratings, the best first. Given a text, it has the names that hold it, with their ranks among all.
func (x *Indexes) Leaderboard(tx store.Tx, b *Board, cut Cut, text string, page model.Page) (board []model.Rating, err error) {
	var named []model.ID
	if text != "" {
		if named, err = x.holding(tx, b.pool.ClubID, text); err != nil {
			return nil, err
		}
	}
	err = b.ranked(tx, cut, func(r *ranking) {
		var marks []bool
		if text != "" {
			marks = b.mark(named)
		}
		r.each(page, marks, func(l line, rank int) {
			board = append(board, l.asRating(b.pool, l.player))
			board[len(board)-1].Rank = rank
		})
	})
	if err != nil {
		return nil, err
	}
	return withNames(tx, board)
}

func (x *Indexes) holding(tx store.Tx, club model.ID, text string) ([]model.ID, error) {
	names, err := x.names(tx, club)
	holds, players := Holding(text), make([]model.ID, 0, len(names))
	for _, name := range names {
		if holds(name) {
			players = append(players, name.player)
		}
	}
	return players, err
}

// withNames leaves out a player who was added after the transaction's snapshot, whom another may have put on the board.
func withNames(tx store.Tx, board []model.Rating) (named []model.Rating, _ error) {
	players, err := tx.Players().ByIDs(lo.Map(board, func(r model.Rating, _ int) model.ID { return r.PlayerID }))
	for _, r := range board {
		if p, found := players[r.PlayerID]; found {
			r.Name, r.AccountID, r.Erased = p.Name, p.AccountID, p.Erased
			named = append(named, r)
		}
	}
	return named, err
}
