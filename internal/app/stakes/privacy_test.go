package stakes_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAMemberSeesOnlyTheirOwnPartOfTheLedger(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Carl", "Dina")
		anna, stranger, keeper := club.Member("Anna", "member"), club.Member("Stranger", "member"), club.Member("Keeper", "scorekeeper")
		club.Transfer("Anna", "Carl", 30)
		club.Transfer("Dina", "Carl", 70)
		seen := func(c *Client) []any {
			books := c.Get(club.Path + "/ledger")
			return []any{c.Items(club.Path + "/balances").Strings("name"), c.Items(club.Path + "/postings").Ints("amount"), books.List("settle_up").Ints("amount"), books.At("club")}
		}
		whole := []any{[]string{"Carl", "Anna", "Dina"}, []int{70, 30}, []int{30, 70}, 0.0}

		Equal(t, "somebody who has just joined", seen(stranger), []any{[]string(nil), []int(nil), []int(nil), nil})
		Equal(t, "a debtor", seen(anna), []any{[]string{"Anna"}, []int{30}, []int{30}, nil})
		Equal(t, "whom she pays", anna.Get(club.Path+"/ledger").String("settle_up.0.to_id"), club.Players["Carl"])
		Equal(t, "an official", seen(keeper), whole)
		statement := "GET /players/" + club.Players["Dina"] + "/statement"
		Equal(t, "another's statement, and its export", []int{anna.Send(statement, nil).Status, anna.Send(statement+"/export", nil).Status}, []int{403, 403})

		keeper.Refused(403, "needs_role", "PATCH "+club.Path, Object{"open_ledger": true})
		club.Do("PATCH "+club.Path, Object{"open_ledger": true})
		Equal(t, "once the owner has opened it", seen(stranger), whole)
		anna.Do(statement, nil)
	})
}

func TestAMoneySessionIsNoBusinessOfOtherMembers(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Carl")
		anna, stranger := club.Member("Anna", "member"), club.Member("Stranger", "member")
		session := club.Do("POST "+club.Path+"/money-sessions", Object{
			"variant": "short", "stake": 7, "player_ids": []string{club.Players["Anna"], club.Players["Carl"]},
			"games": []Object{{"winner_id": club.Players["Carl"], "kind": "mars", "cube": 1}},
		}).ID()
		Equal(t, "sessions listed", []int{len(anna.Items(club.Path + "/money-sessions")), len(stranger.Items(club.Path + "/money-sessions"))}, []int{1, 0})
		Equal(t, "its sheet", stranger.Send("GET /sheets/"+session, nil).Status, 403)
	})
}

func TestPayingOneTransferLeavesTheOthers(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		names := make([]string, 12)
		for i := range names {
			names[i] = "P" + strconv.Itoa(i)
		}
		club, random := s.Account("Owner").Club("ararat", names...), rand.New(rand.NewPCG(1, 2))
		for range 30 {
			pair := random.Perm(len(names))
			club.Transfer(names[pair[0]], names[pair[1]], 1+random.IntN(90))
		}
		for left := club.Get(club.Path + "/ledger").List("settle_up"); len(left) > 0; {
			i := random.IntN(len(left))
			club.Do("POST "+club.Path+"/postings", left[i].Value)
			left = slices.Delete(left, i, i+1)
			if now := club.Get(club.Path + "/ledger").List("settle_up"); len(now)+len(left) > 0 {
				Equal(t, "the other transfers", now, left)
			}
		}
		Equal(t, "balances in the end", club.Balances(), map[string]int{})
	})
}

func TestTheDebtsOfThoseWhoAreGoneCanBeCleared(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Carl", "Dina")
		anna := club.Member("Anna", "member")
		club.Transfer("Carl", "Dina", 30)
		club.Transfer("Anna", "Dina", 5)
		club.Do("POST /players/"+club.Players["Carl"]+"/erase", nil)
		s.Admin().Do("DELETE /accounts/"+anna.AccountID, nil)

		club.Do("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": club.Players["Carl"], "to_id": club.Players["Dina"], "amount": 30})
		club.Transfer("Dina", "Anna", 5)
		Equal(t, "balances", club.Balances(), map[string]int{})
	})
}
