package roster

import (
	"errors"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Found creates a club, with the caller as its owner and first player. Settle changes its usual settings.
func Found(tx *txn.Tx, slug string, settle func(*model.Club) error) (model.Club, error) {
	club := model.DefaultClub()
	founder, err := access.OwnAccount(tx)
	if err != nil {
		return club, err
	}
	if err := access.NeedRoom(tx, founder.ID, model.ClubQuota, 1); err != nil {
		return club, err
	}
	club.ID, club.Slug, club.FounderID, club.CreatedAt = model.NewID(), slug, founder.ID, tx.Now()
	var badSlug error
	if !model.ValidSlug(slug) {
		badSlug = fault.Invalid("slug", "error.bad_slug")
	}
	if err := fault.Join(badSlug, settle(&club)); err != nil {
		return club, err
	}
	if err := tx.Clubs().Create(club); errors.Is(err, store.ErrDuplicate) || slug == model.OpenClub {
		return club, fault.Conflict("error.slug_taken").At("slug")
	} else if err != nil {
		return club, err
	}
	if err := tx.Record(txn.Change{Action: "club-created", Club: club.ID}); err != nil {
		return club, err
	}
	_, err = Enrol(tx, club.ID, tx.Caller.Account, model.Owner)
	return club, err
}
