package clubs

import (
	"context"
	"strings"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/step"
)

// Delete lets an owner remove a club with all that is in it, for good. They confirm with its slug.
func (c Clubs) Delete(ctx context.Context, slug, confirmation string) error {
	club, err := step.Read(ctx, c.env, func(tx *step.Tx) (step.Access, error) { return tx.Club(slug, model.Owner) })
	if err != nil {
		return err
	}
	if !strings.EqualFold(strings.TrimSpace(confirmation), slug) {
		return fault.Invalid("confirm", "error.type_to_confirm", "Text", slug)
	}
	_, err = step.Hold(ctx, c.env, club.ID, func(held context.Context) (none struct{}, _ error) {
		return none, step.Do(held, c.env, func(tx *step.Tx) error {
			if _, err := tx.LockClub(slug, model.Owner); err != nil {
				return err
			}
			if err := tx.DeleteClub(); err != nil {
				return err
			}
			return tx.Record(step.Change{Action: "club-deleted", Subject: club.ID})
		})
	})
	return err
}

// ErasePlayer lets a director anonymise somebody who has no account. It cannot be undone.
func (c Clubs) ErasePlayer(ctx context.Context, id model.ID) error {
	return step.Do(ctx, c.env, func(tx *step.Tx) error {
		player, _, err := tx.Player(id, model.Director)
		switch {
		case err != nil || player.Erased:
			return err
		case player.AccountID != "":
			return fault.Conflict("error.erase_account")
		}
		return tx.Erase(player, i18n.From(ctx))
	})
}
