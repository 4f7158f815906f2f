package clubs

import (
	"cmp"
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Belonging is one of the caller's clubs.
type Belonging struct {
	model.Club
	Role model.Role
	// Player is the caller in the club's roster.
	Player Player
}

// Mine lists the clubs that the caller belongs to.
func (c Clubs) Mine(ctx context.Context) ([]Belonging, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]Belonging, error) {
		roles, ids, err := access.CallersClubs(tx)
		if err != nil {
			return nil, err
		}
		clubs, err := tx.Clubs().ByIDs(ids)
		if err != nil {
			return nil, err
		}
		rows, err := tx.Players().InEveryClub(tx.Caller.Account.ID)
		if err != nil {
			return nil, err
		}
		players, err := withRatings(tx, rows)
		own := map[model.ID]Player{}
		for _, p := range players {
			own[p.ClubID] = p
		}
		mine := make([]Belonging, len(ids))
		for i, id := range ids {
			mine[i] = Belonging{Club: clubs[id], Role: roles[id], Player: own[id]}
		}
		return mine, err
	})
}

// Members lists a club's members and their roles, for its members.
func (c Clubs) Members(ctx context.Context, slug string, page model.Page) ([]model.Membership, error) {
	return access.Read(ctx, c.env, slug, model.Member, func(tx *txn.Tx, club access.Club) ([]model.Membership, error) {
		return tx.Memberships().OfClub(club.ID, page)
	})
}

// MemberNick shows a member the nickname of another. It is empty for an account that is no member.
func (c Clubs) MemberNick(ctx context.Context, slug string, id model.ID) (string, error) {
	return access.Read(ctx, c.env, slug, model.Member, func(tx *txn.Tx, club access.Club) (string, error) {
		if role, err := tx.Memberships().Role(club.ID, id); role == "" {
			return "", err
		}
		account, err := tx.Accounts().Get(id)
		return account.Nick, err
	})
}

// SetRole is for the club's owner. A club always keeps an owner.
func (c Clubs) SetRole(ctx context.Context, slug string, account model.ID, role model.Role) error {
	return txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		club, err := access.Lock(tx, slug, model.Owner)
		if err != nil {
			return err
		}
		if !slices.Contains(model.Roles(), role) {
			return fault.OneOf("role", model.Roles()...)
		}
		if err := checkChange(tx, club.ID, account, role); err != nil {
			return err
		}
		if err := tx.Memberships().Put(model.Membership{ClubID: club.ID, AccountID: account, Role: role, CreatedAt: tx.Now()}); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "role-changed", Club: club.ID, Subject: account, Details: model.Details{Value: string(role)}})
	})
}

// RemoveMember lets a member leave, or an owner remove one. The roster keeps the
// player and their results.
func (c Clubs) RemoveMember(ctx context.Context, slug string, account model.ID) error {
	return txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		needed := model.Owner
		if tx.Caller.Is(account) {
			needed = model.Member
		}
		club, err := access.Lock(tx, slug, needed)
		if err != nil {
			return err
		}
		if err := checkChange(tx, club.ID, account, ""); err != nil {
			return err
		}
		if err := tx.Memberships().Delete(club.ID, account); err != nil {
			return err
		}
		if err := tx.Applications().Delete(club.ID, account); err != nil {
			return err
		}
		if err := shutOut(tx, club.Club); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "member-left", Club: club.ID, Subject: account})
	})
}

func checkChange(tx *txn.Tx, club, account model.ID, to model.Role) error {
	from, err := tx.Memberships().Role(club, account)
	switch {
	case from == "":
		return cmp.Or[error](err, fault.NotFound("error.no_member"))
	case from != model.Owner || to == model.Owner:
		return nil
	}
	if owners, err := tx.Memberships().CountOwners(club); owners < 2 {
		return cmp.Or[error](err, fault.Conflict("error.last_owner"))
	}
	return nil
}
