package tournaments_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAWeekendOpen(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club, dice := s.Account("Director").Club("ararat"), rand.New(rand.NewPCG(70, 3))
		event := club.Do("POST "+club.Path+"/events", Object{"name": "Open", "starts_at": "2026-03-06T12:00", "tables": 32}).ID()
		var times []string
		for at := range strings.FieldsSeq("06T15 06T18 06T21 07T10 07T13 07T16 08T10") {
			times = append(times, "2026-03-"+at+":00")
		}
		cup := club.Cup(70, Object{
			"format": "swiss-lives", "lives": 3, "playoff": 16, "lengths": []int{13, 11, 9},
			"event_id": event, "round_mode": "fixed", "round_times": times,
			"fee": 100, "retention": 10, "prizes": Prizes(40, 20, 10, 10, 5, 5, 5, 5),
		})
		desk := func() JSON { return club.Get(cup + "/desk") }
		inRound := func(flight string, round int) List {
			return slices.DeleteFunc(club.Items(cup+"/matches?limit=1000"), func(m JSON) bool {
				return m.String("flight") != flight || int(m.Number("round")) != round
			})
		}
		playAtTables := func(path string) (played int) {
			for playing := club.Get(path + "/desk").List("playing"); len(playing) > 0; playing = club.Get(path + "/desk").List("playing") {
				for _, match := range playing {
					club.Do("POST "+ResultOf(match), WonBy(match, dice.IntN(2)))
					played++
				}
			}
			return played
		}
		playOn := func() { playAtTables(cup) }
		nextRound := func() { s.WaitUntil(club.Get(cup).String("next_round_at")) }

		// Round 1: three matches queue, one player is late, and one does not come.
		s.WaitUntil("2026-03-06T12:00:00+04:00")
		Equal(t, "playing and queued", []int{len(desk().List("playing")), len(desk().List("queue"))}, []int{32, 3})
		tardy, absent := desk().List("playing")[0], desk().List("playing")[1]
		s.Clock.Advance(11 * time.Minute)
		Equal(t, "the head start", club.Do("PUT /matches/"+tardy.ID()+"/lateness", LateIn(tardy, 0)).At("head_start"), any([]any{0.0, 2.0}))
		club.Refused(422, "between", "POST "+ResultOf(tardy), Object{"winner_id": WonBy(tardy, 0)["winner_id"], "loser_score": 1})
		s.Clock.Advance(9 * time.Minute)
		lost := club.Do("PUT /matches/"+absent.ID()+"/lateness", LateIn(absent, 1))
		Equal(t, "after 20 minutes", []any{lost.At("outcome"), lost.At("winner_id")}, []any{"walkover", WonBy(absent, 0)["winner_id"]})
		Equal(t, "the freed table is taken", desk().List("playing").Ints("table")[1], 2)
		sheet := []Object{{"winner_id": WonBy(tardy, 1)["winner_id"], "kind": "mars", "cube": 2}, {"winner_id": WonBy(tardy, 1)["winner_id"], "kind": "oin", "cube": 1}}
		Equal(t, "a sheet from 0–2", club.Do("POST "+ResultOf(tardy), Object{"games": sheet}).Number("sides.1.score"), 7)
		playOn()

		// A withdrawal after round 2 brings a bye.
		nextRound()
		playOn()
		club.Do("DELETE "+EntryOf(cup, tardy, 0), nil)
		nextRound()
		Equal(t, "round 3's last match", inRound("main", 3).Strings("state")[34], "bye")
		playOn()
		nextRound()
		playOn()

		// During round 5 a result of round 4 is reversed, and its loser has a life again.
		nextRound()
		pairings, lives := inRound("main", 5), map[string]float64{}
		for _, line := range club.Items(cup + "/standings") {
			lives[line.String("entry_id")] = line.Number("lives")
		}
		fourth := inRound("main", 4)
		wrong := fourth[slices.IndexFunc(fourth, func(m JSON) bool { return lives[m.String("sides.0.entry_id")] == 0 })]
		revived, before := wrong.String("sides.0.name"), club.Board()
		club.Do("PUT "+ResultOf(wrong), WonBy(wrong, 0))
		Equal(t, "round 5", inRound("main", 5), pairings)
		if now := club.Board()[revived]; now["rating"].(float64) <= before[revived]["rating"].(float64) {
			t.Errorf("the rating was not replayed: %v", now)
		}
		playOn()
		nextRound()
		if sixth := inRound("main", 6); !slices.Contains(append(sixth.Strings("sides.0.name"), sixth.Strings("sides.1.name")...), revived) {
			t.Errorf("%s is not in round 6", revived)
		}
		for playOn(); len(inRound("playoff", 1)) == 0; playOn() {
			nextRound()
		}

		// Sunday: the playoff gives its byes to the top seeds.
		table := club.Items(cup + "/sections")[0].List("standings")
		survivors := slices.IndexFunc(table, func(line JSON) bool { return line.At("qualified") == false })
		if rounds := desk().Number("round"); rounds < 7 || rounds > 8 || survivors < 10 || survivors > 16 {
			t.Errorf("%v rounds left %d", rounds, survivors)
		}
		for len(desk().List("playing")) == 0 {
			nextRound()
		}
		for _, match := range inRound("playoff", 1) {
			Equal(t, "a bye for "+match.String("sides.0.name"), match.String("state") == "bye", slices.Contains(table[:16-survivors].Strings("name"), match.String("sides.0.name")))
		}
		for round, length := range []int{9, 9, 11, 13} {
			Equal(t, "length", inRound("playoff", round+1).Ints("length")[0], length)
		}

		// The others play a knockout with re-buys, at the tables that the playoff leaves free.
		side := club.Cup(0, Object{"event_id": event, "match_length": 3, "rebuys": 1})
		for _, line := range table[survivors:][:12] {
			club.Do("POST "+side+"/entries", Object{"player_id": line.String("player_id")})
		}
		club.Do("POST "+side+"/start", nil)
		opener := club.Get(side + "/desk").List("playing")[0]
		if taken := desk().List("playing").Ints("table"); opener.Number("table") == 0 || slices.Contains(taken, int(opener.Number("table"))) {
			t.Errorf("the knockout has table %v, and the playoff %v", opener.At("table"), taken)
		}
		club.Do("POST "+ResultOf(opener), WonBy(opener, 0))
		Equal(t, "the re-buy", club.Do("POST "+EntryOf(side, opener, 1)+"/rebuy", nil).String("player_id"), opener.String("sides.1.player_id"))
		Equal(t, "further matches of 13 entries", playAtTables(side), 11)

		playOn()
		final := club.Items(cup + "/standings")
		Equal(t, "state", club.Get(cup).String("state"), "finished")
		Equal(t, "places", []any{len(final), final.Ints("place")[:8], final[survivors].Number("place")}, []any{70, []int{1, 2, 3, 3, 5, 5, 5, 5}, float64(survivors + 1)})
		balances, won := club.Balances(), make([]int, 70)
		for i, line := range final {
			won[i] = balances[line.String("name")] + 100
		}
		Equal(t, "prizes", won, append([]int{2520, 1260, 630, 630, 315, 315, 315, 315}, make([]int, 62)...))
		Equal(t, "retained", club.Get(club.Path+"/ledger").Number("club"), 700)
	})
}
