package conduct

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Entrants keeps the list of entries: entering, waiting, re-buying and withdrawing.
type Entrants struct{ t *Tournament }

func (t *Tournament) Entrants() Entrants { return Entrants{t} }

// NewEntry is the next entry on a tournament's list, which takes no more than a count of
// the others. Past the capacity it waits.
func NewEntry(t model.Tournament, field model.Field, who model.Entrant, now model.Instant) (model.Entry, error) {
	e := entryFor(who, t.ID, field.LastNumber+1, now)
	if t.Room() > 0 && field.Entries >= t.Room() {
		e.Status = model.Waitlisted
	}
	switch {
	case field.Listed >= tournament.MaxField:
		return e, fieldFull(tournament.MaxField)
	case e.Status == model.Entered && field.Entries >= model.GreatestField(t.Format):
		return e, fieldFull(model.GreatestField(t.Format))
	}
	return e, who.CheckKind(t.Plan.Side)
}

func entryFor(who model.Entrant, tournament model.ID, number int, now model.Instant) model.Entry {
	return model.Entry{ID: model.NewID(), TournamentID: tournament, Entrant: who, Number: number, Status: model.Entered, CreatedAt: now}
}

// EnterAll lists entrants in a tournament that has not been drawn, whatever its limits.
func (en Entrants) EnterAll(all []model.Entrant) {
	for _, who := range all {
		en.addEntry(who)
	}
}

func fieldFull(most int) error { return fault.Conflict("error.field_full", "Max", most) }

func (en Entrants) playing() (n int) {
	for i := range en.t.Entries {
		if e := &en.t.Entries[i]; e.Status == model.Entered && !e.Withdrawn() {
			n++
		}
	}
	return n
}

// fillPlaces lets in those who have waited longest. A lowered capacity turns nobody out.
func (en Entrants) fillPlaces() {
	room := cmp.Or(en.t.Room(), model.GreatestField(en.t.Format)) - en.playing()
	for i := 0; i < len(en.t.Entries) && room > 0; i++ {
		if e := &en.t.Entries[i]; e.Status == model.Waitlisted && en.affords(*e) {
			e.Status, room = model.Entered, room-1
			en.t.log("place-given", 0, keyOf(*e))
			en.t.alert(Alert{Kind: model.PlaceGiven, Entries: []model.Entry{*e}})
		}
	}
}

// CheckIn says whether a player has come, before the draw.
func (en Entrants) CheckIn(e *model.Entry, present bool) error {
	switch {
	case e.CheckedIn == present:
		return nil
	case !en.t.Plan.CheckIn:
		return fault.Conflict("error.no_check_in")
	case en.t.State == model.Running:
		return fault.Conflict("error.check_in_over")
	}
	e.CheckedIn = present
	en.t.log(lo.Ternary(present, "checked-in", "checked-out"), 0, keyOf(*e))
	return en.t.Need(model.Registration)
}

// Enter lists an entrant in the whole tournament, as its limits allow.
func (en Entrants) Enter(who model.Entrant, screening model.Screening) (model.ID, error) {
	if err := screening.Admit(who.People()...); err != nil {
		return "", err
	}
	if en.t.State != model.Registration {
		return en.EnterLate(who)
	}
	if err := en.makeRoom(who); err != nil {
		return "", err
	}
	field := model.Field{Listed: len(en.t.Entries), Entries: en.playing()}
	if field.Listed > 0 {
		field.LastNumber = en.t.Entries[field.Listed-1].Number
	}
	e, err := NewEntry(en.t.Tournament, field, who, en.t.Now)
	if err != nil {
		return "", err
	}
	en.t.Entries = append(en.t.Entries, e)
	en.t.log(model.EntryAction(e), 0, keyOf(e))
	return e.ID, nil
}

// affords reports whether the credit limit lets an entry on the waiting list pay for a place, and for its side pools.
func (en Entrants) affords(e model.Entry) bool {
	price := en.t.Stakes.Price()
	for _, side := range en.t.Stakes.SidePools {
		if slices.Contains(e.SidePools, side.Name) {
			price += side.Fee
		}
	}
	return lo.EveryBy(e.Split(price), func(p model.Portion) bool {
		left, limited := en.t.Credit[p.PlayerID]
		return !limited || left >= p.Amount
	})
}

// PassedOver are the entries that go on waiting, though their turn has come, because they cannot pay.
func (en Entrants) PassedOver() (passed []model.Entry) {
	room := en.playing() < cmp.Or(en.t.Room(), model.GreatestField(en.t.Format))
	for _, e := range slices.Backward(en.t.Entries) {
		room = room || e.Status == model.Entered // who came later, and has been let in
		if room && e.Status == model.Waitlisted && !en.affords(e) {
			passed = append(passed, e)
		}
	}
	return passed
}

// Bar notes the entries that the conditions no longer admit, since a rating or a condition may
// change between entering and the draw.
func (en Entrants) Bar(screening model.Screening) {
	en.t.Barred = map[model.ID]error{}
	for _, e := range en.t.Entries {
		if err := screening.Check(e.People()...); err != nil {
			en.t.Barred[e.ID] = err
		}
	}
}

// leaveOutBarred takes those entries out of the field, and tells their players.
func (en Entrants) leaveOutBarred() {
	for i, e := range en.t.Entries {
		if en.t.Barred[e.ID] != nil {
			en.t.Entries[i].Status = model.Ineligible
			en.t.log("left-out", 0, keyOf(e))
			en.t.alert(Alert{Kind: model.LeftOut, Entries: []model.Entry{e}})
		}
	}
	en.t.Barred = nil
}
