package compat

import (
	"math/rand/v2"
	"slices"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func (m *maker) stakes() {
	club := m.club
	settings := Object{
		"name": "For a pot", "match_length": 3, "confirm_results": true, "fee": 100, "added": 50, "retention": 10,
		"prizes": Prizes(70, 30), "side_pools": []Object{{"name": "Side", "fee": 25}},
	}
	for _, answer := range []string{"confirm", "dispute"} {
		cup := m.cup(settings, anna, boris)
		for _, entry := range club.Items(cup + "/entries") {
			club.Do("PUT "+cup+"/entries/"+entry.ID()+"/side-pools", Object{"names": []string{"Side"}})
		}
		club.Do("POST "+cup+"/start", nil)
		final := "/sheets/" + club.Ready(cup)[0].ID()
		m.boris.Tap(final, "win:1:oin double:0 win:0:mars finish")
		m.anna.Do("POST "+final+"/"+answer, map[string]Object{"confirm": {}, "dispute": {"objection": "It was an oin"}}[answer])
	}

	contested := m.cup(Object{"name": "Contested", "draw": "manual"}, "Dara", anna, boris)
	club.Do("PUT "+contested+"/seeding", Object{"entry_ids": club.Items(contested + "/entries").Strings("id")})
	club.Do("POST "+contested+"/start", nil)
	semi := club.Ready(contested)[0]
	m.boris.Do("POST "+ResultOf(semi), Object{"winner_id": club.Players[boris]})
	m.anna.Do("POST /sheets/"+semi.ID()+"/dispute", Object{"objection": "I won"})

	m.OpenSheet = "/sheets/" + m.create("sheets", m.pairing(Object{"length": 5, "stake": 10}))
	club.Tap(m.OpenSheet, "win:1:oin undo win:1:mars double:0")
	club.Do("PUT "+m.OpenSheet+"/clock", Object{"seq": 2, "left_ms": []int{90000, 80000}, "delay_ms": 12000, "running": 1})
	money := Object{"length": 0, "stake": 2, "rules": Object{"jacoby": true, "beaver": true, "raccoon": true, "auto_doubles": 1, "cube_cap": 64}}
	club.Tap("/sheets/"+m.create("sheets", m.pairing(money)), "tie double:0 beaver:1 raccoon:0 win:1:oin win:1:drop finish")
	club.Do("POST /sheets/"+m.create("sheets", m.pairing(Object{"length": 3}))+"/discard", nil)

	once := func(key string) *Client { return m.boris.With("Idempotency-Key", key) }
	m.ReportedSheet = "/sheets/" + once("first").Do("POST "+club.Path+"/matches", m.pairing(Object{
		"length": 3, "stake": 5, "played_at": "2026-03-06T12:00", "result": Object{"transcript": Transcript(anna, boris)},
	})).ID()
	once("second").Do("POST "+club.Path+"/money-sessions", m.pairing(Object{
		"stake": 1, "rules": Object{"progression": "arithmetic"}, "games": []Object{{"winner_id": club.Players[anna], "kind": "mars", "cube": 3}},
	}))

	club.With("Idempotency-Key", "third").Do("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": club.Players[anna], "amount": 70, "note": "Наличными"})
	transfer := m.create("postings", Object{"kind": "transfer", "from_id": club.Players[boris], "to_id": club.Players["Dara"], "amount": 7})
	club.Do("POST /postings/"+transfer+"/reverse", nil)
}

func (m *maker) friendlies() {
	club := m.club
	club.With("Idempotency-Key", "fourth").Do("POST "+club.Path+"/matches", club.Friendly("Dara", "Emin", Object{"stake": 3, "played_at": "2026-02-01T18:00"}))
	club.Play(anna, "Dara", Object{"variant": "long", "result": Object{"games": []Object{
		{"winner_id": club.Players["Dara"], "kind": "drop", "cube": 1}, {"winner_id": club.Players[anna], "kind": "mars", "cube": 4},
	}}, "rules": Object{"preset": "oin-mars"}})
	club.Play("Emin", "Farid", Object{"variant": "kayles", "length": 1, "result": Object{"transcript": Kayles, "left_id": club.Players["Emin"]}})
	m.ReviewedMatch = club.Play("Dara", anna, Object{"length": 3, "result": Object{"transcript": Transcript(anna, "Dara")}})
	club.Do("POST "+m.ReviewedMatch+"/review", nil)
	club.Do("DELETE "+club.Play("Emin", "Farid", nil)+"/result", nil)
}

// advance makes so many actions, none of which resigns or turns the cube.
func advance(b Table, actions int) Table {
	for range actions {
		side := b.Turn()
		choices := b.State(side).List("actions")
		b.Send(side, choices[slices.IndexFunc(choices, func(a JSON) bool { return !slices.Contains([]string{"resign", "drop", "double"}, a.String("type")) })].Value)
	}
	return b
}

func (m *maker) meet(terms Object) Table { return Meet(m.anna, m.boris, terms).Begin() }

func (m *maker) onlineMatchesThatEnded() {
	advance(m.meet(Object{"variant": "dutch", "length": 1, "pace": "blitz"}), 3)
	m.Wait(10 * time.Minute) // in which its flag falls

	random := rand.New(rand.NewPCG(1, 1))
	played := m.meet(Object{"club": "ararat", "length": 1, "stake": 4})
	played.PlayOut(random)
	m.anna.Do("POST "+played.Path+"/review", nil)
	m.boris.Do("POST "+played.Path+"/rematch", nil)
	Meet(m.anna, m.AsGuest("Guest"), Object{"variant": "kubo", "length": 1, "rated": false}).Begin().PlayOut(random)

	given := m.meet(Object{"length": 5, "pace": "fast"})
	given.Reach(0)
	given.Act(0, "double")
	given.Act(1, "drop")
	given.Reach(1)
	given.Act(1, "double")
	given.Act(0, "take")
	given.Lose(0)
	given.Send(1, Object{"type": "resign", "kind": "match"})
}

func (m *maker) onlineMatchesUnderWay() {
	m.OnlineMatch, m.OnlinePlayers = advance(m.meet(Object{"club": "ararat", "length": 1}), 8).Path, [2]string{anna, boris}
	for _, variant := range []string{"long", "american", "acey-deucey", "kayles"} {
		advance(m.meet(Object{"variant": variant, "length": 3, "pace": "none"}), 3)
	}
	doubled := m.meet(nil)
	doubled.Reach(0)
	doubled.Act(0, "double")

	cup := m.started(Object{"name": "Online", "online": true}, anna, boris)
	m.anna.Do("POST /matches/"+m.club.Items(cup + "/matches")[0].ID()+"/actions", Object{"seq": 0, "action": Object{"type": "ready"}})
	m.boris.Do("POST /seeks", Object{"variant": "long", "length": 3, "nick": anna})
	m.boris.Do("POST /seeks", Object{"variant": "short", "length": 3, "opponent": "this-device"})
	m.club.Do("POST /seeks", Object{"variant": "short", "length": 5})

	m.ComputerMatch = "/matches/" + m.anna.Do("POST /seeks", Object{"variant": "short", "length": 1, "opponent": "computer", "level": 2}).ID()
	for {
		state := m.anna.Get(m.ComputerMatch + "/state")
		choices := slices.DeleteFunc(state.List("actions"), func(a JSON) bool { return a.String("type") == "resign" })
		if len(choices) == 0 {
			break
		}
		m.anna.Do("POST "+m.ComputerMatch+"/actions", Object{"seq": state.At("seq"), "action": choices[0].Value})
	}
}
