package testkit

import (
	"strconv"
	"strings"

	"github.com/samber/lo"
)

// IDs are those of some players, who are added to the roster if the club lacks them. An empty name gives an empty id.
func (c *Club) IDs(names ...string) []string {
	c.t.Helper()
	return lo.Map(names, func(name string, _ int) string {
		if c.Players[name] == "" && name != "" {
			c.Players[name] = c.Do("POST "+c.Path+"/players", Object{"name": name}).ID()
		}
		return c.Players[name]
	})
}

// Pair enters two players in a tournament of pairs, and returns the path of their entry.
func (c *Club) Pair(cup, first, second string) string {
	c.t.Helper()
	return cup + "/entries/" + c.Do("POST "+cup+"/entries", Object{"player_ids": c.IDs(first, second)}).ID()
}

// Team creates one with n players, who are named after it as Baku 1, Baku 2 and so on. It returns the team's id.
func (c *Club) Team(name string, n int) string {
	c.t.Helper()
	squad := c.IDs(lo.Times(n, func(i int) string { return name + " " + strconv.Itoa(i+1) })...)
	return c.Do("POST "+c.Path+"/teams", Object{"name": name, "player_ids": squad}).ID()
}

// TeamCup starts a tournament of new teams of n players each, which are drawn in the order of their names. It also returns their ids by name.
func (c *Club) TeamCup(names string, n int, settings Object) (cup string, teams map[string]string) {
	c.t.Helper()
	cup, teams = c.Cup(0, lo.Assign(Object{"side": "team", "draw": "manual"}, settings)), map[string]string{}
	var entries []string
	for name := range strings.FieldsSeq(names) {
		teams[name] = c.Team(name, n)
		entries = append(entries, c.Do("POST "+cup+"/entries", Object{"team_id": teams[name]}).ID())
	}
	c.Do("PUT "+cup+"/seeding", Object{"entry_ids": entries})
	c.Do("POST "+cup+"/start", nil)
	return cup, teams
}
