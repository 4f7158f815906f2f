package matches

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// CheckDivision refuses players a place in a division of an event if they have one in another. Flights of one set count as one division.
func CheckDivision(tx *txn.Tx, t model.Tournament, players ...model.ID) error {
	if !t.Policy.EventDivision || t.EventID == "" || len(players) == 0 {
		return nil
	}
	all, err := tx.Tournaments().OfEvents(t.EventID)
	if err != nil {
		return err
	}
	others := lo.KeyBy(lo.Filter(all, func(other model.Tournament, _ int) bool {
		return other.Policy.EventDivision && other.State != model.Cancelled && other.ID != t.ID && (t.FirstFlightID == "" || other.FirstFlightID != t.FirstFlightID)
	}), func(other model.Tournament) model.ID { return other.ID })
	entries, err := tx.Entries().InTournaments(players, lo.Keys(others))
	for _, e := range entries {
		if e.Status == model.Entered || e.Status == model.Waitlisted && others[e.TournamentID].State == model.Registration {
			twice, _ := lo.Find(e.People(), func(p model.Person) bool { return slices.Contains(players, p.PlayerID) })
			return fault.Conflict("error.other_division", "Name", twice.Name, "Tournament", others[e.TournamentID].Name)
		}
	}
	return err
}

// checkNewEntries checks them all in a tournament that has just become a division, or is now for other sides.
func (c *WholeTournament) checkNewEntries() error {
	if c.Plan.Side != c.stored.Plan.Side && len(c.stored.Entries) > 0 {
		return fault.Conflict("error.side_fixed", "Tournament", c.Name).At("side")
	}
	if !c.Policy.EventDivision {
		return nil
	}
	in := func(entries []model.Entry) []model.ID {
		return model.PlayersOf(lo.Filter(entries, func(e model.Entry, _ int) bool { return !e.Withdrawn() && (e.Lot > 0 || c.State == model.Registration) }))
	}
	players := in(c.Entries)
	if c.stored.Policy.EventDivision && c.stored.EventID == c.EventID {
		players = lo.Without(players, in(c.stored.Entries)...)
	}
	return CheckDivision(c.tx, c.Tournament.Tournament, players...)
}
