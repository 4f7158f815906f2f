package store_test

import (
	"testing"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// BenchmarkBulk stores 5,000 imported results with GORM's Create, and by the path that bypasses it.
func BenchmarkBulk(b *testing.B) {
	ways := map[string]func(store.Results, []model.Result) error{
		"gorm": func(s store.Results, results []model.Result) error { return s.Create(results...) },
		"bulk": store.Results.CreateImported,
	}
	for database, empty := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		for way, create := range ways {
			b.Run(database+"/"+way, func(b *testing.B) {
				s := NewSite(b, empty(b))
				club := s.Account("Owner").Club("ararat", "A", "B")
				players := club.Items(club.Path + "/players")
				result := model.Result{
					ClubID: model.ID(club.Get(club.Path).ID()), Variant: "short", ImportID: model.NewID(), PlayedAt: model.At(s.Clock.Now()),
					WinnerID: model.ID(players[0].ID()), LoserID: model.ID(players[1].ID()),
				}
				Check(b, s.Env.DB.Write(b.Context(), func(tx store.Tx) error {
					return tx.Imports().Create(model.Import{ID: result.ImportID, ClubID: result.ClubID, CreatedAt: result.PlayedAt})
				}))
				results := make([]model.Result, 5000)
				for b.Loop() {
					for i := range results {
						result.ID, result.Seq = model.NewID(), result.Seq+1
						results[i] = result
					}
					Check(b, s.Env.DB.Write(b.Context(), func(tx store.Tx) error { return create(tx.Results(), results) }))
				}
			})
		}
	}
}
