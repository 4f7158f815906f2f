package tournaments

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Tie is a meeting of two teams, as the caller may see it.
type Tie struct {
	view.Match
	Access access.Club
	// Boards are in order, with any deciding match last. There are none until both teams are known.
	Boards []view.Match
	Teams  [2]TieTeam
}

// TieTeam is one side of a tie. It is zero while its team is not known.
type TieTeam struct {
	model.Entry
	HandedIn bool
	// LineUp is as [conduct.Boards.LineUp] has it. It is nil for a caller who may see only the boards.
	LineUp    []model.ID
	MayChange bool
}

var errNoTie = fault.NotFound("error.no_team_tie")

// Tie shows a tie to anybody.
func (c Tournaments) Tie(ctx context.Context, id model.ID) (Tie, error) {
	f, err := txn.Read(ctx, c.env, func(tx *txn.Tx) (model.Fixture, error) { return tx.Fixtures().Get(id) })
	if err != nil {
		return Tie{}, txn.Missing(err, "error.no_team_tie")
	}
	w, err := c.Whole(ctx, f.TournamentID, access.Anybody)
	m, found := lo.Find(w.Matches, func(m view.Match) bool { return m.ID == id && m.IsTie() })
	if err != nil || !found {
		return Tie{}, cmp.Or(err, error(errNoTie))
	}
	return w.Tie(ctx, m), nil
}

// Ties are none unless the tournament is one of teams.
func (w Whole) Ties() []view.Match { return lo.Ternary(w.Plan.Side == model.Teams, w.Matches, nil) }

// Tie shows one of the tournament's ties.
func (w Whole) Tie(ctx context.Context, m view.Match) Tie {
	tie, caller := Tie{Match: m, Access: w.Access, Boards: w.BoardsOf(m)}, txn.CallerOf(ctx).Account.ID
	for side, id := range m.Fixture.EntryIDs() {
		e, unknown := w.Entry(id)
		if unknown != nil {
			continue
		}
		team := &tie.Teams[side]
		team.Entry, team.HandedIn = e, m.Fixture.LineUps[side] != ""
		team.MayChange = w.State != model.Cancelled && mayLineUp(w.Access, caller, *m.Fixture, m.Who(), side) == nil
		if team.MayChange || e.HasAccount(caller) {
			team.LineUp = w.state.Boards().LineUp(*m.Fixture, side)
		}
	}
	return tie
}

// BoardsOf are those of a tie, and none for any other match.
func (w Whole) BoardsOf(tie view.Match) []view.Match {
	if !tie.IsTie() {
		return nil
	}
	from, _ := slices.BinarySearchFunc(w.Boards, tie.Fixture, func(m view.Match, f *model.Fixture) int {
		return cmp.Or(m.Fixture.Stage-f.Stage, m.Fixture.Number-model.BoardNumber(*f, 1))
	})
	return w.Boards[from:][:len(w.state.Boards().Of(*tie.Fixture))]
}

// mayLineUp lets a captain set their line-up until the tie is over, and a director at any time. A director who is in the
// other squad is an opponent like any other.
func mayLineUp(club access.Club, caller model.ID, tie model.Fixture, teams model.Sides, side int) error {
	switch {
	case caller != "" && teams[side].AccountID == caller && tie.Outcome == tournament.Undecided:
		return nil
	case club.May(model.Director) && teams[1-side].HasAccount(caller):
		return access.ErrOwnMatch
	case club.May(model.Director):
		return nil
	case caller != "" && teams[side].AccountID == caller:
		return fault.Conflict("error.match_over")
	case caller == "":
		return txn.ErrGuest
	}
	return fault.Forbidden("error.not_captain")
}

// LineUp is a team's players by board. An empty id, or too short a list, leaves a board empty.
type LineUp struct {
	TeamID  model.ID
	Players []model.ID
	// DeciderID plays any deciding match. If it is empty, the first board's player does.
	DeciderID model.ID
}

// HandIn is for the team's captain or a director. The other side sees it once both have handed theirs in, or a board is called.
func (c Tournaments) HandIn(ctx context.Context, tie model.ID, l LineUp) (Tie, error) {
	err := txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		return atMatch(tx, tie, access.Anybody, func(t lockedTournament, f *model.Fixture) error {
			side := slices.IndexFunc(f.Slots[:], func(s tournament.Slot) bool {
				e, unknown := t.Entry(model.ID(s.Entry))
				return unknown == nil && e.TeamID == l.TeamID
			})
			if !f.IsTie() || side < 0 {
				return cmp.Or(tx.Caller.NeedAccount(), error(lo.Ternary(f.IsTie(), fault.NotFound("error.no_team"), errNoTie)))
			}
			if err := mayLineUp(t.club, tx.Caller.Account.ID, *f, t.Sides(*f), side); err != nil {
				return err
			}
			return t.Boards().HandIn(f, side, l.Players, l.DeciderID)
		})
	})
	if err != nil {
		return Tie{}, err
	}
	return c.Tie(ctx, tie)
}

// TeamsToEnter are those of the club that are not in the field, and that the caller may enter.
func (w Whole) TeamsToEnter() []model.Team {
	return lo.Filter(w.teams, func(t model.Team, _ int) bool {
		who, empty := t.Entrant()
		own := w.state.EntryOf(who)
		return empty == nil && w.Access.MaySpeakFor(who, model.Director) && (own == nil || w.State == model.Running && own.Lot == 0)
	})
}
