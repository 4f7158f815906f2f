package crash_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// The directors' knockouts.
const (
	field, rounds = 8, 3
	length, fee   = 7, 10
)

// director runs one knockout after another in the shared club, each with players of its own, and
// corrects some of the results. So the directors meet in the club's ratings and its ledger.
func director(name string) role {
	var (
		cup    *record
		prefix string
	)
	return func(c *client) *change {
		if cup == nil {
			prefix = fmt.Sprintf("%s%dx", name, len(c.records))
			settings := Object{"name": prefix, "variant": "short", "format": "single-elimination", "match_length": length, "fee": fee}
			made, answered := c.ask(c.admin, "POST "+sharedClub+"/tournaments", settings)
			if !answered {
				return nil
			}
			cup = c.keep("/tournaments/"+made.ID(), readCup("/tournaments/"+made.ID(), prefix))
		}
		next := &change{token: c.admin, to: cup, adds: facts{}}
		if entries := cup.want["entries"]; entries < field {
			player := prefix + strconv.Itoa(entries)
			next.kind, next.route, next.body = "entry", "POST "+cup.path+"/entries", Object{"name": player}
			next.adds = facts{"entries": 1, "balance of " + player: -fee}
			return next
		}
		if cup.want["matches"] == 0 {
			next.kind, next.route, next.adds["matches"] = "draw", "POST "+cup.path+"/start", field-1
			for i := range field {
				next.adds.add(1, "%s%d in round 1", prefix, i)
			}
			return next
		}
		listed, answered := c.ask(c.admin, "GET "+cup.path+"/matches", nil)
		if !answered {
			return nil
		}
		matches := listed.List("items")
		ready := lo.Filter(matches, func(m JSON, _ int) bool { return m.String("state") == "ready" })
		switch wrong := correctable(matches); {
		case len(wrong) > 0 && c.random.IntN(3) == 0:
			match := wrong[c.random.IntN(len(wrong))]
			side := 1 - winningSide(match)
			next.kind, next.route, next.body = "correction", "PUT "+ResultOf(match), WonBy(match, side)
			next.adds = victory(match, side).plus(-1, victory(match, 1-side)).plus(1, facts{"result-corrected in the log": 1})
		case len(ready) > 0:
			match, side := ready[c.random.IntN(len(ready))], c.random.IntN(2)
			next.kind, next.route, next.body = "result", "POST "+ResultOf(match), WonBy(match, side)
			next.adds = victory(match, side).plus(1, facts{"result-entered in the log": 1})
		default:
			cup, next = nil, nil
		}
		return next
	}
}

func winningSide(match JSON) int {
	return slices.Index(match.List("sides").Strings("player_id"), match.String("winner_id"))
}

// correctable are the results on which no other depends.
func correctable(matches List) List {
	finished := lo.Filter(matches, func(m JSON, _ int) bool { return m.String("state") == "finished" })
	return lo.Filter(finished, func(m JSON, _ int) bool {
		return !slices.ContainsFunc(finished, func(later JSON) bool {
			return later.Number("round") > m.Number("round") && slices.Contains(later.List("sides").Strings("player_id"), m.String("winner_id"))
		})
	})
}

// victory is all that follows from a side's winning a match.
func victory(match JSON, side int) facts {
	names := match.List("sides").Strings("name")
	winner, loser := names[side], names[1-side]
	f := facts{
		match.ID() + " won by " + winner: 1, "wins of " + winner: 1, "losses of " + loser: 1,
		"experience of " + winner: length, "experience of " + loser: length,
	}
	if round := int(match.Number("round")); round < rounds {
		f.add(1, "%s in round %d", winner, round+1)
	} else {
		f["finished"], f["balance of "+winner] = 1, field*fee
	}
	return f
}

func readCup(cup, prefix string) func(witness) facts {
	return func(w witness) facts {
		f := facts{}
		if w.Get(cup).String("state") == "finished" {
			f["finished"] = 1
		}
		for _, entry := range w.Items(cup + "/entries") {
			f["entries"]++
			f.add(int(w.Get("/players/"+entry.String("player_id")+"/statement?limit=1").Number("items.0.balance")), "balance of %s", entry.String("name"))
		}
		for _, match := range w.Items(cup + "/matches") {
			f["matches"]++
			for _, side := range lo.Filter(match.List("sides"), func(side JSON, _ int) bool { return side.Value != nil }) {
				f.add(1, "%s in round %v", side.String("name"), match.At("round"))
				if side.At("player_id") == match.At("winner_id") {
					f.add(1, "%s won by %s", match.ID(), side.String("name"))
				}
			}
		}
		for _, line := range w.Items(sharedClub + "/leaderboard?q=" + prefix) {
			for _, figure := range []string{"wins", "losses", "experience"} {
				f.add(int(line.Number(figure)), "%s of %s", figure, line.String("name"))
			}
		}
		for _, action := range w.Items(cup + "/log?limit=1000").Strings("action") {
			if strings.HasPrefix(action, "result-") {
				f.add(1, "%s in the log", action)
			}
		}
		return f
	}
}
