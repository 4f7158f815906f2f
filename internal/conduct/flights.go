package conduct

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
)

// Flights starts a tournament when it is full, and takes in the winners of others.
type Flights struct{ t *Tournament }

func (t *Tournament) Flights() Flights { return Flights{t} }

// Full reports whether a flight is to be drawn now. One whose draw a director has undone waits for them.
func (fl Flights) Full() bool {
	t := fl.t
	return t.State == model.Registration && t.Plan.StartsWhen > 0 && t.DrawsUndone == 0 && !t.StartsAt.After(t.Now.Time) &&
		len(t.Drawing().Field()) >= t.Plan.StartsWhen
}

// Next gives the settings of the flight that follows one just drawn, and takes off its list those who got no place in it.
func (fl Flights) Next() (next model.Tournament, overflow []model.Entry) {
	t := fl.t
	next = t.Template().Onto(model.Tournament{
		ClubID: t.ClubID, EventID: t.EventID, FirstFlightID: t.FirstFlightID, FlightNumber: t.FlightNumber + 1, FeedsID: t.FeedsID, Break: t.Break,
	})
	number := " " + strconv.Itoa(next.FlightNumber)
	next.Name = lo.Substring(strings.TrimSuffix(t.Name, fmt.Sprint(" ", t.FlightNumber)), 0, uint(usertext.MaxName-len(number))) + number
	overflow, t.Entries = lo.FilterReject(t.Entries, func(e model.Entry, _ int) bool { return e.Lot == 0 && e.Status != model.Ineligible })
	return next, overflow
}

// TakeOver lists the overflow of the flight before.
func (fl Flights) TakeOver(overflow []model.Entry) {
	for i, was := range overflow {
		e := fl.t.Entrants().addEntry(was.Entrant)
		e.CheckedIn, e.SidePools, e.Apart, e.FedByID = was.CheckedIn, was.SidePools, was.Apart, was.FedByID
		if was.Status == model.Waitlisted || i >= fl.t.Room() {
			e.Status = model.Waitlisted
		}
	}
}

// Winner is the entry that alone has won, or nil.
func (fl Flights) Winner() *model.Entry {
	if first := lo.Filter(fl.t.Entries, func(e model.Entry, _ int) bool { return e.Place == 1 && !e.Unplayed }); len(first) == 1 {
		return &first[0]
	}
	return nil
}

// StillIn is an entrant's entry while it has a match to play, or may yet get one. It is nil otherwise.
func (fl Flights) StillIn(who model.Entrant) (*model.Entry, error) {
	e := fl.t.EntryOf(who)
	if e == nil || e.Withdrawn() || e.Lot == 0 || fl.t.State != model.Running {
		return nil, nil
	}
	standings, err := fl.t.Standings()
	alive := slices.ContainsFunc(standings.Overall, func(s model.Standing) bool { return s.ID == e.ID && !s.Out })
	if fl.t.Schedule().hasMatchLeft(*e) || alive && fl.t.Format != model.RoundRobin {
		return e, err
	}
	return nil, err
}

// Feed gives a flight's place in the tournament to its winner, who is nil while there is none. If an earlier winner has
// played on, dependents says what becomes of those matches.
func (fl Flights) Feed(flight model.ID, winner *model.Entry, dependents tournament.Dependents) error {
	t := fl.t
	i := slices.IndexFunc(t.Entries, func(e model.Entry) bool { return e.FedByID == flight })
	switch {
	case t.State == model.Cancelled, i < 0 && winner == nil, i >= 0 && winner != nil && t.Entries[i].Is(winner.Entrant):
		return nil
	case i < 0:
		return fl.admit(flight, *winner)
	case t.Entries[i].Lot == 0:
		t.log("player-withdrew", 0, keyOf(t.Entries[i]))
		t.Entries = slices.Delete(t.Entries, i, i+1)
		return fl.Feed(flight, winner, dependents)
	}
	if err := fl.takeBackMatches(keyOf(t.Entries[i]), dependents); err != nil || winner == nil {
		return err
	}
	return fl.substitute(t.Entries[i], *winner)
}

// admit takes a winner past any limit on the field. One who has lost the first round here buys back in.
func (fl Flights) admit(flight model.ID, winner model.Entry) (err error) {
	t, who := fl.t, winner.Entrant
	if err := t.Entrants().makeRoom(who); err != nil {
		return err
	}
	switch own := t.EntryOf(who); {
	case t.State == model.Finished:
		return t.Need(model.Running)
	case own != nil && !own.Withdrawn() && t.Entrants().lostFirstRound(*own):
		err = t.Entrants().rebuy(own)
	case own != nil && (own.Lot > 0 || own.Status == model.Entered):
		return errAlreadyIn(own)
	case t.State == model.Running:
		_, err = t.Entrants().admitLate(who)
	case own != nil:
		own.Status = model.Entered
	default:
		t.Entrants().addEntry(who)
	}
	if err == nil {
		t.EntryOf(who).FedByID = flight
		t.log("fed", 0, keyOf(*t.EntryOf(who)))
	}
	return err
}

func errAlreadyIn(e *model.Entry) error {
	return fault.Conflict("error.winner_already_in", "Name", e.Name)
}

// takeBackMatches reopens an entry's matches, the latest first, and holds the first of them for whoever takes its place.
func (fl Flights) takeBackMatches(key tournament.Entry, dependents tournament.Dependents) error {
	own := lo.Filter(fl.t.Fixtures, func(f model.Fixture, _ int) bool { return f.SideOf(key) >= 0 })
	if inTheWay := underWay(own); len(inTheWay) > 0 && dependents != tournament.Replay {
		return fl.t.inTheWay("error.dependents", inTheWay)
	}
	for _, was := range slices.Backward(own) {
		f := fl.t.Fixture(was.ID)
		if f != nil && f.SideOf(key) >= 0 && f.Outcome == tournament.Played && !f.IsTie() {
			if err := fl.t.Erase(f, tournament.Replay); err != nil {
				return err
			}
		}
		if f = fl.t.Fixture(was.ID); f != nil && f.Playable() {
			fl.t.Hall().hold(f)
		}
	}
	return nil
}

// substitute puts a new entry wherever an old one stands.
func (fl Flights) substitute(old, winner model.Entry) error {
	t := fl.t
	if err := cmp.Or(winner.CheckKind(t.Plan.Side), CheckApart(winner.Entrant, t.holding(winner.Entrant))); err != nil {
		return err
	}
	if own := t.EntryOf(winner.Entrant); own != nil {
		if t.Format != model.SingleElimination || !t.Entrants().lostFirstRound(*own) {
			return errAlreadyIn(own)
		}
		fl.setReplaced(own, true)
	}
	for i, e := range slices.Backward(t.Entries) {
		if e.Is(old.Entrant) && e.Status == model.Replaced && e.ID != old.ID {
			fl.setReplaced(&t.Entries[i], false)
			break
		}
	}
	t.log("player-withdrew", 0, keyOf(old))
	e := t.Entrants().addEntry(winner.Entrant)
	e.Lot, e.DrawNumber, e.CheckedIn, e.FedByID = old.Lot, old.DrawNumber, old.CheckedIn, old.FedByID
	key := keyOf(*e)
	t.log("fed", 0, key)
	t.Entries = slices.DeleteFunc(t.Entries, func(e model.Entry) bool { return e.ID == old.ID })
	for i, s := range t.Stages {
		t.Stages[i].Entries = lo.ReplaceAll(s.Entries, keyOf(old), key)
	}
	for i, f := range t.Fixtures {
		if side := f.SideOf(keyOf(old)); side >= 0 && !f.IsBoard() {
			f.Slots[side].Entry = key
			t.set(&t.Fixtures[i], f.Fixture)
		}
	}
	return nil
}

// setReplaced notes that a loser of the first round has bought back in, or has not after all.
func (fl Flights) setReplaced(e *model.Entry, replaced bool) {
	e.Status = lo.Ternary(replaced, model.Replaced, model.Entered)
	for i, f := range fl.t.Fixtures {
		if f.Kind == model.BracketStage && !f.IsBoard() && f.Round == 1 && f.Flight == tournament.MainFlight && f.SideOf(keyOf(*e)) >= 0 {
			fl.t.Fixtures[i].Rebought = replaced
		}
	}
}
