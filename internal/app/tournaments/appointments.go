package tournaments

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
)

// maxProposals is how many times one player may have on offer for a match.
const maxProposals = 20

// ownSide is the caller's side of a match, or -1.
func (t lockedTournament) ownSide(f *model.Fixture) int {
	return t.Sides(*f).OfAccount(t.tx.Caller.Account.ID)
}

// needSide refuses all but one side's player in person and those with a role.
func (t lockedTournament) needSide(f *model.Fixture, side int, role model.Role) error {
	if t.ownSide(f) == side {
		return nil
	}
	return t.club.Need(role)
}

func (t lockedTournament) time(field, text string) (model.Instant, error) {
	if text == "" {
		return model.Instant{}, fault.Invalid(field, "error.bad_time")
	}
	return model.ParseTime(field, text, t.club.Club)
}

// Propose lets a player offer a time within the match's deadline window. Offering a time
// again changes nothing, and offering one that the opponent has offered agrees on it.
func (c Tournaments) Propose(ctx context.Context, match model.ID, startsAt string) (p model.Proposal, isNew bool, err error) {
	_, err = c.changeMatch(ctx, match, access.Anybody, func(t lockedTournament, f *model.Fixture) error {
		side := t.ownSide(f)
		if side < 0 {
			return t.tx.Caller.Refuse("error.not_your_time")
		}
		own := t.Sides(*f)[side]
		at, badTime := t.time("starts_at", startsAt)
		earlier, err := t.tx.Proposals().OfFixtures(match)
		if err := cmp.Or(badTime, err); err != nil {
			return err
		}
		if i := slices.IndexFunc(earlier, func(p model.Proposal) bool { return p.StartsAt == at }); i >= 0 {
			if p = earlier[i]; p.PlayerID == own.PlayerID {
				return nil
			}
			return t.accept(f, &p)
		}
		if lo.CountBy(earlier, func(p model.Proposal) bool { return p.PlayerID == own.PlayerID && !p.StartsAt.Passed(t.Now) }) >= maxProposals {
			return fault.Conflict("error.too_many_proposals", "Limit", maxProposals)
		}
		if err := t.Appointments().Propose(f, side, at); err != nil {
			return err
		}
		p, isNew = model.Proposal{ID: model.NewID(), FixtureID: match, PlayerID: own.PlayerID, StartsAt: at, CreatedAt: t.Now}, true
		return t.tx.Proposals().Put(p)
	})
	return p, isNew, err
}

func (t lockedTournament) accept(f *model.Fixture, p *model.Proposal) error {
	if err := t.Appointments().Agree(f, p.StartsAt); err != nil {
		return err
	}
	p.AcceptedAt = cmp.Or(p.AcceptedAt, t.Now)
	return t.tx.Proposals().Put(*p)
}

// withProposal gives a change the proposal, and the side that made it.
func (c Tournaments) withProposal(ctx context.Context, match, id model.ID, change func(lockedTournament, *model.Fixture, model.Proposal, int) error) (view.Match, error) {
	return c.changeMatch(ctx, match, access.Anybody, func(t lockedTournament, f *model.Fixture) error {
		all, err := t.tx.Proposals().OfFixtures(match)
		i := slices.IndexFunc(all, func(p model.Proposal) bool { return p.ID == id })
		if i < 0 {
			return cmp.Or(err, error(fault.NotFound("error.no_proposal")))
		}
		return change(t, f, all[i], t.Sides(*f).OfPlayer(all[i].PlayerID))
	})
}

// Accept lets the opponent, or a scorekeeper on their behalf, agree to a proposed time, in place of any other.
func (c Tournaments) Accept(ctx context.Context, match, proposal model.ID) (view.Match, error) {
	return c.withProposal(ctx, match, proposal, func(t lockedTournament, f *model.Fixture, p model.Proposal, by int) error {
		if t.ownSide(f) == by {
			return fault.Forbidden("error.own_proposal")
		}
		if err := t.needSide(f, 1-by, model.Scorekeeper); err != nil {
			return err
		}
		return t.accept(f, &p)
	})
}

// Retract lets a player, or a scorekeeper, take back a proposal that has not been accepted.
func (c Tournaments) Retract(ctx context.Context, match, proposal model.ID) (view.Match, error) {
	return c.withProposal(ctx, match, proposal, func(t lockedTournament, f *model.Fixture, p model.Proposal, by int) error {
		if err := t.needSide(f, by, model.Scorekeeper); err != nil {
			return err
		}
		if !p.AcceptedAt.IsZero() {
			return fault.Conflict("error.proposal_accepted")
		}
		if err := t.tx.Proposals().Delete(p.ID); err != nil {
			return err
		}
		retracted := func(n model.Notice) bool { return n.Facts.StartsAt.Equal(p.StartsAt.Time) }
		if err := outbox.Retract(t.tx, []model.ID{match}, []model.NoticeKind{model.TimeProposed}, retracted); err != nil {
			return err
		}
		return record(t.tx, t.Tournament.Tournament, "proposal-retracted", model.Entrant{Side: t.Sides(*f)[by]})
	})
}

// Proposals lists the times offered for a match, for its players and the scorekeepers.
func (c Tournaments) Proposals(ctx context.Context, match model.ID) ([]model.Proposal, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]model.Proposal, error) {
		m, err := view.MatchByID(tx.Tx, match)
		if err != nil {
			return nil, txn.Missing(err, "error.no_match")
		}
		if _, err := access.ByID(tx, m.ClubID(), lo.Ternary(m.SideOf(tx.Caller.Account.ID) < 0, model.Scorekeeper, access.Anybody)); err != nil {
			return nil, err
		}
		return tx.Proposals().OfFixtures(match)
	})
}

// Times are a change to a match in a deadline window, read by [model.ParseTime]. Nil keeps a time.
type Times struct {
	// StartsAt is empty to take an agreed time back.
	StartsAt, Deadline *string
}

// SetTimes lets a director move a deadline, or put down a time that the players have agreed.
func (c Tournaments) SetTimes(ctx context.Context, match model.ID, times Times) (view.Match, error) {
	return c.changeMatch(ctx, match, model.Director, func(t lockedTournament, f *model.Fixture) error {
		agreed := f.StartsAt
		if times.Deadline != nil {
			if err := t.extend(f, *times.Deadline); err != nil {
				return err
			}
		}
		if times.StartsAt == nil {
			return nil
		}
		// The old time, sent back unchanged, must not undo what a new deadline has dropped.
		at, err := model.ParseTime("starts_at", *times.StartsAt, t.club.Club)
		if err != nil || at == agreed {
			return err
		}
		return t.Appointments().Agree(f, at)
	})
}

func (t lockedTournament) extend(f *model.Fixture, deadline string) error {
	at, err := t.time("deadline", deadline)
	if err != nil {
		return err
	}
	return t.Appointments().Extend(f, at)
}
