package tournaments

import (
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// EntryRef names an entry of a tournament.
type EntryRef struct{ Tournament, Entry model.ID }

// who says which role may change an entry, and whether its player may too.
type who struct {
	role     model.Role
	inPerson bool
}

// changeEntry returns the player's live entry as it then stands, or the last if none is left.
func (c Tournaments) changeEntry(ctx context.Context, ref EntryRef, may who, change func(lockedTournament, *model.Entry) error) (model.Entry, error) {
	var entry model.Entry
	return conducted(ctx, c, ref.Tournament, access.Anybody, func(t lockedTournament) error {
		e, err := t.Entry(ref.Entry)
		if err == nil && (!may.inPerson || !t.club.MayActFor(e.AccountID, may.role)) {
			err = t.club.Need(may.role)
		}
		if err != nil {
			return err
		}
		entry = *e
		return change(t, e)
	}, func(t lockedTournament) (model.Entry, error) {
		model.Patch(&entry, t.LiveEntry(entry.PlayerID))
		return entry, nil
	})
}

// Withdraw is for the player in person or a director. Before the draw it takes the entry
// off the list; afterwards its remaining matches are walkovers. One that has started is
// conceded, unless a director says that play had not begun.
func (c Tournaments) Withdraw(ctx context.Context, ref EntryRef, notBegun bool) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{model.Director, !notBegun}, func(t lockedTournament, e *model.Entry) error {
		was := *e
		if err := t.Withdraw(e, notBegun); err != nil || was.Withdrawn() {
			return err
		}
		return t.TellWithdrawn(was)
	})
}

// Reinstate lets a director take a withdrawal back.
func (c Tournaments) Reinstate(ctx context.Context, ref EntryRef, dependents tournament.Dependents) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{role: model.Director}, func(t lockedTournament, e *model.Entry) error {
		if dependents != tournament.Refuse && dependents != tournament.Replay {
			return fault.OneOf("dependents", tournament.Replay)
		}
		return t.Entrants().Reinstate(e, dependents)
	})
}

// Rebuy lets a director give a loser of the first round a new entry, which it returns.
func (c Tournaments) Rebuy(ctx context.Context, ref EntryRef) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{role: model.Director}, func(t lockedTournament, e *model.Entry) error { return t.Entrants().Rebuy(e) })
}

// SetSidePools lets the player in person or a director choose the entry's side pools, until its first match.
func (c Tournaments) SetSidePools(ctx context.Context, ref EntryRef, names []string) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{model.Director, true}, func(t lockedTournament, e *model.Entry) error {
		if err := t.club.NeedStakes(access.Anybody); err != nil {
			return err
		}
		return t.Entrants().SetSidePools(e, names)
	})
}

// CheckIn lets a scorekeeper say whether a player has come.
func (c Tournaments) CheckIn(ctx context.Context, ref EntryRef, present bool) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{role: model.Scorekeeper}, func(t lockedTournament, e *model.Entry) error { return t.Entrants().CheckIn(e, present) })
}

// SitOut lets the player in person or a director name the coming rounds of a Swiss that the entry will miss.
func (c Tournaments) SitOut(ctx context.Context, ref EntryRef, rounds []int) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{model.Director, true}, func(t lockedTournament, e *model.Entry) error {
		if e.Withdrawn() {
			return fault.Conflict("error.withdrew_before", "Name", e.Name)
		}
		return t.Swiss().SitOut(e, rounds)
	})
}

// TakeLastChance lets the player in person or a scorekeeper put a name down for the last
// chance, or take it off. A director may put down anybody who is out.
func (c Tournaments) TakeLastChance(ctx context.Context, ref EntryRef, taken bool) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{model.Scorekeeper, true}, func(t lockedTournament, e *model.Entry) error {
		return t.LastChance().Take(e, taken, t.club.May(model.Director))
	})
}

// KeepApart lets a director put an entry into a named set before the draw, or with no name into none.
func (c Tournaments) KeepApart(ctx context.Context, ref EntryRef, set string) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{role: model.Director}, func(t lockedTournament, e *model.Entry) error { return t.Drawing().KeepApart(e, set) })
}
