package testkit

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/samber/lo"
)

// Table is an online match that a test plays through the API.
type Table struct {
	t    testing.TB
	Path string
	// Seats are the players by side.
	Seats [2]*Client
}

// Sit puts two players at the match with that path, in either order.
func Sit(path string, one, other *Client) Table {
	if one.Get(path+"/state").At("yours.0") != true {
		one, other = other, one
	}
	return Table{one.t, path, [2]*Client{one, other}}
}

// Meet has one client offer a short match to 7, and another take it. Changes replace its terms.
func Meet(first, second *Client, changes Object) Table {
	first.t.Helper()
	terms := Object{"variant": "short", "length": 7}
	maps.Copy(terms, changes)
	id := first.Do("POST /seeks", terms).ID()
	second.Do("POST /seeks/"+id+"/accept", nil)
	return Sit("/matches/"+id, first, second)
}

// AsGuest is a guest with a key of their own.
func (s *Site) AsGuest(name string) *Client {
	return s.Guest().With("Zary-Guest", "a key that only "+name+" has")
}

// State is the match as a side sees it.
func (b Table) State(side int) JSON { return b.Seats[side].Get(b.Path + "/state") }

// Turn is the side that play waits for.
func (b Table) Turn() int { return int(b.State(0).Number("turn")) }

// Next is the body of an action in the present state.
func (b Table) Next(action any) Object { return Object{"seq": b.State(0).At("seq"), "action": action} }

// Act makes a side's first listed action of a type.
func (b Table) Act(side int, kind string) JSON {
	b.t.Helper()
	actions := b.State(side).List("actions")
	i := slices.Index(actions.Strings("type"), kind)
	if i < 0 {
		b.t.Fatalf("side %d may not %s, only %v", side, kind, actions.Strings("type"))
	}
	return b.Send(side, actions[i].Value)
}

// Send makes an action that must succeed.
func (b Table) Send(side int, action any) JSON {
	b.t.Helper()
	return b.Seats[side].Do("POST "+b.Path+"/actions", b.Next(action)).JSON
}

// Begin has both sides say that they are ready.
func (b Table) Begin() Table {
	b.t.Helper()
	b.Act(0, "ready")
	b.Act(1, "ready")
	return b
}

// Reach plays on until it is a side's turn to roll.
func (b Table) Reach(side int) {
	b.t.Helper()
	for !slices.Contains(b.State(side).List("actions").Strings("type"), "roll") {
		b.Act(b.Turn(), lo.Ternary(b.State(0).At("dice") == nil, "roll", "play"))
	}
}

// Lose has a side resign the present game as an oin.
func (b Table) Lose(side int) {
	b.t.Helper()
	if b.Act(side, "resign").String("resignation") != "" {
		b.Act(1-side, "accept")
	}
}

// PlayOut makes random actions that give nothing up, to the end of the match.
func (b Table) PlayOut(random *rand.Rand) JSON {
	b.t.Helper()
	state := b.State(0)
	for state.String("state") == "playing" {
		side := int(state.Number("turn"))
		if state.At("yours."+strconv.Itoa(side)) != true {
			state = b.State(side)
		}
		choices := slices.DeleteFunc(state.List("actions"), func(a JSON) bool { return a.String("type") == "resign" || a.String("type") == "drop" })
		state = b.Seats[side].Do("POST "+b.Path+"/actions", Object{"seq": state.At("seq"), "action": choices[random.IntN(len(choices))].Value}).JSON
	}
	return state
}

// AgainstComputer begins a match against the computer on those terms.
func AgainstComputer(player *Client, terms Object) Table {
	b := Sit("/matches/"+player.Do("POST /seeks", terms).ID(), player, player)
	b.Act(0, "ready")
	return b
}
