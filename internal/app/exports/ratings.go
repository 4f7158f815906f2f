package exports

import (
	"fmt"
	"strings"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

func (b *book) results(add addRow) error {
	filter := store.ResultFilter{ClubID: b.club.ID, PlayerID: b.only, Variant: b.variant, From: b.from, To: b.to}
	return b.tx.Results().Each(filter, func(r store.Result) {
		var loserScore any
		if r.LoserScore != nil {
			loserScore = *r.LoserScore
		}
		add(b.at(r.PlayedAt), b.names[r.WinnerID], b.names[r.LoserID], r.Length, loserScore, gameOf(r.Variant), r.Rateable, r.Walkover,
			orBlank(b.names[r.TournamentID]), orBlank(gamesOf(r)), exactly(b.at(r.PlayedAt)), r.WinnerID, r.LoserID)
	})
}

// exactly is a time as text, since a spreadsheet's own dates have neither a zone nor microseconds.
func exactly(t time.Time) any {
	if _, offset := t.Zone(); offset%60 != 0 { // as before railway time, which RFC 3339 cannot write
		t = t.UTC()
	}
	if t.IsZero() {
		return nil
	}
	return t.Format(time.RFC3339Nano)
}

// gamesOf is a score sheet on one line, as the winner of the match saw it: "W mars×2, L oin×1".
func gamesOf(r store.Result) string {
	games := make([]string, len(r.Games))
	for i, g := range r.Games {
		games[i] = fmt.Sprintf("%s %s×%d", sift.If(g.Winner == cube.Seat(r.WinnerSide), "W", "L"), g.Kind, g.Cube)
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
			if b.has(r.PlayerID) {
				add(r.Rank, r.Name, r.Rating, r.Experience, r.Wins, r.Losses, b.at(r.LastPlayedAt), gameOf(r.Variant), r.PlayerID)
			}
		}
	}
	return nil
}

func (b *book) board(pool store.Pool) ([]store.Rating, error) {
	if b.to.IsZero() {
		return b.tx.Ratings().Board(pool, store.Ranking{}, "", store.Page{})
	}
	return b.tx.BoardBefore(pool, b.to, store.Ranking{}, "")
}

func (b *book) openings(add addRow) error {
	for _, pool := range b.pools() {
		openings, err := b.tx.Openings().OfPool(pool)
		if err != nil {
			return err
		}
		for _, p := range b.players {
			if o, ok := openings[p.ID]; ok && b.has(p.ID) {
				add(p.Name, o.Standing.Rating, o.Experience, o.Wins, o.Losses, b.at(o.LastPlayedAt), gameOf(o.Variant), p.ID)
			}
		}
	}
	return nil
}
