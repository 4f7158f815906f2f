package compat

import (
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func (m *maker) calendar() {
	club := m.club
	weekly := m.create("series", Object{
		"name": "Club night", "about": "Bring a board", "venue": "Café", "tables": 4, "first_date": "2026-03-01", "last_date": "2026-03-27",
		"rule": Object{"every": "week", "weekdays": []string{"thu"}, "time": "20:00"}, "tournament": Object{"format": "swiss", "match_length": 5, "fee": 10},
	})
	club.Do("PATCH /series/"+weekly+"/occurrences/2026-03-12T20:00", Object{"starts_at": "2026-03-13T19:00"})
	club.Do("PATCH /series/"+weekly+"/occurrences/2026-03-19T20:00", Object{"skipped": true})
	club.Do("POST /series/"+m.create("series", Object{"name": "Monthly", "schedule": "0 12 1 4 *"})+"/end", nil)
	m.create("series", Object{"name": "Last Sunday", "last_date": "2026-04-30", "rule": Object{"every": "month", "week": -1, "weekdays": []string{"sun"}, "time": "11:00"}})
	m.create("seasons", Object{"name": "2026", "first_date": "2026-01-01", "last_date": "2026-12-31"})
	m.create("seasons", Object{"name": "Nights", "first_date": "2026-01-01", "last_date": "2026-06-30", "best": 3, "variant": "short", "series_id": weekly})

	open := m.create("events", Object{"name": "Spring Open", "about": "Два дня", "venue": "Park", "starts_at": "2026-03-21T10:00", "minutes": 600, "tables": 8})
	m.anna.Do("PUT /events/"+open+"/rsvp", Object{"answer": "yes"})
	m.boris.Do("PUT /events/"+open+"/rsvp", Object{"answer": "maybe"})
	club.Do("PATCH /events/"+open, Object{"venue": "Hall"})
	club.Do("POST /events/"+m.create("events", Object{"name": "Picnic", "starts_at": "2026-03-22T10:00"})+"/cancel", nil)
	m.boris.Do("PUT /events/"+m.create("events", Object{"name": "Breakfast", "starts_at": "2026-03-07T09:00"})+"/rsvp", Object{"answer": "yes"})
	timed := m.cup(Object{
		"name": "Main event", "about": "Seeded", "event_id": open, "starts_at": "2026-03-21T10:30", "capacity": 2, "min_rating": 1000, "max_rating": 2200,
		"round_mode": "fixed", "round_times": []string{"2026-03-21T13:00", "2026-03-21T16:00"},
	}, anna, boris, "Dara")
	m.create("announcements", Object{"text": "Doors open at nine", "event_id": open})
	m.create("announcements", Object{"text": "Clocks are used", "tournament_id": club.Get(timed).ID()})

	m.started(Object{"name": "Hourly", "format": "round-robin", "round_mode": "fixed", "round_schedule": "0 19 * * 1"}, "Dara", "Emin", "Farid")
	window := m.started(Object{
		"name": "By appointment", "round_mode": "window", "window_days": 10, "round_rule": Object{"every": "week", "interval": 2, "weekdays": []string{"sun"}, "time": "23:00", "from": "2026-03-15"},
	}, anna, boris)
	match := "/matches/" + club.Ready(window)[0].ID()
	m.boris.Do("POST "+match+"/proposals/"+m.anna.Do("POST "+match+"/proposals", Object{"starts_at": "2026-03-12T19:00"}).ID()+"/accept", nil)
	m.boris.Do("POST "+match+"/proposals", Object{"starts_at": "2026-03-13T19:00"})
	late := m.started(Object{"name": "Overdue", "round_mode": "window", "window_days": 1}, "Dara", boris)
	club.Do("PATCH /matches/"+club.Ready(late)[0].ID()+"/times", Object{"deadline": "2026-03-06T12:00"})

	league := "/leagues/" + m.create("leagues", Object{"name": "League", "about": "Two divisions", "division_size": 3, "promotions": 1, "break_days": 14, "tournament": Object{"match_length": 9}})
	m.create("leagues", Object{"name": "Autumn league", "starts_at": "2026-09-07T10:00"})
	ladder := "/tournaments/" + m.create("ladders", Object{"name": "Ladder", "variant": "long", "reach": 2, "rest_days": 1})
	for _, name := range []string{"Dara", "Emin", "Farid", boris, anna} {
		club.Do("POST "+league+"/players", Object{"player_id": club.Players[name]})
		club.Do("POST "+ladder+"/entries", Object{"player_id": club.Players[name]})
	}
	club.Do("PUT "+league+"/seasons/1", nil)
	climbed := club.Do("POST "+ladder+"/challenges", Object{"challenger_id": club.Players["Emin"], "defender_id": club.Players["Dara"]}).JSON
	club.Do("POST "+ResultOf(climbed), WonBy(climbed, 0))
	m.boris.Do("POST /matches/"+m.anna.Do("POST "+ladder+"/challenges", Object{"defender_id": club.Players[boris]}).ID()+"/challenge/accept", nil)
	m.Wait(25 * time.Hour)
}

// formats has every format, some finished and some not.
func (m *maker) formats() {
	club := m.club
	club.PlayOut(m.started(Object{"name": "Knockout", "variant": "long", "third_place": true, "lengths": []int{9, 7}, "draw": "rating", "rules": Object{"one_from_head": true}}, roster[:5]...))
	club.PlayOut(m.started(Object{"name": "Groups", "format": "groups", "group_size": 3, "qualifiers": 1, "tie_breaks": []string{"head-to-head", "lot"}}, roster...))
	club.PlayOut(m.started(Object{"name": "Twice round", "format": "round-robin", "two_cycles": true, "rated": false, "rules": Object{"preset": "classic"}}, roster[:2]...))
	club.PlayOut(m.started(Object{"name": "Two lives", "format": "swiss-lives", "lives": 2, "variant": "caucasian"}, roster[:3]...))
	club.Do("POST "+m.cup(Object{"name": "Cancelled", "fee": 5}, roster[:2]...)+"/cancel", nil)

	tied := m.started(Object{"name": "Tied", "format": "swiss", "rounds": 1, "round_lengths": []int{3}, "playoff": 2, "manual_rounds": true, "manual_close": true}, roster...)
	club.PlayOut(tied)
	club.Do("POST "+tied+"/tie-decisions", Object{"by": "match", "length": 1})
	club.PlayOut(tied)
	if len(club.Get(tied+"/desk").List("due.ties")) > 0 {
		club.Do("POST "+tied+"/tie-decisions", Object{"by": "lot"})
	}
	club.Do("POST "+tied+"/playoff", nil)
	club.PlayOut(tied)
	club.Do("POST "+tied+"/close", nil)

	m.RunningTournament = m.started(Object{"name": "Double", "format": "double-elimination", "reset": true, "fee": 20, "prizes": Prizes(70, 30)}, anna, boris, "Dara", "Emin", "Farid")
	first := club.Ready(m.RunningTournament)[0]
	club.Do("POST "+ResultOf(first), Object{"winner_id": WonBy(first, 0)["winner_id"], "loser_score": 4})
}

// directing has what a director does to tournaments under way.
func (m *maker) directing() {
	club := m.club
	entry := func(cup string, match JSON) string { return cup + "/entries/" + match.String("sides.1.entry_id") }

	swiss := m.cup(Object{"name": "Swiss", "format": "swiss", "rounds": 3, "check_in": true, "draw": "manual", "tables": 3, "reserved_tables": []int{1}, "disabled_tables": []int{2}, "manual_calls": true}, roster...)
	entries := club.Items(swiss + "/entries").Strings("id")
	for _, id := range entries {
		club.Do("PUT "+swiss+"/entries/"+id+"/check-in", nil)
	}
	club.Do("PUT "+swiss+"/seeding", Object{"entry_ids": entries})
	club.Do("PUT "+swiss+"/entries/"+entries[0]+"/sit-out", Object{"rounds": []int{1, 3}})
	club.Do("POST "+swiss+"/start", nil)
	club.Do("DELETE "+swiss+"/draw", nil)
	club.Do("POST "+swiss+"/start", nil)
	club.Do("POST "+swiss+"/swaps", Object{"entry_ids": club.Ready(swiss).Strings("sides.0.entry_id")})
	round := club.Ready(swiss)
	for side, match := range round {
		club.Do("POST /matches/"+match.ID()+"/call", nil)
		m.Clock.Advance(11 * time.Minute)
		club.Do("PUT /matches/"+match.ID()+"/lateness", Object{"late": []Object{{"player_id": WonBy(match, side)["winner_id"]}}})
		if side == 0 {
			club.Do("POST "+ResultOf(match), Object{"games": []Object{{"winner_id": WonBy(match, 0)["winner_id"], "kind": "mars", "cube": 4}}})
		}
	}

	consoled := m.started(Object{"name": "Consolation", "format": "consolation", "consolation_lengths": []int{5, 3}, "rebuys": 1, "last_chance": true, "fee": 10, "rebuy_fee": 5}, append([]string{"Hasmik", "Keeper", "Director"}, roster...)...)
	lost := club.Ready(consoled)[0]
	club.Do("POST "+ResultOf(lost), WonBy(lost, 0))
	club.Do("POST "+entry(consoled, lost)+"/rebuy", nil)
	club.PlayOut(consoled)
	for _, id := range club.Get(consoled + "/desk").List("due.last_chance").Strings("id") {
		club.Do("PUT "+consoled+"/entries/"+id+"/last-chance", nil)
	}
	club.Do("POST "+consoled+"/last-chance", nil)

	held := m.started(Object{"name": "Held back", "tables": 1}, roster[:2]...)
	club.Do("DELETE /matches/"+club.Items(held + "/matches")[0].ID()+"/call", nil)

	corrected := m.started(Object{"name": "Corrected"}, roster[:4]...)
	club.PlayOut(corrected)
	semis := club.Items(corrected + "/matches")
	for i, dependents := range []string{"record-only", "replay"} {
		club.Do("PUT "+ResultOf(semis[i]), Object{"winner_id": WonBy(semis[i], 1)["winner_id"], "dependents": dependents})
	}

	deserted := m.started(Object{"name": "Deserted", "format": "round-robin"}, roster[:4]...)
	round = club.Ready(deserted)
	club.Do("POST "+ResultOf(round[0]), Object{"double_no_show": true})
	club.Do("POST "+ResultOf(round[1]), Object{"winner_id": WonBy(round[1], 0)["winner_id"], "walkover": true})
	club.Do("DELETE "+entry(deserted, round[1]), nil)
}
