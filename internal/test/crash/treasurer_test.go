package crash_test

import (
	"fmt"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// treasurer records transfers and money sessions between two players, each for another amount.
// They are in a club of their own, and a new one before its lists outgrow a page.
func treasurer(name string) role {
	const postingsOfClub = 200
	var (
		books   *record
		clubs   int
		players []string
	)
	return func(c *client) *change {
		if books == nil || books.want["postings"] == postingsOfClub {
			clubs++
			slug := fmt.Sprint(name, clubs)
			if _, answered := c.ask(c.admin, "POST /clubs", Object{"slug": slug, "name": slug}); !answered {
				return nil
			}
			books, players = c.keep("/clubs/"+slug, readBooks("/clubs/"+slug)), nil
		}
		for len(players) < 2 {
			player, answered := c.ask(c.admin, "POST "+books.path+"/players", Object{"name": fmt.Sprint("P", c.random.Uint32())})
			if !answered {
				return nil
			}
			players = append(players, player.ID())
		}
		amount, side := books.want["postings"]+1, c.random.IntN(2)
		winner, loser := players[side], players[1-side]
		next := &change{token: c.admin, to: books, adds: facts{"postings": 1, "balance of " + winner: amount, "balance of " + loser: -amount}}
		if c.random.IntN(2) == 0 {
			next.kind, next.route = "transfer", "POST "+books.path+"/postings"
			next.body = Object{"kind": "transfer", "from_id": loser, "to_id": winner, "amount": amount}
		} else {
			next.kind, next.route = "session", "POST "+books.path+"/money-sessions"
			next.body = Object{"variant": "short", "player_ids": players, "stake": amount, "games": []Object{{"winner_id": winner, "kind": "oin", "cube": 1}}}
			next.adds.add(1, "sheet for %d won by %s", amount, winner)
		}
		next.adds.add(1, "%s of %d to %s", next.kind, amount, winner)
		return next
	}
}

func readBooks(club string) func(witness) facts {
	return func(w witness) facts {
		f := facts{}
		for _, posting := range w.Items(club + "/postings?limit=1000") {
			f["postings"]++
			f.add(1, "%s of %v to %s", posting.String("kind"), posting.At("amount"), posting.String("credit.player_id"))
		}
		for _, sheet := range w.Items(club + "/money-sessions?limit=1000") {
			f.add(1, "sheet for %v won by %s", sheet.At("amount"), sheet.String("winner_id"))
		}
		for _, line := range w.Items(club + "/balances") {
			f.add(int(line.Number("balance")), "balance of %s", line.String("player_id"))
		}
		return f
	}
}
