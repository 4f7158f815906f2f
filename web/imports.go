package web

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/web/internal/page"
)

type importPages struct{ imports imports.Imports }

func importRoutes(rt router, env txn.Env) {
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
	for below, kind := range map[string]model.ImportKind{"": model.ResultsImport, "/ratings": model.RatingsImport, "/players": model.PlayersImport} {
		register("/clubs/:slug/import"+below, func(next importing) handler {
			return inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error { return next(r, page.Importing{Club: club, Kind: kind}) })
		})
	}
	register("/tournaments/:id/import", func(next importing) handler {
		return inTournament(tournaments.New(env), model.Director, func(r *request, t tournaments.Summary) error {
			return next(r, page.Importing{Club: t.Access, Kind: model.EntriesImport, Tournament: t.Tournament})
		})
	})
	rt.page("/imports/:id", h.with(func(r *request, made imports.Stored, club access.Club) error {
		return r.show(page.Imported(club, made))
	}))
	rt.form("/imports/:id/undo", h.with(func(r *request, made imports.Stored, club access.Club) error {
		return r.show(page.ConfirmUndoImport(club, made, r.form))
	}), h.with(func(r *request, made imports.Stored, club access.Club) error {
		return r.doneUnless(h.imports.Undo(r.ctx(), made.ID), page.ClubPath(club.Slug, "data"), "notice.import_undone")
	}))
}

func (h importPages) with(next func(*request, imports.Stored, access.Club) error) handler {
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
	u := imports.Upload{Kind: to.Kind, File: r.upload, Variant: engine.Variant(r.form.Get("variant")), TournamentID: to.Tournament.ID, Hints: hintsIn(r.form)}
	if to.ColumnsOf = fmt.Sprintf("%x %s", sha256.Sum256(u.File), u.Sheet); r.form.Get("columns_of") == to.ColumnsOf {
		u.Columns = chosenColumns(r.form)
	}
	settings, err := json.Marshal(u.Hints)
	if err != nil {
		return err
	}
	to.Seen = fmt.Sprintf("%s %s %s", to.ColumnsOf, u.Variant, settings)
	if u.Preview = r.form.Get("seen") != to.Seen; !u.Preview {
		u.SkipBadRows, u.AcceptChanges, u.ChangesAreNew = r.form.Has("skip_bad_rows"), r.form.Get("changes") == page.AcceptChanges, r.form.Get("changes") == page.ChangesAreNew
		if r.form.Has("known_lines") {
			u.KnownLines = cmp.Or(strings.TrimSpace(r.form.Get("known_lines")), "none")
		}
	}
	show := r.progress()
	u.Progress = func(p imports.Progress) { show(p, float64(p.Done)/float64(p.Total)) }
	report, err := h.imports.Import(r.ctx(), to.Club.Slug, u)
	refusal, refused := fault.As(err)
	switch {
	case refused && report.Top != nil:
		if r.form.Fault, r.Response().Status = refusal, int(refusal.Kind); refusal.Field == "known_lines" || refusal.Field == "accept_changes" {
			r.form.Fault = refusal.At("")
		}
	case err != nil:
		return err
	case report.ID != "":
		return r.goTo("/imports/" + string(report.ID))
	default:
		to.Report = &report
	}
	if to.Layout = report.Layout; u.Columns == "" && (!refused || refusal.Field != "columns") {
		to.Guess = report.Choice()
	}
	return r.show(page.Import(to, r.form))
}

func hintsIn(f page.Form) spreadsheet.Hints {
	h := spreadsheet.Hints{
		Sheet: strings.TrimSpace(f.Get("sheet")), Encoding: f.Get("encoding"), Rows: f.Get("rows"), Date: f.Get("date"), Year: numberOrZero(f.Get("year")),
		Habits: spreadsheet.Habits{
			DateOrder: spreadsheet.DateOrder(f.Get("date_order")), Length: numberOrZero(f.Get("length")), LengthFromScore: f.Has("length_from_score"),
			RepeatDates: f.Has("repeat_dates"), Listed: spreadsheet.Times(f.Get("listed")),
		},
	}
	if strings.TrimSpace(f.Get("header")) != "" {
		h.Header = new(numberOrZero(f.Get("header")))
	}
	return h
}

// chosenColumns is empty while the lists above the columns still show our own guess.
func chosenColumns(f page.Form) string {
	var parts []string
	for i := 0; f.Has(page.ColumnField(i)); i++ {
		if meaning := f.Get(page.ColumnField(i)); meaning != "" {
			parts = append(parts, meaning+":"+spreadsheet.Letter(i))
		}
	}
	choice := strings.Join(parts, ",")
	return lo.Ternary(choice == f.Get("guess"), "", choice)
}
