package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// livedIn is a club in which Zebulon has had a part in everything, and the finished cup that he played.
func livedIn(s *Site) (club *Club, zebulon *Client, cup string) {
	club = s.Account("Owner").Club("ararat", "Anna", "Twin")
	zebulon = bearing(s, s.Guest().Do("POST /accounts", Object{"nick": "Zebulon", "email": "zebulon@example.org", "password": "six and five", "accept_terms": true}))
	id := zebulon.Do("POST "+club.Path+"/members", nil).ID()
	club.Players["Zebulon"] = id
	own := Object{"player_id": id}
	club.Do("PUT /players/"+id+"/opening", Object{"rating": 1600, "experience": 40})
	club.Do("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-01-05,Zebulon,Anna,5\n2026-01-06,Anna,Twin,7"))
	moves := `; [Event "Zebulon's night"]` + "\n" + Transcript("Zebulon", "Anna")
	club.Play("Zebulon", "Anna", Object{"length": 3, "stake": 5, "result": Object{"transcript": moves}})
	zebulon.Do("POST "+club.Path+"/matches", club.Friendly("Zebulon", "Anna", Object{"length": 3, "result": Object{"transcript": moves}}))
	club.Do("POST "+club.Path+"/money-sessions", Object{"variant": "short", "stake": 2, "player_ids": []string{id, club.Players["Anna"]}, "games": []Object{{"winner_id": id, "kind": "mars", "cube": 2}}})
	club.Do("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": id, "amount": 7, "note": "cash from ZEBULON"})
	club.Do("POST "+club.Path+"/postings", Object{"kind": "transfer", "from_id": id, "to_id": club.Players["Twin"], "amount": 3})

	cup = club.Cup(3, Object{"fee": 10, "name": "Zebulon Cup"})
	zebulon.Do("POST "+cup+"/entries", nil)
	club.Do("POST "+cup+"/start", nil)
	club.PlayOut(cup)
	coming := club.Cup(1, Object{"fee": 4})
	club.Do("DELETE "+coming+"/entries/"+club.Do("POST "+coming+"/entries", Object{"name": "Twin"}).ID(), nil)
	club.Do("POST "+coming+"/entries", own)

	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID()
	both, alone := "/events/"+event(club, nil), "/events/"+event(club, nil)
	zebulon.Do("PUT "+alone+"/rsvp", Object{"answer": "maybe"})
	for _, name := range []string{"Zebulon", "Twin"} {
		club.Do("POST "+league+"/players", Object{"player_id": club.Players[name]})
		club.Do("PUT "+both+"/rsvp", Object{"answer": "yes", "player_id": club.Players[name]})
	}
	club.Do("POST "+club.Path+"/announcements", Object{"text": "Well played, Zebulon! Write to zebulon@example.org."})
	return club, zebulon, cup
}

func TestMergeThenUndoRestoresEverything(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, zebulon, cup := livedIn(s)
		from, merges := Object{"player_id": club.Players["Zebulon"]}, "POST /players/"+club.Players["Twin"]+"/merges"
		was, balances, unchanged := club.Board(), club.Balances(), s.Unchanged(append(LogAndLocks, "balances")...)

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
		unchanged("merge and undo")
		Equal(t, "the balances after the undoing", club.Balances(), balances)
		club.Refused(404, "no_merge", "DELETE /merges/"+merge.ID(), nil)
	})
}

func TestUndoingAMergeFollowsWhatWasPlayedSince(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Twin", "Triplet", "Anna")
		cup := started(club, 2, Object{"fee": 10})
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
		cup := started(club, 2, nil)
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

func nowhere(t *testing.T, s *Site, names ...string) {
	t.Helper()
	for table, rows := range s.Dump() {
		for _, name := range names {
			if text := strings.Join(rows, ""); strings.Contains(strings.ToLower(text), name) {
				t.Errorf("%s still has %s:\n%s", table, name, text)
			}
		}
	}
}

func TestADeletedAccountsNameIsInNoTable(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, zebulon, cup := livedIn(s)
		misspelt := club.Do("POST "+club.Path+"/players", Object{"name": "Zabulon"}).ID()
		club.Do("POST /players/"+club.Players["Zebulon"]+"/merges", Object{"player_id": misspelt})
		was := club.Board()

		zebulon.Refused(422, "wrong_password", "POST /me/delete", Object{"confirm": "Zebulon"})
		club.Refused(409, "owns_club", "POST /me/delete", Object{"confirm": "Owner"})
		club.Refused(409, "erase_account", "POST /players/"+club.Players["Zebulon"]+"/erase", nil)
		zebulon.Do("POST /me/delete", Object{"confirm": "six and five"})

		nowhere(t, s, "zebulon", "zabulon")
		zebulon.Refused(401, "bad_token", "GET /me", nil)
		anonym, now := club.Get("/players/"+club.Players["Zebulon"]).String("name"), club.Board()
		Equal(t, "his own rating", now[anonym]["rating"], was["Zebulon"]["rating"])
		delete(now, anonym)
		delete(was, "Zebulon")
		Equal(t, "opponents' ratings", now, was)
		Equal(t, "the cup", club.Get(cup).String("name"), "… Cup")
		Equal(t, "entries to come", club.Items(club.Path + "/tournaments?state=registration")[0].Number("entries"), 1)
		s.Guest().Do("POST /accounts", Object{"nick": "Zebulon", "email": "zebulon@example.org", "password": "six and five", "accept_terms": true})

		club.Do("POST /players/"+club.Players["Anna"]+"/erase", nil)
		nowhere(t, s, "anna")
		club.Refused(409, "player_erased", "PATCH /players/"+club.Players["Anna"], Object{"name": "Anna"})
	})
}

func TestAnErasedNameGoesInEitherOrderAndWordByWord(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Зюганчик Фёдор", "Фёдор Ким")
		club.Play("Зюганчик Фёдор", "Фёдор Ким", nil)
		club.Do("POST "+club.Path+"/announcements", Object{"text": "Федор Зюганчик и Фёдор Ким. Браво, Зюганчик! Фёдор тоже молодец."})
		club.Do("POST /players/"+club.Players["Зюганчик Фёдор"]+"/erase", nil)
		Equal(t, "the text", club.Items(club.Path + "/announcements")[0].String("text"), "… и Фёдор Ким. Браво, …! Фёдор тоже молодец.")
	})
}

func TestDeletingAClubLeavesNothingOfIt(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		neighbour := s.Account("Neighbour").Club("next-door", "A", "B")
		neighbour.Play("A", "B", nil)
		unchanged := s.Unchanged("accounts", "credentials", "audit_entries", "throttles")
		club, zebulon, cup := livedIn(s)
		club.Member("member", "member")
		scheduling(club)
		moving(s, club)
		s.Wait(0)
		club.Refused(422, "type_to_confirm", "DELETE "+club.Path, nil)
		club.Do("DELETE "+club.Path+"?confirm=ararat", nil)
		club.Refused(404, "no_club", "GET "+club.Path, nil)
		zebulon.Refused(404, "no_club", "GET "+cup, nil)
		Equal(t, "a member's clubs", len(zebulon.Items("/me/clubs")), 0)
		s.Audit()
		s.Wait(0)
		unchanged("a club that came and went")
		s.Wait(30 * 24 * time.Hour)
	})
}

func TestLeavingUnderACommonWordBlanksNothingOut(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, vandal := club.Cup(0, Object{"name": "Spring Cup"}), club.Member("Spring", "member")
		vandal.Do("POST /seeks", Object{"variant": "short", "length": 3, "club": "ararat"})
		vandal.Do("POST /me/delete", Object{"confirm": "Spring"})
		Equal(t, "the name", club.Get(cup).String("name"), "Spring Cup")
	})
}
