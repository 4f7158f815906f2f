package notices_test

import (
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// onlyNotice is the caller's one unread notice, which it marks as read.
func onlyNotice(t *testing.T, c *Client, kind string) JSON {
	t.Helper()
	unread := c.Items("/me/notices?unread=true")
	if len(unread) != 1 || unread[0].String("type") != kind {
		t.Fatalf("want one notice %s, got %v", kind, unread.Strings("text"))
	}
	c.Notices()
	return unread[0]
}

func TestARaisedFeeIsToldAndKeepsToTheCreditLimit(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna := club.Member("Anna", "member")
		club.Do("PATCH "+club.Path, Object{"credit_limit": 50})
		cup := club.Cup(0, Object{"fee": 10})
		entry := anna.Do("POST "+cup+"/entries", Object{}).ID()
		Equal(t, "a fee that she agreed to", anna.Notices(), nil)

		club.Refused(409, "credit_limit", "PATCH "+cup, Object{"fee": 60})
		club.Do("PATCH "+cup, Object{"fee": 40})
		told := onlyNotice(t, anna, "charged")
		Contains(t, told.String("text"), "Owner", "40", "Before: 10", "Withdrawing before the draw refunds it")
		Equal(t, "she may object", told.At("may_object"), true)

		anna.Do("DELETE "+cup+"/entries/"+entry, nil)
		Equal(t, "after withdrawing", club.Balances(), map[string]int{})
	})
}

func TestALeaguesRaisedFeeIsToldAndKeepsToTheCreditLimit(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Boris", "Carl")
		anna := club.Member("Anna", "member")
		league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID()
		for _, id := range club.Players {
			club.Do("POST "+league+"/players", Object{"player_id": id})
		}
		club.Transfer("Anna", "Boris", 20)
		club.Do("PATCH "+club.Path, Object{"credit_limit": 50})
		anna.Notices()

		club.Do("PATCH "+league, Object{"tournament": Object{"fee": 40}})
		Contains(t, onlyNotice(t, anna, "fee-raised").String("text"), "40")
		club.Do("PUT "+league+"/seasons/1", nil)
		onlyNotice(t, anna, "passed-over")
		Equal(t, "balances", club.Balances(), map[string]int{"Anna": -20, "Boris": -20, "Carl": -40})
	})
}

func TestAnOfficialWhoPlaysIsAPlayer(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Carl")
		club.Players["Owner"] = club.Items(club.Path + "/players?q=Owner")[0].ID()
		anna := club.Member("Anna", "member")

		club.Play("Owner", "Carl", Object{"stake": 5})
		Equal(t, "where nobody could confirm", club.Balances(), map[string]int{"Owner": 5, "Carl": -5})

		sheet := "/sheets" + club.Play("Owner", "Anna", Object{"stake": 20})[len("/matches"):]
		Equal(t, "before she confirms", club.Balances()["Anna"], 0)
		Contains(t, onlyNotice(t, anna, "result-to-confirm").String("text"), "Owner", "20")
		club.Refused(403, "own_match", "POST "+sheet+"/uphold", nil)
		anna.Do("POST "+sheet+"/dispute", Object{"objection": "I won"})
		club.Refused(403, "own_match", "POST "+sheet+"/uphold", nil)
		anna.Do("POST "+sheet+"/confirm", nil)
		Equal(t, "after she confirms", club.Balances()["Anna"], -20)

		lost := club.Play("Anna", "Owner", Object{"stake": 20})
		anna.Do("POST /sheets"+lost[len("/matches"):]+"/confirm", nil)
		club.Refused(403, "own_match", "PUT "+lost+"/result", Object{"winner_id": club.Players["Owner"]})
		club.Refused(403, "own_match", "POST "+lost+"/result/preview", Object{"winner_id": club.Players["Owner"]})
		club.Refused(403, "own_match", "DELETE "+lost+"/result", nil)

		keeper := club.Member("Keeper", "scorekeeper")
		sheet = "/sheets" + club.Play("Owner", "Carl", Object{"stake": 7})[len("/matches"):]
		Equal(t, "against somebody with no account", club.Balances()["Carl"], -5)
		onlyNotice(t, keeper, "result-to-confirm")
		keeper.Do("POST "+sheet+"/uphold", nil)
		Equal(t, "once another official has confirmed", club.Balances()["Carl"], -12)
	})
}

func TestAPlayerHearsWhoEnteredCorrectedOrDeletedTheirMatch(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris, carl := club.Member("Anna", "member"), club.Member("Boris", "member"), club.Member("Carl", "member")
		match := club.Play("Anna", "Boris", Object{"stake": 15, "result": Object{"winner_id": club.Players["Anna"], "loser_score": 2}})
		told := onlyNotice(t, boris, "result-entered")
		Contains(t, told.String("text"), "Anna", "5–2", "15", "Owner")
		Equal(t, "for a program", []any{told.At("actor"), told.At("winner_id"), told.At("amount")}, []any{"Owner", club.Players["Anna"], 15.0})
		club.Play("Carl", "Anna", nil)
		anna.Notices()
		carl.Notices()

		club.Do("PUT "+match+"/result", Object{"winner_id": club.Players["Boris"], "loser_score": 3})
		Contains(t, onlyNotice(t, anna, "result-corrected").String("text"), "Boris", "5–3", "Before", "5–2", "Owner")
		club.Do("DELETE "+match+"/result", nil)
		Contains(t, onlyNotice(t, anna, "result-deleted").String("text"), "5–3", "Owner")
		Equal(t, "whose rating only followed", carl.Notices(), nil)
	})
}

func TestTheEndOfADisputeIsToldWithItsOutcome(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		id := anna.Do("POST "+club.Path+"/matches", club.Friendly("Anna", "Boris", nil)).ID()
		boris.Do("POST /sheets/"+id+"/dispute", Object{"objection": "I won"})
		club.Do("POST /matches/"+id+"/result", Object{"winner_id": club.Players["Boris"], "loser_score": 4})
		for _, player := range []*Client{anna, boris} {
			told := onlyNotice(t, player, "result-settled")
			Contains(t, told.String("text"), "5–4", "Owner")
			Equal(t, "the winner", told.String("winner_id"), club.Players["Boris"])
		}
	})
}

func TestAPaymentIsToldToBothItsParties(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		posting := club.Transfer("Anna", "Boris", 25)
		Contains(t, onlyNotice(t, anna, "payment-recorded").String("text"), "25", "Owner")
		onlyNotice(t, boris, "payment-recorded")
		club.Do("POST /postings/"+posting+"/reverse", nil)
		onlyNotice(t, boris, "payment-reversed")
	})
}

func TestAnObjectionReachesTheDirectorsAndIsAnswered(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Carl")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		club.Play("Carl", "Anna", nil)
		object := "POST /me/notices/" + onlyNotice(t, anna, "result-entered").ID() + "/objection"

		boris.Refused(404, "no_notice", object, nil)
		first, again := anna.Do(object, Object{"text": "Carl and I never played"}), anna.Do(object, nil)
		Equal(t, "objecting twice", []any{first.Status, again.Status, again.ID()}, []any{201, 200, first.ID()})
		onlyNotice(t, club.Client, "objected")
		Equal(t, "who reads it", []int{len(club.Items(club.Path + "/objections")), len(boris.Items(club.Path + "/objections"))}, []int{1, 0})

		answer := "POST /objections/" + first.ID() + "/answer"
		club.Do(answer, Object{"text": "Deleted"})
		club.Refused(409, "objection_answered", answer, Object{"text": "It stands"})
		told := onlyNotice(t, anna, "objection-answered")
		anna.Refused(409, "nothing_to_object_to", "POST /me/notices/"+told.ID()+"/objection", nil)
		Equal(t, "the director's inbox", club.Items("/me/notices"), nil)

		club.Do("POST /players/"+club.Players["Carl"]+"/erase", nil)
		Equal(t, "after an erasure", anna.Items(club.Path+"/objections").Strings("text"), []string{"… and I never played"})
	})
}

func TestANoticeEndsWithItsCause(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna := club.Member("Anna", "member")
		inbox := func(c *Client) []string {
			return lo.Filter(c.Items("/me/notices").Strings("type"), func(kind string, _ int) bool { return kind != "tournament-cancelled" })
		}
		for name, end := range map[string]func(cup string){
			"the draw is undone": func(cup string) { club.Do("DELETE "+cup+"/draw", nil) },
			"it is cancelled":    func(cup string) { club.Do("POST "+cup+"/cancel", nil) },
			"she reports": func(cup string) {
				anna.Do("POST "+ResultOf(club.Items(cup + "/matches")[0]), Object{"winner_id": club.Players["Anna"]})
			},
		} {
			cup := club.Cup(1, Object{"tables": 3})
			anna.Do("POST "+cup+"/entries", Object{})
			club.Do("POST "+cup+"/start", nil)
			Equal(t, "before "+name, inbox(anna), []string{"called"})
			end(cup)
			Equal(t, "after "+name, inbox(anna), []string{})
		}

		boris := s.Account("Boris")
		invite := func() string {
			return anna.Do("POST /seeks", Object{"variant": "short", "length": 1, "nick": "Boris"}).ID()
		}
		anna.Do("DELETE /seeks/"+invite(), nil)
		seek := invite()
		Equal(t, "of two invitations, one withdrawn", inbox(boris), []string{"invited"})
		boris.Do("POST /seeks/"+seek+"/accept", nil)
		Equal(t, "once it is taken", [][]string{inbox(anna), inbox(boris)}, [][]string{{"invitation-taken"}, {}})
		Sit("/matches/"+seek, anna, boris).Begin()
		Equal(t, "once play has begun", inbox(anna), []string{})

		club.Do("PATCH "+club.Path, Object{"admission": "approval"})
		boris.Do("POST "+club.Path+"/applications", Object{})
		Equal(t, "a wish to join", inbox(club.Client), []string{"applied"})
		boris.Do("DELETE "+club.Path+"/applications/"+boris.AccountID, nil)
		Equal(t, "once it is withdrawn", inbox(club.Client), []string{})
	})
}

func TestADirectorGainsNothingOnTheirOwnWord(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Players["Owner"] = club.Items(club.Path + "/players?q=Owner")[0].ID()
		anna := club.Member("Anna", "member")
		lost := "POST /sheets/" + anna.Do("POST "+club.Path+"/matches", club.Friendly("Anna", "Owner", Object{"stake": 300})).ID()
		club.Refused(403, "own_match", lost+"/discard", nil)
		club.Refused(403, "own_match", lost+"/reopen", nil)

		post := "POST " + club.Path + "/postings"
		club.Refused(403, "own_posting", post, Object{"kind": "transfer", "from_id": club.Players["Anna"], "to_id": club.Players["Owner"], "amount": 200})
		paid := Object{"kind": "settlement", "from_id": club.Players["Owner"], "to_id": club.Players["Anna"], "amount": 200}
		club.Do(post, paid)
		second := club.Member("Second", "director")
		club.Refused(403, "own_posting", post, paid)
		second.Do(post, paid)
	})
}

func TestAStakeLostOnTimeAndACancellationAreTold(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		table := Meet(anna, boris, Object{"club": "ararat", "length": 1, "stake": 5}).Begin()
		table.Reach(0)
		s.Wait(time.Hour)
		Contains(t, onlyNotice(t, table.Seats[0], "result-entered").String("text"), "pays", "5")

		cup := club.Cup(0, Object{"fee": 10})
		table.Seats[0].Do("POST "+cup+"/entries", nil)
		club.Do("POST "+cup+"/cancel", nil)
		Contains(t, onlyNotice(t, table.Seats[0], "tournament-cancelled").String("text"), "refunded")
	})
}

func TestAnImportSendsOneNoticeToEachOfItsPlayers(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, other := club.Member("Anna", "member"), club.Member("Other", "member")
		table := "Date,Winner,Loser,Length\n2025-01-01,Anna,Boris,5\n2025-01-02,Carl,Anna,5\n2025-01-03,Anna,Carl,7\n2025-01-04,Boris,Carl,7\n"
		id := club.Do("POST "+club.Path+"/imports/results?variant=short", []byte(table)).ID()
		Contains(t, onlyNotice(t, anna, "results-imported").String("text"), "Anna: 3", "Owner")
		club.Do("DELETE /imports/"+id, nil)
		Contains(t, onlyNotice(t, anna, "import-undone").String("text"), "Anna: 3")
		Equal(t, "her inbox", anna.Items("/me/notices").Strings("type"), []string{"import-undone"})
		Equal(t, "somebody who is not in it", other.Notices(), nil)
	})
}
