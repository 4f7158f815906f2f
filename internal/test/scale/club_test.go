package scale

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// size is how much a club has. Members, events, announcements and money sessions are as many as tournaments.
type size struct{ players, results, postings, tournaments int }

// club is a built club, with all that is needed to read it. It can be kept as JSON.
type club struct {
	Source string
	Now    time.Time
	// Tokens are by caller.
	Tokens map[string]string
	// Subjects are the values of the placeholders in addresses.
	Subjects map[string]string
}

const (
	day       = 24 * time.Hour
	localTime = "2006-01-02T15:04"
	// Players 0 and 1 are the owner and the member, and the regular plays one match in a hundred.
	regular = 2
)

var (
	givenNames = strings.Fields("Aram Беслан Dilnoza Елена Farid Гиви Hasmik Ильдар Karen Лейла Murat Нино Oleg Руслан Sona Тигран Vahe Юлия Zaur Яна")
	syllables  = strings.Fields("ba ve gi do zhu ka le mi no pu ra se ti fo khu tsa che shi bro gru")
)

// surname differs for each of 160,000 players.
func surname(player int) (name string) {
	for n := player * 7919; len(name) == 0 || strings.Count(name, " ") < 4; n /= len(syllables) {
		name += syllables[n%len(syllables)] + " "
	}
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], " ", "") + "nov"
}

func playerName(player int) string {
	return givenNames[(player+player/len(givenNames))%len(givenNames)] + " " + surname(player)
}

// builder fills a site through its API, but for the postings, which would take too long that way.
type builder struct {
	*Club
	size
	t        testing.TB
	site     *Site
	random   *rand.Rand
	member   *Client
	roster   []model.Player
	subjects map[string]string
}

func build(t testing.TB, site *Site, n size) club {
	b := &builder{size: n, t: t, site: site, random: rand.New(rand.NewPCG(1, 1)), subjects: map[string]string{}}
	b.Club = site.Account(playerName(0)).Club("ararat")
	b.member = b.Member(playerName(1), "member")
	b.addResults()
	b.addPostings()
	b.addPast()
	b.addFuture()
	b.addPractice()
	b.addSubjects()
	b.addLinks()
	for i := range n.tournaments {
		site.Account(fmt.Sprint("Fan ", i)).Do("POST "+b.Path+"/members", nil)
	}
	tokens := map[string]string{"guest": "", "member": b.member.Token, "owner": b.Token, "admin": site.Admin().Token}
	return club{Source: site.Source, Now: site.Clock.Now(), Tokens: tokens, Subjects: b.subjects}
}

// addResults imports five years of play. The owner and the member have an average player's share of it.
func (b *builder) addResults() {
	table := bytes.NewBufferString("date,winner,loser,length\n")
	const days = 5 * 365
	for i := range b.results {
		winner := i % b.players
		if i%100 == 99 && i >= b.players {
			winner = regular
		}
		loser := (winner + 1 + b.random.IntN(b.players-1)) % b.players
		date := b.site.Clock.Now().AddDate(0, 0, -1-days+i*days/b.results)
		fmt.Fprintf(table, "%s,%s,%s,%d\n", date.Format(time.DateOnly), playerName(winner), playerName(loser), 3+2*b.random.IntN(4))
	}
	b.subjects["history"] = b.Do("POST "+b.Path+"/imports/results?variant=short", table.Bytes()).ID()
	Check(b.t, b.site.Env.DB.Read(b.t.Context(), func(tx store.Tx) error {
		club, err := tx.Clubs().BySlug("ararat", "")
		for i := 0; i < b.players && err == nil; i++ {
			var named []model.Player
			named, err = tx.Players().Named(club.ID, playerName(i))
			b.roster = append(b.roster, named...)
		}
		return err
	}))
}

func (b *builder) player(i int) string { return string(b.roster[i%b.players].ID) }

// other picks a player for a tournament or a session. None of them is a caller.
func (b *builder) other(i int) string { return b.player(regular + i%(b.players-regular)) }

func (b *builder) addPostings() {
	club, postings := b.roster[0].ClubID, make([]model.Posting, b.postings)
	Check(b.t, b.site.Env.DB.Write(b.t.Context(), func(tx store.Tx) error {
		first, err := tx.Postings().Lock(club, len(postings))
		if err != nil {
			return err
		}
		for i := range postings {
			from := i % b.players
			if i%100 == 99 {
				from = regular
			}
			to := (from + 1 + b.random.IntN(b.players-1)) % b.players
			postings[i] = model.Posting{ID: model.NewID(), ClubID: club, Seq: first + int64(i), CreatedAt: model.At(b.site.Clock.Now()), Movement: model.Movement{
				Kind: model.Transfer, Debit: model.HolderOf(b.roster[from].ID), Credit: model.HolderOf(b.roster[to].ID), Amount: 1 + b.random.Int64N(100),
			}}
		}
		return tx.Postings().Add(postings...)
	}))
}

func (b *builder) create(what string, settings Object) string {
	settings["name"] = "The " + what
	return b.Do("POST "+b.Path+"/"+what, settings).ID()
}

func (b *builder) in(d time.Duration) string {
	return b.site.Clock.Now().Add(d).UTC().Format(localTime)
}

func (b *builder) cup(settings Object, players ...string) string {
	settings["fee"], settings["prizes"] = 10, Prizes(100)
	cup := b.Cup(0, settings)
	for _, id := range players {
		b.Do("POST "+cup+"/entries", Object{"player_id": id})
	}
	return cup
}

func (b *builder) open() int { return b.tournaments / 5 }

// addPast plays a night each day, with an announcement, a tournament and a money session.
func (b *builder) addPast() {
	for i := range b.tournaments - b.open() {
		event := b.create("events", Object{"starts_at": b.in(12 * time.Hour)})
		b.Do("POST "+b.Path+"/announcements", Object{"text": "Come tonight"})
		cup := b.cup(Object{"event_id": event}, b.other(4*i), b.other(4*i+1), b.other(4*i+2), b.other(4*i+3))
		b.Do("POST "+cup+"/start", nil)
		b.PlayOut(cup)
		b.Do("POST "+b.Path+"/money-sessions", Object{
			"variant": "short", "stake": 1, "player_ids": []string{b.other(i), b.other(i + 1)}, "games": []Object{{"winner_id": b.other(i), "kind": "oin", "cube": 1}},
		})
		b.site.Clock.Advance(day)
	}
}

// addFuture opens a tournament, and announces an event, for each coming week.
func (b *builder) addFuture() {
	for i := range b.open() {
		week := time.Duration(i+1) * 7 * day
		b.create("events", Object{"starts_at": b.in(week)})
		b.cup(Object{"starts_at": b.in(week + day)}, b.other(i), b.other(i+1))
	}
}

// addPractice brings a match against the computer to where a hint can be asked for. That runs the
// scheduler, so it must come before there is a webhook to call.
func (b *builder) addPractice() {
	b.member.Do("PUT /me/library/names", Object{"names": []string{"A"}})
	b.subjects["upload"] = b.member.Upload(Lapse("A"))
	b.site.Wait(0)
	problem := b.member.Get("/me/practice")
	b.subjects["problem"], b.subjects["answer"] = problem.String("next.id"), url.QueryEscape(problem.String("next.answers.0"))
	b.subjects["practice"] = b.member.Do("POST /seeks", Object{"variant": "long", "length": 1, "opponent": "computer"}).ID()
	board := Sit("/matches/"+b.subjects["practice"], b.member, b.member)
	board.Act(0, "ready")
	for b.site.Wait(time.Second); board.State(0).At("dice") == nil; {
		board.Act(0, "roll")
	}
}

// addSubjects makes one of everything that has a page. Each is the same size in every club.
func (b *builder) addSubjects() {
	s, now := b.subjects, b.site.Clock.Now()
	s["slug"], s["language"], s["lesson"], s["table"] = "ararat", "en", "short", "1"
	s["owner"], s["players"], s["regular"], s["other"], s["accounts"] = b.player(0), b.player(1), b.player(regular), b.player(3), b.member.AccountID
	s["surname"], s["name"] = surname(3), strings.ReplaceAll(playerName(3), " ", "+")
	s["yesterday"], s["long-ago"] = now.Add(-day).Format(time.DateOnly), NewClock().Now().AddDate(-2, 0, 0).Format(time.DateOnly)
	s["today"], s["next-year"] = now.UTC().Format(time.RFC3339), now.UTC().AddDate(1, 0, 0).Format(time.RFC3339)

	s["events"] = b.create("events", Object{"starts_at": b.in(day), "tables": 4})
	b.member.Do("PUT /events/"+s["events"]+"/rsvp", Object{"answer": "yes"})
	s["series"] = b.create("series", Object{"schedule": "0 19 1 * *", "tournament": Object{"match_length": 3}})
	s["seasons"] = b.create("seasons", Object{"first_date": now.AddDate(0, 0, -30).Format(time.DateOnly), "last_date": now.Format(time.DateOnly)})
	s["imports"] = b.Do("POST "+b.Path+"/imports/players", []byte("Listed Player")).ID()
	s["twin"] = b.Do("POST "+b.Path+"/players", Object{"name": "Twin"}).ID()
	b.Do("POST /players/"+s["twin"]+"/merges", Object{"player_id": b.Do("POST "+b.Path+"/players", Object{"name": "Tvin"}).ID()})
	b.Do("POST "+b.Path+"/webhooks", Object{"url": "https://hooks.example.org/zary"})

	var field []string
	for i := range 12 {
		field = append(field, b.player(1+i))
	}
	s["leagues"] = b.create("leagues", Object{"division_size": 3})
	for _, id := range field[:6] {
		b.Do("POST /leagues/"+s["leagues"]+"/players", Object{"player_id": id})
	}
	s["new-league"] = b.create("leagues", Object{})
	b.Do("PUT /leagues/"+s["leagues"]+"/seasons/1", nil)
	s["appointed"] = b.Ready("/tournaments/" + b.Items("/leagues/" + s["leagues"] + "/divisions")[0].String("tournament.id"))[0].ID()
	s["ladder"] = b.create("ladders", Object{})
	for _, id := range []string{b.player(3), b.player(1)} {
		b.Do("POST /tournaments/"+s["ladder"]+"/entries", Object{"player_id": id})
	}
	s["open"] = strings.TrimPrefix(b.cup(Object{"draw": "manual"}, field[1:]...), "/tournaments/")

	cup := b.cup(Object{"format": "groups", "tables": 4}, field...)
	b.Do("POST "+cup+"/start", nil)
	playing := b.Items(cup + "/matches?state=playing")
	b.Do("POST "+ResultOf(playing[0]), WonBy(playing[0], 0))
	b.Tap("/sheets/"+playing[1].ID(), "win:0:oin")
	s["tournaments"], s["entry"], s["sheets"] = strings.TrimPrefix(cup, "/tournaments/"), b.Items(cup + "/entries")[0].ID(), playing[1].ID()

	s["play"] = Meet(b.Client, b.member, Object{"club": "ararat"}).Begin().State(0).ID()
	b.member.Do("POST /matches/"+s["play"]+"/messages", Object{"text": "Good luck"})
	s["messages"], s["reader"], s["page"] = s["play"], "players", "guide"
	s["pictures"] = strings.TrimPrefix(b.Do("PUT "+b.Path+"/logo", PNG(8, 8)).String("logo"), "/pictures/")
	b.member.Do("POST /seeks", Object{"variant": "long", "length": 3})

	b.site.Clock.Advance(time.Minute)
	b.Players["left"], b.Players["right"] = b.player(3), b.player(4)
	b.Players["own"] = b.player(1)
	s["chouettes"], s["game"] = strings.TrimPrefix(b.OpenChouette("own", "left", "right"), "/chouettes/"), "1"
	ofTeams, teams := b.TeamCup("Masis Sevan", 2, Object{"boards": 2})
	s["teams"], s["ties"] = teams["Masis"], b.Items(ofTeams + "/ties")[0].ID()
	s["doubles"] = strings.TrimPrefix(b.Cup(0, Object{"side": "pair"}), "/tournaments/")
	b.Play("left", "right", Object{"variant": "long"})
	recorded := b.Play("left", "right", Object{"length": 3, "result": Object{"transcript": Transcript(playerName(3), playerName(4))}})
	b.Do("POST "+recorded+"/review", nil)
	s["matches"] = strings.TrimPrefix(recorded, "/matches/")
	all := b.Items(b.Path + "/matches?limit=1000&player_id=" + b.player(0))
	s["oldest"] = all[len(all)-1].ID()

	f := b.Federation("union")
	f.Affiliate(b.Club)
	f.Do("PUT "+cup+"/sanction", nil)
	s["federation"], s["club"], s["people"] = "union", "ararat", strings.TrimPrefix(f.Register(b.Club, "own", "left", "right")["own"], "/people/")
}

// addLinks makes the secret parts of addresses.
func (b *builder) addLinks() {
	s, id := b.subjects, model.ID(b.member.AccountID)
	b.Do("POST "+b.Path+"/postings", Object{"kind": "transfer", "from_id": b.player(1), "amount": 1})
	s["notices"] = b.member.Items("/me/notices")[0].ID()
	b.member.Do("POST /me/notices/"+s["notices"]+"/objection", nil)
	s["invitations"] = b.Do("POST "+b.Path+"/invitations", nil).String("secret")
	link, err := accounts.New(b.site.Env).IssueLink(b.site.Operator(), id)
	Check(b.t, err)
	s["link"], s["verify"], s["unsubscribe"], s["feeds"] = link.Text, model.NewKey(), model.NewKey(), model.NewKey()
	Check(b.t, b.site.Env.DB.Write(b.t.Context(), func(tx store.Tx) error {
		account, err := tx.Accounts().Lock(id)
		if err != nil {
			return err
		}
		account.UnsubscribeKey, account.CalendarKey = s["unsubscribe"], s["feeds"]
		return tx.Accounts().Update(account)
	}))
}
