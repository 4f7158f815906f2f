package exports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view/index"
)

func (b *book) results(add addRow) error {
	filter := store.ResultFilter{ClubID: b.club.ID, PlayerID: b.only, Variant: b.variant, From: b.from, To: b.to, Pairs: new(false)}
	return b.tx.Results().Each(filter, func(r model.Result) {
		var loserScore any
		if r.LoserScore != nil {
			loserScore = *r.LoserScore
		}
		add(b.at(r.PlayedAt), b.name(r.WinnerID), b.name(r.LoserID), r.Length, loserScore, gameOf(r.Variant), r.Rateable, r.Walkover,
			b.name(r.TournamentID), orBlank(gamesOf(r)), exactly(b.at(r.PlayedAt)), r.WinnerID, r.LoserID)
	})
}

// exactly is a time as text, since a spreadsheet's own dates have neither a zone nor microseconds.
func exactly(t time.Time) any {
	if _, offset := t.Zone(); offset%60 != 0 { // A historical offset with seconds, which RFC 3339 cannot write.
		t = t.UTC()
	}
	if t.IsZero() {
		return nil
	}
	return t.Format(time.RFC3339Nano)
}

// gamesOf is a score sheet on one line, as the winner of the match saw it: "W mars×2, L oin×1".
func gamesOf(r model.Result) string {
	games := make([]string, len(r.Games))
	for i, g := range r.Games {
		games[i] = fmt.Sprintf("%s %s×%d", lo.Ternary(g.Winner == cube.Seat(r.WinnerSide), "W", "L"), g.Kind, g.Cube)
	}
	return strings.Join(games, ", ")
}

func (b *book) ratings(add addRow) error {
	for _, pool := range b.pools() {
		board, err := b.board(pool)
		if err != nil {
			return err
		}
		for _, r := range board {
			add(r.Rank, b.name(r.PlayerID), r.Rating, r.Experience, r.Wins, r.Losses, b.at(r.LastPlayedAt), gameOf(r.Variant), r.PlayerID)
		}
	}
	return nil
}

func (b *book) board(pool model.Pool) ([]model.Rating, error) {
	switch {
	case b.only != "":
		return b.ownRating(pool)
	case b.to.IsZero():
		return b.tx.Ratings().Board(pool, model.Ranking{}, "", model.Page{})
	}
	history, err := b.indexes.History(b.tx.Tx, pool)
	if err != nil {
		return nil, err
	}
	return b.indexes.Leaderboard(b.tx.Tx, history, index.Cut{End: b.to}, "", model.Page{})
}

func (b *book) ownRating(pool model.Pool) ([]model.Rating, error) {
	ratings, err := b.tx.Ratings().OfPlayers(pool.Variant, []model.ID{b.only})
	if err != nil || len(ratings) == 0 {
		return nil, err
	}
	board, err := b.indexes.Present(b.tx.Tx, pool)
	if err != nil {
		return nil, err
	}
	own := ratings[b.only]
	own.Rank, err = board.Rank(b.tx.Tx, index.Cut{}, own.Rating)
	return []model.Rating{own}, err
}

func (b *book) openings(add addRow) error {
	for _, pool := range b.pools() {
		openings, err := b.openingsOf(pool)
		if err != nil {
			return err
		}
		found, err := b.tx.Players().ByIDs(slices.Collect(maps.Keys(openings)))
		if err != nil {
			return err
		}
		byName := func(x, y model.Player) int { return cmp.Or(cmp.Compare(x.NameKey, y.NameKey), cmp.Compare(x.ID, y.ID)) }
		for _, p := range slices.SortedFunc(maps.Values(found), byName) {
			o := openings[p.ID]
			add(p.Name, o.Standing.Rating, o.Experience, o.Wins, o.Losses, b.at(o.LastPlayedAt), gameOf(o.Variant), p.ID)
		}
	}
	return nil
}

func (b *book) openingsOf(pool model.Pool) (map[model.ID]model.Opening, error) {
	if b.only == "" {
		return b.tx.Openings().OfPool(pool)
	}
	opening, err := b.tx.Openings().OfPlayer(b.only, pool.Variant)
	if found, err := store.Found(err); !found {
		return nil, err
	}
	return map[model.ID]model.Opening{b.only: opening}, nil
}
