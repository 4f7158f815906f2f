package web_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/browser"
	"github.com/zaryclub/zary/internal/test/testkit/post"
)

// signedIn opens a browser as the holder of a client's token.
func signedIn(t *testing.T, s *Site, as *Client, width int64) *browser.Tab {
	tab := browser.Open(t, width, "en").Visit(s.URL + "/terms")
	browser.Await[string](tab, `document.cookie = "zary_session=" + %s`, as.Token)
	return tab
}

func TestEveryThursdayAtSevenWithoutCron(t *testing.T) {
	s := NewSite(t, SQLite(t))
	s.Clock.Advance(4 * 24 * time.Hour) // to Monday
	club := s.Account("Owner").Club("ararat")
	director := signedIn(t, s, club.Client, browser.Desktop).Visit(s.URL + club.Path)
	director.Press("Events").Press("Calendar").Press("New series").Type("Name", "Club Night")
	director.SeesIn("#dates", "Every Monday").Press("Monday").SeesIn("#dates", "Choose at least one day").Press("Thursday")
	director.SeesIn("#dates", "Every Thursday at 19:00").SeesIn("#dates", "Thu, 12 Mar 2026, 19:00").SeesIn("#dates", "Thu, 16 Apr 2026, 19:00")
	browser.Await[bool](director, `!document.getElementById("cron").checkVisibility()`)
	director.Type("Venue", "Café").Press("Create the series").Sees("The series is set up").PressIn(".occurrence:nth-child(2)", "Skip")
	director.Sees("Thu, 19 Mar 2026, 19:00 (UTC+4)").Press("Cancel the event").SeesIn(".occurrence:nth-child(2)", "Skipped")

	series := "/series/" + club.Items(club.Path + "/series")[0].ID()
	Equal(t, "dates", club.Items(series+"/occurrences?limit=2").Strings("starts_at"), []string{"2026-03-12T15:00:00Z", "2026-03-26T15:00:00Z"})

	player := signedIn(t, s, club.Member("Anna", "member"), browser.Phone).Visit(s.URL)
	player.Press("I'm coming").Sees("The answer is saved")
	director.Visit(s.URL+club.Path+"/calendar").Sees("coming: 1").Press("Announce").Type("Announcement", "Bring a board").Press("Publish")
	player.SeesIn("#bell", "1").Sees("Bring a board")
}

func TestFormsKeepASchedule(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	director := signedIn(t, s, club.Client, browser.Desktop)
	series := func(schedule Object) string {
		schedule["name"], schedule["tournament"] = "Series", Object{"format": "swiss", "rated": false, "round_mode": "fixed", "round_schedule": "0 */2 * * *"}
		return "/series/" + club.Do("POST "+club.Path+"/series", schedule).ID()
	}
	for _, path := range []string{
		series(Object{"rule": Object{"every": "week", "interval": 2, "weekdays": []string{"mon", "fri"}, "time": "18:30", "from": "2026-03-09"}, "registration_hours": 30}),
		series(Object{"rule": Object{"every": "week", "interval": 3, "weekdays": []string{"sun"}, "time": "10:00"}}),
		series(Object{"rule": Object{"every": "month", "week": -1, "weekdays": []string{"tue"}, "time": "19:00"}, "last_date": "2026-12-31"}),
		series(Object{"rule": Object{"every": "month", "interval": 2, "day": 31, "time": "19:00"}}),
		series(Object{"schedule": "0 19 1-7 * *"}),
		"/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League", "starts_at": "2026-04-01T10:00:30", "break_days": 0}).ID(),
		club.Cup(2, Object{"round_mode": "window", "round_times": []string{"2026-04-01T10:00:30", "2026-04-09T10:00"}, "window_days": 3}),
		"/tournaments/" + club.Do("POST "+club.Path+"/ladders", Object{"name": "Ladder", "rest_days": 0, "variant": "long"}).ID(),
	} {
		before := club.Get(path)
		director.Visit(s.URL + path + "/edit").Press("Save").Sees("Saved")
		Equal(t, "saved unchanged", club.Get(path), before)
	}
}

func TestAChangeThatCancelsDatesAsksFirst(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	series := "/series/" + club.Do("POST "+club.Path+"/series", Object{"name": "Night", "schedule": "0 20 * * 4", "last_date": "2026-03-31"}).ID()
	form := []string{"name", "Night", "minutes", "180", "registration_days", "7", "repeat", "fortnight", "on_thu", "on", "time", "20:00"}
	v := visit(t, s, club.Client, "en")
	Contains(t, v.post(series+"/edit", form...).text(), "would be cancelled: 2", "Thu, 12 Mar 2026, 20:00")
	Equal(t, "dates before the answer", len(club.Items(series+"/occurrences")), 4)
	v.post(series+"/edit", append(form, "cancelling", "2")...)
	Equal(t, "dates after it", len(club.Items(series+"/occurrences")), 2)
}

func TestATimeIsAgreedAndAnOverdueMatchDecided(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	club.Do("PATCH "+club.Path, Object{"time_zone": "Europe/Lisbon"})
	cup := club.Cup(2, Object{"format": "round-robin", "round_mode": "window", "window_days": 25})
	anna := club.Member("Anna", "member")
	anna.Do("POST "+cup+"/entries", nil)
	club.Do("POST "+cup+"/start", nil)
	player, director := visit(t, s, anna, "en"), visit(t, s, club.Client, "en")
	match := "/matches/" + anna.Items("/me/agenda")[0].String("next_match.id")
	Contains(t, player.get(match).text(), "Mon, 30 Mar 2026, 15:00 (UTC+1)", "Europe/Lisbon")
	Contains(t, player.post(match+"/time", "do", "propose", "starts_at", "2026-04-02T19:00").text(), "after the match's deadline", `value="2026-04-02T19:00"`)
	Contains(t, player.post(match+"/time", "do", "propose", "starts_at", "2026-03-12T19:00").text(), "Anna proposes Thu, 12 Mar 2026, 19:00 (UTC)")
	Contains(t, director.post(match+"/time", "do", "accept", "proposal", anna.Items(match + "/proposals")[0].ID()).text(), "Agreed time: Thu, 12 Mar")

	s.Wait(26 * 24 * time.Hour)
	Contains(t, director.get(club.Path+"/overdue").text(), "proposed Thu, 12 Mar 2026, 19:00", "has no account")
	form := url.Values{"match": club.Items(club.Path + "/overdue").Strings("match.id"), "for_" + club.Get(match).ID(): {club.Players["Anna"]}, "rest": {"extend"}, "deadline": {"2026-04-10T20:00"}}
	Contains(t, director.send("POST", club.Path+"/overdue", form.Encode()).text(), "Matches decided: 3", "No match is past its deadline")
	Equal(t, "what became of them", []any{club.Get(match).At("winner_id"), club.Ready(cup).Strings("deadline")}, []any{club.Players["Anna"], []string{"2026-04-10T19:00:00Z", "2026-04-10T19:00:00Z"}})
}

func TestTheLinksInLettersWork(t *testing.T) {
	server := post.NewSMTP(t, "smtp")
	s := NewSite(t, SQLite(t), func(env *txn.Env) { env.Channels.Mail = server.Client("", post.Password) })
	club := s.Account("Owner").Club("ararat")
	anna := visit(t, s, s.Guest(), "ru")
	link := func(page string) string {
		s.Wait(0)
		return regexp.MustCompile("/" + page + `/\S+`).FindString(server.Take()[0].Text)
	}
	anna.post("/signup", "nick", "Anna", "email", "anna@example.org", "password", "six and five", "accept_terms", "on")
	verify := link("verify")
	anna.get(verify)
	Contains(t, anna.get("/account/notices").text(), "Прислать ссылку")
	Contains(t, anna.post(verify).text(), "Ваш адрес подтверждён")

	anna.post(club.Path+"/join", "do", "join")
	club.Do("POST "+club.Path+"/announcements", Object{"text": "Hello"})
	unsubscribe, _, _ := strings.Cut(link("unsubscribe"), "?")
	mailProgram := visit(t, s, s.Guest(), "en")
	mailProgram.get(unsubscribe)
	Contains(t, anna.get("/account/notices").html, `name="mail_announcement" checked`)
	done := mailProgram.post(unsubscribe, "List-Unsubscribe", "One-Click")
	Equal(t, "one click", []any{done.status, done.uri, strings.Contains(anna.get("/account/notices").html, " checked")}, []any{200, unsubscribe, false})

	Contains(t, mailProgram.get("/signin").html, `href="/forgot"`)
	mailProgram.post("/forgot", "login", "anna@example.org")
	Contains(t, mailProgram.post(link("link"), "password", "seven and one").html, ">Anna<")
}
