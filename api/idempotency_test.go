package api_test

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/libtnb/sqlite"

	"github.com/zaryclub/zary/internal/app/accounts"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

var springCup = Object{"name": "Spring cup", "variant": "short", "format": "single-elimination", "match_length": 5}

func TestSimultaneousRequestsWithOneKeyCreateOnce(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		create, instances := "POST "+club.Path+"/tournaments", []*Client{club.Client, club.Client}
		if strings.HasPrefix(s.Source, "postgres") {
			instances[1] = NewSite(t, s.Source).Bearer(club.Token)
		}
		statuses, ids := make([]int, 4), make([]string, 4)
		AtOnce(4, func(i int) {
			reply := instances[i%2].With("Idempotency-Key", "k").Send(create, springCup)
			statuses[i], ids[i] = reply.Status, reply.ID()
		})
		slices.Sort(statuses)
		Equal(t, "statuses", statuses, []int{200, 200, 200, 201})
		Equal(t, "tournaments", club.Items(club.Path+"/tournaments").Strings("id"), slices.Compact(ids))
	})
}

func TestAKeyStandsForOneRequestOfOneCallerForADay(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		keyed, create := club.With("Idempotency-Key", "k"), "POST "+club.Path+"/tournaments"
		Equal(t, "a refusal", keyed.Send(create, Object{"name": ""}).Status, 422)
		Equal(t, "its key afterwards", keyed.Send(create, springCup).Status, 201)
		respaced := []byte(`{"variant": "short", "name": "Spring cup",  "match_length": 5, "format": "single-elimination"}`)
		Equal(t, "the same JSON, written otherwise", keyed.Send(create, respaced).Status, 200)
		keyed.Refused(409, "request_key_used", create, Object{"name": "Autumn cup"})
		keyed.Refused(409, "request_key_used", "POST "+club.Path+"/ladders", springCup)
		Equal(t, "another caller", club.Member("Boris", "director").With("Idempotency-Key", "k").Send(create, springCup).Status, 201)
		Equal(t, "no key", club.Send(create, springCup).Status, 201)

		s.Clock.Advance(25 * time.Hour)
		Check(t, accounts.New(s.Env).Purge(s.Operator()))
		Equal(t, "the next day", keyed.Send(create, springCup).Status, 201)
		Equal(t, "tournaments", len(club.Items(club.Path+"/tournaments")), 4)
	})
}

func TestARepeatGetsItsSecretThoughThatIsNotStoredInClear(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		guest := s.Guest().With("Idempotency-Key", "k")
		account := Object{"nick": "Anna", "email": "anna@example.org", "password": "six and five", "accept_terms": true}
		token := guest.Do("POST /accounts", account).String("token")
		Equal(t, "the repeat's token", guest.Do("POST /accounts", account).String("token"), token)
		Equal(t, "stored in clear", strings.Contains(fmt.Sprint(s.Dump()), token), false)
	})
}

// A trigger stands in for a kill: the change is committed, and its answer never stored.
func TestARequestWhoseAnswerWasLostIsNotCarriedOutAgain(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna", "Boris")
	db, err := sql.Open(sqlite.DriverName, s.Source)
	Check(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), "CREATE TRIGGER lost BEFORE UPDATE OF answer ON requests BEGIN SELECT RAISE(ABORT, 'lost'); END")
	Check(t, err)

	create, record := "POST "+club.Path+"/tournaments", "POST "+club.Path+"/matches"
	club.With("Idempotency-Key", "cup").Do(create, springCup)
	friendly := club.With("Idempotency-Key", "friendly").Do(record, club.Friendly("Anna", "Boris", nil)).ID()
	s.Clock.Advance(time.Minute)
	club.With("Idempotency-Key", "cup").Refused(409, "request_unanswered", create, springCup)
	Equal(t, "tournaments", len(club.Items(club.Path+"/tournaments")), 1)
	Equal(t, "a friendly, which holds its key", club.With("Idempotency-Key", "friendly").Do(record, club.Friendly("Anna", "Boris", nil)).ID(), friendly)
}

func TestEveryPostIsDocumentedToTakeAKey(t *testing.T) {
	t.Parallel()
	document := NewSite(t, SQLite(t)).Guest().Get("/openapi.json")
	for path, methods := range document.At("paths").(map[string]any) {
		if post, found := methods.(map[string]any)["post"].(map[string]any); found {
			Equal(t, path, strings.Count(fmt.Sprint(post["parameters"]), "name:Idempotency-Key"), 1)
		}
	}
}

func TestEachCallerHasRequestKeysOfTheirOwn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Anna", "Boris")
		other := club.Member("Other", "director")
		club.With("Idempotency-Key", "1").Do("POST "+club.Path+"/matches", club.Friendly("Anna", "Boris", nil))
		Equal(t, "another's", other.With("Idempotency-Key", "1").Send("POST "+club.Path+"/matches", club.Friendly("Boris", "Anna", nil)).Status, 201)
	})
}
