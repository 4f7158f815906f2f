package web

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/sheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/web/internal/page"
)

func importRoutes(rt router, env step.Env) {
	const path = "/clubs/:slug/import"
	directing := func(next func(*request, step.Access) error) handler {
		return inClub(clubs.New(env), store.Director, next)
	}
	show := directing(func(r *request, club step.Access) error { return r.show(page.Import(club, nil, r.form)) })
	// Only a director's upload is read at all.
	read := directing(func(r *request, _ step.Access) error { return r.readUpload(sheet.MaxBytes) })

	rt.page(path, show)
	rt.post(path, read, show, directing(func(r *request, club step.Access) error {
		upload := imports.Upload{
			File: r.upload, Variant: engine.Variant(r.form.Get("variant")),
			DateOrder: sheet.DateOrder(r.form.Get("date_order")), Preview: r.form.Has("preview"),
		}
		summary, err := imports.New(env).Results(r.ctx(), club.Slug, upload)
		switch {
		case err != nil:
			return err
		case upload.Preview:
			return r.show(page.Import(club, &summary, r.form))
		}
		return r.done(page.ClubPath(club.Slug, "leaderboard")+"?variant="+string(upload.Variant), "notice.imported", "Count", summary.Results)
	}))
}
