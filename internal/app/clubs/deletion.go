package clubs

import (
	"context"
	"strings"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Delete lets an owner remove a club with all that is in it, for good. They confirm with its slug.
func (c Clubs) Delete(ctx context.Context, slug, confirmation string) error {
	club, err := txn.Read(ctx, c.env, func(tx *txn.Tx) (access.Club, error) { return access.BySlug(tx, slug, model.Owner) })
	if err != nil {
		return err
	}
	if !strings.EqualFold(strings.TrimSpace(confirmation), slug) {
		return fault.Invalid("confirm", "error.type_to_confirm", "Text", slug)
	}
	_, err = pools.Hold(ctx, c.env, club.ID, func(held context.Context) (none struct{}, _ error) {
		return none, txn.Do(held, c.env, func(tx *txn.Tx) error {
			if _, err := access.Lock(tx, slug, model.Owner); err != nil {
				return err
			}
			if err := pools.DeleteHeldClub(tx); err != nil {
				return err
			}
			return tx.Record(txn.Change{Action: "club-deleted", Subject: club.ID})
		})
	})
	return err
}

// ErasePlayer lets a director anonymise somebody who has no account. It cannot be undone.
func (c Clubs) ErasePlayer(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		player, _, err := access.Player(tx, id, model.Director)
		switch {
		case err != nil || player.Erased:
			return err
		case player.AccountID != "":
			return fault.Conflict("error.erase_account")
		}
		return roster.Erase(tx, player, i18n.From(ctx))
	})
}
