package web

import (
	"cmp"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/exports"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/page"
)

// dataRoutes are a club's page for moving in and out, and every download of a table.
func dataRoutes(rt router, env txn.Env) {
	c, e := clubs.New(env), exports.New(env)
	rt.page("/clubs/:slug/data", inClub(c, model.Director, func(r *request, club access.Club) error {
		made, err := pagedBy(r, 10, func(p model.Page) ([]imports.Stored, error) { return imports.New(env).List(r.ctx(), club.Slug, p) })
		if err != nil {
			return err
		}
		return r.show(page.Data(club, made))
	}))

	download := func(path string, export func(*request, spreadsheet.Format) (spreadsheet.File, error)) {
		rt.page(path, func(r *request) error {
			file, err := export(r, spreadsheet.Format(cmp.Or(r.QueryParam("format"), string(spreadsheet.XLSX))))
			if err != nil {
				return err
			}
			r.Response().Header().Set("Content-Disposition", transport.Attachment(file.Name))
			r.Response().Header().Set("Cache-Control", "private, no-store")
			return r.send(file.Type, file.Content)
		})
	}
	table := func(r *request) string { return cmp.Or(r.QueryParam("table"), exports.Everything) }
	download("/clubs/:slug/export", func(r *request, format spreadsheet.Format) (spreadsheet.File, error) {
		only := exports.Selection{Variant: engine.Variant(r.QueryParam("variant")), From: r.QueryParam("from"), To: r.QueryParam("to")}
		return e.Club(r.ctx(), r.slug(), table(r), only, format)
	})
	download("/tournaments/:id/export", func(r *request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Tournament(r.ctx(), r.id(), table(r), format)
	})
	download("/seasons/:id/export", func(r *request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Season(r.ctx(), r.id(), format)
	})
	download("/players/:id/statement/export", func(r *request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Statement(r.ctx(), r.id(), format)
	})
	download("/account/export", func(r *request, format spreadsheet.Format) (spreadsheet.File, error) { return e.Own(r.ctx(), format) })
}
