package accounts_test

import (
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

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
		club, zebulon, cup := s.LivedInClub()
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

func TestLeavingUnderACommonWordBlanksNothingOut(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup, vandal := club.Cup(0, Object{"name": "Spring Cup"}), club.Member("Spring", "member")
		vandal.Do("POST /seeks", Object{"variant": "short", "length": 3, "club": "ararat"})
		vandal.Do("POST /me/delete", Object{"confirm": "Spring"})
		Equal(t, "the name", club.Get(cup).String("name"), "Spring Cup")
	})
}
