// Package chouettes holds the use cases of a money session among several players: keeping its sheet, and settling it.
package chouettes

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

type Chouettes struct{ env txn.Env }

func New(env txn.Env) Chouettes { return Chouettes{env} }

// Chouette is a chouette as one caller may see and use it.
type Chouette struct {
	model.Chouette
	Play   model.ChouettePlay
	Access access.Club
	// Own is the caller's seat, or -1.
	Own int
	// May is empty in lists.
	May Powers
}

// Powers are what a caller may do with a chouette now.
type Powers struct {
	// Keep is for changing the sheet, and ending play.
	Keep bool
	// Confirm accepts the caller's own loss, and Uphold everybody's.
	Confirm, Uphold bool
	Reopen, Discard bool
}

// Topics are those to follow for changes to the chouette.
func (c Chouette) Topics() []live.Topic { return []live.Topic{live.Door(c.ClubID), live.Sheet(c.ID)} }

// Awaits reports whether the chouette waits for the caller to confirm a loss.
func (c Chouette) Awaits() bool {
	return c.State == model.SheetReported && slices.ContainsFunc(c.Awaited(c.Play), func(s model.ChouetteSeat) bool { return s.Number == c.Own })
}

// Get shows a chouette to its players, and to those who see the ledger.
func (c Chouettes) Get(ctx context.Context, id model.ID) (Chouette, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) (Chouette, error) { return get(tx, id) })
}

func get(tx *txn.Tx, id model.ID) (Chouette, error) {
	stored, club, err := access.Find(tx, tx.Chouettes().Get, id, "error.no_chouette", access.Anybody)
	if err != nil {
		return Chouette{}, err
	}
	c, err := seen(tx, stored, club)
	if err := cmp.Or(club.NeedLedger(c.Own >= 0), err); err != nil {
		return Chouette{}, err
	}
	c.May, err = c.powers(tx)
	return c, err
}

func seen(tx *txn.Tx, stored model.Chouette, club access.Club) (Chouette, error) {
	play, err := stored.Play()
	return Chouette{Chouette: stored, Play: play, Access: club, Own: stored.SeatOfAccount(tx.Caller.Account.ID)}, err
}

// powers treat an official who plays as a mere player, except where nobody else could act.
func (c Chouette) powers(tx *txn.Tx) (may Powers, _ error) {
	var others []model.Membership
	if c.Own >= 0 && c.Access.May(model.Scorekeeper) {
		var err error
		if others, err = c.impartialOfficials(tx); err != nil {
			return may, err
		}
	}
	keeper, reported := c.Access.Keeps(c.Own), c.State == model.SheetReported
	reachable := slices.ContainsFunc(c.Awaited(c.Play), func(s model.ChouetteSeat) bool { return s.AccountID != "" })
	arbiter := c.Access.May(model.Director) && !slices.ContainsFunc(others, func(m model.Membership) bool { return m.Role.AtLeast(model.Director) })
	losing := c.Own >= 0 && c.Play.Totals()[c.Own] < 0

	may.Keep = keeper && c.State == model.SheetOpen
	may.Confirm = c.Awaits()
	may.Uphold = reported && c.Access.May(model.Scorekeeper) && (c.Own < 0 || len(others) == 0 && !reachable)
	may.Reopen = keeper && reported || arbiter && (c.State == model.SheetVoid || c.State == model.SheetSettled && !losing)
	may.Discard = may.Keep && (len(c.Play.Games) == 0 || arbiter && !losing)
	return may, nil
}

// impartialOfficials are the club's officials who have no seat.
func (c Chouette) impartialOfficials(tx *txn.Tx) ([]model.Membership, error) {
	officials, err := tx.Memberships().Officials(c.ClubID)
	return lo.Filter(officials, func(m model.Membership, _ int) bool { return c.SeatOfAccount(m.AccountID) < 0 }), err
}

// OfClub lists for a member the club's chouettes, the newest first: their own, unless they see the ledger.
func (c Chouettes) OfClub(ctx context.Context, slug string, page model.Page) ([]Chouette, error) {
	return access.Read(ctx, c.env, slug, model.Member, func(tx *txn.Tx, club access.Club) ([]Chouette, error) {
		if err := club.NeedStakes(model.Member); err != nil {
			return nil, err
		}
		return list(tx, store.ChouetteFilter{ClubID: club.ID, AccountID: lo.Ternary(club.SeesLedger(), "", tx.Caller.Account.ID)}, page)
	})
}

// Mine lists the caller's chouettes that are being played, or wait to be confirmed.
func (c Chouettes) Mine(ctx context.Context, page model.Page) ([]Chouette, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]Chouette, error) {
		if err := tx.Caller.NeedAccount(); err != nil {
			return nil, err
		}
		mine, err := list(tx, store.ChouetteFilter{AccountID: tx.Caller.Account.ID, Unfinished: true}, model.Page{})
		return model.Cut(mine, page), err
	})
}

func list(tx *txn.Tx, filter store.ChouetteFilter, page model.Page) (shown []Chouette, _ error) {
	stored, err := tx.Chouettes().List(filter, page)
	if err != nil {
		return nil, err
	}
	clubs, err := access.ByIDs(tx, lo.Map(stored, func(c model.Chouette, _ int) model.ID { return c.ClubID }))
	for i := 0; i < len(stored) && err == nil; i++ {
		if club := clubs[stored[i].ClubID]; club.SeesStakes() {
			var c Chouette
			c, err = seen(tx, stored[i], club)
			shown = append(shown, c)
		}
	}
	return shown, err
}
