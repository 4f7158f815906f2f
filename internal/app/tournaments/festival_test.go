package tournaments_test

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// festival is an event under test.
type festival struct {
	*Club
	t        testing.TB
	id, path string
}

func newFestival(t testing.TB, s *Site, settings Object) festival {
	club := s.Account("Owner").Club("ararat")
	id := club.Event(lo.Assign(Object{"starts_at": "2026-03-06T10:00", "minutes": 3 * 24 * 60}, settings))
	return festival{club, t, id, "/events/" + id}
}

// hold adds a tournament that a director starts.
func (f festival) hold(name string, settings Object) string {
	return f.Cup(0, lo.Assign(Object{"name": name, "event_id": f.id, "starts_at": ""}, settings))
}

func (f festival) enter(player string, paid bool, cups ...string) List {
	return f.Do("POST "+f.path+"/entries", Object{"player_id": player, "tournament_ids": lo.Map(cups, func(cup string, _ int) string { return path.Base(cup) }), "paid": paid}).List("entries")
}

// desk checks the hall: nobody and no table has two matches, and no match waits beside a free table.
func (f festival) desk() JSON {
	f.t.Helper()
	desk := f.Get(f.path + "/desk")
	playing := desk.List("playing")
	for _, taken := range [][]string{append(playing.Strings("sides.0.player_id"), playing.Strings("sides.1.player_id")...), lo.Map(playing.Ints("table"), func(n, _ int) string { return strconv.Itoa(n) })} {
		if twice := lo.FindDuplicates(taken); len(twice) > 0 {
			f.t.Fatalf("called twice: %v", twice)
		}
	}
	return desk
}

func (f festival) checkBusy(desk JSON) {
	f.t.Helper()
	if waiting := desk.List("queue"); len(waiting) > 0 && len(desk.At("free_tables").([]any)) > 0 {
		f.t.Fatalf("tables %v are idle while %d matches wait", desk.At("free_tables"), len(waiting))
	}
}

// playOut lets first sides win until nothing is in play.
func (f festival) playOut() {
	for desk := f.desk(); len(desk.List("playing")) > 0; desk = f.desk() {
		f.checkBusy(desk)
		for _, m := range desk.List("playing") {
			f.Do("POST "+ResultOf(m), WonBy(m, 0))
		}
	}
}

// checkCash holds the cash box to the players' balances.
func (f festival) checkCash() JSON {
	f.t.Helper()
	box := f.Get(f.path + "/cash")
	Equal(f.t, "due less owing", int(box.Number("due")-box.Number("owing")), lo.Sum(lo.Values(f.Balances())))
	Equal(f.t, "the offset", box.Number("offset"), 0)
	books := f.Get(f.Path + "/ledger")
	Equal(f.t, "what the club and the pots have", books.Number("club")+books.Number("pots"), box.Number("charged")-box.Number("won")-box.Number("paid")+box.Number("paid_out"))
	return box
}

func TestAThreeDayFestival(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := newFestival(t, s, Object{"tables": 40})
		f.Do("PATCH "+f.Path, Object{"currency": "eur", "time_zone": "UTC"})
		division := func(name string, fee, priority int, more Object) string {
			return f.hold(name, lo.Assign(Object{"event_division": true, "fee": fee, "registration_fee": 15, "priority": priority}, more))
		}
		prizes := lo.Map([]float64{50, 25, 12.5, 12.5}, func(percent float64, i int) Object {
			return Object{"section": "main", "place": i + 1, "percent": percent}
		})
		top, middle, low := division("Championship", 100, 1, Object{"format": "consolation", "prizes": prizes}), division("Intermediate", 50, 2, nil), division("Beginner", 20, 3, nil)
		final := f.hold("Blitz final", Object{"match_length": 3, "fee": 30})
		blitz := f.hold("Blitz", Object{"match_length": 1, "starts_when": 8, "repeats": true, "fee": 10, "starts_at": "2026-03-07T10:00"})
		speed := f.hold("Speed", Object{"match_length": 5, "clock_minutes": 2, "clock_delay": 10})
		f.Do("PATCH "+blitz+"/links", Object{"feeds_id": path.Base(final)})

		people := f.Roster(120)
		for i, player := range people {
			cups := []string{lo.If(i < 64, top).ElseIf(i < 104, middle).Else(low)}
			if i%10 == 0 {
				cups = append(cups, speed)
			}
			if entry := f.enter(player, i > 0, cups...)[0]; i < 10 {
				f.Do("PUT "+top+"/entries/"+entry.ID()+"/keep-apart", Object{"set": fmt.Sprint("Couple ", i/2)})
			}
		}
		f.Refused(409, "other_division", "POST "+f.path+"/entries", Object{"player_id": people[1], "tournament_ids": []string{path.Base(speed), path.Base(low)}})
		Equal(t, "the speed tournament after that refusal", f.Get(speed).Number("entries"), 12)
		Equal(t, "unpaid", f.Items(f.path+"/tabs?unpaid=true").Ints("owing"), []int{115})
		f.Refused(409, "amount_changed", "POST "+f.path+"/payments", Object{"player_id": people[0], "amount": 100})
		for _, want := range []float64{115, 0} {
			Equal(t, "paid", f.Do("POST "+f.path+"/payments", Object{"player_id": people[0]}).Number("amount"), want)
		}

		s.WaitUntil("2026-03-06T18:00:00Z")
		for _, cup := range []string{top, middle, low, speed} {
			f.Do("POST "+cup+"/start", nil)
		}
		Equal(t, "couples that meet at once", len(f.Get(top+"/desk").At("unparted").([]any)), 0)
		Equal(t, "matches that wait for somebody's other one", len(f.desk().List("blocked")) > 0, true)

		s.WaitUntil("2026-03-06T19:00:00Z")
		f.Do("PUT "+f.path+"/break", Object{"until": "20:30"})
		for _, m := range f.desk().List("playing") {
			f.Do("POST "+ResultOf(m), WonBy(m, 0))
		}
		s.WaitUntil("2026-03-06T20:29:00Z")
		Equal(t, "in play at dinner", len(f.desk().List("playing")), 0)
		f.Refused(409, "on_break", "POST "+top+"/calls", nil)
		s.WaitUntil("2026-03-06T20:30:00Z")
		Equal(t, "in play after it", len(f.desk().List("playing")), 40)

		for _, player := range people[:12] {
			f.enter(player, true, blitz)
		}
		Equal(t, "flights on Friday", len(f.Flights(blitz)), 1)
		s.WaitUntil("2026-03-07T10:00:00Z")
		for _, player := range people[12:24] {
			f.enter(player, true, blitz)
		}
		for _, waited := range f.Items(f.path + "/tabs?unpaid=true") {
			f.Do("POST /tournaments/"+waited.String("tournament_id")+"/payments", Object{"player_id": waited.At("player_id")})
		}
		f.playOut()
		f.Do("POST "+blitz+"/last-flight", nil)
		Equal(t, "the flights", lo.Map(f.Flights(blitz), func(cup string, _ int) string { return f.Get(cup).String("name") + " " + f.Get(cup).String("state") }),
			[]string{"Blitz finished", "Blitz 2 finished", "Blitz 3 finished", "Blitz 4 cancelled"})
		Equal(t, "the final's field", f.Do("POST "+final+"/start", nil).Number("entries"), 3)
		f.playOut()

		Equal(t, "the Championship's prizes", slices.Sorted(slices.Values(f.Items(top + "/pots")[0].List("payouts").Ints("amount"))), []int{800, 800, 1600, 3200})
		const pots = 6400 + 40*50 + 16*20 + 24*10
		Equal(t, "due", f.checkCash().Number("due"), pots)
		for _, pay := range f.Get(f.Path + "/ledger").List("settle_up") {
			Equal(t, "who pays a prize", pay.At("from_id"), nil)
			f.Do("POST "+f.path+"/payments", Object{"player_id": pay.At("to_id"), "out": true})
		}
		box := f.checkCash()
		Equal(t, "the cash box", []float64{box.Number("paid"), box.Number("paid_out"), box.Number("owing"), box.Number("due")}, []float64{pots + 120*15, pots, 0, 0})
		Equal(t, "registration fees in the ledger", len(f.Items(f.Path+"/postings?limit=1000&kind=registration&event_id="+f.id)), 120)
		Equal(t, "one person's at the blitz", f.Items(f.Path+"/postings?q=blitz&kind=fee&player_id="+people[3]).Ints("amount"), []int{10})

		next := f.Do("POST "+f.path+"/copies", Object{"starts_at": "2027-03-05T10:00"}).List("tournaments")
		byName := lo.KeyBy(next, func(t JSON) string { return t.String("name") })
		Equal(t, "next year", []any{len(next), lo.Sum(next.Ints("entries")), byName["Blitz"].At("starts_at"), byName["Blitz"].At("feeds_id"), byName["Championship"].At("prizes")},
			[]any{6, 0, "2027-03-06T10:00:00Z", byName["Blitz final"].ID(), f.Get(top).At("prizes")})
	})
}

func TestRandomFestivalsKeepTheHallAndTheCashInOrder(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			EachSite(t, func(t *testing.T, s *Site) { simulateFestival(t, s, rand.New(rand.NewPCG(seed, 20))) })
		})
	}
}

func simulateFestival(t *testing.T, s *Site, random *rand.Rand) {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	f := newFestival(t, s, Object{"tables": 2 + random.IntN(8)})
	people, final := f.Roster(20), f.hold("Final", nil)
	cups := lo.Times(4, func(i int) string {
		return f.hold("Cup", Object{"format": pick(strings.Fields("single-elimination consolation swiss round-robin double-elimination")), "priority": random.IntN(3), "fee": 7, "registration_fee": i})
	})
	blitz := f.hold("Blitz", Object{"starts_when": 4, "repeats": true, "fee": 3})
	f.Do("PATCH "+blitz+"/links", Object{"feeds_id": path.Base(final)})
	for _, cup := range cups {
		for _, i := range random.Perm(len(people))[:6+random.IntN(4)] {
			f.enter(people[i], random.IntN(2) == 0, cup)
		}
		f.Do("POST "+cup+"/start", nil)
	}
	try := func(route string, body any) {
		if reply := f.Send(route, body); reply.Status >= 400 && reply.Status != 409 {
			t.Fatalf("%s: %d %v", route, reply.Status, reply.JSON)
		}
	}
	var decided List
	for step := range 90 {
		playing := f.desk().List("playing")
		switch choice := random.IntN(20); {
		case choice < 11 && len(playing) > 0:
			m := playing[random.IntN(len(playing))]
			f.Do("POST "+ResultOf(m), WonBy(m, 0))
			decided = append(decided, m)
		case choice < 13 && len(decided) > 0:
			m := decided[random.IntN(len(decided))]
			f.Send("PUT "+ResultOf(m), lo.Assign(WonBy(m, 1), Object{"dependents": "replay"})) // It may have been voided since.
		case choice < 14 && len(playing) > 0:
			try("DELETE "+EntryOf("/tournaments/"+playing[0].String("tournament_id"), playing[0], 1), nil)
		case choice < 15:
			before := len(playing)
			f.Do("PUT "+f.path+"/break", Object{"until": s.Clock.Now().Add(time.Hour).Format(time.RFC3339)})
			if before > 0 {
				f.Do("POST "+ResultOf(playing[0]), WonBy(playing[0], 0))
				Equal(t, "in play during a break", len(f.desk().List("playing")), before-1)
			}
			s.Wait(time.Hour)
		case choice < 16:
			try("POST "+f.path+"/payments", Object{"player_id": pick(people), "out": random.IntN(2) == 0})
		default:
			f.enter(pick(people), random.IntN(2) == 0, blitz)
		}
		f.checkBusy(f.desk())
		if step%10 == 0 {
			f.checkCash()
		}
	}
	f.playOut()
	f.checkCash()
}

func TestPriorityGivesTheFreeTable(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := newFestival(t, s, Object{"tables": 1})
		side, main := f.hold("Side", nil), f.hold("Main", Object{"priority": 1})
		for i, player := range f.Roster(28) {
			f.enter(player, false, lo.Ternary(i < 24, side, main))
		}
		f.Do("POST "+side+"/start", nil)
		f.Do("POST "+main+"/start", nil)
		for _, want := range []string{side, main, main, main, side} {
			m := f.desk().List("playing")[0]
			Equal(t, "whose match is on", "/tournaments/"+m.String("tournament_id"), want)
			f.Do("POST "+ResultOf(m), WonBy(m, 0))
		}
	})
}

func TestABreakHoldsTheCountOfLateness(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.StartedCup(2, Object{"tables": 1})
		m := club.Playing(cup)[0]
		s.Wait(3 * time.Minute)
		club.Refused(422, "in_the_past", "PUT "+cup+"/break", Object{"until": "2026-03-01T10:00"})
		club.Do("PUT "+cup+"/break", Object{"until": s.Clock.Now().Add(time.Hour).Format(time.RFC3339)})
		s.Wait(time.Hour + 3*time.Minute)
		Equal(t, "the penalty for six minutes", club.Do("PUT /matches/"+m.ID()+"/lateness", LateIn(m, 0)).Number("head_start.1"), 1)
	})
}

func TestATournamentJoinsAndLeavesAnEventUntilItIsDrawn(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		f := newFestival(t, s, Object{"tables": 3})
		cup, other := f.Cup(2, Object{"event_division": true}), f.hold("Other", Object{"event_division": true})
		entry := f.enter(f.Players["P1"], false, other)[0]
		f.Refused(409, "other_division", "PATCH "+cup+"/links", Object{"event_id": f.id})
		f.Do("DELETE "+other+"/entries/"+entry.ID(), nil)
		Equal(t, "its tables", f.Do("PATCH "+cup+"/links", Object{"event_id": f.id}).Number("tables"), 3)
		Equal(t, "its event", f.Do("PATCH "+cup+"/links", Object{"event_id": nil}).At("event_id"), nil)
		f.Do("POST "+cup+"/start", nil)
		f.Refused(409, "already_drawn", "PATCH "+cup+"/links", Object{"event_id": f.id})
	})
}

func TestPrizesMustFitThePot(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Do("PATCH "+club.Path, Object{"currency": "EUR"})
		prize := func(place int, field string, value any) Object {
			return Object{"section": "overall", "place": place, field: value}
		}
		cup := club.Cup(4, Object{"fee": 10, "prizes": []Object{prize(1, "percent", 100), prize(2, "fixed", 55)}})
		club.Refused(422, "prizes_total", "PATCH "+cup, Object{"prizes": []Object{prize(1, "percent", 66.67), prize(2, "percent", 33.32)}})
		club.Refused(422, "prize_row", "PATCH "+cup, Object{"prizes": []Object{prize(1, "percent", 66.667), prize(2, "percent", 33.333)}})
		Contains(t, club.Refused(409, "prizes_above_pot", "POST "+cup+"/start", nil).String("detail"), "€15")
		club.Do("PATCH "+cup, Object{"added": 100})
		club.Do("POST "+cup+"/start", nil)
		club.Refused(409, "prizes_above_pot", "PATCH "+cup, Object{"added": 0})
		club.PlayOut(cup)
		Equal(t, "the payouts", club.Items(cup + "/pots")[0].List("payouts").Ints("amount"), []int{85, 55})
	})
}

func TestAFeePaidThroughTheLedgerIsNotAskedForAgain(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		cup := club.Cup(2, Object{"fee": 10})
		club.Do("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": club.Players["P1"], "amount": 10})
		Equal(t, "owing", club.Items(cup+"/tabs").Ints("owing"), []int{0, 10})
		club.Do("POST "+cup+"/payments", Object{"player_id": club.Players["P2"]})
		club.Do("POST "+cup+"/cancel", nil)
		Equal(t, "to be given back", club.Items(cup+"/tabs").Ints("due"), []int{10})
	})
}

func TestTheDrawKeepsSetsApartWhereverItCan(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		for _, settings := range []Object{{}, {"format": "swiss"}, {"format": "swiss", "draw": "rating"}, {"format": "groups", "group_size": 2, "qualifiers": 1}} {
			for members, unparted := range map[int]int{6: 0, 7: 1} {
				cup := club.Cup(12+4*lo.Ternary(len(settings) == 0, 1, 0), settings)
				entries := club.Items(cup + "/entries")
				for i, e := range entries[:members+(len(entries)-12)/2] {
					club.Do("PUT "+cup+"/entries/"+e.ID()+"/keep-apart", Object{"set": []string{"Sevan", "SEVAN"}[i%2]})
				}
				club.Do("POST "+cup+"/start", nil)
				Equal(t, fmt.Sprint(settings), len(club.Get(cup+"/desk").At("unparted").([]any)), unparted)
			}
		}
	})
}

func TestAnOnlineBoardHasItsTournamentsClock(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		match, quin, rhea := s.Account("Owner").Club("ararat").Duel(Object{"online": true, "match_length": 9, "clock_minutes": 18, "clock_delay": 8})
		Equal(t, "the pace", Sit(match, quin, rhea).Begin().State(0).String("pace"), "1080+8")
	})
}
