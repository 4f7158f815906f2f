package api_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
)

// The callers, the weakest first. The outsider owns another club.
var callers = []string{"guest", "outsider", "member", "scorekeeper", "director", "owner", "admin"}

type attempt struct {
	weakest, route string
	body           any
}

// directing sets up tournaments on which its operations succeed in turn.
func directing(club *Club) []attempt {
	open := club.Cup(3, Object{"format": "swiss", "draw": "manual", "check_in": true})
	entry := open + "/entries/" + club.Items(open + "/entries")[0].ID()
	bracket := club.StartedCup(6, Object{"format": "consolation", "rebuys": 1, "last_chance": true})
	lost, match := club.Ready(bracket)[0], club.Ready(bracket)[1]
	club.Do("POST "+ResultOf(lost), WonBy(lost, 0))
	consoled := club.StartedCup(8, Object{"format": "consolation", "last_chance": true})
	club.PlayOut(consoled)
	last := club.Get(consoled + "/desk").List("due.last_chance").Strings("id")
	club.Do("PUT "+consoled+"/entries/"+last[0]+"/last-chance", nil)
	swiss := club.StartedCup(4, Object{"format": "swiss", "manual_rounds": true})
	players := club.Ready(swiss).Strings("sides.0.entry_id")
	club.PlayOut(swiss)
	tied := club.StartedCup(6, Object{"format": "swiss", "rounds": 1, "playoff": 2, "manual_rounds": true})
	club.PlayOut(tied)
	fresh := club.StartedCup(4, nil)
	return []attempt{
		{"guest", "GET /tournament-presets", nil},
		{"guest", "GET " + bracket + "/log", nil},
		{"guest", "GET " + bracket + "/sections", nil},
		{"outsider", "POST /tournament-estimates", Object{"entries": 8}},
		{"scorekeeper", "GET " + bracket + "/desk", nil},
		{"scorekeeper", "PUT " + entry + "/check-in", nil},
		{"scorekeeper", "DELETE " + entry + "/check-in", nil},
		{"scorekeeper", "POST /matches/" + match.ID() + "/call", nil},
		{"director", "PUT /matches/" + match.ID() + "/lateness", LateIn(match, 0)},
		{"director", "DELETE /matches/" + match.ID() + "/lateness", nil},
		{"scorekeeper", "DELETE /matches/" + match.ID() + "/call", nil},
		{"scorekeeper", "POST " + bracket + "/calls", nil},
		{"scorekeeper", "DELETE " + bracket + "/calls", nil},
		{"scorekeeper", "DELETE " + consoled + "/entries/" + last[1] + "/last-chance", nil},
		{"scorekeeper", "PUT " + consoled + "/entries/" + last[1] + "/last-chance", nil},
		{"director", "POST " + consoled + "/last-chance", nil},
		{"director", "PUT " + entry + "/sit-out", Object{"rounds": []int{1}}},
		{"director", "PUT " + open + "/seeding", Object{"entry_ids": []string{}}},
		{"director", "POST " + ResultOf(lost) + "/preview", nil},
		{"director", "POST " + EntryOf(bracket, lost, 1) + "/rebuy", nil},
		{"director", "POST " + EntryOf(bracket, lost, 0) + "/reinstate", nil},
		{"director", "PUT " + swiss + "/rounds/2", nil},
		{"director", "POST " + swiss + "/rounds/2/pairings", nil},
		{"director", "POST " + fresh + "/swaps", Object{"entry_ids": club.Ready(fresh).Strings("sides.0.entry_id")}},
		{"director", "DELETE " + swiss + "/rounds/2", nil},
		{"director", "DELETE " + swiss + "/entries/" + players[0], nil},
		{"director", "POST " + swiss + "/close", nil},
		{"director", "POST " + swiss + "/reopen", nil},
		{"director", "POST " + tied + "/tie-decisions", Object{"by": "lot"}},
		{"director", "POST " + tied + "/playoff", nil},
		{"director", "DELETE " + fresh + "/draw", nil},
	}
}

func holdingAFestival(club *Club) (attempts []attempt) {
	id := club.Event(nil)
	event, cup := "/events/"+id, club.Cup(2, Object{"event_id": id, "fee": 1, "starts_when": 8, "repeats": true})
	for _, path := range []string{event, cup} {
		attempts = append(attempts, []attempt{
			{"scorekeeper", "GET " + path + "/cash", nil},
			{"scorekeeper", "GET " + path + "/tabs", nil},
			{"director", "POST " + path + "/payments", Object{"player_id": club.Players["P1"]}},
			{"director", "PUT " + path + "/break", Object{"until": "20:30"}},
			{"director", "DELETE " + path + "/break", nil},
			{"director", "POST " + path + "/copies", Object{"starts_at": "2027-01-01T10:00"}},
		}...)
	}
	return append(attempts, []attempt{
		{"scorekeeper", "GET " + event + "/desk", nil},
		{"director", "POST " + event + "/entries", Object{"name": "Walk-in", "tournament_ids": []string{strings.TrimPrefix(cup, "/tournaments/")}}},
		{"director", "PUT " + cup + "/entries/" + club.Items(cup + "/entries")[0].ID() + "/keep-apart", Object{"set": "Sevan"}},
		{"director", "PATCH " + cup + "/links", Object{"event_id": nil}},
		{"director", "POST " + cup + "/last-flight", nil},
	}...)
}

// scheduling does the same for the calendar, leagues and notices.
func scheduling(club *Club) []attempt {
	night := "/events/" + club.Event(nil)
	series := club.Thursdays(nil)
	news := club.Do("POST "+club.Path+"/announcements", Object{"text": "Hello"}).ID()
	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID()
	year := Object{"name": "Year", "first_date": "2026-01-01", "last_date": "2026-12-31"}
	season := "/seasons/" + club.Do("POST "+club.Path+"/seasons", year).ID()
	hook := "/webhooks/" + club.Do("POST "+club.Path+"/webhooks", Object{"url": "https://example.org/hook", "topics": []string{}}).ID()
	ladder := "/tournaments/" + club.Do("POST "+club.Path+"/ladders", Object{"name": "Ladder"}).ID()
	var rungs, challenges []string
	for i := range 8 {
		rungs = append(rungs, club.Do("POST "+ladder+"/entries", Object{"name": fmt.Sprint("L", i)}).String("player_id"))
		club.Do("POST "+league+"/players", Object{"player_id": rungs[i]})
	}
	for i := 0; i < 6; i += 2 {
		challenges = append(challenges, "/matches/"+club.Do("POST "+ladder+"/challenges", Object{"challenger_id": rungs[i+1], "defender_id": rungs[i]}).ID())
	}
	match, quin, _ := club.Duel(Object{"round_mode": "window"})
	offer := func(at string) string {
		return match + "/proposals/" + quin.Do("POST "+match+"/proposals", Object{"starts_at": at}).ID()
	}
	return []attempt{
		{"guest", "GET " + club.Path + "/events", nil},
		{"guest", "GET " + club.Path + "/announcements", nil},
		{"guest", "GET " + club.Path + "/calendar.ics", nil},
		{"guest", "GET " + club.Path + "/series", nil},
		{"guest", "GET " + club.Path + "/ladders", nil},
		{"guest", "GET " + club.Path + "/leagues", nil},
		{"guest", "GET " + club.Path + "/seasons", nil},
		{"guest", "GET " + night, nil},
		{"guest", "GET " + night + "/rsvps", nil},
		{"guest", "GET " + series, nil},
		{"guest", "GET " + series + "/occurrences", nil},
		{"guest", "GET " + league, nil},
		{"guest", "GET " + league + "/players", nil},
		{"guest", "GET " + league + "/divisions", nil},
		{"guest", "GET " + season, nil},
		{"guest", "GET " + season + "/standings", nil},
		{"guest", "GET /feeds/none/calendar.ics", nil},
		{"guest", "POST /unsubscriptions", Object{"key": "none"}},
		{"guest", "POST /verifications", Object{"secret": "none"}},
		{"guest", "POST /password-reset-requests", Object{"login": "nobody"}},
		{"outsider", "POST " + club.Path + "/schedule-previews", Object{"schedule": "0 19 * * 4"}},
		{"outsider", "GET /me/events", nil},
		{"outsider", "GET /me/calendar-link", nil},
		{"outsider", "POST /me/calendar-link", nil},
		{"outsider", "GET /me/notices", nil},
		{"outsider", "POST /me/notices/read", nil},
		{"outsider", "GET /me/channels", nil},
		{"outsider", "PUT /me/channels/mail", Object{"topics": []string{}}},
		{"outsider", "PATCH /me", Object{"email": "outsider@example.org"}},
		{"outsider", "POST /me/verification-requests", nil},
		{"outsider", "POST /me/telegram", nil},
		{"outsider", "DELETE /me/telegram", nil},
		{"outsider", "POST /matches/none/proposals", Object{"starts_at": "2026-03-06"}},
		{"scorekeeper", "GET " + match + "/proposals", nil},
		{"scorekeeper", "POST " + offer("2026-03-07") + "/accept", nil},
		{"scorekeeper", "DELETE " + offer("2026-03-08"), nil},
		{"scorekeeper", "POST " + ladder + "/challenges", Object{"challenger_id": rungs[7], "defender_id": rungs[6]}},
		{"scorekeeper", "POST " + challenges[0] + "/challenge/accept", nil},
		{"scorekeeper", "POST " + challenges[1] + "/challenge/decline", nil},
		{"director", "DELETE " + challenges[2] + "/challenge", nil},
		{"director", "PATCH " + match + "/times", Object{"deadline": "2026-04-01"}},
		{"director", "GET " + club.Path + "/overdue", nil},
		{"director", "POST " + club.Path + "/rulings", Object{"rulings": []Object{{"match_id": club.Get(match).ID(), "double_no_show": true}}}},
		{"director", "POST " + club.Path + "/events", Object{"name": "Open", "starts_at": "2026-04-01"}},
		{"director", "PATCH " + night, Object{"venue": "Park"}},
		{"director", "PUT " + night + "/rsvp", Object{"answer": "yes", "player_id": rungs[0]}},
		{"director", "POST " + night + "/cancel", nil},
		{"director", "POST " + night + "/restore", nil},
		{"director", "POST " + club.Path + "/announcements", Object{"text": "Hello"}},
		{"director", "DELETE /announcements/" + news, nil},
		{"director", "POST " + club.Path + "/series", Object{"name": "Yearly", "schedule": "0 12 1 1 *"}},
		{"director", "PATCH " + series, Object{"venue": "Park"}},
		{"director", "PATCH " + series + "/occurrences/2026-03-12T20:00", Object{"skipped": true}},
		{"director", "POST " + series + "/end", nil},
		{"director", "POST " + club.Path + "/ladders", Object{"name": "Ladder"}},
		{"director", "POST " + club.Path + "/leagues", Object{"name": "League"}},
		{"director", "PATCH " + league, Object{"promotions": 1}},
		{"director", "POST " + league + "/players", Object{"name": "Newcomer"}},
		{"director", "DELETE " + league + "/players/" + rungs[0], nil},
		{"director", "PUT " + league + "/seasons/1", nil},
		{"director", "POST " + club.Path + "/seasons", year},
		{"director", "PATCH " + season, Object{"best": 3}},
		{"director", "DELETE " + season, nil},
		{"owner", "GET " + club.Path + "/webhooks", nil},
		{"owner", "POST " + club.Path + "/webhooks", Object{"url": "https://example.org/other", "topics": []string{}}},
		{"owner", "PATCH " + hook, Object{"language": "ru"}},
		{"owner", "POST " + hook + "/test", nil},
		{"owner", "DELETE " + hook, nil},
		{"admin", "GET /work", nil},
		{"admin", "GET /jobs", nil},
		{"admin", "POST /jobs/mail/none/retry", nil},
		{"admin", "DELETE /jobs/mail/none", nil},
	}
}

// moving does the same for imports, exports and identities.
func moving(s *Site, club *Club) []attempt {
	player := func(name string) string { return club.Do("POST "+club.Path+"/players", Object{"name": name}).ID() }
	kept, cup := "/players/"+player("Kept"), club.Cup(2, nil)
	merge := club.Do("POST "+kept+"/merges", Object{"player_id": player("Twin")}).ID()
	made := club.Do("POST "+club.Path+"/imports/players", []byte("Listed")).ID()
	link := club.Do("POST "+club.Path+"/invitations", nil)
	season := club.Do("POST "+club.Path+"/seasons", Object{"name": "Year", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
	claim := func(nick string) string {
		claimant := s.Account(nick)
		claimant.Do("POST "+club.Path+"/applications", Object{"player_id": player(nick + " Sr")})
		return club.Path + "/applications/" + claimant.AccountID
	}
	return []attempt{
		{"guest", "GET " + kept + "/opponents", nil},
		{"guest", "GET " + kept + "/opponents/" + club.Players["A"], nil},
		{"guest", "GET /invitations/" + link.String("secret"), nil},
		{"outsider", "POST /invitations/none/accept", nil},
		{"outsider", "GET " + club.Path + "/admission", nil},
		{"outsider", "GET " + club.Path + "/claimable-players", nil},
		{"outsider", "POST " + club.Path + "/applications", Object{"player_id": "none"}},
		{"outsider", "GET /me/export", nil},
		{"outsider", "POST /me/delete", Object{"confirm": "none"}},
		{"director", "GET " + club.Path + "/applications", nil},
		{"director", "POST " + claim("Wanted") + "/approve", nil},
		{"director", "DELETE " + claim("Unwanted"), nil},
		{"director", "POST " + club.Path + "/invitations", nil},
		{"director", "GET " + club.Path + "/invitations", nil},
		{"director", "DELETE " + club.Path + "/invitations/" + link.ID(), nil},
		{"director", "POST " + club.Path + "/imports/ratings", []byte("name,rating\nKept,1600")},
		{"director", "POST " + club.Path + "/imports/players", []byte("Another")},
		{"director", "POST " + club.Path + "/imports/entries?tournament_id=" + club.Get(cup).ID(), []byte("Another")},
		{"director", "GET " + club.Path + "/imports", nil},
		{"director", "DELETE /imports/" + made, nil},
		{"director", "GET " + club.Path + "/exports/members", nil},
		{"director", "GET " + cup + "/exports/all", nil},
		{"director", "GET /seasons/" + season + "/export", nil},
		{"director", "GET " + kept + "/statement/export", nil},
		{"director", "PUT " + kept + "/opening", Object{"rating": 1700}},
		{"director", "DELETE " + kept + "/opening", nil},
		{"director", "GET " + club.Path + "/merges", nil},
		{"director", "GET " + club.Path + "/namesakes", nil},
		{"director", "DELETE /merges/" + merge, nil},
		{"director", "POST " + kept + "/merges", Object{"player_id": player("Triplet")}},
		{"director", "POST " + kept + "/erase", nil},
		{"admin", "DELETE /accounts/" + s.Account("Leaver").AccountID, nil},
	}
}

// playingOnline does the same for online matches. What only a player can do is tried on none.
func playingOnline(club *Club) []attempt {
	cup := club.Cup(0, Object{"online": true})
	for _, nick := range []string{"Sami", "Tove"} {
		club.Member(nick, "member").Do("POST "+cup+"/entries", nil)
	}
	club.Do("POST "+cup+"/start", nil)
	match := "/matches/" + club.Ready(cup)[0].ID()
	Meet(club.Client, club.Member("Ulf", "member"), Object{"club": "ararat"}).Begin()
	club.Do("POST /seeks", Object{"club": "ararat", "variant": "short", "length": 1})
	return []attempt{
		{"guest", "GET " + match + "/state", nil},
		{"guest", "GET " + match + "/dice", nil},
		{"guest", "GET " + match + "/actions", nil},
		{"guest", "GET " + match + "/earlier-plays", nil},
		{"guest", "GET /matches/none/state/changes", nil},
		{"guest", "GET /seeks", nil},
		{"guest", "GET /live-matches", nil},
		{"guest", "GET /me/online-matches", nil},
		{"guest", "POST /matches/none/actions", Object{"seq": 0, "action": Object{"type": "ready"}}},
		{"guest", "POST /matches/none/rematch", nil},
		{"guest", "GET /matches/none/hint", nil},
		{"guest", "POST /seeks/none/accept", nil},
		{"guest", "DELETE /seeks/none", nil},
		{"member", "POST /seeks?", Object{"club": "ararat", "variant": "short", "length": 1}},
		{"scorekeeper", "DELETE " + match + "/online", nil},
		{"scorekeeper", "PUT " + match + "/online", nil},
	}
}

// federating does the same for a federation. Of the callers, only the site's administrator has an officer's powers.
func federating(officer *Client, club *Club) []attempt {
	f, other := officer.Federation("union"), officer.Club("sevan")
	f.Affiliate(club)
	f.Affiliate(other)
	people, cup := f.Register(club, "A", "B"), other.StartedCup(2, nil)
	spare := "/people/" + f.Do("POST "+f.Path+"/people", Object{"name": "Spare"}).ID()
	rule := f.Path + "/rules/" + f.Do("POST "+f.Path+"/rules", Object{"club": "sevan"}).ID()
	own, player := club.Cup(0, nil), "/players/"+club.Players["A"]
	season := club.Do("POST "+club.Path+"/seasons", Object{"name": "Year", "first_date": "2026-01-01", "last_date": "2026-12-31"}).ID()
	attempts := []attempt{
		{"guest", "GET /federations", nil},
		{"guest", "GET " + people["A"], nil},
		{"guest", "GET /accounts/" + officer.AccountID + "/career", nil},
		{"guest", "GET " + player + "/person", nil},
		{"guest", "GET " + own + "/sanction", nil},
		{"guest", "GET /seasons/" + season + "/tournaments", nil},
		{"outsider", "GET /me/people", nil},
		{"outsider", "POST /federations", Object{"slug": "another", "name": "Another"}},
		{"director", "GET " + club.Path + "/affiliations", nil},
		{"director", "GET " + f.Path + club.Path + "/players", nil},
		{"director", "DELETE " + player + "/person", nil},
		{"director", "PUT " + player + "/person", Object{"number": 1}},
		{"director", "PUT " + own + "/sanction", nil},
		{"director", "DELETE " + own + "/sanction", nil},
		{"admin", "PATCH " + f.Path, Object{"name": "Union"}},
		{"admin", "POST " + f.Path + "/people", Object{"name": "Newcomer"}},
		{"admin", "PATCH " + spare, Object{"city": "Baku"}},
		{"admin", "PUT " + spare + "/opening", Object{"rating": 1600}},
		{"admin", "DELETE " + spare + "/opening", nil},
		{"admin", "POST " + people["B"] + "/duplicates", Object{"number": 3}},
		{"admin", "POST " + spare + "/part", nil},
		{"admin", "DELETE " + spare, nil},
		{"admin", "POST " + f.Path + "/imports/register", []byte("Listed")},
		{"admin", "POST " + f.Path + "/imports/matches?name=Open", []byte("date,winner,loser,length\n2026-01-05,A,B,5")},
		{"admin", "POST " + f.Path + "/imports/places?name=Open", []byte("place,name\n1,A")},
		{"admin", "POST " + f.Path + "/rules", Object{"club": "sevan", "weight": 2}},
		{"admin", "DELETE " + rule, nil},
		{"owner", "DELETE " + f.Path + club.Path, nil},
		{"owner", "PUT " + f.Path + club.Path, nil},
	}
	for who, pages := range map[string][]string{
		"guest": {"", "/clubs", "/leaderboard", "/people", "/titles", "/tournaments", cup}, "admin": {"/exports/all", "/rules", "/sanction-requests", "/waiting-matches"},
	} {
		for _, page := range pages {
			attempts = append(attempts, attempt{who, "GET " + f.Path + page, nil})
		}
	}
	return attempts
}

// Every operation is tried by each caller who is too weak for it, and then by the
// weakest who is not. One that is missing here fails the test.
func TestEveryOperationChecksItsCaller(t *testing.T) {
	for _, admission := range []string{"open", "private"} {
		t.Run(admission, func(t *testing.T) { checkCallers(t, admission) })
	}
}

// These routes are about the site or the caller, and so are the same whatever a club admits.
var siteWide = regexp.MustCompile(`^\w+ /(me\b|accounts|sessions|terms|password-|verifications|unsubscriptions|feeds|tournament-|work|jobs|lessons|invitations|clubs$|search|whats-on|push-key|analysis|seeks$|live-|federations|people)`)

var ofFederation = regexp.MustCompile(`^\w+ /(federations|people)/|/(sanction|person)$`)

func checkCallers(t *testing.T, admission string) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		tg := post.NewTelegram(t)
		s := NewSite(t, source, func(env *txn.Env) {
			env.Channels.Mail, env.Channels.Telegram = post.NewSMTP(t, "smtp").Client("", post.Password), tg.Client
		}, post.WithPush)
		tg.Link(t, s, s.Account("Early")) // and from here on no scheduler runs, so nothing is sent
		club := s.Account("Owner").Club("ararat", "A", "B", "Spare")
		as := map[string]*Client{"guest": s.Guest(), "outsider": s.Account("Outsider").Club("other").Client, "officer": s.Account("Officer"), "owner": club.Client, "admin": s.Admin()}
		for _, role := range []string{"member", "scorekeeper", "director"} {
			as[role] = club.Member(role, role)
		}
		signedUp := s.SignedIn(s.Guest().Do("POST /accounts", SignUpRequest("private")))
		signedUp.Do("POST "+club.Path+"/members", nil)
		running, open := club.Cup(2, nil), club.Cup(3, nil)
		club.Do("POST "+running+"/start", nil)
		match := club.Ready(running)[0]
		player, member := "/players/"+club.Players["A"], club.Path+"/members/"+signedUp.AccountID
		recorded := club.Play("A", "B", Object{"length": 3})
		club.Transfer("member", "A", 1)
		objection := as["member"].Do("POST /me/notices/"+as["member"].Items("/me/notices")[0].ID()+"/objection", nil).ID()
		token := as["outsider"].Do("POST /me/tokens", Object{"label": "spare"}).ID()
		talk := Meet(signedUp, as["member"], Object{"club": "ararat"}).Path
		signedUp.Do("POST "+talk+"/messages", Object{"text": "Hello"})

		tried := []string{"GET /seeks/changes"} // it is for anybody, says nothing, and never ends
		attempts := slices.Concat(directing(club), scheduling(club), holdingAFestival(club), staking(club), keepingAChouette(club), playingInSides(club), federating(as["officer"], club), moving(s, club), playingOnline(club), studying(as["outsider"], club), []attempt{
			{"guest", "GET /clubs", nil},
			{"guest", "GET /search?q=ararat", nil},
			{"guest", "GET /whats-on", nil},
			{"guest", "GET /push-key", nil},
			{"outsider", "POST /me/subscriptions", Object{"endpoint": "none", "keys": Object{"p256dh": "", "auth": ""}}},
			{"outsider", "GET /me/subscriptions", nil},
			{"outsider", "DELETE /me/subscriptions/none", nil},
			{"outsider", "PUT /me/picture", PNG(8, 8)},
			{"outsider", "DELETE /me/picture", nil},
			{"admin", "DELETE /accounts/" + signedUp.AccountID + "/picture", nil},
			{"owner", "PUT " + club.Path + "/logo", PNG(8, 8)},
			{"owner", "DELETE " + club.Path + "/logo", nil},
			{"member", "GET " + talk + "/messages", nil},
			{"member", "POST " + talk + "/messages", Object{"text": "Hello"}},
			{"member", "POST " + talk + "/messages/report", nil},
			{"member", "PUT " + talk + "/mute", nil},
			{"member", "DELETE " + talk + "/mute", nil},
			{"outsider", "PUT /me/blocks/" + signedUp.AccountID, nil},
			{"outsider", "GET /me/blocks", nil},
			{"outsider", "DELETE /me/blocks/" + signedUp.AccountID, nil},
			{"guest", "GET " + club.Path, nil},
			{"guest", "GET " + club.Path + "/players", nil},
			{"guest", "GET " + club.Path + "/leaderboard", nil},
			{"guest", "GET " + club.Path + "/tournaments", nil},
			{"guest", "GET " + club.Path + "/matches", nil},
			{"guest", "GET /clubs/none/changes", nil},
			{"guest", "GET " + player, nil},
			{"guest", "GET " + player + "/rating-history", nil},
			{"guest", "GET " + player + "/placings", nil},
			{"guest", "GET " + running, nil},
			{"guest", "GET " + running + "/entries", nil},
			{"guest", "GET " + running + "/matches", nil},
			{"guest", "GET " + running + "/standings", nil},
			{"guest", "GET /tournaments/none/changes", nil},
			{"guest", "GET /matches/" + match.ID(), nil},
			{"guest", "GET /terms/en", nil},
			{"guest", "POST /accounts", SignUpRequest("newcomer")},
			{"guest", "POST /sessions", Object{"login": "newcomer", "password": "six and five"}},
			{"guest", "POST /password-resets", Object{"secret": "none", "password": "six and five"}},
			{"member", "GET " + club.Path + "/members", nil},
			{"scorekeeper", "POST " + club.Path + "/matches", club.Friendly("A", "B", nil)},
			{"scorekeeper", "POST " + ResultOf(match), WonBy(match, 0)},
			{"scorekeeper", "POST " + recorded + "/transcript", []byte(Transcript("B", "A"))},
			{"guest", "GET " + recorded + "/transcript", nil},
			{"guest", "GET " + recorded + "/replay", nil},
			{"guest", "GET " + recorded + "/review", nil},
			{"guest", "POST " + recorded + "/review", nil},
			{"director", "PUT " + recorded + "/transcript", []byte(Transcript("A", "B"))},
			{"director", "DELETE " + recorded + "/transcript", nil},
			{"director", "PUT " + ResultOf(match), WonBy(match, 1)},
			{"director", "DELETE " + ResultOf(match), nil},
			{"director", "POST " + club.Path + "/players", Object{"name": "C"}},
			{"director", "PATCH " + player, Object{"name": "Anna"}},
			{"director", "DELETE /players/" + club.Players["Spare"], nil},
			{"director", "POST " + club.Path + "/imports/results", []byte("date,winner,loser,length\n2026-01-01,X,Y,5")},
			{"director", "POST " + club.Path + "/tournaments", Object{"name": "Cup"}},
			{"director", "PATCH " + open, Object{"name": "Open"}},
			{"director", "POST " + open + "/entries", Object{"player_id": club.Players["B"]}},
			{"director", "DELETE " + open + "/entries/" + club.Items(open + "/entries")[0].ID(), nil},
			{"director", "POST " + open + "/start", nil},
			{"director", "POST " + open + "/cancel", nil},
			{"owner", "PATCH " + club.Path, Object{"name": "Ararat"}},
			{"owner", "PUT " + member, Object{"role": "scorekeeper"}},
			{"owner", "DELETE " + member, nil},
			{"guest", "GET /lessons", nil},
			{"guest", "GET /lessons/short", nil},
			{"admin", "GET /accounts", nil},
			{"admin", "POST /accounts/" + signedUp.AccountID + "/links", nil},
			{"admin", "PUT /accounts/" + signedUp.AccountID + "/admin", nil},
			{"admin", "DELETE /accounts/" + signedUp.AccountID + "/admin", nil},
			{"director", "GET " + club.Path + "/limits", nil},
			{"admin", "PUT " + club.Path + "/limits/players", Object{"max": 30000}},
			{"admin", "GET /accounts/" + signedUp.AccountID + "/limits", nil},
			{"admin", "PUT /accounts/" + signedUp.AccountID + "/limits/clubs", Object{"max": 20}},
			{"outsider", "POST /me/notices/none/objection", nil},
			{"member", "GET " + club.Path + "/objections", nil},
			{"director", "POST /objections/" + objection + "/answer", nil},
			{"admin", "PUT /terms/en", Object{"text": "Be kind."}},
			{"outsider", "GET /me", nil},
			{"outsider", "PATCH /me", Object{"language": "ru"}},
			{"outsider", "PUT /me/password", Object{"current_password": "none", "password": "six and five"}},
			{"outsider", "GET /me/clubs", nil},
			{"outsider", "GET /me/agenda", nil},
			{"outsider", "GET /me/tokens", nil},
			{"outsider", "POST /me/tokens", Object{"label": "more"}},
			{"outsider", "DELETE /me/tokens/" + token, nil},
			{"outsider", "POST /clubs", Object{"slug": "third", "name": "Third"}},
			{"outsider", "POST " + club.Path + "/members", nil},
			{"owner", "DELETE " + club.Path + "?confirm=ararat", nil},
			{"outsider", "DELETE /sessions/current", nil},
		})
		club.Do("PATCH "+club.Path, Object{"admission": admission})
		for _, op := range attempts {
			tried = append(tried, strings.Split(op.route, "?")[0])
			hidden := admission == "private" && (!siteWide.MatchString(op.route) || strings.Contains(op.route, club.Path+"/") || strings.HasSuffix(op.route, club.Path))
			if hidden && slices.Index(callers, op.weakest) < slices.Index(callers, "member") {
				op.weakest = "member"
			}
			for _, who := range callers[:slices.Index(callers, op.weakest)] {
				want := map[bool][]int{true: {401}, false: {403}}[who == "guest"]
				if hidden && (who == "guest" || who == "outsider") {
					want = []int{401, 404}
				}
				if reply := as[who].Send(op.route, op.body); !slices.Contains(want, reply.Status) {
					t.Errorf("%s: %s: %d %s", who, op.route, reply.Status, reply.Text)
				}
			}
			// Beyond what a federation is for, its officer is an outsider.
			if slices.Index(callers, op.weakest) >= slices.Index(callers, "member") && !ofFederation.MatchString(op.route) {
				if reply := as["officer"].Send(op.route, op.body); reply.Status != 403 && reply.Status != 404 {
					t.Errorf("officer: %s: %d %s", op.route, reply.Status, reply.Text)
				}
			}
			reply := as[op.weakest].Send(op.route, op.body)
			// Streams never end and secrets are not to hand, so those are asked for "none".
			if aimedAtNothing := strings.Contains(op.route+string(lo.Must(json.Marshal(op.body))), "none"); reply.Status >= 300 &&
				(!aimedAtNothing || reply.Status != 404 && reply.Status != 422) {
				t.Errorf("%s: %s: %d %s", op.weakest, op.route, reply.Status, reply.Text)
			}
			if admission == "private" && slices.Index(callers, op.weakest) < 2 && !strings.Contains(op.route, "/invitations/") && strings.Contains(reply.Text, "ararat") {
				t.Errorf("%s shows a private club", op.route)
			}
			if op.weakest != "admin" && strings.Contains(reply.Text, "private@") {
				t.Errorf("%s shows somebody's e-mail address", op.route)
			}
		}

		for path, methods := range s.Guest().Get("/openapi.json").At("paths").(Object) {
			for method := range methods.(Object) {
				route := regexp.MustCompile("^" + strings.ToUpper(method) + " " + regexp.MustCompile(`{\w+}`).ReplaceAllString(path, "[^/]+") + "$")
				if !slices.ContainsFunc(tried, route.MatchString) {
					t.Errorf("%s %s has no expectation", method, path)
				}
			}
		}
	})
}

func TestASiteAdministratorActsInEveryClub(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		Equal(t, "name", s.Admin().Do("PATCH "+club.Path, Object{"name": "Renamed"}).String("name"), "Renamed")
	})
}

func playingInSides(club *Club) []attempt {
	cup, teams := club.TeamCup("Ararat Baku", 2, Object{"boards": 2})
	tie, team := "/ties/"+club.Items(cup + "/ties")[0].ID(), "/teams/"+teams["Ararat"]
	doubles := club.Cup(0, Object{"side": "pair"})
	requests, pair := doubles+"/partner-requests", club.Pair(doubles, "A", "B")
	for _, nick := range []string{"Asker", "Hopeful"} {
		club.Member(nick, "member").Do("POST "+requests, Object{"partner_id": club.Players["member"]})
	}
	return []attempt{
		{"guest", "GET " + club.Path + "/teams", nil},
		{"guest", "GET " + team, nil},
		{"guest", "GET " + cup + "/ties", nil},
		{"guest", "GET " + tie, nil},
		{"guest", "GET " + requests, nil},
		{"director", "POST " + club.Path + "/teams", Object{"name": "Colchis", "player_ids": club.IDs("A")}},
		{"director", "PATCH " + team, Object{"name": "Masis"}},
		{"director", "DELETE /teams/" + club.Team("Spare", 1), nil},
		{"director", "PUT " + tie + "/line-ups/" + teams["Baku"], Object{"player_ids": club.IDs("Baku 2")}},
		{"director", "PUT " + pair + "/players", Object{"player_ids": club.IDs("A", "Baku 2")}},
		{"member", "DELETE " + requests + "/" + club.Players["Hopeful"], nil},
		{"member", "POST " + requests + "/" + club.Players["Asker"] + "/accept", nil},
		{"outsider", "POST /tournaments/none/partner-requests", Object{}},
	}
}

func studying(student *Client, club *Club) []attempt {
	upload, study := "/me/library/matches/"+student.Upload(Transcript("A", "B")), club.Path+"/study"
	const ending = "position=1:4/1:4"
	return []attempt{
		{"guest", "GET /analysis?" + ending, nil},
		{"guest", "GET /analysis/rollout?games=1&" + ending, nil},
		{"guest", "POST /analysis/play", Object{"id": "none"}},
		{"outsider", "GET /me/library", nil},
		{"outsider", "PUT /me/library/names", Object{"names": []string{"A"}}},
		{"outsider", "POST /me/library/review", nil},
		{"outsider", "GET /me/library/matches", nil},
		{"outsider", "POST /me/library/matches", []byte(Blundered("A", "B"))},
		{"outsider", "GET " + upload, nil},
		{"outsider", "GET " + upload + "/transcript", nil},
		{"outsider", "PATCH " + upload, Object{"money": true}},
		{"outsider", "DELETE " + upload, nil},
		{"outsider", "GET /me/practice", nil},
		{"outsider", "POST /me/practice/none/answer", Object{"answer": "take"}},
		{"guest", "GET " + study, nil},
		{"director", "PUT " + study + "/position", Object{"id": ending}},
		{"member", "PUT " + study + "/answer", Object{"answer": "double"}},
		{"director", "DELETE " + study + "/position", nil},
		{"director", "PUT " + study + "/prs", nil},
		{"member", "PUT " + study + "/prs/me", nil},
		{"member", "DELETE " + study + "/prs/me", nil},
		{"director", "DELETE " + study + "/prs", nil},
	}
}

func keepingAChouette(club *Club) []attempt {
	path, game := club.OpenChouette("A", "B", "member"), club.ChouetteGame("box", 1, "B", "member")
	at := func(seq int, request Object) Object { return lo.Assign(request, Object{"seq": seq}) }
	others := club.OpenChouette("A", "B", "director")
	return []attempt{
		{"guest", "GET /chouettes/none/changes", nil},
		{"outsider", "GET /me/chouettes", nil},
		{"member", "GET " + club.Path + "/chouettes", nil},
		{"member", "POST " + club.Path + "/chouettes", club.Chouette("A", "B", "member")},
		{"member", "GET " + path, nil},
		{"member", "POST " + path + "/games", at(2, game)},
		{"member", "PUT " + path + "/games/1", at(3, game)},
		{"member", "POST " + path + "/undo", at(4, nil)},
		{"member", "POST " + path + "/players", at(5, Object{"player_id": club.Players["B"], "presence": "left"})},
		{"member", "POST " + path + "/end", at(6, nil)},
		{"member", "POST " + path + "/reopen", at(7, nil)},
		{"scorekeeper", "GET " + others, nil},
		{"member", "POST /chouettes/" + club.Do("POST "+club.Path+"/chouettes", club.Chouette("A", "B", "member")).ID() + "/discard", at(1, nil)},
		{"scorekeeper", "POST /chouettes/" + club.Member("Winner", "member").Do("POST "+club.Path+"/chouettes",
			lo.Assign(club.Chouette("Winner", "A", "B"), Object{"games": []Object{club.ChouetteGame("box", 1, "A", "B")}})).ID() + "/confirm", at(2, nil)},
	}
}

// staking sets up sheets and a ledger on which its operations succeed in turn.
func staking(club *Club) []attempt {
	rival := club.Member("Rival", "member")
	pairing := func(first, second string, more Object) Object {
		request := Object{"variant": "short", "player_ids": []string{club.Players[first], club.Players[second]}, "stake": 1}
		maps.Copy(request, more)
		return request
	}
	games := Object{"games": []Object{{"winner_id": club.Players["member"], "kind": "oin", "cube": 1}}}
	reported := func() string {
		return "/sheets/" + rival.Do("POST "+club.Path+"/money-sessions", pairing("member", "Rival", games)).ID()
	}
	answered, upheld, reopened := reported(), reported(), reported()
	open := "/sheets/" + club.Do("POST "+club.Path+"/sheets", pairing("A", "B", Object{"length": 5})).ID()
	payment := Object{"kind": "settlement", "from_id": club.Players["A"], "amount": 1}
	cup := club.Cup(1, Object{"side_pools": []Object{{"name": "Side", "fee": 1}}})
	return []attempt{
		{"guest", "GET " + open, nil},
		{"guest", "GET /sheets/none/changes", nil},
		{"guest", "GET /tournaments/none/sheets/changes", nil},
		{"guest", "GET " + cup + "/sheets", nil},
		{"guest", "GET " + cup + "/pots", nil},
		{"guest", "GET /players/" + club.Players["A"] + "/cube-record", nil},
		{"outsider", "GET /me/sheets", nil},
		{"member", "GET " + answered, nil},
		{"member", "GET " + club.Path + "/balances", nil},
		{"member", "GET " + club.Path + "/ledger", nil},
		{"member", "GET " + club.Path + "/postings", nil},
		{"member", "GET " + club.Path + "/sheets", nil},
		{"member", "GET " + club.Path + "/money-sessions", nil},
		{"scorekeeper", "GET /players/" + club.Players["A"] + "/statement", nil},
		{"member", "POST " + club.Path + "/money-sessions", pairing("member", "A", games)},
		{"member", "POST " + answered + "/dispute", nil},
		{"member", "POST " + answered + "/confirm", nil},
		{"scorekeeper", "POST " + club.Path + "/sheets", pairing("A", "B", Object{"length": 0})},
		{"scorekeeper", "POST " + open + "/taps", TapAt(0, "double:0")},
		{"scorekeeper", "PUT " + open + "/clock", Object{"seq": 1, "left_ms": []int{1, 1}, "delay_ms": 0}},
		{"scorekeeper", "DELETE " + open + "/clock", nil},
		{"director", "POST " + open + "/discard", nil},
		{"director", "GET " + club.Path + "/unsettled", nil},
		{"scorekeeper", "POST " + upheld + "/uphold", nil},
		{"director", "POST " + reopened + "/reopen", nil},
		{"director", "POST " + club.Path + "/postings", payment},
		{"director", "POST /postings/" + club.Do("POST "+club.Path+"/postings", payment).ID() + "/reverse", nil},
		{"director", "PUT " + cup + "/entries/" + club.Items(cup + "/entries")[0].ID() + "/side-pools", Object{"names": []string{"Side"}}},
	}
}
