package testkit

import "maps"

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

// Board is the leaderboard of short nardy by name, without the player ids, so that two clubs can be compared.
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

// RatingSteps lists a player's rating before and after each match.
func (c *Club) RatingSteps(name string) (all [][2]float64) {
	for _, step := range c.Items("/players/" + c.Players[name] + "/rating-history") {
		all = append(all, [2]float64{step.Number("before"), step.Number("after")})
	}
	return all
}
