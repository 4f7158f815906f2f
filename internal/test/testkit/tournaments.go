package testkit

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

// Cup creates a knockout to 7 points with n entries, named P1, P2 and so on, and
// returns its path. Changes replace its settings.
func (c *Club) Cup(n int, changes Object) string {
	c.t.Helper()
	settings := Object{"name": "Cup", "variant": "short", "format": "single-elimination", "match_length": 7}
	maps.Copy(settings, changes)
	cup := "/tournaments/" + c.Do("POST "+c.Path+"/tournaments", settings).ID()
	for i := range n {
		name := "P" + strconv.Itoa(i+1)
		c.Players[name] = c.Do("POST "+cup+"/entries", Object{"name": name}).String("player_id")
	}
	return cup
}

// Ready lists a tournament's matches that wait for a result.
func (c *Client) Ready(cup string) List {
	c.t.Helper()
	return c.Items(cup + "/matches?state=ready&limit=1000")
}

// ResultOf is the path of a match's result.
func ResultOf(match JSON) string { return "/matches/" + match.ID() + "/result" }

// WonBy is the result in which one side of a match wins.
func WonBy(match JSON, side int) Object {
	return Object{"winner_id": match.String("sides." + strconv.Itoa(side) + ".player_id")}
}

// PlayOut lets the first side win every match to the end, and counts them.
func (c *Client) PlayOut(cup string) (played int) {
	c.t.Helper()
	for ready := c.Ready(cup); len(ready) > 0; ready = c.Ready(cup) {
		for _, match := range ready {
			c.Do("POST "+ResultOf(match), WonBy(match, 0))
			played++
		}
	}
	return played
}

// StartedCup is a [Club.Cup] that has been drawn and started.
func (c *Club) StartedCup(n int, settings Object) string {
	cup := c.Cup(n, settings)
	c.Do("POST "+cup+"/start", nil)
	return cup
}

// CupOfMembers is a started tournament whose n entries all have accounts. It also returns their clients by player id.
func (c *Club) CupOfMembers(n int, settings Object) (cup string, as map[string]*Client) {
	cup, as = c.Cup(0, settings), map[string]*Client{}
	for range n {
		member := c.Member("M"+strconv.Itoa(len(c.Players)), "member")
		as[member.Do("POST "+cup+"/entries", nil).String("player_id")] = member
	}
	c.Do("POST "+cup+"/start", nil)
	return cup, as
}

// SidesOf picks the clients of a match's two players, and gives the path of its score sheet.
func SidesOf(match JSON, as map[string]*Client) (first, second *Client, sheet string) {
	return as[match.String("sides.0.player_id")], as[match.String("sides.1.player_id")], "/sheets/" + match.ID()
}

// Duel starts a tournament between two new members, and returns the path of its only match.
func (c *Club) Duel(settings Object) (match string, quin, rhea *Client) {
	cup := c.Cup(0, settings)
	quin, rhea = c.Member("Quin", "member"), c.Member("Rhea", "member")
	quin.Do("POST "+cup+"/entries", nil)
	rhea.Do("POST "+cup+"/entries", nil)
	c.Do("POST "+cup+"/start", nil)
	return "/matches/" + c.Items(cup + "/matches")[0].ID(), quin, rhea
}

// Playing lists the matches of those tournaments that are being played.
func (c *Club) Playing(cups ...string) (matches List) {
	for _, cup := range cups {
		matches = append(matches, c.Items(cup+"/matches?state=playing")...)
	}
	return matches
}

// EntryOf is the path of the entry on one side of a match.
func EntryOf(cup string, match JSON, side int) string {
	return cup + "/entries/" + match.String("sides."+strconv.Itoa(side)+".entry_id")
}

// LateIn is the request that marks one side of a match as late.
func LateIn(match JSON, side int) Object {
	return Object{"late": []Object{{"player_id": WonBy(match, side)["winner_id"]}}}
}

// Ladder creates a ladder with a new member for each letter of names. It returns its path, and their clients by name.
func (c *Club) Ladder(names string) (path string, as map[string]*Client) {
	path, as = "/tournaments/"+c.Do("POST "+c.Path+"/ladders", Object{"name": "Ladder"}).ID(), map[string]*Client{}
	for name := range strings.SplitSeq(names, "") {
		as[name] = c.Member(name, "member")
		as[name].Do("POST "+path+"/entries", nil)
	}
	return path, as
}

// PlayByAlphabet has the player whose name comes first win every match that is ready.
func (c *Client) PlayByAlphabet(cup string) {
	for ready := c.Ready(cup); len(ready) > 0; ready = c.Ready(cup) {
		for _, m := range ready {
			c.Do("POST "+ResultOf(m), WonBy(m, max(0, strings.Compare(m.String("sides.0.name"), m.String("sides.1.name")))))
		}
	}
}

// Flights lists the paths of a set's flights, in order.
func (c *Club) Flights(first string) (paths []string) {
	all := lo.Filter(c.Items(c.Path+"/tournaments?limit=1000"), func(t JSON, _ int) bool { return t.At("first_flight_id") == c.Get(first).At("first_flight_id") })
	slices.SortFunc(all, func(a, b JSON) int { return int(a.Number("flight") - b.Number("flight")) })
	return lo.Map(all, func(t JSON, _ int) string { return "/tournaments/" + t.ID() })
}

// Roster adds n players, and returns their ids.
func (c *Club) Roster(n int) []string {
	return lo.Times(n, func(i int) string {
		name := "R" + strconv.Itoa(i+1)
		c.Players[name] = c.Do("POST "+c.Path+"/players", Object{"name": name}).ID()
		return c.Players[name]
	})
}
