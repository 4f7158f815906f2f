package web_test

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

const markup = `<i>"Ёж"</i>`

// busyClub has something of everything, and markup wherever people can type.
func busyClub(s *Site) (club *Club, player *Client) {
	club = s.Admin().Club("ararat", "Anna", markup+" Jr")
	club.Do("PATCH "+club.Path, Object{"name": markup, "about": markup})
	player = club.Member(markup, "member")
	club.Play(markup, "Anna", nil)
	club.Play("Anna", markup, Object{"variant": "long", "result": Object{"winner_id": club.Players["Anna"], "walkover": true}})
	club.Play(markup, "Anna", Object{"result": Object{"games": []Object{{"winner_id": club.Players[markup], "kind": "koks", "cube": 2}}}})
	club.Do("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-01-01,Anna,Boris,5"))
	club.Play(markup, "Anna", Object{"length": 3, "result": Object{"transcript": strings.Replace(Transcript(markup, "Anna"), "6/4", markup, 1)}})
	club.Play(markup, "Anna", Object{"variant": "kayles", "length": 1, "result": Object{"transcript": Kayles, "left_id": club.Players[markup]}})

	cup := func(n int) string {
		path := club.Cup(n, Object{"name": markup, "about": markup, "third_place": true, "starts_at": "2026-04-01T19:00"})
		player.Do("POST "+path+"/entries", Object{})
		return path
	}
	cup(2)
	club.Do("POST "+cup(1)+"/cancel", nil)
	running, finished, deserted := cup(4), cup(3), cup(2)
	for _, path := range []string{running, finished, deserted} {
		club.Do("POST "+path+"/start", nil)
	}
	club.PlayOut(finished)
	semi := club.Items(finished + "/matches")[0]
	club.Do("PUT "+ResultOf(semi), Object{"winner_id": semi.String("sides.1.player_id"), "dependents": "replay"})
	club.PlayOut(finished)
	for _, entry := range club.Items(deserted + "/standings")[:2] {
		club.Send("DELETE "+deserted+"/entries/"+entry.String("entry_id"), nil)
	}
	for _, settings := range []Object{
		{"format": "consolation", "last_chance": true, "rebuys": 1}, {"format": "double-elimination", "draw": "rating"}, {"format": "round-robin"},
		{"format": "groups", "tie_breaks": []string{}}, {"format": "swiss", "rounds": 1, "playoff": 2}, {"format": "swiss-lives", "manual_rounds": true},
	} {
		settings["name"], settings["tables"] = markup, 1
		path := club.Cup(4, settings)
		player.Do("POST "+path+"/entries", Object{})
		club.Do("POST "+path+"/start", nil)
		for range 2 {
			match := club.Items(path + "/matches?state=playing")[0]
			club.Do("POST "+ResultOf(match), WonBy(match, 0))
		}
	}
	club.Cup(3, Object{"capacity": 2, "check_in": true, "draw": "manual"})
	busyStakes(club, player)
	busySeason(s, club, player)
	return club, player
}

func busyStakes(club *Club, player *Client) {
	rival := club.Member("Rival", "member")
	cup := club.Cup(0, Object{"name": markup, "fee": 10, "prizes": Prizes(70, 30), "side_pools": []Object{{"name": markup, "fee": 5}}})
	for _, who := range []*Client{player, rival} {
		who.Do("PUT "+cup+"/entries/"+who.Do("POST "+cup+"/entries", nil).ID()+"/side-pools", Object{"names": []string{markup}})
	}
	club.Do("POST "+cup+"/start", nil)
	final := "/sheets/" + club.Ready(cup)[0].ID()
	rival.Tap(final, "double:0 double:1 win:0:mars finish")
	player.Do("POST "+final+"/dispute", Object{"objection": markup})
	rival.Do("POST "+club.Path+"/matches", club.Friendly("Rival", markup, Object{"stake": 5}))
	for length, taps := range []string{"win:0:mars finish", "", "win:1:oin"} {
		pairing := Object{"variant": "short", "length": length, "stake": 2, "player_ids": []string{club.Players[markup], club.Players["Rival"]}}
		club.Tap("/sheets/"+club.Do("POST "+club.Path+"/sheets", pairing).ID(), taps)
	}
	club.Do("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": club.Players[markup], "amount": 7, "note": markup})
}

func busySeason(s *Site, club *Club, player *Client) {
	create := func(what string, settings Object) string {
		settings["name"] = markup
		return club.Do("POST "+club.Path+"/"+what, settings).ID()
	}
	create("series", Object{"about": markup, "venue": markup, "schedule": "0 19 10 3,6 *", "tournament": Object{}})
	event := create("events", Object{"about": markup, "venue": markup, "starts_at": "2026-03-15T10:00"})
	club.Cup(0, Object{"event_id": event, "round_mode": "fixed", "round_schedule": "0 * * * *"})
	player.Do("PUT /events/"+event+"/rsvp", Object{"answer": "yes"})
	club.Do("POST /events/"+create("events", Object{"starts_at": "2026-03-16T10:00"})+"/cancel", nil)
	club.Do("POST "+club.Path+"/announcements", Object{"text": markup, "event_id": event})
	club.Do("POST "+club.Path+"/webhooks", Object{"url": "https://example.org/" + markup, "active": false})
	create("seasons", Object{"first_date": "2026-01-01", "last_date": "2026-12-31", "best": 1})
	league, ladder := "/leagues/"+create("leagues", Object{"about": markup, "division_size": 3}), "/tournaments/"+create("ladders", Object{"about": markup})
	for _, name := range []string{"P1", "P2", "P3", "P4", markup} {
		club.Do("POST "+league+"/players", Object{"player_id": club.Players[name]})
		club.Do("POST "+ladder+"/entries", Object{"player_id": club.Players[name]})
	}
	club.Do("PUT "+league+"/seasons/1", nil)
	challenge := player.Do("POST "+ladder+"/challenges", Object{"defender_id": club.Players["P3"]}).ID()
	player.Do("POST /matches/"+challenge+"/proposals", Object{"starts_at": "2026-03-11T19:00"})
	s.Wait(4 * 24 * time.Hour) // past the league's first deadline
}

var (
	links        = regexp.MustCompile(`<a [^>]*href="([/?][^"#]*)[^>]*`)
	untranslated = regexp.MustCompile(`>\s*[a-z_]+\.[a-z_-]+\s*<|&lt;no value`)
)

// Every link that a visitor is shown leads to a page, in their language, on which
// people's text is only text.
func TestEveryPageThatCanBeReached(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, player := busyClub(s)
		for _, who := range []struct {
			as       *Client
			language string
			least    int
		}{{s.Guest(), "ru", 40}, {player, "en", 40}, {club.Client, "ru", 80}} {
			v := visit(t, s, who.as, who.language)
			queue, seen := []string{"/"}, map[string]bool{"/": true}
			for i := 0; i < len(queue); i++ {
				page := v.get(queue[i])
				if page.status != 200 || !strings.Contains(page.html, `<html lang="`+who.language+`"`) ||
					strings.Contains(page.html, "<i>") || untranslated.MatchString(page.html) {
					t.Errorf("%s: %d %s\n%s", queue[i], page.status, untranslated.FindString(page.html), page.html)
				}
				for _, found := range links.FindAllStringSubmatch(page.html, -1) {
					// One position leads to another without end.
					link, endless := html.UnescapeString(found[1]), strings.Contains(found[0], `rel="nofollow"`)
					if here, _, _ := strings.Cut(page.uri, "?"); link[0] == '?' {
						link = here + link
					}
					if !seen[link] && !strings.HasPrefix(link, "/api/") && !strings.HasSuffix(link, ".mat") && !strings.Contains(link, "next=") && !endless {
						seen[link], queue = true, append(queue, link)
					}
				}
			}
			if len(queue) < who.least {
				t.Errorf("only %d pages were reached", len(queue))
			}
		}
	})
}

func TestTheVisitorsChoiceOfLanguageWins(t *testing.T) {
	s := NewSite(t, SQLite(t))
	anna := s.Account("Anna")
	v := visit(t, s, anna, "de, ru;q=0.8")
	Contains(t, v.get("/clubs").html, `<html lang="ru"`)
	chosen := v.post("/language?next=/clubs", "language", "en")
	Equal(t, "where it leads", chosen.uri, "/clubs")
	Contains(t, chosen.html, `<html lang="en"`)
	Contains(t, visit(t, s, anna, "ru").get("/").html, `<html lang="en"`)
}

func TestTheAPIReferenceLoadsNothingFromElsewhere(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Guest(), "en")
	assets := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(v.get("/api/docs").html, -1)
	if len(assets) == 0 {
		t.Fatal("the page has no scripts")
	}
	for _, asset := range assets {
		Equal(t, asset[1], v.get(asset[1]).status, 200)
	}
}
