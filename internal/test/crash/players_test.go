package crash_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// players play one online match after another, at random. One alone plays the computer.
func players(tokens ...string) role {
	var (
		table *record
		side  int
	)
	kind, terms := "move", Object{"variant": "short", "length": 1, "pace": "none"}
	if len(tokens) == 1 {
		kind, terms["level"] = "move against the computer", 3
	}
	return func(c *client) *change {
		if table == nil {
			seek, answered := c.ask(tokens[0], "POST /seeks", terms)
			if answered && len(tokens) == 2 {
				_, answered = c.ask(tokens[1], "POST /seeks/"+seek.ID()+"/accept", nil)
			}
			if !answered {
				return nil
			}
			table = c.keep("/matches/"+seek.ID(), readTable(model.ID(seek.ID())))
		}
		for range tokens {
			state, answered := c.ask(tokens[side], "GET "+table.path+"/state", nil)
			if state.String("state") == "finished" {
				table = nil
			}
			if !answered || table == nil {
				return nil
			}
			if choices := playingOn(state); len(choices) > 0 {
				action := choices[c.random.IntN(len(choices))]
				return &change{
					kind: kind, token: tokens[side], route: "POST " + table.path + "/actions", body: Object{"seq": state.At("seq"), "action": action.Value},
					to: table, adds: move(table.want["moves"], side, action),
				}
			}
			side = (side + 1) % len(tokens)
		}
		return nil
	}
}

// playingOn are the listed actions that give nothing up.
func playingOn(state JSON) List {
	return slices.DeleteFunc(state.List("actions"), func(a JSON) bool { return a.String("type") == "resign" || a.String("type") == "drop" })
}

// move is what a person's action adds, after so many others by people.
func move(earlier, side int, action JSON) facts {
	if action.String("type") == "ready" {
		return facts{fmt.Sprint("ready on side ", side): 1}
	}
	steps := action.List("steps")
	return facts{"moves": 1, moveFact(earlier, side, action.String("type"), steps.Ints("from"), steps.Ints("die")): 1}
}

func moveFact(earlier, side int, kind string, from, dice []int) string {
	return fmt.Sprintf("move %d by side %d: %s from %v with %v", earlier, side, kind, from, dice)
}

// readTable goes to the database, since the API lists no actions before the end. It reads at one
// moment, since the computer does not wait for an audit.
func readTable(id model.ID) func(witness) facts {
	return func(w witness) facts {
		var (
			m       model.Seated
			actions []match.Action
			noEnd   error
		)
		Check(w.t, w.db.Read(w.t.Context(), func(tx store.Tx) error {
			var badMatch, badActions error
			m, badMatch = tx.Online().Get(id)
			actions, badActions = tx.Online().Actions(id)
			_, noEnd = tx.Results().Loose(id)
			return cmp.Or(badMatch, badActions)
		}))
		Equal(w.t, "whether the match has a result", noEnd == nil, m.State == model.OnlineFinished)
		checkReplay(w, m.Play, actions)

		f, seq := facts{}, 0
		if m.Level == 0 {
			seq++ // for taking the seat
		}
		for side, at := range []model.Instant{m.FirstReadyAt, m.SecondReadyAt} {
			if !at.IsZero() && (side == 0 || m.Level == 0) {
				f.add(1, "ready on side %d", side)
				seq++
			}
		}
		for _, a := range slices.DeleteFunc(actions, func(a match.Action) bool { return a.Type == match.Open }) {
			if seq++; m.Level > 0 && a.Seat == cube.Second {
				continue
			}
			var from, dice []int
			for _, step := range a.Steps {
				from, dice = append(from, step.From), append(dice, step.Die)
			}
			f[moveFact(f["moves"], int(a.Seat), string(a.Type), from, dice)]++
			f["moves"]++
		}
		Equal(w.t, "seq, by the list of actions", m.Seq, seq)
		return f
	}
}

func checkReplay(w witness, stored *match.State, actions []match.Action) {
	if stored == nil {
		Equal(w.t, "actions before play", len(actions), 0)
		return
	}
	replayed, err := match.New(stored.Setup())
	for i := 0; i < len(actions) && err == nil; i++ {
		replayed, err = replayed.Apply(actions[i])
	}
	got, badStored := json.Marshal(stored)
	want, badReplayed := json.Marshal(replayed)
	Check(w.t, cmp.Or(err, badStored, badReplayed))
	Equal(w.t, "the state, by the list of actions", string(got), string(want))
}
