// Package pictures holds the use cases about clubs' logos and people's photographs.
package pictures

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/picture"
)

type Pictures struct{ env txn.Env }

func New(env txn.Env) Pictures { return Pictures{env} }

// Get shows a picture to whoever has its id, unless it is the logo of a club that they may not see.
func (p Pictures) Get(ctx context.Context, id model.ID) (model.Picture, error) {
	return txn.Read(ctx, p.env, func(tx *txn.Tx) (model.Picture, error) {
		found, err := tx.Pictures().Get(id)
		if err == nil && found.ClubID != "" {
			_, err = access.ByID(tx, found.ClubID, access.Anybody)
		}
		return found, txn.Missing(err, "error.no_picture")
	})
}

// prepare counts an upload against the caller's limit, and then works on it outside any transaction.
func (p Pictures) prepare(ctx context.Context, file []byte, shrink func(context.Context, []byte) (picture.Image, error)) (model.Picture, error) {
	caller := txn.CallerOf(ctx)
	if err := caller.NeedAccount(); err != nil {
		return model.Picture{}, err
	}
	limit := access.Limit{Name: "picture by " + string(caller.Account.ID), Most: 30, Window: time.Hour}
	if err := txn.Background(ctx, p.env, func(tx *txn.Tx) error { return access.Throttle(tx, limit) }); err != nil {
		return model.Picture{}, err
	}
	small, err := shrink(ctx, file)
	return model.Picture{ID: model.NewID(), MediaType: small.MediaType, Data: small.Data}, err
}

// SetLogo is for the club's owner.
func (p Pictures) SetLogo(ctx context.Context, slug string, file []byte) (access.Club, error) {
	club, err := txn.Read(ctx, p.env, func(tx *txn.Tx) (access.Club, error) { return access.BySlug(tx, slug, model.Owner) })
	if err != nil {
		return club, err
	}
	logo, err := p.prepare(ctx, file, picture.Logo)
	if err != nil {
		return club, err
	}
	return p.replaceLogo(ctx, slug, logo)
}

// RemoveLogo is for the club's owner.
func (p Pictures) RemoveLogo(ctx context.Context, slug string) error {
	_, err := p.replaceLogo(ctx, slug, model.Picture{})
	return err
}

func (p Pictures) replaceLogo(ctx context.Context, slug string, logo model.Picture) (access.Club, error) {
	return access.WriteLocked(ctx, p.env, slug, model.Owner, func(tx *txn.Tx, club access.Club) (access.Club, error) {
		logo.ClubID = club.ID
		if err := tx.Pictures().Replace(club.LogoID, logo); err != nil {
			return club, err
		}
		club.LogoID = logo.ID
		if err := tx.Clubs().Update(club.Club); err != nil {
			return club, err
		}
		return club, tx.Record(txn.Change{Action: "club-changed", Club: club.ID})
	})
}

// SetOwn gives the caller a picture.
func (p Pictures) SetOwn(ctx context.Context, file []byte) (model.Account, error) {
	portrait, err := p.prepare(ctx, file, picture.Portrait)
	if err != nil {
		return model.Account{}, err
	}
	return p.replacePortrait(ctx, txn.CallerOf(ctx).Account.ID, portrait)
}

// Remove takes away the caller's picture or, for a site administrator, anybody's.
func (p Pictures) Remove(ctx context.Context, account model.ID) error {
	if caller := txn.CallerOf(ctx); !caller.Is(account) && !caller.Admin() {
		return caller.NeedAdmin()
	}
	_, err := p.replacePortrait(ctx, account, model.Picture{})
	return err
}

func (p Pictures) replacePortrait(ctx context.Context, id model.ID, portrait model.Picture) (model.Account, error) {
	return txn.Write(ctx, p.env, func(tx *txn.Tx) (model.Account, error) {
		account, err := tx.Accounts().Lock(id)
		if err != nil {
			return account, txn.Missing(err, "error.no_account")
		}
		portrait.AccountID = id
		if err := tx.Pictures().Replace(account.PictureID, portrait); err != nil {
			return account, err
		}
		account.PictureID = portrait.ID
		return account, tx.Accounts().Update(account)
	})
}
