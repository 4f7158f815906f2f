package api

import (
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/app/pictures"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/picture"
)

func pictureRoutes(r router, env txn.Env) {
	const what = "The body is a JPEG, PNG, GIF or WebP file of up to 12 MiB and 25 megapixels. Only a small copy is kept."
	p := pictures.New(env)
	file := r.takesFile(picture.MaxBytes)

	type logo struct {
		Slug    string `path:"slug"`
		RawBody []byte
	}
	answer(r, operation{id: "set-logo", route: "PUT /clubs/{slug}/logo", summary: "Give a club a logo", notes: forOwners + " " + what, adjust: file},
		func(ctx context.Context, in *logo) (wire.Club, error) {
			return as(wire.AccessOf)(p.SetLogo(ctx, in.Slug, in.RawBody))
		})
	act(r, operation{id: "remove-logo", route: "DELETE /clubs/{slug}/logo", summary: "Remove a club's logo", notes: forOwners},
		func(ctx context.Context, in *inClub) error { return p.RemoveLogo(ctx, in.Slug) })

	type portrait struct{ RawBody []byte }
	answer(r, operation{id: "set-picture", route: "PUT /me/picture", summary: "Set your picture", notes: what, adjust: file},
		func(ctx context.Context, in *portrait) (wire.Account, error) {
			return as(wire.AccountOf)(p.SetOwn(ctx, in.RawBody))
		})
	act(r, operation{id: "remove-own-picture", route: "DELETE /me/picture", summary: "Remove your picture"},
		func(ctx context.Context, _ *nothing) error { return p.Remove(ctx, txn.CallerOf(ctx).Account.ID) })
	act(r, operation{id: "remove-picture", route: "DELETE /accounts/{id}/picture", summary: "Remove somebody's picture", notes: "For site administrators."},
		func(ctx context.Context, in *byID) error { return p.Remove(ctx, in.ID) })
}
