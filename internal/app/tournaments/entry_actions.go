package tournaments

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// EntryRef names an entry of a tournament.
type EntryRef struct{ Tournament, Entry model.ID }

// who says which role may change an entry, and whether its player may too: either of a pair, or a team's captain.
type who struct {
	role     model.Role
	inPerson bool
}

// changeEntry returns the player's live entry as it then stands, or the last if none is left.
func (c Tournaments) changeEntry(ctx context.Context, ref EntryRef, may who, change func(lockedTournament, *model.Entry) error) (model.Entry, error) {
	var entry model.Entry
	return conducted(ctx, c, ref.Tournament, access.Anybody, func(t lockedTournament) error {
		e, err := t.Entry(ref.Entry)
		if err == nil && (!may.inPerson || !t.club.MaySpeakFor(e.Entrant, may.role)) {
			err = t.club.Need(may.role)
		}
		if err != nil {
			return err
		}
		entry = *e
		return change(t, e)
	}, func(t lockedTournament) (model.Entry, error) {
		if e, gone := t.Entry(entry.ID); gone == nil {
			entry = *cmp.Or(t.EntryOf(e.Entrant), e)
		}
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

// SetMembers lets a director replace a partner of a pair until its first match starts, or add to the end of a team's squad.
// A nil title keeps the pair's.
func (c Tournaments) SetMembers(ctx context.Context, ref EntryRef, members []roster.Who, title *string) (model.Entry, error) {
	return c.changeEntry(ctx, ref, who{role: model.Director}, func(t lockedTournament, e *model.Entry) error {
		// Those who stay are not looked up again, since one of a squad may have been erased.
		kept := 0
		for kept < min(len(members), len(e.Members)) && lo.FromPtr(members[kept].PlayerID) == e.Members[kept].PlayerID {
			kept++
		}
		people, err := roster.People(t.tx, t.club, members[kept:])
		if people = slices.Concat(e.Members[:kept], people); err != nil || len(people) == 0 {
			return cmp.Or(err, error(model.ErrSquadSize))
		}
		now := e.Of(people...)
		if e.Kind() == model.Pairs && len(people) != 2 {
			return errTwoInAPair
		} else if e.Kind() == model.Pairs {
			now, err = model.NewPair(people[0], people[1], *cmp.Or(title, &e.Title))
		}
		if err != nil {
			return err
		}
		return t.setMembers(e, now)
	})
}

var errTwoInAPair = fault.Invalid("player_ids", "error.two_in_a_pair")

// setMembers holds those who come in to the conditions of entry, and tells all three of a partner who is replaced.
func (t lockedTournament) setMembers(e *model.Entry, now model.Entrant) error {
	gone, come := lo.Difference(e.PlayerIDs(), now.PlayerIDs())
	newcomers := lo.Filter(now.People(), func(p model.Person, _ int) bool { return slices.Contains(come, p.PlayerID) })
	err := view.Admit(t.tx.Tx, t.Tournament.Tournament, t.club.Club, t.Now, newcomers...)
	if err := cmp.Or(err, t.Entrants().SetMembers(e, now)); err != nil {
		return err
	}
	if err := endRequests(t.tx, t.Tournament.Tournament, now); err != nil {
		return err
	}
	if len(gone) == 0 {
		return nil
	}
	for i, p := range now.Members {
		if !t.tx.Caller.Is(p.AccountID) {
			if err := tellPartner(t.tx, t.Tournament.Tournament, model.PartnerAccepted, now.Members[1-i].PlayerID, p); err != nil {
				return err
			}
		}
	}
	facts := model.Facts{Tournament: t.ID, Actor: t.tx.Caller.Account.ID, Players: []model.ID{now.PlayerID}, Partners: model.Opponents{now.Members[1].PlayerID}}
	return outbox.SendToEach(t.tx, t.ClubID, model.Withdrawn, facts, gone)
}

// PairOf is the two players of a pair by their ids.
func PairOf(players []model.ID, title string) (Entrant, error) {
	if len(players) != 2 {
		return Entrant{}, errTwoInAPair
	}
	return Entrant{PlayerID: &players[0], Partner: &Entrant{PlayerID: &players[1]}, Title: title}, nil
}
