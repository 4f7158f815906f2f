package access

import (
	"slices"
	"sync"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Authority is what the caller may do as an official about one match. An official who plays in the match counts as a mere
// player, provided that the opponent or another official has an account and so can confirm.
type Authority struct {
	Club Club
	// Side is the one on which the caller plays, or -1.
	Side    int
	Recused bool
	// colleagues are the club's other officials. They are read only for an official who plays.
	Colleagues []model.Membership
}

// ErrOwnMatch refuses an official a power over a match in which they play.
var ErrOwnMatch = fault.Forbidden("error.own_match")

// May reports whether the caller has the powers of an official's role over the match.
func (a Authority) May(role model.Role) bool { return !a.Recused && a.Club.May(role) }

// Need refuses a caller without them.
func (a Authority) Need(role model.Role) error {
	if err := a.Club.Need(role); err != nil || !a.Recused {
		return err
	}
	return ErrOwnMatch
}

// MayReport reports whether the caller may report the match's result. While it is being played online, the site
// judges it, and only an impartial official may.
func (a Authority) MayReport(beingPlayedOnline bool) bool {
	return a.May(model.Scorekeeper) || a.Club.Keeps(a.Side) && !beingPlayedOnline
}

// Arbitrates reports whether the caller may settle the match as a director. A director who plays in it may do so only where the
// club has no other.
func (a Authority) Arbitrates() bool {
	return a.Club.May(model.Director) && !slices.ContainsFunc(a.Colleagues, func(m model.Membership) bool { return m.Role.AtLeast(model.Director) })
}

// NeedArbiter refuses a caller who does not arbitrate.
func (a Authority) NeedArbiter() error {
	if a.Arbitrates() {
		return nil
	}
	return a.Need(model.Director)
}

// Authorities finds the caller's authority over many matches, with one query at most.
type Authorities struct {
	tx        *txn.Tx
	officials func() ([]model.Membership, error)
}

// NewAuthorities begins such a search among the matches of some clubs.
func NewAuthorities(tx *txn.Tx, clubs ...model.ID) Authorities {
	return Authorities{tx, sync.OnceValues(func() ([]model.Membership, error) { return tx.Memberships().Officials(clubs...) })}
}

// Over is the caller's authority over a match of the club between those sides.
func (all Authorities) Over(club Club, sides model.Sides) (Authority, error) {
	caller := all.tx.Caller
	a := Authority{Club: club, Side: sides.OfAccount(caller.Account.ID)}
	if a.Side < 0 || !club.May(model.Scorekeeper) {
		return a, nil
	}
	officials, err := all.officials()
	// An opponent or a partner who is a director is no more impartial than the caller.
	a.Colleagues = lo.Filter(officials, func(m model.Membership, _ int) bool {
		return m.ClubID == club.ID && sides.OfAccount(m.AccountID) < 0
	})
	a.Recused = len(sides[1-a.Side].Accounts()) > 0 || len(a.Colleagues) > 0
	return a, err
}
