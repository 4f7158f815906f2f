package step

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/rating"
)

// BoardBefore is a pool's leaderboard as it stood just before an instant, from the rates that its
// results store. Like the present one, it has the names that hold the text.
func (tx *Tx) BoardBefore(pool store.Pool, end store.Instant, ranking store.Ranking, text string) ([]store.Rating, error) {
	openings, badOpenings := tx.Openings().OfPool(pool)
	ratings := map[store.ID]store.Rating{}
	for id, opening := range openings {
		ratings[id] = opening.Rating()
	}
	note := func(player store.ID, p store.Played, change rating.Change, experience, wins int) {
		was := ratings[player]
		ratings[player] = store.Rating{
			PlayerID: player, Pool: pool, LastChange: change.Delta(), LastPlayedAt: p.PlayedAt,
			Standing: rating.Standing{Rating: change.After, Experience: experience + p.Length, Wins: was.Wins + wins, Losses: was.Losses + 1 - wins},
		}
	}
	badHistory := tx.Results().History(pool, store.Stretch{To: end}, func(p store.Played) {
		note(p.WinnerID, p, p.Winner(), p.WinnerExperience, 1)
		note(p.LoserID, p, p.Loser(), p.LoserExperience, 0)
	})
	players, err := tx.Players().ByIDs(slices.Collect(maps.Keys(ratings)))
	var board []store.Rating
	for id, r := range ratings {
		if r.Name, r.AccountID, r.Erased = players[id].Name, players[id].AccountID, players[id].Erased; ranking.Has(r) {
			board = append(board, r)
		}
	}
	slices.SortFunc(board, func(a, b store.Rating) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	store.Rank(board)
	key := usertext.Key(text)
	return sift.Where(board, func(r store.Rating) bool { return strings.Contains(players[r.PlayerID].NameKey, key) }), cmp.Or(badOpenings, badHistory, err)
}
