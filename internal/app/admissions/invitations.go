package admissions

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

const invitationLasts = 30 * 24 * time.Hour

// Invite lets a director make a link that admits anybody who holds it. With a player it works
// once, gives its holder that row, and replaces the row's earlier link.
func (a Admissions) Invite(ctx context.Context, slug string, player model.ID) (model.Invitation, error) {
	return access.WriteLocked(ctx, a.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (i model.Invitation, err error) {
		if player == "" {
			err = access.NeedRoom(tx, club.ID, model.InvitationQuota, 1)
		} else if err = unclaimed(tx, club.ID, player); err == nil {
			err = tx.Invitations().DeleteFor(player)
		}
		if err != nil {
			return i, err
		}
		now := tx.Now()
		i = model.Invitation{ID: model.NewID(), ClubID: club.ID, PlayerID: player, Secret: model.NewKey(), CreatedAt: now, ExpiresAt: model.At(now.Add(invitationLasts))}
		if err := tx.Invitations().Create(i); err != nil {
			return i, err
		}
		if err := tx.Record(txn.Change{Action: "invitation-made", Club: club.ID, Subject: i.ID}); err != nil {
			return i, err
		}
		return tx.Invitations().BySecret(i.Secret, now)
	})
}

// Invitations lists for a director those that still work, the newest first.
func (a Admissions) Invitations(ctx context.Context, slug string, page model.Page) ([]model.Invitation, error) {
	return access.Read(ctx, a.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]model.Invitation, error) {
		return tx.Invitations().OfClub(club.ID, tx.Now(), page)
	})
}

// InvitationsFor shows a director one player's personal links.
func (a Admissions) InvitationsFor(ctx context.Context, player model.ID) ([]model.Invitation, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) ([]model.Invitation, error) {
		if _, _, err := access.Player(tx, player, model.Director); err != nil {
			return nil, err
		}
		return tx.Invitations().For(player, tx.Now())
	})
}

// Revoke lets a director stop a link from working.
func (a Admissions) Revoke(ctx context.Context, slug string, id model.ID) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error {
		club, err := access.Lock(tx, slug, model.Director)
		if err != nil {
			return err
		}
		if err := tx.Invitations().Delete(club.ID, id); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "invitation-revoked", Club: club.ID, Subject: id})
	})
}

// Invited is an invitation and the club that it is to.
type Invited struct {
	model.Invitation
	Club model.Club
	// Status is set once it has been accepted.
	Status Status
}

func invited(tx *txn.Tx, secret string) (i Invited, err error) {
	if i.Invitation, err = tx.Invitations().BySecret(secret, tx.Now()); err != nil {
		return i, txn.Missing(err, "error.bad_invitation")
	}
	if i.Club, err = tx.Clubs().Get(i.ClubID); err != nil || !tx.Caller.SignedIn() {
		return i, err
	}
	if removed, err := tx.Invitations().RemovedSince(i.Invitation, tx.Caller.Account.ID); removed || err != nil {
		return Invited{}, cmp.Or[error](err, fault.NotFound("error.bad_invitation"))
	}
	return i, nil
}

// Check shows an invitation to whoever holds it, without using it up.
func (a Admissions) Check(ctx context.Context, secret string) (Invited, error) {
	return txn.Read(ctx, a.env, func(tx *txn.Tx) (Invited, error) { return invited(tx, secret) })
}

// Accept makes the caller a member. If they and the invitation's player are both rated, have met
// or have shared a tournament, that row is left as a claim for a director to settle.
func (a Admissions) Accept(ctx context.Context, secret string) (Invited, error) {
	return txn.Write(ctx, a.env, func(tx *txn.Tx) (Invited, error) {
		i, err := invited(tx, secret)
		if err := cmp.Or(tx.Caller.NeedAccount(), err); err != nil {
			return i, err
		}
		wish := model.Application{ClubID: i.ClubID, AccountID: tx.Caller.Account.ID, PlayerID: i.PlayerID}
		if err = grantUnseen(tx, wish); errors.Is(err, roster.ErrShared) || errors.Is(err, errTwoHistories) {
			if err = file(tx, wish); err == nil {
				err = tx.Invitations().DeleteFor(i.PlayerID)
			}
		}
		if err != nil {
			return i, err
		}
		i.Status, err = status(tx, i.ClubID)
		return i, err
	})
}
