package crash_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// evening is a site on which people are playing, and the scheduler is about to have work.
type evening struct {
	t                 *testing.T
	admin, sami, tove *Client
	// These are paths: of a tournament about to start, of a match between people, of one in which a
	// flag is about to fall, and of one in which it is the computer's turn.
	cup, people, flagging, practice string
	spectator                       *spectator
	// seq is that of the people's match.
	seq float64
}

// behind is a site with no scheduler, whose clock is slow by so much.
func behind(t *testing.T, source string, by time.Duration) *Site {
	return NewSite(t, source, func(env *txn.Env) { env.Now = func() time.Time { return time.Now().Add(-by) } })
}

// beginEvening starts two instances. People act through the first, and a spectator follows through the second.
func beginEvening(t *testing.T, source string) (e *evening, first, second *instance) {
	const untilFlag, untilDraw = 6 * time.Second, 4 * time.Second
	blitz := match.Blitz.Clock(1)
	past := behind(t, source, blitz.Delay+blitz.Bank-untilFlag) // which spares the test most of the wait for a flag
	e = &evening{t: t, admin: past.Admin(), sami: past.Account("Sami"), tove: past.Account("Tove")}
	flagging := Meet(e.sami, e.tove, Object{"length": 1, "pace": "blitz"}).Begin()
	flagging.Act(flagging.Turn(), "play")
	e.flagging = flagging.Path

	first, second = start(t, source), start(t, source)
	admin := first.Bearer(e.admin.Token)
	e.cup = admin.Club("ararat").Cup(4, nil)
	e.people = Meet(first.Bearer(e.sami.Token), first.Bearer(e.tove.Token), Object{"pace": "none"}).Begin().Path
	e.spectator = watch(t, second, e.people)
	admin.Do("PATCH "+e.cup, Object{"starts_at": time.Now().Add(untilDraw).Format(time.RFC3339)})
	e.practice = promptComputer(first.Bearer(e.sami.Token))
	e.move(first)
	return e, first, second
}

// promptComputer begins a match against the computer, and plays until it is its turn.
func promptComputer(player *Client) (match string) {
	match = "/matches/" + player.Do("POST /seeks", Object{"variant": "short", "length": 1, "level": 5}).ID()
	for state := player.Get(match + "/state"); state.Number("turn") != 1; {
		state = player.Do("POST "+match+"/actions", Object{"seq": state.At("seq"), "action": playingOn(state)[0].Value}).JSON
	}
	return match
}

func awaitComputer(t *testing.T, player *Client, match string) {
	t.Helper()
	Eventually(t, "the computer's move", func() bool { return player.Get(match+"/state").At("turn") == 0.0 })
}

func (e *evening) move(through *instance) {
	e.t.Helper()
	b := Sit(e.people, through.Bearer(e.sami.Token), through.Bearer(e.tove.Token))
	if e.seq > 0 {
		Equal(e.t, "the seq that was last acknowledged", b.State(0).Number("seq"), e.seq)
	}
	e.seq = b.Send(b.Turn(), playingOn(b.State(b.Turn()))[0].Value).Number("seq")
}

// goesOn checks that all that was under way comes about, with people acting through an instance.
func (e *evening) goesOn(through *instance) {
	e.t.Helper()
	admin := through.Bearer(e.admin.Token)
	e.spectator.sees(e.seq)
	awaitComputer(e.t, admin, e.practice)
	Eventually(e.t, "the draw", func() bool { return admin.Get(e.cup).String("state") == "running" })
	Equal(e.t, "matches of the tournament", admin.PlayOut(e.cup), 3)
	Eventually(e.t, "the fall of the flag", func() bool { return admin.Get(e.flagging+"/state").String("ending") == "time" })
	Eventually(e.t, "moves in a stream that stays open", func() bool {
		connections := e.spectator.connections
		for range 2 {
			e.move(through)
			e.spectator.sees(e.seq)
		}
		return e.spectator.connections == connections
	})
}

func TestAnotherInstanceTakesOverFromOneThatIsKilled(t *testing.T) {
	t.Parallel()
	e, victim, survivor := beginEvening(t, Postgres(t))
	Equal(t, "errors in the victim's log", victim.kill(), nil)
	e.goesOn(survivor)
	Equal(t, "errors in the survivor's log", survivor.kill(), nil)
}

func TestInstancesOutliveARestartOfPostgreSQL(t *testing.T) {
	t.Parallel()
	database := newCluster(t)
	e, first, second := beginEvening(t, database.source())

	database.crash()
	for _, through := range []*instance{first, second} {
		sami := through.Bearer(e.sami.Token)
		refusedAsUnavailable(t, through.Guest(), "GET "+e.people+"/state", nil)
		refusedAsUnavailable(t, through.Guest(), "GET "+e.people+"/state/changes", nil)
		refusedAsUnavailable(t, sami, "POST "+e.people+"/actions", Object{"seq": e.seq, "action": Object{"type": "roll"}})
		refusedAsUnavailable(t, sami, "POST /clubs", Object{"slug": "sevan", "name": "Sevan"})
		for _, page := range []string{"/healthz", "/", sharedClub, e.cup} {
			Equal(t, page, statusOf(t, through, page), http.StatusServiceUnavailable)
		}
	}
	database.start()

	for _, through := range []*instance{first, second} {
		Eventually(t, "the recovery", func() bool { return statusOf(t, through, "/healthz") == http.StatusOK })
	}
	e.goesOn(first)
}

func refusedAsUnavailable(t *testing.T, c *Client, route string, body any) {
	t.Helper()
	Contains(t, c.Refused(http.StatusServiceUnavailable, "unavailable", route, body).String("detail"), "database")
}

func statusOf(t *testing.T, through *instance, page string) int {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, through.URL+page, nil)
	Check(t, err)
	answer, err := http.DefaultClient.Do(request)
	Check(t, err)
	Check(t, answer.Body.Close())
	return answer.StatusCode
}

func TestTheComputerMovesThoughItsTurnDiedWithAnInstance(t *testing.T) {
	t.Parallel()
	source := Postgres(t)
	sami := behind(t, source, 0).Account("Sami")
	practice := promptComputer(sami)

	// While the match is locked, whoever claims the turn cannot finish it.
	lock, db := connect(t, source), connect(t, source)
	execute(t, lock, "BEGIN; SELECT FROM online_matches FOR UPDATE")
	victim := start(t, source)
	Eventually(t, "the claim", func() bool { return holds(t, db, "SELECT count(claim) = 1 FROM jobs WHERE kind = 'computer'") })
	victim.kill()
	killed, seq := time.Now(), sami.Get(practice+"/state").At("seq")
	execute(t, lock, "ROLLBACK")

	survivor := start(t, source).Bearer(sami.Token)
	Eventually(t, "the computer's action", func() bool { return survivor.Get(practice+"/state").At("seq") != seq })
	t.Logf("the player waited %v after the kill", time.Since(killed).Round(100*time.Millisecond))
	awaitComputer(t, survivor, practice)
}
