package api_test

import (
	"bytes"
	"fmt"
	"testing"

	. "github.com/zaryclub/zary/internal/testkit"
)

const history = `date,winner,loser,length
2026-02-02,Boris,Алёна,7
2026-02-01,алена,Boris,5
2026-02-01,Алена,Boris,5
2026-02-01,Vera,Алёна,3
`

func TestImportEqualsEnteringTheMatches(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		owner := s.Account("Owner")
		club, byHand := owner.Club("imported", "Алёна"), owner.Club("by-hand", "Алёна", "Boris", "Vera")
		byHand.Play("Алёна", "Boris", Object{"played_at": "2026-02-01"})
		byHand.Play("Алёна", "Boris", Object{"played_at": "2026-02-01"})
		byHand.Play("Vera", "Алёна", Object{"played_at": "2026-02-01", "length": 3})
		byHand.Play("Boris", "Алёна", Object{"played_at": "2026-02-02", "length": 7})
		route := "POST " + club.Path + "/imports/results?variant=short"

		preview := club.Do(route+"&preview=true", []byte(history))
		Equal(t, "preview", []any{preview.Status, preview.At("id"), preview.At("results"), preview.At("new_players")}, []any{200, nil, 4.0, []any{"Boris", "Vera"}})
		Equal(t, "players after a preview", len(club.Items(club.Path+"/players")), 2)

		Equal(t, "status", club.Do(route, []byte(history)).Status, 201)
		Equal(t, "leaderboard", club.Board(), byHand.Board())
		club.Refused(409, "imported_before", route, bytes.ReplaceAll([]byte(history), []byte(","), []byte(";")))
	})
}

func TestABadImportStoresNothing(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Vera", "vera")
		route := "POST " + club.Path + "/imports/results"
		Contains(t, club.Refused(422, "bad_rows", route, []byte(history)).String("detail"), "Line 5: Several of the club's players are called Vera")
		refusal := club.Refused(422, "bad_rows", route, []byte(history+"2027-01-01,Boris,Gleb,5\n2026-01-01,Boris,Gleb,x"))
		Contains(t, refusal.String("detail"), "Line 6: A match cannot have been played in the future", "Line 7: ")
		club.With("Content-Type", "multipart/form-data; boundary=x").Refused(422, "not_raw", route, []byte(history))
		club.Refused(413, "too_large", route, make([]byte, 64<<20+1))
		Equal(t, "players", len(club.Items(club.Path+"/players")), 3)
		Equal(t, "results", len(club.Items(club.Path+"/matches")), 0)
	})
}

func TestALongImportPassesTheLimitsOnParameters(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		table := []byte("date,winner,loser,length\n")
		for i := range 3000 {
			table = fmt.Appendf(table, "2026-01-01,Winner %d,Loser %d,5\n", i, i)
		}
		Equal(t, "players", club.Do("POST "+club.Path+"/imports/results", table).Number("players"), 6000)
		club.Do("PATCH "+club.Path, Object{"rating": Object{"ramp": false}})
		Equal(t, "the best", fmt.Sprintf("%.3f", club.Items(club.Path + "/leaderboard")[0].Number("rating")), "1504.472")
	})
}
