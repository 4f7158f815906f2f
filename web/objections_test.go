package web_test

import (
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAPlayerObjectsFromTheirInbox(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Carl")
	anna := club.Member("Anna", "member")
	club.Play("Carl", "Anna", Object{"stake": 15})
	player, director := visit(t, s, anna, "ru"), visit(t, s, club.Client, "en")

	notice := "/notices/" + anna.Items("/me/notices")[0].ID()
	Contains(t, player.get("/notices").html, `href="`+notice+`"`)
	Contains(t, player.post(notice, "text", "Мы не играли").text(), "Мы не играли")

	Contains(t, director.get(club.Path).html, club.Path+"/objections")
	Contains(t, director.get(club.Path+"/objections").text(), "Anna", "Мы не играли", "15")
	director.post(club.Path+"/objections", "objection", club.Items(club.Path + "/objections")[0].ID(), "text", "Deleted")
	Contains(t, player.get(notice).text(), "Deleted")
}

func TestTheLedgersPageShowsAMemberOnlyTheirOwnPart(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Carl", "Dina", "Egon")
	anna := club.Member("Anna", "member")
	club.Play("Carl", "Anna", Object{"stake": 15})
	club.Play("Dina", "Egon", Object{"stake": 777})
	seen := visit(t, s, anna, "en").get(club.Path + "/ledger").text()
	Contains(t, seen, "Carl", "15")
	for _, private := range []string{"Dina", "Egon", "777"} {
		if strings.Contains(seen, private) {
			t.Errorf("a member sees %s", private)
		}
	}
}

func TestAnAmountMayBeTypedWithItsThousandsMarked(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Carl")
	director := visit(t, s, club.Client, "en")
	for typed, status := range map[string]int{"1,000": 200, "1 000": 200, "1.000": 422, "1000": 200, "1,5": 422, "10,00": 422} {
		answer := director.post(club.Path+"/ledger", "kind", "transfer", "from", "Carl", "amount", typed)
		Equal(t, typed, answer.status, status)
	}
	Equal(t, "the balance", club.Balances()["Carl"], -3000)
}
