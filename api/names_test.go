package api_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestARemovedMemberStaysOut(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		invite := func() string {
			return "POST /invitations/" + club.Do("POST "+club.Path+"/invitations", nil).String("secret") + "/accept"
		}
		first, removed, leaver := invite(), s.Account("Removed"), s.Account("Leaver")
		player := "/players/" + removed.Do(first, nil).String("player_id")
		leaver.Do(first, nil)
		club.Do("DELETE "+club.Path+"/members/"+removed.AccountID, nil)
		leaver.Do("DELETE "+club.Path+"/members/"+leaver.AccountID, nil)

		removed.Refused(404, "bad_invitation", first, nil)
		leaver.Do(first, nil)
		club.Do("PATCH "+club.Path, Object{"admission": "approval"})
		removed.Refused(403, "needs_role", "PATCH "+player, Object{"name": "Insult"})
		removed.Do(invite(), nil)
	})
}

func TestOneNameIsOnePlayerHoweverItIsTyped(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Zoe", "İlker Aydın", "Çelik", "Ivan")
		Equal(t, "found", club.Items(club.Path+"/players?q=ilker").Strings("name"), []string{"İlker Aydın"})
		Equal(t, "entered", club.Do("POST "+club.Cup(0, nil)+"/entries", Object{"name": "İLKER AYDIN"}).String("player_id"), club.Players["İlker Aydın"])
		Equal(t, "sorted", club.Items(club.Path+"/players").Strings("name"), []string{"Çelik", "İlker Aydın", "Ivan", "Owner", "Zoe"})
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

func TestTwoRatedPlayersAreJoinedOnlyByADirectorWhoCanSeeIt(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna Petrova", "Boris")
		anya := club.Member("Anya", "member")
		club.Play("Anna Petrova", "Boris", nil)
		club.Play("Boris", "Anya", nil)
		link := club.Do("POST "+club.Path+"/invitations", Object{"player_id": club.Players["Anna Petrova"]}).String("secret")
		anya.Do("POST /invitations/"+link+"/accept", nil)
		Equal(t, "what waits", club.Items(club.Path+"/applications").Strings("merges_player_id"), []string{club.Players["Anya"]})

		club.Do("POST "+club.Path+"/applications/"+anya.AccountID+"/approve", nil)
		imported := club.Do("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-01-05,Anya,Boris,5"))
		Equal(t, "a table's Anya is somebody else", imported.At("new_players"), any([]any{"Anya"}))
	})
}

func TestATranscriptOfAForfeitOrOfAnotherVariation(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		const forfeit = " 3 point match\n\n Game 1\n Anna : 0                     Boris : 0\n                              Wins 3 points and the match\n"
		match := club.Get(club.Play("Anna", "Boris", Object{"length": 3, "result": Object{"transcript": forfeit}}))
		Equal(t, "a forfeit", []any{match.At("winner_id"), match.At("outcome"), len(club.Board())}, []any{club.Players["Boris"], "walkover", 0})

		nack := club.Friendly("Anna", "Boris", Object{"length": 3, "result": Object{"transcript": "; [Variation \"Nackgammon\"]\n" + Transcript("Anna", "Boris")}})
		Contains(t, club.Refused(422, "row", "POST "+club.Path+"/matches", nack).Text, "Nackgammon")
	})
}
