// Package imports serves the pages that import tables, and every export.
package imports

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
	"github.com/zaryclub/zary/web/internal/kit"
)

// dataRoutes are a club's page for moving in and out, and every download of a table.
func dataRoutes(rt kit.Router, env txn.Env) {
	c, e := clubs.New(env), exports.New(env)
	rt.Page("/clubs/:slug/data", kit.InClub(c, model.Director, func(r *kit.Request, club access.Club) error {
		made, err := kit.PagedBy(r, 10, func(p model.Page) ([]imports.Stored, error) { return imports.New(env).List(r.Ctx(), club.Slug, p) })
		if err != nil {
			return err
		}
		return r.Show(dataPage(club, made))
	}))

	download := func(path string, export func(*kit.Request, spreadsheet.Format) (spreadsheet.File, error)) {
		rt.Page(path, func(r *kit.Request) error {
			file, err := export(r, spreadsheet.Format(cmp.Or(r.QueryParam("format"), string(spreadsheet.XLSX))))
			if err != nil {
				return err
			}
			r.Response().Header().Set("Content-Disposition", transport.Attachment(file.Name))
			r.Response().Header().Set("Cache-Control", "private, no-store")
			return r.Send(file.Type, file.Content)
		})
	}
	table := func(r *kit.Request) string { return cmp.Or(r.QueryParam("table"), exports.Everything) }
	download("/clubs/:slug/export", func(r *kit.Request, format spreadsheet.Format) (spreadsheet.File, error) {
		only := exports.Selection{Variant: engine.Variant(r.QueryParam("variant")), From: r.QueryParam("from"), To: r.QueryParam("to")}
		return e.Club(r.Ctx(), r.Slug(), table(r), only, format)
	})
	download("/federations/:slug/export", func(r *kit.Request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Federation(r.Ctx(), r.Slug(), table(r), exports.Selection{Variant: engine.Variant(r.QueryParam("variant")), To: r.QueryParam("to")}, format)
	})
	download("/tournaments/:id/export", func(r *kit.Request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Tournament(r.Ctx(), r.ID(), table(r), format)
	})
	download("/seasons/:id/export", func(r *kit.Request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Season(r.Ctx(), r.ID(), format)
	})
	download("/players/:id/statement/export", func(r *kit.Request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Statement(r.Ctx(), r.ID(), format)
	})
	download("/account/export", func(r *kit.Request, format spreadsheet.Format) (spreadsheet.File, error) {
		return e.Own(r.Ctx(), format)
	})
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	dataRoutes(rt, env)
	importRoutes(rt, env)
}
