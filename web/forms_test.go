package web_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Guest(), "ru")
	page := v.post("/signup", "nick", "Тимур", "email", "timur", "password", "тайна")
	Equal(t, "status", page.status, 422)
	Contains(t, page.html, `value="Тимур"`, `id="email-fault">Это не похоже`, `id="password-fault">Не короче 8 символов`, `id="accept_terms-fault"`)
	Equal(t, "the password is sent back", strings.Contains(page.html, "тайна"), false)
	Equal(t, "a form past the limit", v.post("/signup", "nick", strings.Repeat("x", 2<<20)).status, 413)
}

func TestSigningInLeadsOnlyWithinTheSite(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Guest(), "en")
	v.post("/signup", "nick", "Anna", "email", "anna@example.com", "password", "six and five", "accept_terms", "on")
	for next, want := range map[string]string{"/clubs": "/clubs", "//example.invalid": "/", "/%5Cexample.invalid": "/", "/%09/example.invalid": "/", "x:y": "/"} {
		Contains(t, v.post("/signout").html, "Sign in")
		Equal(t, next, v.post("/signin?next="+next, "login", "anna", "password", "six and five").uri, want)
	}
}

func TestAFormFromAnotherSiteIsRefused(t *testing.T) {
	s := NewSite(t, SQLite(t))
	anna := s.Account("Anna")
	v := visit(t, s, anna, "en")
	v.header.Set("Sec-Fetch-Site", "cross-site")
	Equal(t, "status", v.post("/account", "nick", "Forged").status, 403)
	Equal(t, "nickname", anna.Get("/me").String("nick"), "Anna")
}

func TestAResetLinkSurvivesAPreview(t *testing.T) {
	s := NewSite(t, SQLite(t))
	issued := visit(t, s, s.Admin(), "en").post("/admin", "account_id", s.Account("Anna").AccountID)
	link := regexp.MustCompile(`/link/\w+`).FindString(issued.html)
	v := visit(t, s, s.Guest(), "en")
	Equal(t, "a preview", v.get(link).status, 200)
	Contains(t, v.post(link, "password", "six and five", "accept_terms", "on").html, "What now?")
	Equal(t, "once used", v.get(link).status, 404)
}

func TestAClubGetsItsAddressFromItsName(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Account("Anna"), "en")
	create := func(name string) shown {
		return v.post("/new-club", "name", name, "time_zone", "UTC", "rating.start", "1500")
	}
	Equal(t, "Russian", create("Клуб «Шеш-беш» №1").uri, "/clubs/klub-shesh-besh-1")
	Equal(t, "accents", create("Café d'Été").uri, "/clubs/cafe-dete")
	Contains(t, create("Cafe dete").html, `value="cafe-dete"`, "Another club has this address")
}

func TestAFriendlyWithoutJavaScript(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat", "Anna")
	v := visit(t, s, club.Client, "en")
	pair := func(length string) shown {
		return v.post(club.Path+"/friendly", "first", "anna", "second", "Boris", "variant", "long", "length", length, "played_at", "2026-03-01T20:30")
	}
	Contains(t, pair("300").html, `id="length-fault"`)
	Equal(t, "players added by a refused form", len(club.Items(club.Path+"/players?q=boris")), 0)

	page := v.get(pair("3").uri + "&sheet=&game=1-mars&cube=1")
	Contains(t, page.html, "Crawford game")
	Contains(t, v.get(page.uri+"&game=0-drop&cube=1").html, "The rules do not allow that game")
	for range 2 { // as a double tap would
		Contains(t, v.post(page.uri, "sheet", "1-mars-1.0-oin-1.1-oin-2").html, "Saved: Boris beat Anna (3–1).")
	}
	Equal(t, "matches", club.Items(club.Path+"/matches").Strings("played_at"), []string{"2026-03-01T16:30:00Z"})
}

func TestCorrectingThroughThePages(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(4, nil)
	club.Do("POST "+cup+"/start", nil)
	s.Clock.Advance(42 * time.Second)
	v := visit(t, s, club.Client, "en")
	match := "/matches/" + club.Ready(cup)[0].ID()
	v.post(match, "sheet", "0-mars-4")
	club.PlayOut(cup)

	v.post(match+"/correct", "confirmed", "", "score", "0:0", "played_at", "2026-03-05T19:00")
	kept := club.Get(match)
	Equal(t, "what the form does not show", []any{kept.At("played_at"), kept.At("games.0.kind")}, []any{"2026-03-05T15:00:42Z", "mars"})

	Contains(t, v.post(match+"/correct", "score", "1:5").text(), "already started or played", `name="dependents" value="record-only"`)
	asked := v.post(match+"/correct", "confirmed", "", "score", "1:5")
	Equal(t, "status", asked.status, 409)
	Contains(t, asked.text(), "1 later match depends", `name="dependents" value="record-only"`, `value="1:5" checked`)
	Contains(t, v.post(match+"/correct", "confirmed", "", "score", "1:5", "dependents", "replay").html, "Corrected:")
	Contains(t, v.post(match+"/delete").html, "The result is deleted")
	Equal(t, "state", club.Get(match).String("state"), "ready")
}

func TestEditingKeepsRulesThatTheFormDoesNotShow(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, Object{"rules": Object{"scoring": "mars"}, "starts_at": "2026-03-06T10:00:30Z"})
	visit(t, s, club.Client, "en").post(cup+"/edit", "name", "Renamed", "format", "single-elimination", "variant", "short", "match_length", "9",
		"preset", "standard", "progression", "geometric", "starts_at", "2026-03-06T14:00")
	now := club.Get(cup)
	Equal(t, "settings", []any{now.At("name"), now.At("match_length"), now.At("rules.scoring"), now.At("starts_at")},
		[]any{"Renamed", 9.0, "mars", "2026-03-06T10:00:30Z"})
}

func TestChangingOneRuleKeepsThoseThatTheFormDoesNotShow(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup, v := club.Cup(0, Object{"rules": Object{"scoring": "oin", "cube": false}}), visit(t, s, club.Client, "en")
	saved := func(preset string) []any {
		v.post(cup+"/edit", "name", "Cup", "format", "single-elimination", "variant", "short", "match_length", "9",
			"preset", preset, "progression", "geometric", "no_hit_and_run", "yes")
		now := club.Get(cup)
		return []any{now.At("rules.scoring"), now.At("rules.cube"), now.At("rules.no_hit_and_run")}
	}
	Equal(t, "the same preset", saved("standard"), []any{"oin", false, true})
	Equal(t, "another preset", saved("oin-mars"), []any{"mars", true, true})
}

func TestNamesakesAreToldApart(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(0, nil)
	director, anna := visit(t, s, club.Client, "en"), visit(t, s, s.Account("Anna"), "en")
	director.post(cup, "name", "Anna")
	Contains(t, director.get(cup+"/suggestions?q=anna").html, ">entered<", "Another player called")
	Contains(t, anna.post(cup+"/join").html, "entered the tournament", "This is me")
	Contains(t, anna.get(cup).html, "Two entries are called Anna")

	club.Do("POST "+cup+"/start", nil)
	match := "/matches/" + club.Ready(cup)[0].ID()
	Contains(t, anna.get(match).html, "Anna (you)")
	Contains(t, director.get(match).html, "Anna (has an account)")
	club.PlayOut(cup)
	Contains(t, anna.get("/").html, "Your place: ")
}
