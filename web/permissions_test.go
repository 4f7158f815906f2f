package web_test

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

var callers = []string{"guest", "outsider", "member", "scorekeeper", "director", "owner", "admin"}

// readers has every page under the weakest caller who may open it. A brace holds alternatives.
var readers = map[string]string{
	"guest": `/ /terms /clubs /search /whats-on /me /offline /manifest.webmanifest /worker.js /help{,/:reader/:page} /pictures/:id
		/play{,/changes,/computer,/:id,/:id/changes,/:id/dice,/:id/dice.json} /language /sign{up,in,out} /forgot /{setup,link,verify,invitations}/:secret /unsubscribe/:key
		/clubs/:slug{,/announcements,/calendar,/changes,/leaderboard,/leaderboard/embed,/leagues,/players,/players/suggestions,/players/suggestions/known,/results,/teams,/tournaments}
		/{leagues,seasons,series,teams,ties}/:id /events/:id{,/enter,/find,/podium,/wall} /players/:id{,/versus} /matches/:id{,/replay,/review,/review/changes,/transcript.mat,/time} /sheets/:id{,/changes}
		/study{,/board,/board.png,/play,/rollout} /clubs/:slug/study /learn{,/:lesson} /people/:id /accounts/:id /federations/:slug{,/calendar,/champions,/clubs,/embed,/people,/results,/seasons,/tournaments/:id}
		/tournaments/:id{,/changes,/embed,/entries/:entry,/find,/join,/log,/lots,/podium,/poster,/print,/sanction,/sheets/changes,/tables/:table,/wall,/challenge}`,
	"outsider": `/account{,/blocks,/data,/export,/notices,/password,/picture,/picture/remove,/push,/tokens} /changes /notices{,/:id} /new-{club,federation} /clubs/:slug/join /tournaments/:id/partners
		/study/{changes,matches,matches/:id,matches/:id/delete,matches/:id/edit,matches/:id/transcript.mat,names,practice,practice/:id,review}`,
	"member":      `/clubs/:slug/{chouettes,chouettes/new,chouettes/print,friendly,friendly/result,ledger,members,objections,postings,session,sheets} /messages/:id`,
	"scorekeeper": `/clubs/:slug/manage /matches/:id/{call,transcript} /tournaments/:id/{cash,desk} /events/:id/{cash,desk} /players/:id/statement /chouettes/:id{,/changes,/games/:game}`,
	"director": `/clubs/:slug/{data,export,federation,import,import/players,import/ratings,limits,merges,overdue,study/position} /clubs/:slug/{events,ladders,leagues,seasons,series,tournaments}/new
		/events/:id/{cancel,copy,edit} /imports/:id{,/undo} /leagues/:id/{edit,start} /seasons/:id/{delete,edit,export,tournaments} /federations/:slug/clubs/:club /series/:id/{edit,end}
		/matches/:id/{correct,delete,transcript/delete} /players/:id/{erase,manage,merge,statement/export}
		/tournaments/:id/{apart,cancel,close,copy,last-flight,links,edit,entries/:entry/withdraw,export,import,seeding,start,suggestions,swap,undo}`,
	"owner": `/clubs/:slug/{delete,logo,logo/remove,settings,webhooks}`,
	"admin": `/admin{,/accounts/:id/delete,/accounts/:id/limits,/accounts/:id/powers,/terms/:language,/work}
		/people/:id/edit /federations/:slug/{export,import/matches,import/places,import/register,manage,people/new,rules,waiting}`,
}

func weakestReaders() map[string]string {
	weakest := map[string]string{}
	for who, patterns := range readers {
		for pattern := range strings.FieldsSeq(patterns) {
			before, rest, _ := strings.Cut(pattern, "{")
			choices, after, _ := strings.Cut(rest, "}")
			for choice := range strings.SplitSeq(choices, ",") {
				weakest[before+choice+after] = who
			}
		}
	}
	return weakest
}

var (
	ofAClub       = regexp.MustCompile(`^/(chouettes|clubs/|events|imports|leagues|matches|messages|pictures|play/:id|players|seasons|series|sheets|teams|ties|tournaments|federations/:slug/clubs/:club)`)
	ofAFederation = regexp.MustCompile(`^/(federations|people|account/export)|/sanction$`)
	// An address, a birth year and dues are not for these callers.
	particulars = regexp.MustCompile(`hidden@|\b(1957|2077)\b`)
	// A form is posted with each of these, so that an action cannot hide behind its name.
	actions = strings.Fields(`_ add approve decline invite revoke opening undo retry confirm dispute check-in withdraw leave start propose act offline online rematch send report enter paid pay-out break break-all end join reopen ask accept drop line-up members link unlink save merge part remove forget delete answer show hide agree disagree`)
)

// pageRoutes has every GET and POST that package web serves, but for its static files.
func pageRoutes(s *Site) []*echo.Route {
	others := regexp.MustCompile(`^/(api|static|healthz|readyz)`)
	return slices.DeleteFunc(s.Handler.(*echo.Echo).Routes(), func(route *echo.Route) bool {
		return route.Method != http.MethodGet && route.Method != http.MethodPost || others.MatchString(route.Path)
	})
}

// Every page is opened by every caller, and every form is posted by those who may not open it.
// A page that readers lacks fails the test.
func TestEveryPageChecksItsCaller(t *testing.T) {
	for _, admission := range []string{"open", "private"} {
		t.Run(admission, func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) { checkCallers(t, s, admission == "private") })
		})
	}
}

func checkCallers(t *testing.T, s *Site, private bool) {
	club := s.Account("Owner").Club("ararat", "Secret A", "Secret B")
	club.Do("PATCH "+club.Path, Object{"name": "Secret club"})
	as := map[string]*Client{"guest": s.Guest(), "outsider": s.Account("Outsider").Club("other").Client, "owner": club.Client, "admin": s.Admin()}
	for _, role := range []string{"member", "scorekeeper", "director"} {
		as[role] = club.Member(role, role)
	}
	addressed := club.Member("Addressed", "member")
	addressed.Do("PATCH /me", Object{"email": "hidden@example.org"})
	as["officer"] = s.Account("Officer")
	fill := subjects(club, addressed, as["officer"])
	talks := map[string]string{}
	for _, who := range callers[slices.Index(callers, "member"):] {
		as[who].Do("POST "+club.Path+"/members", nil)
		talks[who] = "/messages/" + Meet(addressed, as[who], Object{"club": "ararat"}).State(0).ID()
	}
	if private {
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
	}

	weakest, unchanged := weakestReaders(), s.Unchanged("throttles", "accounts")
	for _, route := range pageRoutes(s) {
		least := slices.Index(callers, weakest[route.Path])
		if least < 0 {
			t.Errorf("%s has no expectation", route.Path)
		}
		hidden := private && ofAClub.MatchString(route.Path)
		if hidden {
			least = max(least, slices.Index(callers, "member"))
		}
		if hidden && strings.HasSuffix(route.Path, "/embed") {
			least = len(callers)
		}
		for rank, who := range append(slices.Clip(callers), "officer") {
			if who == "officer" { // who, beyond what a federation is for, is an outsider
				if rank = slices.Index(callers, "outsider"); ofAFederation.MatchString(route.Path) {
					continue
				}
			}
			v, path := visit(t, s, as[who], "en"), fill.Replace(route.Path)
			if route.Path == "/messages/:id" { // which is for whoever plays in the match
				path = cmp.Or(talks[who], path)
			}
			var pages []shown
			switch {
			case route.Method == http.MethodGet:
				pages = append(pages, v.get(path))
			case rank < least:
				for _, do := range actions {
					pages = append(pages, v.post(path, "do", do, "confirm", "ararat", "account_id", addressed.AccountID, "role", "owner", "name", "Mine"))
				}
			}
			for _, page := range pages {
				refused := page.status == 403 || page.status == 404 && hidden || strings.HasPrefix(page.uri, "/signin?next=")
				if route.Method == http.MethodGet && refused != (rank < least) || page.status >= 500 {
					t.Errorf("%s: %s %s: %d at %s", who, route.Method, route.Path, page.status, page.uri)
				}
				if private && rank < 2 && strings.Contains(page.html, "Secret") || who != "admin" && particulars.MatchString(page.html) {
					t.Errorf("%s: %s %s leaks", who, route.Method, route.Path)
				}
			}
		}
	}
	unchanged("what was refused")
}

// subjects makes one of everything that has a page, and fills their ids into addresses.
func subjects(club *Club, account, officer *Client) *strings.Replacer {
	create := func(what string, settings Object) string {
		settings["name"] = "Secret " + what
		return "/" + what + "/" + club.Do("POST "+club.Path+"/"+what, settings).ID()
	}
	cup := club.Cup(4, Object{"name": "Secret cup", "tables": 2})
	club.Do("POST "+cup+"/start", nil)
	match := club.Items(cup + "/matches?state=playing")[0]
	names := match.List("sides").Strings("name")
	recorded := club.Play("Secret A", "Secret B", Object{"length": 3, "result": Object{"transcript": Transcript("Secret A", "Secret B")}})
	club.Do("PATCH /players/"+club.Players[names[0]], Object{"name": "Secret P"})
	online := Meet(club.Client, account, Object{"club": "ararat"}).Begin()
	account.Do("POST "+online.Path+"/messages", Object{"text": "Secret words"})
	ofTeams, teams := club.TeamCup("Secret-A Secret-B", 2, Object{"name": "Secret teams", "boards": 2})
	f := officer.Federation("union")
	f.Affiliate(club)
	people, championship := f.Register(f.Own, "P1", "P2", "Spare"), f.Own.StartedCup(2, nil)
	f.Do("PATCH "+people["P1"], Object{"birth_year": 1957, "dues_until": "2077-07-09"})
	f.PlayOut(championship)
	return strings.NewReplacer(
		"/federations/:slug/tournaments/:id", f.Path+championship, "/federations/:slug", f.Path, ":club", "ararat", "/people/:id", people["P1"],
		"/study/rollout", "/study/rollout?games=2&position=1:4/1:4", "/study/matches/:id", "/study/matches/"+account.Upload(Blundered("Secret A", "Secret B")),
		"/admin/accounts/:id", "/admin/accounts/"+account.AccountID,
		"/teams/:id", "/teams/"+teams["Secret-A"], "/ties/:id", "/ties/"+club.Items(ofTeams + "/ties")[0].ID(),
		"/tournaments/:id/partners", club.Cup(0, Object{"name": "Secret pairs", "side": "pair"})+"/partners",
		"/chouettes/:id", club.OpenChouette("Secret A", "Secret B", "P1"), ":game", "1",
		"/play/:id", "/play/"+online.State(0).ID(), "/messages/:id", "/messages/"+online.State(0).ID(),
		"/pictures/:id", club.Do("PUT "+club.Path+"/logo", PNG(8, 8)).String("logo"), ":reader/:page", "directors/guide",
		":slug", "ararat", ":language", "en", ":lesson", "short", ":table", "1", ":entry", club.Items(cup + "/entries")[0].ID(),
		"/tournaments/:id/challenge", strings.Replace(create("ladders", Object{}), "ladders", "tournaments", 1)+"/challenge", "/tournaments/:id", cup, "/matches/:id/call", "/matches/"+match.ID()+"/call", "/matches/:id", recorded, "/sheets/:id", "/sheets/"+match.ID(),
		"/players/:id", "/players/"+club.Players["Secret A"], "/accounts/:id", "/accounts/"+officer.AccountID,
		"/imports/:id", "/imports/"+club.Do("POST "+club.Path+"/imports/players", []byte("Secret C")).ID(),
		"/events/:id", create("events", Object{"starts_at": "2026-03-15T10:00"}), "/series/:id", create("series", Object{"schedule": "0 19 10 6 *"}),
		"/leagues/:id", create("leagues", Object{}), "/seasons/:id", create("seasons", Object{"first_date": "2026-01-01", "last_date": "2026-12-31"}),
	)
}
