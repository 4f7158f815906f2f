package web_test

import (
	"database/sql"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
	"github.com/libtnb/sqlite"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// samples are what is typed into a field that the page leaves empty.
var samples = map[string]string{
	"name": "Sample", "team": "Sample", "partner": "Rival", "label": "Sample", "text": "Sample", "objection": "Sample", "nick": "Sample", "login": "player@example.org",
	"email": "sample@example.org", "password": "six and five", "current_password": "six and five", "time_zone": "UTC",
	"first": "Anna", "second": "Rival", "from": "Anna", "amount": "3", "url": "https://example.org/hook",
	"starts_at": "2026-03-20T19:00", "first_date": "2026-01-01", "last_date": "2026-12-31",
}

// particularSamples take their place on one route. An upload's is named file.
var particularSamples = map[string]map[string]string{
	"/account":                           {"email": "another@example.org"},
	"/account/data":                      {"confirm": "six and five"},
	"/account/picture":                   {"file": string(PNG(8, 8))},
	"/clubs/:slug/logo":                  {"file": string(PNG(8, 8))},
	"/clubs/:slug/chouettes/new":         {"player1": "Anna", "player2": "Rival", "player3": "Secret A"},
	"/clubs/:slug/delete":                {"confirm": "ararat"},
	"/clubs/:slug/import":                {"text": "", "file": "date,winner,loser,length\n2026-02-01,Anna,Rival,5"},
	"/clubs/:slug/import/players":        {"text": "", "file": "Name\nSample"},
	"/clubs/:slug/import/ratings":        {"text": "", "file": "Name,Rating\nSample,1600"},
	"/clubs/:slug/overdue":               {"rest": "extend", "deadline": "2026-03-20T19:00"},
	"/clubs/:slug/session":               {"stake": "1"},
	"/clubs/:slug/study/position":        {"id": "position=1:4/1:4"},
	"/study/matches":                     {"file": Lapse("Sample")},
	"/federations/:slug/import/register": {"text": "", "file": "Name\nSample"},
	"/federations/:slug/import/matches":  {"text": "", "file": "date,winner,loser,length\n2026-02-01,P1,P2,5"},
	"/federations/:slug/import/places":   {"text": "", "date": "2026-02-01", "file": "Place,Name\n1,P1"},
	"/matches/:id/transcript":            {"text": "", "file": Transcript("Secret A", "Secret B")},
	"/play":                              {"nick": ""},
	"/signin":                            {"login": "Sample"},
	"/signup":                            {"nick": "Stranger", "email": "stranger@example.org"},
	"/tournaments/:id/swap":              {"other": lastOption},
	"/tournaments/:id/import":            {"text": "", "file": "Name\nSample"},
}

var givesUp = regexp.MustCompile(`^(Block|Cancel|Call it off|Decline|Delete|Discard|Disconnect|End |Erase|Leave|Remove|Replace|Reverse|Revoke|Skip|Take (it |round .*)?back$|Undo|Withdraw|Yes, I lose)`)

// Every button that any page shows is pressed twice, each on a copy of the site. A route fails the test until
// some form stores something through it, so a new one may need a screen or a sample.
func TestEveryFormCountsOnceNeedsItsButtonAndAsksBeforeGivingUp(t *testing.T) {
	t.Parallel()
	screens := everyScreen(t)
	screens = append(screens, formScreens(screens[0].site)...)
	// Only a script posts a subscription, and posting one twice replaces it.
	sweep := formSweep{stored: map[string]bool{"/account/push": true}, tries: map[string]int{}, refusals: map[string]string{}}
	for _, screen := range screens {
		sweep.page(t, screen, visit(t, screen.site, screen.as, "en").get(screen.path), false)
	}
	for _, route := range pageRoutes(screens[0].site) {
		if route.Method == http.MethodPost && !sweep.stored[route.Path] {
			t.Errorf("no form has stored anything through %s: %s", route.Path, sweep.refusals[route.Path])
		}
	}
}

type formSweep struct {
	stored   map[string]bool
	tries    map[string]int
	refusals map[string]string
}

// page tries the buttons that have not yet stored anything. An answer's are those that confirm the form before.
func (f formSweep) page(t *testing.T, at screen, p shown, answer bool) {
	const mostTries = 3
	for i, found := range pressesIn(t, p, nil) {
		route := routeOf(at.site, found.address)
		own := maps.Clone(samples)
		maps.Copy(own, particularSamples[route])
		button := pressesIn(t, p, own)[i]
		button.file = own["file"]
		kind := route + " " + button.fields.Get("do") + " " + button.name
		if button.name == "do" || button.name == "action" {
			label, _, _ := strings.Cut(button.label, ":") // which may go on with a name
			kind += " " + label
		}
		if answer {
			kind += " confirming " + at.name
		}
		if f.tries[kind]++; f.tries[kind] > mostTries || answer && button.address != p.uri {
			continue
		}
		first, stored := pressTwice(t, at, kind, button)
		switch {
		case stored:
			f.stored[route], f.tries[kind] = true, mostTries
		case first.status != http.StatusOK:
			f.refusals[route] += strings.Join(regexp.MustCompile(`(?s)(complaint|role="alert"|class="empty").*?</p>`).FindAllString(first.text(), 3), " ")
		case !answer && first.uri == button.address:
			f.page(t, screen{name: kind, site: at.site, as: at.as}, first, true)
		}
	}
}

func pressTwice(t *testing.T, at screen, kind string, button press) (first shown, stored bool) {
	t.Run(kind, func(t *testing.T) {
		s := copyOf(t, at.site)
		v, before := visit(t, s, at.as, "en"), s.Dump("throttles")
		if button.name != "" && !button.unnamed {
			without := button
			without.name = ""
			if answer := v.press(without); answer.status/100 != 4 {
				t.Errorf("without its button the form got %d", answer.status)
			}
		}
		first = v.press(button)
		if stored = !reflect.DeepEqual(before, s.Dump("throttles")); !stored {
			return
		}
		if givesUp.MatchString(button.label) && !button.fields.Has("sure") && !button.fields.Has("confirm") {
			t.Errorf("%q asks nothing first", button.label)
		}
		unchanged, second := s.Unchanged(), v.press(button)
		unchanged("the second send")
		Equal(t, "where the second send lands", second.uri, first.uri)
		Equal(t, "its status", second.status, first.status)
	})
	return first, stored
}

// formScreens show the forms that the other screens do not.
func formScreens(s *Site) (screens []screen) {
	account := Object{"nick": "Sample", "email": "sample@example.org", "password": "six and five", "accept_terms": true}
	newcomer := s.Bearer(s.Guest().Do("POST /accounts", account).String("token"))
	club := s.Account("Founder").Club("sevan")
	member := club.Member("Member", "member")
	open, drawn, swiss := club.Cup(2, Object{"check_in": true}), club.Cup(4, nil), club.Cup(4, Object{"format": "swiss", "manual_rounds": true})
	club.Do("POST "+drawn+"/start", nil)
	club.Do("POST "+swiss+"/start", nil)
	club.PlayOut(swiss)
	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID()
	ladder := "/tournaments/" + club.Do("POST "+club.Path+"/ladders", Object{"name": "Ladder"}).ID()
	for _, name := range []string{"P1", "Member"} {
		club.Do("POST "+league+"/players", Object{"player_id": club.Players[name]})
		club.Do("POST "+ladder+"/entries", Object{"player_id": club.Players[name]})
	}
	club.Play("P1", "Member", nil)
	event := club.Event(nil)
	flight := club.Cup(1, Object{"event_id": event, "event_division": true, "fee": 5, "starts_when": 8, "repeats": true})
	for as, paths := range map[*Client][]string{
		newcomer:    {"/account", "/account/password", "/account/data", club.Path + "/join"},
		member:      {ladder + "/challenge", "/events/" + event + "/enter", "/notices/" + member.Items("/me/notices")[0].ID()},
		club.Client: {open + "/entries/" + club.Items(open + "/entries")[0].ID(), drawn + "/swap", swiss + "/close", league + "/start", flight, flight + "/cash"},
	} {
		for _, path := range paths {
			screens = append(screens, screen{name: path, site: s, as: as, path: path})
		}
	}
	return screens
}

func routeOf(s *Site, address string) string {
	site := s.Handler.(*echo.Echo)
	c := site.NewContext(nil, nil)
	path, _, _ := strings.Cut(address, "?")
	site.Router().Find(http.MethodPost, path, c)
	return c.Path()
}

// copyOf is another site with the same data, channels and time.
func copyOf(t *testing.T, s *Site) *Site {
	db, err := sql.Open(sqlite.DriverName, s.Source)
	Check(t, err)
	defer db.Close()
	source := SQLite(t)
	_, err = db.ExecContext(t.Context(), "VACUUM INTO ?", source)
	Check(t, err)
	other := NewSite(t, source, func(env *txn.Env) { env.Channels = s.Env.Channels })
	other.Clock.Advance(s.Clock.Now().Sub(other.Clock.Now()))
	return other
}

// This covers the forms of states that no screen shows.
func TestEveryTemplateGivesItsPostingFormsAKey(t *testing.T) {
	templates, err := filepath.Glob("internal/*/*.templ")
	Check(t, err)
	shared, err := filepath.Glob("internal/ui/*/*.templ")
	Check(t, err)
	posting, forms := regexp.MustCompile(`(?s)<form[^<]*method="post".*?</form>`), 0
	for _, template := range append(templates, shared...) {
		text, err := os.ReadFile(template)
		Check(t, err)
		for _, form := range posting.FindAllString(string(text), -1) {
			if forms++; !strings.Contains(form, "FormKey()") {
				t.Errorf("%s has a form without @ui.FormKey():\n%s", template, form)
			}
		}
	}
	Equal(t, "forms were found", forms > 0, true)
}
