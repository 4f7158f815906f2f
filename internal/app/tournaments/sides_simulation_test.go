package tournaments_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// The same people play singles, pairs and teams in one hall, which the formats' own simulation leaves out. The site checks
// every tie and the ledger as the test ends.
func TestRandomEventsOfSinglesPairsAndTeams(t *testing.T) {
	for seed, format := range model.Formats() {
		t.Run(string(format), func(t *testing.T) {
			t.Parallel()
			s := NewSite(t, SQLite(t))
			e := mixedEvent{Club: s.Account("Owner").Club("ararat"), t: t, dice: rand.New(rand.NewPCG(uint64(seed), 21))}
			e.open(format)
			for step := 0; e.step(step < 60); step++ {
				s.Wait(10 * time.Second)
				e.check()
				if step > 1000 {
					t.Fatal("it never ends")
				}
			}
			Equal(t, "the sum of the balances", lo.Sum(lo.Values(e.Balances())), 0)
		})
	}
}

type mixedEvent struct {
	*Club
	t    *testing.T
	dice *rand.Rand
	// cups are the teams', the pairs' and the singles'.
	cups []string
}

func oneOf[T any](e *mixedEvent, items []T) T { return items[e.dice.IntN(len(items))] }

func (e *mixedEvent) open(format model.Format) {
	settings := Object{"event_id": e.Event(Object{"tables": 4}), "format": format, "fee": 7}
	if model.FormatHas(format, "lives") {
		settings["lives"] = 2
	}
	teams, _ := e.TeamCup("A B C D", 3, lo.Assign(settings, Object{"boards": 2}))
	pairs, singles := e.Cup(0, lo.Assign(settings, Object{"side": "pair"})), e.Cup(0, settings)
	for _, team := range []string{"A", "B", "C"} {
		e.Pair(pairs, team+" 3", team+" 1")
		e.Do("POST "+singles+"/entries", Object{"name": team + " 2"})
	}
	e.Do("POST "+pairs+"/start", nil)
	e.Do("POST "+singles+"/start", nil)
	e.cups = []string{teams, pairs, singles}
}

// step enters a result or, now and then, tries a mishap. It reports false once there is nothing to do.
func (e *mixedEvent) step(mishaps bool) bool {
	if mishaps && e.dice.IntN(3) == 0 {
		if reply := e.mishap(oneOf(e, []string{e.cups[0], e.cups[0], e.cups[1]})); reply.Status >= 500 {
			e.t.Fatal(reply.Text)
		}
		return true
	}
	if playing := e.Playing(e.cups...); len(playing) > 0 {
		match := oneOf(e, playing)
		e.Do("POST "+ResultOf(match), WonBy(match, e.dice.IntN(2)))
		return true
	}
	for _, cup := range e.cups {
		if e.Get(cup).String("state") == "running" {
			e.Do("POST "+cup+"/tie-decisions", Object{"by": "lot", "group": e.Get(cup + "/desk").At("due.ties.0.group")})
			return true
		}
	}
	return false
}

func (e *mixedEvent) mishap(cup string) Reply {
	matches, entry := e.Items(cup+"/matches"), oneOf(e, e.Items(cup+"/entries"))
	match, dependents := oneOf(e, matches), oneOf(e, []string{"replay", "record-only"})
	switch e.dice.IntN(8) {
	case 0:
		return e.Send("DELETE "+cup+"/entries/"+entry.ID(), nil)
	case 1:
		return e.Send("POST "+cup+"/entries/"+entry.ID()+"/reinstate?dependents=replay", nil)
	case 2:
		return e.Send("DELETE "+ResultOf(match)+"?dependents="+dependents, nil)
	case 3, 4:
		return e.Send("PUT "+ResultOf(match), lo.Assign(WonBy(match, e.dice.IntN(2)), Object{"dependents": dependents}))
	}
	tie := oneOf(e, e.Items(e.cups[0]+"/ties"))
	team := lo.FirstOrEmpty(tie.List("teams"))
	order := e.dice.Perm(3)
	squad := lo.Map(order[:1+e.dice.IntN(2)], func(i, _ int) string { return e.Players[fmt.Sprint(team.String("name"), " ", i+1)] })
	return e.Send("PUT /ties/"+tie.ID()+"/line-ups/"+cmp.Or(team.String("team_id"), "none"), Object{"player_ids": squad})
}

func people(match JSON) []string {
	return lo.FlatMap(match.List("sides"), func(side JSON, _ int) []string {
		return lo.Uniq(lo.Compact([]string{side.String("player_id"), side.String("player_ids.1")}))
	})
}

// check lets a match wait beside a free table only for one of its people.
func (e *mixedEvent) check() {
	playing := e.Playing(e.cups...)
	busy := lo.FlatMap(playing, func(m JSON, _ int) []string { return people(m) })
	if len(lo.FindDuplicates(busy))+len(lo.FindDuplicates(playing.Ints("table"))) > 0 {
		e.t.Fatal("a person or a table is booked twice")
	}
	for _, cup := range e.cups {
		for _, m := range e.Ready(cup) {
			if len(playing) < 4 && !lo.Some(busy, people(m)) {
				e.t.Fatalf("a table is idle, and a match waits: %v", m.Value)
			}
		}
	}
}
