package online

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Rematch lets a player of a finished match offer another on the same terms, outside any tournament.
// If one is on offer already, it gives that.
func (o Online) Rematch(ctx context.Context, id model.ID, address string) (rematch MatchView, isNew bool, err error) {
	rematch, err = txn.Write(ctx, o.env, func(tx *txn.Tx) (MatchView, error) {
		old, err := find(tx, tx.Online().Lock, id)
		switch _, holds := old.Seat(); {
		case err != nil:
			return old, err
		case !holds:
			return old, tx.Caller.Refuse("error.not_your_seat")
		case old.State != model.OnlineFinished:
			return old, fault.Conflict("error.action_not_now")
		}
		if offered, err := get(tx, old.RematchID); err == nil && offered.State.Live() {
			return offered, nil
		}
		club, err := access.ByID(tx, old.ClubID, access.Anybody)
		if err == nil && club.Slug != model.OpenClub {
			err = needMembers(tx, club, old)
		}
		if err == nil && old.Start != nil {
			err = access.NeedFairPlay(tx, old.Start.Position())
		}
		if err := cmp.Or(err, checkLimits(tx, address)); err != nil {
			return old, err
		}
		m := matches.NewOnline(tx, model.NewID(), old.ClubID, termsOf(old.OnlineMatch))
		m.FirstID, m.SecondID, m.Pace, m.OneDevice, m.Since = old.FirstID, old.SecondID, old.Pace, old.OneDevice, m.CreatedAt
		if m.Level, m.Start = old.Level, old.Start; m.Level > 0 {
			m.SecondReadyAt = m.CreatedAt
		}
		if old.RematchID = m.ID; !club.StakesOff {
			m.Stake = old.Stake
		}
		if err := matches.SaveOnline(tx, &m); err != nil {
			return old, err
		}
		if err := matches.SaveOnline(tx, &old.OnlineMatch); err != nil {
			return old, err
		}
		isNew = true
		return get(tx, m.ID)
	})
	return rematch, isNew, err
}

// needMembers refuses unless both who played a match still belong to its club.
func needMembers(tx *txn.Tx, club access.Club, m MatchView) error {
	if err := club.Need(model.Member); err != nil {
		return err
	}
	for _, sitter := range m.SeatHolders() {
		if role, err := tx.Memberships().Role(club.ID, sitter.AccountID); role == "" && !tx.Caller.Is(sitter.AccountID) {
			return cmp.Or[error](err, fault.Invalid("", "error.not_in_roster"))
		}
	}
	return nil
}
