package tournaments_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAByesHolderWhoNeverCameWinsNothing(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		season := club.Do("POST "+club.Path+"/seasons", Object{"name": "2026", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
		cup := club.Cup(3, Object{"fee": 10, "prizes": Prizes(60, 40), "draw": "manual"})
		entries := club.Items(cup + "/entries").Strings("id")
		club.Do("PUT "+cup+"/seeding", Object{"entry_ids": entries})
		club.Do("POST "+cup+"/start", nil)
		club.Do("DELETE "+cup+"/entries/"+entries[0], nil)
		club.PlayByAlphabet(cup)

		standings := club.Items(cup + "/standings")
		Equal(t, "standings", []any{standings.Strings("name"), standings.Ints("place"), standings[2].At("unplayed")}, []any{[]string{"P2", "P3", "P1"}, []int{1, 2, 3}, true})
		Equal(t, "balances", club.Balances(), map[string]int{"P1": -10, "P2": 8, "P3": 2})
		table := club.Items("/seasons/" + season + "/standings")
		Equal(t, "season points", []any{table.Strings("name"), table.Ints("points")}, []any{[]string{"P2", "P3"}, []int{3, 2}})
	})
}

func TestAPotThatNobodyPlayedForPaysNobody(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	cup := club.Cup(2, Object{"fee": 10})
	club.Do("POST "+cup+"/start", nil)
	club.Do("POST "+ResultOf(club.Ready(cup)[0]), Object{"double_no_show": true})
	Equal(t, "balances", club.Balances(), map[string]int{"P1": -10, "P2": -10})
}

func TestRatingLimitsHoldAtTheDraw(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Rival")
		ann, limits := club.Member("Ann", "member"), Object{"max_rating": 1505}
		cup := club.Cup(1, Object{"max_rating": 1505, "capacity": 2, "fee": 10})
		small := club.Cup(1, Object{"max_rating": 1505, "starts_at": "2026-03-06T10:00"})
		league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League", "tournament": limits}).ID()
		for _, path := range []string{cup + "/entries", small + "/entries", league + "/players"} {
			ann.Do("POST "+path, nil)
		}
		club.Do("POST "+cup+"/entries", Object{"name": "Waiter"})
		for _, name := range []string{"P1", "Waiter"} {
			club.Do("POST "+league+"/players", Object{"name": name})
		}
		club.Play("Ann", "Rival", nil)

		club.Do("POST "+cup+"/start", nil)
		club.Do("PUT "+league+"/seasons/1", nil)
		Equal(t, "entries", club.Items(cup+"/entries").Strings("state"), []string{"entered", "ineligible", "entered"})
		Equal(t, "fees", club.Balances(), map[string]int{"P1": -10, "Waiter": -10})
		Equal(t, "the division", len(club.Items(league + "/divisions")[0].List("standings")), 2)
		Equal(t, "Ann is told", strings.Count(strings.Join(ann.Notices(), " "), "left-out"), 2)

		club.Refused(409, "too_few_within_limits", "POST "+small+"/start", nil)
		s.Wait(24 * time.Hour)
		Equal(t, "a timed draw is left to the director", slices.Contains(club.Notices(), "draw-put-off"), true)
		club.Do("PATCH "+small, Object{"max_rating": nil})
		Equal(t, "without the limit", club.Do("POST "+small+"/start", nil).String("state"), "running")
	})
}

func TestNullLiftsASetting(t *testing.T) {
	club := NewSite(t, SQLite(t)).Account("Owner").Club("ararat")
	limits := Object{"about": "Text", "capacity": 8, "min_rating": 1400, "max_rating": 1600, "tables": 4, "reserved_tables": []int{1}, "lengths": []int{9}, "fee": 10, "rebuy_fee": 5}
	for _, c := range []struct {
		collection   string
		needed, some Object
	}{
		{"tournaments", Object{}, limits},
		{"tournaments", Object{}, Object{"starts_at": "2026-04-01T19:00", "round_rule": Object{"every": "day", "time": "19:00"}, "prizes": Prizes(60, 40)}},
		{"leagues", Object{}, Object{"starts_at": "2026-04-01T19:00", "break_days": 3}},
		{"events", Object{"starts_at": "2026-04-01T19:00"}, Object{"venue": "Café", "tables": 4}},
		{"series", Object{"schedule": "0 19 * * 4"}, Object{"last_date": "2026-12-31", "venue": "Café"}},
	} {
		c.needed["name"] = "Name"
		plain := club.Do("POST "+club.Path+"/"+c.collection, c.needed)
		path, nulls := "/"+c.collection+"/"+plain.ID(), Object{"name": nil}
		club.Do("PATCH "+path, c.some)
		for field := range c.some {
			nulls[field] = nil
		}
		lifted := club.Do("PATCH "+path, nulls)
		for field := range nulls {
			Equal(t, c.collection+" "+field, fmt.Sprint(lifted.At(field)), fmt.Sprint(plain.At(field)))
		}
	}

	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League", "tournament": Object{"min_rating": 1400, "max_rating": 1600}}).ID()
	lifted := club.Do("PATCH "+league, Object{"tournament": Object{"max_rating": nil}})
	Equal(t, "a template's limits", []float64{lifted.Number("tournament.min_rating"), lifted.Number("tournament.max_rating")}, []float64{1400, 0})
	Equal(t, "the field of a refusal", club.Refused(422, "bad_value", "PATCH "+league, Object{"promotions": 1e30}).String("errors.0.field"), "promotions")
}
