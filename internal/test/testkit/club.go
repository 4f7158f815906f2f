package testkit

import (
	"maps"
	"strconv"
)

// Club is a club that a test has made through the API.
type Club struct {
	*Client // its owner
	Path    string
	// Players are ids by name.
	Players map[string]string
}

// Club creates a club with those players.
func (c *Client) Club(slug string, names ...string) *Club {
	c.t.Helper()
	c.Do("POST /clubs", Object{"slug": slug, "name": "Club " + slug, "time_zone": "Asia/Yerevan"})
	club := &Club{Client: c, Path: "/clubs/" + slug, Players: map[string]string{}}
	for _, name := range names {
		club.Players[name] = c.Do("POST "+club.Path+"/players", Object{"name": name}).ID()
	}
	return club
}

// Member makes a new account a member with that role.
func (c *Club) Member(nick, role string) *Client {
	c.t.Helper()
	member := c.site.Account(nick)
	c.Players[nick] = member.Do("POST "+c.Path+"/members", nil).ID()
	c.Do("PUT "+c.Path+"/members/"+member.AccountID, Object{"role": role})
	return member
}

// Friendly is the request for a short match to 5 between two players, won by the
// first. Changes replace its fields.
func (c *Club) Friendly(winner, loser string, changes Object) Object {
	request := Object{
		"variant": "short", "length": 5,
		"player_ids": []string{c.Players[winner], c.Players[loser]}, "result": Object{"winner_id": c.Players[winner]},
	}
	maps.Copy(request, changes)
	return request
}

// Play enters a [Club.Friendly], and returns the path of its match.
func (c *Club) Play(winner, loser string, changes Object) string {
	c.t.Helper()
	return "/matches/" + c.Do("POST "+c.Path+"/matches", c.Friendly(winner, loser, changes)).ID()
}

// Board is the short leaderboard, less the ids that differ from club to club.
func (c *Club) Board() map[string]Object {
	c.t.Helper()
	board := map[string]Object{}
	for _, row := range c.Items(c.Path + "/leaderboard?limit=1000") {
		line, _ := row.Value.(Object)
		delete(line, "player_id")
		board[row.String("name")] = line
	}
	return board
}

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
