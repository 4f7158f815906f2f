package web_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
	"github.com/zaryclub/zary/internal/test/testkit/post"
)

// screen is a page in one state, as one person sees it.
type screen struct {
	name string
	site *Site
	as   *Client
	path string
	// then brings the open page into that state.
	then func(*browser.Tab)
}

// everyScreen has each page that the site has a route for, and the states that look different.
func everyScreen(t *testing.T) []screen {
	mail := post.NewSMTP(t, "smtp")
	s := NewSite(t, SQLite(t), func(env *txn.Env) { env.Channels.Mail = mail.Client("", post.Password) }, post.WithPush)
	club, player := busyClub(s)
	usual, rarer := playScreens(s, club, player)
	usual = slices.Concat(routeScreens(t, s, club, player, mail), usual, emptyScreens(t), importScreens(t, s, club), festivalScreens(t), chouetteScreens(t), sidesScreens(t), federationScreens(t))
	if *everyLook {
		return slices.Concat(usual, rarer, busyScreens(s, club, player))
	}
	return usual
}

// routeScreens gives each route to the strongest caller to whom it shows a page. A route that
// shows nobody anything fails the test.
func routeScreens(t *testing.T, s *Site, club *Club, player *Client, mail *post.SMTP) (screens []screen) {
	for _, name := range []string{"Secret A", "Secret B"} {
		club.Players[name] = club.Do("POST "+club.Path+"/players", Object{"name": name}).ID()
	}
	particular := particularAddresses(t, s, club, player, mail)
	outsider, fill := s.Account("Outsider"), subjects(club, player, club.Client)
	callers := []*Client{club.Client, player, outsider, s.Guest()}

	for _, route := range pageRoutes(s) {
		if route.Method != http.MethodGet || route.Path == "/setup/:secret" { // which only a site without an administrator has
			continue
		}
		path, answer := particular[route.Path], shown{}
		if path == "" {
			path = fill.Replace(route.Path)
		}
		reader := slices.IndexFunc(callers, func(as *Client) bool {
			answer = visit(t, s, as, "en").get(path)
			return answer.status == http.StatusOK && (answer.uri == path || strings.Contains(route.Path, "/tables/"))
		})
		if reader < 0 {
			t.Errorf("%s shows nobody a page at %s: a guest gets %d at %s", route.Path, path, answer.status, answer.uri)
		} else if strings.HasPrefix(answer.html, "<!doctype") {
			screens = append(screens, screen{name: route.Path, site: s, as: callers[reader], path: path})
		}
	}
	slices.SortFunc(screens, func(a, b screen) int { return strings.Compare(a.name, b.name) })
	return screens
}

// particularAddresses are for the routes that show nothing, or little, of what subjects makes.
func particularAddresses(t *testing.T, s *Site, club *Club, player *Client, mail *post.SMTP) map[string]string {
	mailed := func(page string) string {
		s.Wait(0)
		return regexp.MustCompile(`/` + page + `/\w+`).FindString(fmt.Sprint(mail.Take()))
	}
	player.Do("PATCH /me", Object{"email": "player@example.org"})
	verify := mailed("verify")
	s.Guest().Do("POST /verifications", Object{"secret": strings.TrimPrefix(verify, "/verify/")})
	club.Do("POST "+club.Path+"/announcements", Object{"text": "New boards"})
	link, err := accounts.New(s.Env).IssueLink(s.Operator(), model.ID(player.AccountID))
	Check(t, err)

	ladder := "/tournaments/" + club.Items(club.Path + "/ladders")[0].ID()
	open, anna := club.Cup(3, Object{"draw": "manual"}), "/players/"+club.Players["Anna"]
	twin := club.Do("POST "+club.Path+"/players", Object{"name": "Ana"}).ID()
	club.Do("POST "+anna+"/merges", Object{"player_id": twin})
	reviewed := club.Play("Anna", "Secret A", Object{"length": 3, "result": Object{"transcript": Transcript("Secret A", "Anna"), "left_id": club.Players["Anna"]}})
	club.Do("POST "+reviewed+"/review", nil)
	club.Do("POST "+club.Path+"/postings", Object{"kind": "transfer", "from_id": player.Items("/me/clubs")[0].String("player_id"), "amount": 1})
	notice := player.Items("/me/notices")[0].ID()
	player.Do("POST /me/notices/"+notice+"/objection", Object{"text": "I gave nothing"})
	club.Do("PUT /me/picture", PNG(8, 8))
	club.Do("PUT /me/blocks/"+s.Account("Pest").AccountID, nil)
	club.Do("PATCH "+club.Path, Object{"city": "Yerevan", "colour": "rust"})
	player.Do("PUT /me/library/names", Object{"names": []string{"Константин Константинопольский"}})
	studied := player.Upload(strings.Replace(Blundered("Константин Константинопольский", "Tom"), "13/11 6/5", "24/23 13/11", 1))
	player.Upload(strings.NewReplacer(" 3 point", " 16 point", "24/18 18/13", "24/18 13/8").Replace(Transcript("Tom", "Константин Константинопольский")))
	club.Do("PUT "+club.Path+"/study/position", Object{"id": "position=24:2,13:4,8:3,6:4,5:2/21:2,13:4,8:3,6:4,4:2&dice=62", "note": "From last Thursday's final"})
	club.Do("PUT "+club.Path+"/study/prs", nil)
	s.Wait(0)
	problem := player.Get("/me/practice")
	addresses := map[string]string{
		"/study/board": "/study/board?position=24:2,13:4,8:3,6:4,5:2/21:2,13:4,8:3,6:4,4:2&dice=43&length=7&top=2", "/study/matches/:id": "/study/matches/" + studied,
		"/study/practice/:id": "/study/practice/" + problem.String("next.id") + "?answer=" + url.QueryEscape(problem.String("next.answers.0")),
		"/search":             "/search?q=a",
		"/notices/:id":        "/notices/" + notice,
		"/verify/:secret":     verify, "/unsubscribe/:key": mailed("unsubscribe"), "/link/:secret": link.Path(),
		"/invitations/:secret":         "/invitations/" + club.Do("POST "+club.Path+"/invitations", nil).String("secret"),
		"/clubs/:slug/friendly/result": club.Path + "/friendly/result?variant=short&length=5&first_id=" + club.Players["Anna"] + "&second_id=" + club.Players["Rival"],
		"/matches/:id/review":          reviewed + "/review",
		"/matches/:id/time":            "/matches/" + player.Items(ladder + "/matches")[0].ID() + "/time",
		"/players/:id":                 anna,
		"/players/:id/versus":          anna + "/versus?opponent_id=" + club.Players[markup],
		"/players/:id/merge":           anna + "/merge?other_id=" + club.Players["Secret B"],
		"/players/:id/statement":       "/players/" + club.Players[markup] + "/statement",
	}
	for _, page := range []string{"start", "seeding", "apart", "links", "import", "join"} {
		addresses["/tournaments/:id/"+page] = open + "/" + page
	}
	return addresses
}

// refused sends the page's form as it is, past the browser's own checks.
func refused(tab *browser.Tab) {
	browser.Await[bool](tab, `(HTMLFormElement.prototype.submit.call(document.querySelector("main form[method=post]")), true)`)
	browser.Await[bool](tab, `!!document.querySelector("[aria-invalid], [role=alert]")`)
}

func playScreens(s *Site, club *Club, player *Client) (usual, rarer []screen) {
	board := func(b Table) string { return "/play/" + b.State(0).ID() }
	meet := func(terms Object) Table { return Meet(club.Client, player, terms).Begin() }
	moving, doubled, over, long, piles := meet(nil), meet(nil), meet(Object{"length": 1}), meet(Object{"variant": "long"}), meet(Object{"variant": "kubo"})
	doubled.Reach(0)
	doubled.Act(0, "double")
	over.PlayOut(rand.New(rand.NewPCG(1, 1)))
	seek := "/play/" + player.Do("POST /seeks", Object{"variant": "short", "length": 3}).ID()

	bracket := club.Cup(11, Object{"format": "double-elimination", "tables": 2, "fee": 10, "prizes": Prizes(70, 30)})
	player.Do("POST "+bracket+"/entries", nil)
	club.Do("POST "+bracket+"/start", nil)
	for range 5 {
		match := club.Items(bracket + "/matches?state=playing")[0]
		club.Do("POST "+ResultOf(match), WonBy(match, 0))
	}
	match := club.Items(bracket + "/matches?state=playing")[0].ID()
	club.Tap("/sheets/"+match, "win:0:mars double:1")

	suggested := func(tab *browser.Tab) {
		browser.Await[bool](tab, `(document.querySelector("[role=combobox]").focus(), true)`)
		browser.Await[bool](tab.Keys("P"), `!!document.querySelector("[role=option]")`)
	}
	for printout := range strings.FieldsSeq("pairings standings score-sheets blank tables") {
		rarer = append(rarer, screen{"/print of " + printout, s, club.Client, bracket + "/print?sheet=" + printout, nil})
	}
	return []screen{
			{"a board with dice to play", s, moving.Seats[moving.Turn()], board(moving), nil},
			{"a board with a double to answer", s, doubled.Seats[1], board(doubled), nil},
			{"a board of piles", s, piles.Seats[piles.Turn()], board(piles), nil},
			{"a running bracket", s, player, bracket, nil},
			{"a match that waits for its result", s, club.Client, "/matches/" + match, nil},
			{"a form with errors", s, s.Guest(), "/signup", refused},
			{"a list of suggestions", s, club.Client, club.Path + "/friendly", suggested},
			{"an error page", s, s.Guest(), "/clubs/none", nil},
			{"a guest's home", s, s.Guest(), "/", nil},
			{"a study: a library", s, player, "/study/matches", nil},
			{"a study: a problem", s, player, "/study/practice", nil},
			{"a player's notices", s, player, "/notices", nil},
		}, append(rarer, []screen{
			{"a board that waits for the opponent", s, moving.Seats[1-moving.Turn()], board(moving), nil},
			{"a board that is watched", s, s.Guest(), board(moving), nil},
			{"a board of long nardy", s, long.Seats[long.Turn()], board(long), nil},
			{"a board after the match", s, player, board(over), nil},
			{"the dice of a finished match", s, player, board(over) + "/dice", nil},
			{"a study: a cube decision", s, player, "/study/board?position=13:2,8:2,6:4,5:3,4:2,3:2/18:2,13:4,8:2,6:3,5:2,4:2", nil},
			{"a study: a new board of long nardy", s, player, "/study/board?variant=long", nil},
			{"a study: a refused position", s, player, "/study/board?position=6:1/6:1&length=3&top=3", nil},
			{"a study: a club's, for a member", s, player, club.Path + "/study", nil},
			{"a seek of one's own", s, player, seek, nil},
			{"another's seek", s, s.Guest(), seek, nil},
			{"a sheet with games", s, club.Client, "/sheets/" + match, nil},
			{"a long form with errors", s, club.Client, club.Path + "/series/new", refused},
			{"a refusal", s, player, "/admin", nil},
			{"a player's home", s, player, "/", nil},
		}...)
}

func importScreens(t *testing.T, s *Site, club *Club) (screens []screen) {
	for _, table := range [][2]string{
		{"an import's preview", "2026-02-01,Anna,Secret a,5\n2026-02-01,Annna,Newcomer,5\n" + strings.Repeat("yesterday,Anna,Rival,5\n", 40)},
		{"an import that is refused", strings.Repeat("yesterday,Anna,Rival,5\n", 40)},
	} {
		file := filepath.Join(t.TempDir(), "results.csv")
		Check(t, os.WriteFile(file, []byte("date,winner,loser,length\n"+table[1]), 0o600))
		screens = append(screens, screen{table[0], s, club.Client, club.Path + "/import", func(tab *browser.Tab) {
			tab.Choose(file).PressIn("form[data-upload]", browser.Await[string](tab, `document.querySelector("form[data-upload] button").textContent`))
			browser.Await[bool](tab, `!!document.querySelector(".scrolling")`)
		}})
	}
	return screens
}

func emptyScreens(t *testing.T) []screen {
	s := NewSite(t, SQLite(t))
	setup, err := accounts.New(s.Env).OfferSetup(s.Operator())
	Check(t, err)
	club := s.Account("Owner").Club("empty")
	screens := []screen{{"/setup/:secret", s, s.Guest(), "/setup/" + setup, nil}, {"an empty tournament", s, club.Client, club.Cup(0, nil), nil}}
	pages := []string{"", "/leaderboard"}
	if *everyLook {
		pages = append(pages, "/announcements", "/calendar", "/leagues", "/ledger", "/merges", "/overdue", "/postings", "/results", "/sheets", "/webhooks")
	}
	for _, page := range pages {
		screens = append(screens, screen{"an empty club" + page, s, club.Client, club.Path + page, nil})
	}
	return screens
}

// busyScreens has a tournament of each format and state, a sheet in each state, and every lesson.
func busyScreens(s *Site, club *Club, player *Client) (screens []screen) {
	cups := map[string]string{}
	for _, cup := range slices.Concat(club.Items(club.Path+"/tournaments?limit=1000"), club.Items(club.Path+"/ladders")) {
		cups[cup.String("format")+", "+cup.String("state")] = "/tournaments/" + cup.ID()
	}
	for _, kind := range slices.Sorted(maps.Keys(cups)) {
		screens = append(screens, screen{kind, s, player, cups[kind], nil})
		for _, page := range []string{"/desk", "/wall", "/print"} {
			screens = append(screens, screen{kind + page, s, club.Client, cups[kind] + page, nil})
		}
	}
	for _, sheet := range club.Items(club.Path + "/sheets") {
		screens = append(screens, screen{"a sheet, " + sheet.String("state"), s, player, "/sheets/" + sheet.ID(), nil})
	}
	for _, lesson := range club.Items("/lessons") {
		screens = append(screens, screen{"/learn/" + lesson.String("slug"), s, s.Guest(), "/learn/" + lesson.String("slug"), nil})
	}
	return screens
}
