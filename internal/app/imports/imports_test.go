package imports_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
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
		Equal(t, "preview", []any{preview.Status, preview.At("id"), preview.At("rows"), preview.At("new_players")}, []any{200, nil, 4.0, []any{"Boris", "Vera"}})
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

func TestBadRowsAreListedAndMayBeSkipped(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Boris Ivanov")
		route, table := "POST "+club.Path+"/imports/results", []byte(history+strings.Repeat("2026-01-01,Nobody,Else,0\n", 30))
		preview := club.Do(route+"?preview=true", table)
		Equal(t, "the last bad line", preview.Number("bad_rows.29.line"), 35)
		Equal(t, "similar names", preview.At("similar_names"), any([]any{[]any{"Boris", "Boris Ivanov"}}))
		Equal(t, "a column", preview.String("columns.loser"), "loser")
		Equal(t, "listed in the refusal", len(club.Refused(422, "bad_rows", route, table).List("errors")), 30)
		Equal(t, "new players", club.Do(route+"?skip_bad_rows=true", table).At("new_players"), any([]any{"Boris", "Алёна", "Vera"}))
	})
}

func TestAGrownSpreadsheetOverlapsAndAnImportIsUndone(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Boris", "Алёна")
		club.Play("Boris", "Алёна", Object{"played_at": "2026-02-01T20:00"})
		route, unchanged := "POST "+club.Path+"/imports/results", s.Unchanged(LogAndLocks...)
		first := club.Do(route, []byte(history)).ID()
		grown := []byte(history + "2026-02-01,Алёна,Boris,5\n2026-02-01,Boris,Алёна,5\n2026-02-03,Gleb,Vera,5")
		Equal(t, "overlap", club.Do(route+"?preview=true", grown).At("overlap"), any([]any{2.0, 3.0, 4.0, 5.0, 7.0}))
		second := club.Do(route+"?skip_overlap=true", grown)
		Equal(t, "rows", second.Number("rows"), 2)

		corrected := club.Items(club.Path + "/matches")[0]
		club.Do("PUT "+ResultOf(corrected), WonBy(corrected, 1))
		club.Do("DELETE /imports/"+second.ID(), nil)
		club.Do("DELETE /imports/"+first, nil)
		s.Wait(0)
		unchanged("imports and their undoing")
		club.Do(route, []byte(history))
	})
}

func TestAnEntryList(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Star")
		club.Do("PUT /players/"+club.Players["Star"]+"/opening", Object{"rating": 2000})
		cup := club.Cup(1, Object{"capacity": 2, "max_rating": 1800, "fee": 10})
		route, list := "POST "+club.Path+"/imports/entries?tournament_id="+club.Get(cup).ID(), []byte("1. p1\n2. Анна\n3. Star\n4. Борис")
		Contains(t, club.Refused(422, "bad_rows", route, list).String("detail"), "Line 3", "Star")
		made := club.Do(route+"&skip_bad_rows=true", list).ID()
		Equal(t, "entries", club.Items(cup+"/entries").Strings("state"), []string{"entered", "entered", "waiting"})
		Equal(t, "fees", club.Balances(), map[string]int{"P1": -10, "Анна": -10})
		club.Do("DELETE /imports/"+made, nil)
		Equal(t, "fees after undoing", club.Balances(), map[string]int{"P1": -10})

		made = club.Do(route, []byte("Анна")).ID()
		club.Do("POST "+cup+"/start", nil)
		club.Refused(409, "import_drawn", "DELETE /imports/"+made, nil)
		club.Refused(409, "entries_closed", route, []byte("Вера"))
		other := club.Club("other")
		other.Refused(404, "no_tournament", strings.Replace(route, "ararat", "other", 1), list)
	})
}

func TestAnExportsPresentRatingsAreNotTakenForOpenings(t *testing.T) {
	s := NewSite(t, SQLite(t))
	owner := s.Account("Owner")
	old, next := owner.Club("old"), owner.Club("next")
	old.Do("POST "+old.Path+"/imports/results", []byte(history))
	all := func() []byte { return []byte(old.Do("GET "+old.Path+"/exports/all?format=xlsx", nil).Text) }
	next.Refused(422, "import_no_openings", "POST "+next.Path+"/imports/ratings", all())

	old.Do("POST "+old.Path+"/imports/ratings", []byte("name,rating\nVera,1700"))
	Equal(t, "openings", next.Do("POST "+next.Path+"/imports/ratings", all()).Number("rows"), 1)
	Equal(t, "warnings", next.Do("POST "+next.Path+"/imports/results", all()).At("warnings"), any([]any{}))
	Equal(t, "leaderboard", next.Board(), old.Board())
}
