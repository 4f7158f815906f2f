package scale

import (
	"encoding/base64"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/zaryclub/zary/internal/app/exports"
	"github.com/zaryclub/zary/internal/model"
)

const api = "/api/v1"

// unmeasured are the routes that cannot be timed or read no club: streams, which never end, files
// that are built in, and the page of a site that has no administrator yet.
var unmeasured = regexp.MustCompile(`/changes$|^/static/|^/api/docs|^/setup/`)

// whole are exports, feeds and printouts, which may grow as their answers do.
var whole = regexp.MustCompile(`/export|\.ics|/print`)

// replays are the previews of changes that rate a club's history again. They may grow as that does, and only a few run at once.
var replays = regexp.MustCompile(`/matches/\{oldest\}/delete|/merge\?`)

var thirdPage = "cursor=" + base64.RawURLEncoding.EncodeToString([]byte("20"))

var (
	boards   = "variant=long q=an q={surname} q=nobody as_of={yesterday} as_of={long-ago} as_of={long-ago}&q={surname} "
	searches = "q=a q={surname} q={name} q=nobody "
)

// queries are those that a route is also measured with.
var queries = map[string]string{
	"/clubs":                         "q=ara",
	"/search":                        searches,
	"/whats-on":                      "city=yerevan online",
	api + "/search":                  searches,
	"/clubs/:slug/join":              searches,
	"/clubs/:slug/leaderboard":       boards + "inactive established page=3",
	"/clubs/:slug/players":           searches + "page=3",
	"/clubs/:slug/postings":          "page=3",
	"/clubs/:slug/results":           "page=3",
	"/clubs/:slug/export":            "table=results&format=csv",
	"/players/:id":                   "page=2",
	"/players/:id/merge":             "other_id={twin}",
	"/players/:id/versus":            "opponent_id={other}",
	"/tournaments/:id/print":         "sheet=pairings sheet=standings sheet=score-sheets sheet=tables",
	api + "/clubs":                   "q=ara order=played",
	api + "/clubs/:slug/balances":    thirdPage,
	api + "/clubs/:slug/leaderboard": boards + "active=true established=true " + thirdPage,
	api + "/clubs/:slug/matches":     "variant=short variant=long player_id={players} player_id={regular} " + thirdPage,
	api + "/clubs/:slug/members":     thirdPage,
	api + "/clubs/:slug/players":     searches + thirdPage,
	api + "/clubs/:slug/postings":    thirdPage,
	api + "/clubs/:slug/tournaments": "state=registration state=running state=finished " + thirdPage,
	api + "/me/notices":              "unread=true",

	"/clubs/:slug/players/suggestions":     searches,
	"/tournaments/:id/suggestions":         searches,
	api + "/clubs/:slug/claimable-players": searches,
}

// addresses replace those of the routes for which the usual subject will not do, or is not enough.
var addresses = map[string]string{
	"/clubs/:slug/friendly/result":              "/clubs/{slug}/friendly/result?variant=short&length=5&first_id={players}&second_id={other}",
	"/leagues/:id/start":                        "/leagues/{new-league}/start",
	"/matches/:id/call":                         "/matches/{sheets}/call",
	"/matches/:id/delete":                       "/matches/{matches}/delete /matches/{oldest}/delete",
	"/matches/:id/time":                         "/matches/{appointed}/time",
	"/imports/:id":                              "/imports/{imports} /imports/{history}",
	"/imports/:id/undo":                         "/imports/{imports}/undo /imports/{history}/undo",
	"/players/:id/statement":                    "/players/{players}/statement",
	"/tournaments/:id":                          "/tournaments/{tournaments} /tournaments/{open} /tournaments/{ladder}",
	"/tournaments/:id/challenge":                "/tournaments/{ladder}/challenge",
	"/tournaments/:id/import":                   "/tournaments/{open}/import",
	"/tournaments/:id/join":                     "/tournaments/{open}/join",
	"/tournaments/:id/partners":                 "/tournaments/{doubles}/partners",
	"/tournaments/:id/seeding":                  "/tournaments/{open}/seeding",
	"/tournaments/:id/start":                    "/tournaments/{open}/start",
	"/study/rollout":                            "/study/rollout?games=2&position=1:4/1:4",
	"/study/practice/:id":                       "/study/practice/{problem}?answer={answer}",
	api + "/analysis":                           api + "/analysis?position=1:4/1:4",
	api + "/analysis/rollout":                   api + "/analysis/rollout?games=2&position=1:4/1:4",
	api + "/clubs/:slug/exports/:table":         clubExports(),
	api + "/federations/:slug/exports/:table":   api + "/federations/{federation}/exports/all",
	api + "/lessons/:slug":                      api + "/lessons/{lesson}",
	api + "/matches/:id/actions":                api + "/matches/{play}/actions",
	api + "/matches/:id/dice":                   api + "/matches/{play}/dice",
	api + "/matches/:id/earlier-plays":          api + "/matches/{play}/earlier-plays",
	api + "/matches/:id/hint":                   api + "/matches/{practice}/hint",
	api + "/matches/:id/proposals":              api + "/matches/{appointed}/proposals",
	api + "/matches/:id/messages":               api + "/matches/{play}/messages",
	api + "/matches/:id/state":                  api + "/matches/{play}/state",
	api + "/players/:id/opponents/:opponent_id": api + "/players/{players}/opponents/{other}",
	api + "/players/:id/rating-history":         api + "/players/{players}/rating-history " + api + "/players/{regular}/rating-history",
	api + "/players/:id/statement":              api + "/players/{players}/statement " + api + "/players/{regular}/statement",
	api + "/series/:id/occurrences":             api + "/series/{series}/occurrences?from={today}&to={next-year}",
	api + "/tournaments/:id/exports/:table":     api + "/tournaments/{tournaments}/exports/all",
}

func clubExports() string {
	const path = api + "/clubs/{slug}/exports/"
	return path + strings.Join(append(exports.Tables(model.Club{}), "ratings?to={long-ago}", "results?from={yesterday}"), " "+path)
}

var (
	ofSubject   = regexp.MustCompile(`/([a-z]+)/:(?:id|secret|key)\b`)
	parameter   = regexp.MustCompile(`:([a-z_]+)`)
	placeholder = regexp.MustCompile(`\{([a-z_-]+)\}`)
)

// everyAddress has an address, with placeholders, for every GET route of the site, and one more for each of its queries.
func everyAddress(t testing.TB, site http.Handler) (all []string) {
	routes := map[string]bool{}
	for _, route := range site.(*echo.Echo).Routes() {
		if route.Method == http.MethodGet && !unmeasured.MatchString(route.Path) {
			routes[route.Path] = true
		}
	}
	for _, route := range slices.Concat(slices.Collect(maps.Keys(queries)), slices.Collect(maps.Keys(addresses))) {
		if !routes[route] {
			t.Errorf("%s is listed, but is no route", route)
		}
	}
	for _, route := range slices.Sorted(maps.Keys(routes)) {
		own, listed := addresses[route]
		if !listed {
			own = strings.Replace(route, "/federations/:slug", "/federations/{federation}", 1)
			own = strings.NewReplacer("/study/matches/:id", "/study/matches/{upload}", "/library/matches/:id", "/library/matches/{upload}").Replace(own)
			own = parameter.ReplaceAllString(ofSubject.ReplaceAllString(own, "/$1/{$1}"), "{$1}")
		}
		for address := range strings.FieldsSeq(own) {
			all = append(all, address)
			for query := range strings.FieldsSeq(queries[route]) {
				all = append(all, address+"?"+query)
			}
		}
	}
	return all
}

// fill makes an address one of this club's. It asks the API for pages of ten, which the small club can fill too.
func (c club) fill(address string) string {
	path := placeholder.ReplaceAllStringFunc(address, func(name string) string { return c.Subjects[strings.Trim(name, "{}")] })
	switch {
	case !strings.HasPrefix(path, api):
		return path
	case strings.Contains(path, "?"):
		return path + "&limit=10"
	}
	return path + "?limit=10"
}
