package api_test

import (
	"bufio"
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestBadInputNamesItsFieldAndChangesNothing(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "A", "B")
		players, cups, friendlies := "POST "+club.Path+"/players", "POST "+club.Path+"/tournaments", "POST "+club.Path+"/matches"
		friendly := func(field string, value any) Object { return club.Friendly("A", "B", Object{field: value}) }
		a := club.Players["A"]

		for _, bad := range []struct {
			code, field, route string
			body               any
		}{
			{"bad_slug", "slug", "POST /clubs", Object{"slug": "Not a slug", "name": "X"}},
			{"bad_zone", "time_zone", "POST /clubs", Object{"slug": "xx", "name": "X", "time_zone": "Local"}},
			{"between", "rating.start", "POST /clubs", Object{"slug": "xx", "name": "X", "rating": Object{"start": 0}}},
			{"required", "name", players, Object{}},
			{"not_string", "name", players, Object{"name": 7}},
			{"unknown_field", "surname", players, Object{"name": "C", "surname": "C"}},
			{"empty", "name", players, Object{"name": " \u200b "}},
			{"too_long", "name", players, Object{"name": strings.Repeat("я", 81)}},
			{"unreadable_text", "name", players, Object{"name": "a\x00b"}},
			{"unreadable_text", "name", players, []byte("{\"name\": \"\xc8\xe2\xe0\xed\"}")},
			{"between", "match_length", cups, Object{"name": "X", "match_length": 0}},
			{"between", "match_length", cups, Object{"name": "X", "match_length": -1}},
			{"between", "match_length", cups, Object{"name": "X", "match_length": 300}},
			{"not_integer", "match_length", cups, Object{"name": "X", "match_length": 2.5}},
			{"bad_value", "match_length", cups, []byte(`{"name": "X", "match_length": 1e30}`)},
			{"one_of", "variant", cups, Object{"name": "X", "variant": "chess"}},
			{"one_of", "format", cups, Object{"name": "X", "format": "ladder"}},
			{"rules_money_only", "rules", cups, Object{"name": "X", "rules": Object{"jacoby": true}}},
			{"bad_time", "starts_at", cups, Object{"name": "X", "starts_at": "tomorrow"}},
			{"in_the_past", "starts_at", cups, Object{"name": "X", "starts_at": "2026-03-05T14:00:00Z"}},
			{"same_player", "player_ids", friendlies, friendly("player_ids", []string{a, a})},
			{"not_in_roster", "player_ids", friendlies, friendly("player_ids", []string{a, "\x00"})},
			{"too_few_items", "player_ids", friendlies, friendly("player_ids", []string{a})},
			{"in_the_future", "played_at", friendlies, friendly("played_at", "2026-03-08")},
			{"no_winner", "result.winner_id", friendlies, friendly("result", Object{})},
			{"between", "result.loser_score", friendlies, friendly("result", Object{"winner_id": a, "loser_score": 5})},
			{"walkover_with_score", "result.walkover", friendlies, friendly("result", Object{"winner_id": a, "loser_score": 0, "walkover": true})},
			{"unknown_field", "dry_run", "POST " + club.Path + "/imports/results?dry_run=true", []byte("date,winner,loser,length\n2026-02-02,Boris,Vera,7")},
			{"at_most", "limit", "GET /clubs?limit=1001", nil},
			{"not_integer", "limit", "GET /clubs?limit=ten", nil},
			{"bad_cursor", "cursor", "GET /clubs?cursor=x", nil},
			{"one_of", "variant", "GET " + club.Path + "/leaderboard?variant=chess", nil},
		} {
			Contains(t, club.Refused(422, bad.code, bad.route, bad.body).String("detail"), bad.field+": ")
		}

		Equal(t, "clubs", len(club.Items("/clubs")), 1)
		Equal(t, "players", len(club.Items(club.Path+"/players")), 3)
		Equal(t, "tournaments and results", len(club.Items(club.Path+"/tournaments"))+len(club.Items(club.Path+"/matches")), 0)
	})
}

func TestEveryRefusalIsAProblem(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Refused(409, "slug_taken", "POST /clubs", Object{"slug": "ararat", "name": "X"})
		club.Refused(422, "bad_json", "POST /clubs", []byte("{"))
		club.Refused(422, "no_body", "POST /clubs", nil)
		club.Refused(413, "too_large", "POST /clubs", bytes.Repeat([]byte(" "), 5<<20))
		club.With("Content-Type", "text/plain").Refused(415, "not_json", "POST /clubs", Object{})
		club.With("Authorization", "Basic eDp5").Refused(401, "not_bearer", "GET /me", nil)
		club.Refused(404, "no_such_address", "GET /nothing", nil)
		Equal(t, "Allow", club.Refused(405, "wrong_method", "PUT /clubs", nil).Header.Get("Allow"), "GET, POST")
		club.Refused(404, "no_club", "GET /clubs/%00%ff", nil)
		club.Refused(404, "no_tournament", "GET /tournaments/%00%ff", nil)
		Equal(t, "a search for odd bytes", len(club.Items("/clubs?q=%00%ff%25")), 0)

		russian := club.With("Accept-Language", "ru-RU,en;q=0.5").Refused(422, "too_long", "PATCH "+club.Path, Object{"name": strings.Repeat("x", 99)})
		Equal(t, "detail", russian.String("detail"), "name: Не длиннее 80 символов.")
	})
}

func TestChangesAreStreamed(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(2, nil)
		stream := lo.Must(http.DefaultClient.Do(lo.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/api/v1"+cup+"/changes", nil))))
		defer stream.Body.Close()
		lines := bufio.NewScanner(stream.Body)
		awaitChange := func() {
			for lines.Scan() {
				if lines.Text() == "event: change" {
					return
				}
			}
			t.Fatal("the stream ended")
		}
		awaitChange()
		club.Do("POST "+cup+"/start", nil)
		awaitChange()
	})
}
