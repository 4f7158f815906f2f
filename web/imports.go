package web

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/competitions"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/web/internal/page"
)

type importPages struct{ imports imports.Imports }

func importRoutes(rt router, env step.Env) {
	h := importPages{imports.New(env)}
	type importing = func(*request, page.Importing) error
	register := func(path string, find func(importing) handler) {
		show := find(func(r *request, to page.Importing) error {
			return r.show(page.Import(to, r.form.Or("variant", r.QueryParam("variant"))))
		})
		rt.page(path, show)
		// Only a director's upload is read at all.
		rt.post(path, find(func(r *request, _ page.Importing) error { return r.readUpload(spreadsheet.MaxBytes) }), show, find(h.submit))
	}
	for below, kind := range map[string]store.ImportKind{"": store.ResultsImport, "/ratings": store.RatingsImport, "/players": store.PlayersImport} {
		register("/clubs/:slug/import"+below, func(next importing) handler {
			return inClub(clubs.New(env), store.Director, func(r *request, club step.Access) error { return next(r, page.Importing{Club: club, Kind: kind}) })
		})
	}
	register("/tournaments/:id/import", func(next importing) handler {
		return inTournament(competitions.New(env), store.Director, func(r *request, t competitions.Summary) error {
			return next(r, page.Importing{Club: t.Access, Kind: store.EntriesImport, Tournament: t.Tournament})
		})
	})
	rt.page("/imports/:id", h.with(func(r *request, made imports.Stored, club step.Access) error {
		return r.show(page.Imported(club, made))
	}))
	rt.form("/imports/:id/undo", h.with(func(r *request, made imports.Stored, club step.Access) error {
		return r.show(page.ConfirmUndoImport(club, made, r.form))
	}), h.with(func(r *request, made imports.Stored, club step.Access) error {
		return r.doneUnless(h.imports.Undo(r.ctx(), made.ID), page.ClubPath(club.Slug, "data"), "notice.import_undone")
	}))
}

func (h importPages) with(next func(*request, imports.Stored, step.Access) error) handler {
	return func(r *request) error {
		made, club, err := h.imports.Get(r.ctx(), r.id())
		if err != nil {
			return err
		}
		return next(r, made, club)
	}
}

// submit stores only what has been previewed: another file, or other settings, are previewed first.
func (h importPages) submit(r *request, to page.Importing) error {
	u := imports.Upload{
		Kind: to.Kind, File: r.upload, Variant: engine.Variant(r.form.Get("variant")), TournamentID: to.Tournament.ID,
		Hints: spreadsheet.Hints{
			Sheet: strings.TrimSpace(r.form.Get("sheet")), DateOrder: spreadsheet.DateOrder(r.form.Get("date_order")),
			Length: numberOrZero(r.form.Get("length")), RepeatDates: r.form.Has("repeat_dates"),
		},
	}
	to.Seen = fmt.Sprintf("%x %s %v", sha256.Sum256(u.File), u.Variant, u.Hints)
	if u.Preview = r.form.Get("seen") != to.Seen; !u.Preview {
		u.SkipBadRows, u.SkipOverlap = r.form.Has("skip_bad_rows"), r.form.Has("skip_overlap")
	}
	show := r.progress()
	u.Progress = func(p imports.Progress) { show(p, float64(p.Done)/float64(p.Total)) }
	report, err := h.imports.Import(r.ctx(), to.Club.Slug, u)
	if err != nil {
		return err
	}
	if to.Report = &report; u.Preview {
		return r.show(page.Import(to, r.form))
	}
	return r.goTo("/imports/" + string(report.ID))
}
