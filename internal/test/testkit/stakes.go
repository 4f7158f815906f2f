package testkit

import (
	"strings"

	"github.com/samber/lo"
)

// Balances are those of the club's players that are not zero, by name.
func (c *Club) Balances() map[string]int {
	c.t.Helper()
	balances := map[string]int{}
	for _, row := range c.Items(c.Path + "/balances?limit=1000") {
		if row.Number("balance") != 0 {
			balances[row.String("name")] = int(row.Number("balance"))
		}
	}
	return balances
}

// Prizes are the overall prizes with those percentages, from first place down.
func Prizes(percents ...int) (prizes []Object) {
	for i, percent := range percents {
		prizes = append(prizes, Object{"section": "overall", "place": i + 1, "percent": percent})
	}
	return prizes
}

// Tap makes taps such as double:0 and win:1:mars on a sheet, and returns it.
func (c *Client) Tap(sheet, taps string) JSON {
	c.t.Helper()
	state := c.Get(sheet)
	for tap := range strings.FieldsSeq(taps) {
		state = c.Do("POST "+sheet+"/taps", TapAt(int(state.Number("seq")), tap)).JSON
	}
	return state
}

func TapAt(seq int, text string) Object {
	parts := append(strings.Split(text, ":"), "", "")
	tap := Object{"type": parts[0], "side": map[string]int{"1": 1}[parts[1]]}
	if parts[2] != "" {
		tap["kind"] = parts[2]
	}
	return Object{"seq": seq, "tap": tap}
}

// Transfer posts a transfer between two players, by name, and returns the posting's id.
func (c *Club) Transfer(from, to string, amount int) string {
	payment := Object{"kind": "transfer", "from_id": c.Players[from], "to_id": c.Players[to], "amount": amount}
	return c.Do("POST "+c.Path+"/postings", payment).ID()
}

// Chouette is the request for a chouette of short nardy at 5 a point, among players who are named in order from the box.
func (c *Club) Chouette(names ...string) Object {
	return Object{"variant": "short", "stake": 5, "player_ids": lo.Map(names, func(name string, _ int) string { return c.Players[name] })}
}

// ChouetteGame is a game that the box or the crew wins by an oin, with each of the named crew at that cube.
func (c *Club) ChouetteGame(winner string, cube int, crew ...string) Object {
	return Object{"winner": winner, "kind": "oin", "cubes": lo.Map(crew, func(name string, _ int) Object { return Object{"player_id": c.Players[name], "cube": cube} })}
}

// OpenChouette begins a [Club.Chouette] whose box wins the first game, and returns its path. Its seq is then 2.
func (c *Club) OpenChouette(names ...string) string {
	c.t.Helper()
	path := "/chouettes/" + c.Do("POST "+c.Path+"/chouettes", c.Chouette(names...)).ID()
	c.Do("POST "+path+"/games", lo.Assign(c.ChouetteGame("box", 2, names[1:]...), Object{"seq": 1}))
	return path
}
