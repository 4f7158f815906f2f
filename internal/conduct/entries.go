package conduct

import (
	"cmp"
	"math"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// CheckRating refuses a player whose rating, as the leaderboard rounds it, is outside the limits.
func CheckRating(p model.Policy, name string, rating float64) error {
	switch rounded := int(math.Round(rating)); {
	case p.MinRating > 0 && rounded < p.MinRating:
		return fault.Conflict("error.rating_too_low", "Name", name, "Rating", rounded, "Limit", p.MinRating)
	case p.MaxRating > 0 && rounded > p.MaxRating:
		return fault.Conflict("error.rating_too_high", "Name", name, "Rating", rounded, "Limit", p.MaxRating)
	}
	return nil
}

// NewEntry is the next entry on a tournament's list, which takes no more than a count of
// the others. Past the capacity it waits.
func NewEntry(t model.Tournament, field model.Field, player model.Player, now model.Instant) (model.Entry, error) {
	e := entryFor(player, t.ID, field.LastNumber+1, now)
	if t.Policy.Capacity > 0 && field.Entries >= t.Policy.Capacity {
		e.Status = model.Waitlisted
	}
	switch {
	case field.Listed >= tournament.MaxField:
		return e, fieldFull(tournament.MaxField)
	case e.Status == model.Entered && field.Entries >= GreatestField(t.Format):
		return e, fieldFull(GreatestField(t.Format))
	}
	return e, nil
}

func entryFor(player model.Player, tournament model.ID, number int, now model.Instant) model.Entry {
	return model.Entry{
		ID: model.NewID(), TournamentID: tournament, PlayerID: player.ID, Number: number, Status: model.Entered,
		CreatedAt: now, Name: player.Name, AccountID: player.AccountID,
	}
}

// EnterAll lists players in a tournament that has not been drawn, whatever its limits.
func (t *Tournament) EnterAll(players []model.Player) {
	for _, player := range players {
		t.addEntry(player)
	}
}

func fieldFull(most int) error { return fault.Conflict("error.field_full", "Max", most) }

func (t *Tournament) playing() (n int) {
	for i := range t.Entries {
		if e := &t.Entries[i]; e.Status == model.Entered && !e.Withdrawn() {
			n++
		}
	}
	return n
}

// fillPlaces lets in those who have waited longest. A lowered capacity turns nobody out.
func (t *Tournament) fillPlaces() {
	room := cmp.Or(t.Policy.Capacity, GreatestField(t.Format)) - t.playing()
	for i := 0; i < len(t.Entries) && room > 0; i++ {
		if e := &t.Entries[i]; e.Status == model.Waitlisted && t.affords(*e) {
			e.Status, room = model.Entered, room-1
			t.note("place-given", 0, keyOf(*e))
			t.alert(Alert{Kind: model.PlaceGiven, Entries: []model.Entry{*e}})
		}
	}
}

// CheckIn says whether a player has come, before the draw.
func (t *Tournament) CheckIn(e *model.Entry, present bool) error {
	switch {
	case e.CheckedIn == present:
		return nil
	case !t.Plan.CheckIn:
		return fault.Conflict("error.no_check_in")
	case t.State == model.Running:
		return fault.Conflict("error.check_in_over")
	}
	e.CheckedIn = present
	t.note(lo.Ternary(present, "checked-in", "checked-out"), 0, keyOf(*e))
	return t.Need(model.Registration)
}

// Enter lists a player of that rating in the whole tournament, as its limits allow.
func (t *Tournament) Enter(player model.Player, rating float64) (model.ID, error) {
	if err := CheckRating(t.Policy, player.Name, rating); err != nil {
		return "", err
	}
	if t.State != model.Registration {
		return t.EnterLate(player)
	}
	field := model.Field{Listed: len(t.Entries), Entries: t.playing()}
	if field.Listed > 0 {
		field.LastNumber = t.Entries[field.Listed-1].Number
	}
	e, err := NewEntry(t.Tournament, field, player, t.Now)
	if err != nil {
		return "", err
	}
	t.Entries = append(t.Entries, e)
	t.note(EntryAction(e), 0, keyOf(e))
	return e.ID, nil
}

// EntryAction is what the log calls the making of an entry.
func EntryAction(e model.Entry) string {
	if e.Status == model.Waitlisted {
		return "player-waits"
	}
	return "player-entered"
}
