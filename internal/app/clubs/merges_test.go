package clubs_test

import (
	"fmt"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestMergeThenUndoRestoresEverything(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, zebulon, cup := s.LivedInClub()
		s.Wait(0)
		from, merges := Object{"player_id": club.Players["Zebulon"]}, "POST /players/"+club.Players["Twin"]+"/merges"
		was, balances, unchanged := club.Board(), club.Balances(), s.Unchanged(append(LogAndLocks, "balances", "federations")...)

		preview := club.Do(merges+"?preview=true", from)
		unchanged("a preview")
		merge := club.Do(merges, from)
		twin := club.Board()["Twin"]
		Equal(t, "the previewed rating", preview.At("ratings.short"), twin["rating"])
		Equal(t, "experience", twin["experience"], any(was["Twin"]["experience"].(float64)+was["Zebulon"]["experience"].(float64)))
		Equal(t, "the balance", club.Balances()["Twin"], balances["Twin"]+balances["Zebulon"])
		Equal(t, "the statement", int(club.Items("/players/" + club.Players["Twin"] + "/statement")[0].Number("balance")), club.Balances()["Twin"])
		Equal(t, "the account's row", zebulon.Items("/me/clubs")[0].String("player_id"), club.Players["Twin"])
		Equal(t, "the old id", club.Get("/players/"+club.Players["Zebulon"]).String("name"), "Twin")
		Contains(t, club.Do("GET "+cup+"/log", nil).Text, "Twin entered")
		Equal(t, "the old name", club.Do("POST "+club.Path+"/imports/results?preview=true", []byte("date,winner,loser,length\n2026-01-05,Zebulon,Anna,5")).At("overlap"), any([]any{2.0}))

		club.Do("DELETE /merges/"+merge.ID(), nil)
		s.Wait(0)
		unchanged("merge and undo")
		Equal(t, "the balances after the undoing", club.Balances(), balances)
		club.Refused(404, "no_merge", "DELETE /merges/"+merge.ID(), nil)
	})
}

func TestUndoingAMergeFollowsWhatWasPlayedSince(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Twin", "Triplet", "Anna")
		cup := club.StartedCup(2, Object{"fee": 10})
		merge := club.Do("POST /players/"+club.Players["Twin"]+"/merges", Object{"player_id": club.Players["P1"]}).ID()
		club.Do("POST "+ResultOf(club.Ready(cup)[0]), Object{"winner_id": club.Players["Twin"]})
		club.Play("Anna", "Twin", nil)
		later := club.Do("POST /players/"+club.Players["Triplet"]+"/merges", Object{"player_id": club.Players["Twin"]}).ID()
		club.Refused(409, "merged_since", "DELETE /merges/"+merge, nil)
		club.Do("DELETE /merges/"+later, nil)
		club.Do("DELETE /merges/"+merge, nil)
		board := club.Board()
		Equal(t, "records", fmt.Sprint(board["P1"]["wins"], board["P1"]["losses"], board["Twin"]["wins"], board["Twin"]["losses"]), "1 0 0 1")
		Equal(t, "balances", club.Balances(), map[string]int{"P1": 10, "P2": -10})
	})
}

func TestAMergeListsItsConflicts(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna")
		cup := club.StartedCup(2, nil)
		met := club.Play("P1", "P2", nil)
		club.Play("P1", "Anna", nil)
		merges, unchanged := "POST /players/"+club.Players["P2"]+"/merges", s.Unchanged(LogAndLocks...)
		preview := club.Do(merges+"?preview=true", Object{"player_id": club.Players["P1"]})
		Equal(t, "conflicts", []string{"/matches/" + preview.String("shared_match_ids.0"), "/tournaments/" + preview.String("shared_tournament_ids.0")}, []string{met, cup})
		club.Refused(409, "merge_conflicts", merges, Object{"player_id": club.Players["P1"]})
		club.Refused(422, "merge_same", merges, Object{"player_id": club.Players["P2"]})
		club.Refused(422, "not_in_roster", merges, Object{"player_id": club.Club("other", "Far").Players["Far"]})
		club.Do("DELETE /clubs/other?confirm=other", nil)
		s.Wait(0)

		merge := club.Do(merges, Object{"player_id": club.Players["P1"], "partial": true})
		Equal(t, "wins", fmt.Sprint(club.Board()["P1"]["wins"], club.Board()["P2"]["wins"]), "1 1")
		club.Do("DELETE /merges/"+merge.ID(), nil)
		unchanged("a partial merge and its undoing")

		club.Member("Bob", "member")
		club.Member("Rob", "member")
		club.Refused(409, "merge_accounts", "POST /players/"+club.Players["Bob"]+"/merges", Object{"player_id": club.Players["Rob"]})
	})
}

func TestAMergeKeepsTheOpeningTheClaimAndTheName(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna Petrova", "Ana Petrova")
		kept, twin := "/players/"+club.Players["Anna Petrova"], "/players/"+club.Players["Ana Petrova"]
		club.Do("PUT "+kept+"/opening", Object{"rating": 1700})
		club.Do("PUT "+twin+"/opening", Object{"rating": 1400})
		s.Account("anya").Do("POST "+club.Path+"/applications", Object{"player_id": club.Players["Ana Petrova"]})

		merge := Object{"player_id": club.Players["Ana Petrova"]}
		Equal(t, "the preview", club.Do("POST "+kept+"/merges?preview=true", merge).Number("ratings.short"), 1700)
		made := club.Do("POST "+kept+"/merges", merge).ID()
		Equal(t, "the rating", club.Board()["Anna Petrova"]["rating"], 1700.0)
		Equal(t, "the claim", club.Items(club.Path+"/applications").Strings("name"), []string{"Anna Petrova"})
		Equal(t, "the old name at the desk", club.Do("POST "+club.Cup(0, nil)+"/entries", Object{"name": "ana petrova"}).String("player_id"), club.Players["Anna Petrova"])

		club.Do("DELETE /merges/"+made, nil)
		Equal(t, "after undoing", []any{club.Board()["Anna Petrova"]["rating"], club.Board()["Ana Petrova"]["rating"]}, []any{1700.0, 1400.0})
	})
}
