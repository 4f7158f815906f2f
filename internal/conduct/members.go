package conduct

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// CheckApart refuses an entrant one of whose people is in another of some live entries.
func CheckApart(who model.Entrant, live []model.Entry) error {
	for _, e := range live {
		if p, shared := who.Shares(e.Entrant); shared && !who.Is(e.Entrant) {
			return fault.Conflict("error.in_other_entry", "Name", p.Name, "Entry", e.Name)
		}
	}
	return nil
}

// holding are the live entries that any of an entrant's people is in.
func (t *Tournament) holding(who model.Entrant) []model.Entry {
	return lo.Filter(t.Entries, func(e model.Entry, _ int) bool {
		_, shared := who.Shares(e.Entrant)
		return (shared || who.Is(e.Entrant)) && e.Status != model.Replaced
	})
}

// EntryOf is the live entry of that very player, pair or team, or nil.
func (t *Tournament) EntryOf(who model.Entrant) *model.Entry {
	if i := slices.IndexFunc(t.Entries, func(e model.Entry) bool { return e.Status != model.Replaced && who.Is(e.Entrant) }); i >= 0 {
		return &t.Entries[i]
	}
	return nil
}

// makeRoom refuses an entrant of the wrong kind, or with somebody who is in another entry. After the draw, such an entry
// that was left out of it gives way.
func (en Entrants) makeRoom(who model.Entrant) error {
	if err := who.CheckKind(en.t.Plan.Side); err != nil {
		return err
	}
	en.t.Entries = slices.DeleteFunc(en.t.Entries, func(e model.Entry) bool {
		_, shared := who.Shares(e.Entrant)
		return shared && en.t.State == model.Running && e.Lot == 0 && !who.Is(e.Entrant)
	})
	return CheckApart(who, en.t.holding(who))
}

// SetMembers replaces a partner of a pair until its first match starts, or adds to a team's squad at any time.
func (en Entrants) SetMembers(e *model.Entry, now model.Entrant) error {
	switch err := en.t.Need(model.Registration, model.Running); {
	case err != nil:
		return err
	case e.Kind() == model.Singles:
		return fault.Conflict("error.for_singles")
	case e.Withdrawn() || e.Status == model.Replaced:
		return fault.Conflict("error.withdrew_before", "Name", e.Name)
	case slices.Equal(e.PlayerIDs(), now.PlayerIDs()):
		e.Entrant = now
		return nil
	}
	if err := en.checkMembers(*e, now); err != nil {
		return err
	}
	for _, other := range en.t.holding(now) {
		if p, shared := now.Shares(other.Entrant); shared && other.ID != e.ID {
			return fault.Conflict("error.in_other_entry", "Name", p.Name, "Entry", other.Name)
		}
	}
	e.Entrant = now
	en.t.log(lo.Ternary(e.TeamID == "", "partner-replaced", "squad-added-to"), 0, keyOf(*e))
	return nil
}

func (en Entrants) checkMembers(e model.Entry, now model.Entrant) error {
	if e.TeamID != "" {
		if !lo.HasPrefix(now.PlayerIDs(), e.PlayerIDs()) {
			return fault.Invalid("player_ids", "error.squad_fixed")
		}
		return model.CheckSquad(now.Members)
	}
	if _, stays := now.Shares(e.Entrant); !stays {
		return fault.Invalid("player_ids", "error.one_partner_stays")
	}
	if !en.PairMayChange(e) {
		return fault.Conflict("error.pair_has_played", "Name", e.Name)
	}
	return nil
}

// PairMayChange reports whether a pair has yet to start its first match, also under an entry that it has re-bought.
func (en Entrants) PairMayChange(e model.Entry) bool {
	rebought := slices.ContainsFunc(en.t.Entries, func(other model.Entry) bool { return other.ID != e.ID && other.Is(e.Entrant) })
	return e.Kind() == model.Pairs && !e.Withdrawn() && !rebought && !holds(begun(en.t.Fixtures), keyOf(e))
}

// Strike takes a player who is being erased off the boards of their team that have not begun.
func (en Entrants) Strike(e *model.Entry, player model.ID) {
	e.Members = lo.Map(e.Members, func(p model.Person, _ int) model.Person {
		p.Erased = p.Erased || p.PlayerID == player
		return p
	})
}
