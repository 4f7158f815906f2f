package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/labstack/echo/v4"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestNoPageMakesMoreQueriesForMoreRows(t *testing.T) {
	t.Parallel()
	few, many := queriesByRoute(t, 2), queriesByRoute(t, 4)
	for route, n := range many {
		ownExport := route == "/account/export" || route == "/api/v1/me/export" // has a set of tables for each club
		if n > few[route] && !ownExport {
			t.Errorf("%s makes %d queries, and %d with twice the rows", route, few[route], n)
		}
	}
	if len(many) < 150 {
		t.Errorf("only %d routes answered", len(many))
	}
}

// queriesByRoute counts them for every page and every read of the API that answers, on a site with n of everything.
func queriesByRoute(t *testing.T, n int) map[string]int64 {
	s := NewSite(t, SQLite(t))
	owner := s.Admin()
	fill, counts := manyOfEverything(owner, n), map[string]int64{}
	s.Wait(0)
	routes := s.Handler.(*echo.Echo).Routes()
	forgetReadings := func() { s.Clock.Advance(time.Second) }
	// The second time round counts, since some pages change things at a first look.
	for _, route := range slices.Concat(routes, routes) {
		if route.Method != http.MethodGet || strings.HasSuffix(route.Path, "/changes") {
			continue
		}
		forgetReadings()
		path, before := fill.Replace(route.Path), s.Env.DB.Statements()
		var status int
		if path, ofAPI := strings.CutPrefix(path, "/api/v1"); ofAPI {
			status = owner.Send("GET "+path, nil).Status
		} else {
			v := visit(t, s, owner, "en")
			v.client.CheckRedirect = func(*http.Request, []*http.Request) error {
				forgetReadings() // or the count would depend on when the last one expires
				return nil
			}
			status = v.get(path).status
		}
		if status == http.StatusOK {
			counts[route.Path] = s.Env.DB.Statements() - before
		}
	}
	return counts
}

// manyOfEverything gives the owner n clubs, and the last of them n of all that a page can list.
func manyOfEverything(owner *Client, n int) *strings.Replacer {
	var club *Club
	var rivals []*Client
	for i := range n {
		club = owner.Club(fmt.Sprint("club-", i), "Anna")
		club.Players["Owner"] = owner.Do("POST "+club.Path+"/members", nil).ID()
		a, b := club.Member(fmt.Sprint("A", i), "member"), club.Member(fmt.Sprint("B", i), "member")
		disputed := a.Do("POST "+club.Path+"/matches", club.Friendly(fmt.Sprint("A", i), fmt.Sprint("B", i), nil)).ID()
		b.Do("POST /sheets/"+disputed+"/dispute", Object{"objection": "No"})
		a.Do("POST "+club.Path+"/matches", club.Friendly(fmt.Sprint("A", i), "Owner", nil))
		club.Play("Owner", "Anna", nil)
		owner.Do("POST "+club.Cup(1, Object{"starts_at": "2026-03-09T19:00"})+"/entries", nil)
		club.Do("POST "+club.Path+"/events", Object{"name": "Night", "starts_at": "2026-03-10T19:00"})
	}
	ids := map[string]string{}
	create := func(what string, settings Object) {
		settings["name"] = what
		ids[what] = club.Do("POST "+club.Path+"/"+what, settings).ID()
	}
	for i := range n {
		name := fmt.Sprint("Rival", i)
		rival := club.Member(name, "member")
		rivals = append(rivals, rival)
		club.Play("Owner", name, Object{"stake": 5})
		ids["chouettes"] = strings.TrimPrefix(club.OpenChouette("Owner", name, "Anna"), "/chouettes/")
		doubles := club.Cup(0, Object{"side": "pair"})
		club.Pair(doubles, "Owner", name)
		club.Pair(doubles, "Anna", "Partner")
		club.Do("POST "+doubles+"/start", nil)
		club.PlayOut(doubles)
		ofTeams, teams := club.TeamCup(name+"-A "+name+"-B", n, Object{"boards": n})
		ids["teams"], ids["ties"] = teams[name+"-A"], club.Items(ofTeams + "/ties")[0].ID()
		Meet(owner, rival, Object{"club": club.Path[len("/clubs/"):]}).Begin()
		rival.Do("POST /seeks", Object{"variant": "long", "length": 3})
		club.Do("POST "+club.Path+"/announcements", Object{"text": name})
		club.Do("POST "+club.Path+"/invitations", nil)
		club.Do("POST "+club.Path+"/webhooks", Object{"url": "https://hooks.example.org/" + name})
		club.Do("POST "+club.Path+"/imports/players", []byte("Listed "+name))
		club.Do("POST /players/"+club.Players["Anna"]+"/merges", Object{"player_id": club.Do("POST "+club.Path+"/players", Object{"name": "Twin " + name}).ID()})
		club.Do("POST /me/tokens", Object{"label": name})
		create("series", Object{"schedule": "0 19 * * 4", "tournament": Object{"match_length": 3}})
		create("seasons", Object{"first_date": "2026-01-01", "last_date": "2026-12-31"})
		create("ladders", Object{})
		create("leagues", Object{"division_size": 3})
		create("events", Object{"starts_at": "2026-03-05T20:00", "tables": 4})
		past := club.Cup(2, Object{"fee": 1, "prizes": Prizes(100)})
		owner.Do("POST "+past+"/entries", nil)
		club.Do("POST "+past+"/start", nil)
		club.PlayOut(past)
	}
	var cup string
	for _, rival := range rivals {
		rival.Do("PUT /events/"+ids["events"]+"/rsvp", Object{"answer": "yes"})
		cup = club.Cup(4*n, Object{"format": "groups", "event_id": ids["events"], "fee": 1, "prizes": Prizes(100)})
		owner.Do("POST "+cup+"/entries", nil)
		club.Do("POST "+cup+"/start", nil)
	}
	for i := range 3 * n {
		club.Do("POST /leagues/"+ids["leagues"]+"/players", Object{"name": fmt.Sprint("L", i)})
	}
	club.Do("PUT /leagues/"+ids["leagues"]+"/seasons/1", nil)
	matches := club.Ready(cup)
	for i := range n {
		club.Do("POST "+ResultOf(matches[i]), WonBy(matches[i], 0))
		club.Tap("/sheets/"+matches[n+i].ID(), "win:0:oin")
	}

	f := owner.Federation("union")
	f.Affiliate(club)
	f.Do("POST "+f.Path+"/rules", Object{"club": club.Slug()})
	f.Do("POST "+f.Own.Path+"/seasons", Object{"name": "Year", "first_date": "2026-01-01", "last_date": "2026-12-31"})
	person := f.Register(club, append(lo.Times(n, func(i int) string { return fmt.Sprint("Rival", i) }), "Owner", "P1")...)["Owner"]

	places := []string{"/federations/:slug/tournaments/:id", f.Path + cup, "/federations/:slug", f.Path, ":club", club.Slug(), "/people/:id", person,
		"/accounts/:id", "/accounts/" + owner.AccountID, "/clubs/:slug", club.Path, "/tournaments/:id", cup, "/players/:id", "/players/" + club.Players["Owner"], "/matches/:id", "/matches/" + matches[0].ID(),
		"/sheets/:id", "/sheets/" + matches[n].ID(), ":entry", club.Items(cup + "/entries")[0].ID(), ":table", "all"}
	for what, id := range ids {
		places = append(places, "/"+what+"/:id", "/"+what+"/"+id)
	}
	return strings.NewReplacer(places...)
}
