package imports

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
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
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type importPages struct{ imports imports.Imports }

func importRoutes(rt kit.Router, env txn.Env) {
	h := importPages{imports.New(env)}
	type importing = func(*kit.Request, importView) error
	register := func(path string, find func(importing) kit.Handler) {
		show := find(func(r *kit.Request, to importView) error {
			return r.Show(importPage(to, r.Form.Or("variant", r.QueryParam("variant"))))
		})
		rt.Page(path, show)
		// Only a director's upload is read at all.
		rt.Post(path, find(func(r *kit.Request, _ importView) error { return r.ReadUpload(spreadsheet.MaxBytes) }), show, find(h.submit))
	}
	for _, kind := range []model.ImportKind{model.ResultsImport, model.RatingsImport, model.PlayersImport, model.RegisterImport, model.MatchesImport, model.PlacesImport} {
		register(paths.Import(":slug", kind), func(next importing) kit.Handler {
			return kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error { return next(r, importView{Club: club, Kind: kind}) })
		})
	}
	register("/tournaments/:id/import", func(next importing) kit.Handler {
		return kit.InTournament(tournaments.New(env), model.Director, func(r *kit.Request, t tournaments.Summary) error {
			return next(r, importView{Club: t.Access, Kind: model.EntriesImport, Tournament: t.Tournament})
		})
	})
	rt.Page("/imports/:id", h.with(func(r *kit.Request, made imports.Stored, club access.Club) error {
		return r.Show(importedPage(club, made))
	}))
	rt.Form("/imports/:id/undo", h.with(func(r *kit.Request, made imports.Stored, club access.Club) error {
		return r.Show(confirmUndoImport(club, made, r.Form))
	}), h.with(func(r *kit.Request, made imports.Stored, club access.Club) error {
		return r.DoneUnless(h.imports.Undo(r.Ctx(), made.ID), paths.Club(club.Slug, "data"), "notice.import_undone")
	}))
}

func (h importPages) with(next func(*kit.Request, imports.Stored, access.Club) error) kit.Handler {
	return func(r *kit.Request) error {
		made, club, err := h.imports.Get(r.Ctx(), r.ID())
		if err != nil {
			return err
		}
		return next(r, made, club)
	}
}

// submit stores only what has been previewed: another file, or other settings, are previewed first.
func (h importPages) submit(r *kit.Request, to importView) error {
	u := imports.Upload{Kind: to.Kind, File: r.Upload, Variant: engine.Variant(r.Form.Get("variant")), TournamentID: to.Tournament.ID, Hints: hintsIn(r.Form)}
	u.Event, u.Weight = r.Form.Get("name"), lo.FromPtr(kit.DecimalIn(r.Form, "weight"))
	if to.ColumnsOf = fmt.Sprintf("%x %s", sha256.Sum256(u.File), u.Sheet); r.Form.Get("columns_of") == to.ColumnsOf {
		u.Columns = chosenColumns(r.Form)
		if r.Form.Has("unrated_lines") {
			u.UnratedLines = cmp.Or(strings.TrimSpace(r.Form.Get("unrated_lines")), "none")
		}
	} else {
		r.Form.Del("unrated_lines") // which were those of another file
	}
	settings, err := json.Marshal(u.Hints)
	if err != nil {
		return err
	}
	to.Seen = fmt.Sprintf("%s %s %s", to.ColumnsOf, u.Variant, settings)
	if u.Preview = r.Form.Get("seen") != to.Seen; !u.Preview {
		u.SkipBadRows, u.AcceptChanges, u.ChangesAreNew = r.Form.Has("skip_bad_rows"), r.Form.Get("changes") == acceptChanges, r.Form.Get("changes") == changesAreNew
		if r.Form.Has("known_lines") {
			u.KnownLines = cmp.Or(strings.TrimSpace(r.Form.Get("known_lines")), "none")
		}
	}
	show := r.Progress()
	u.Progress = func(p imports.Progress) { show(p, float64(p.Done)/float64(p.Total)) }
	report, err := h.imports.Import(r.Ctx(), to.Club.Slug, u)
	refusal, refused := fault.As(err)
	switch {
	case refused && report.Top != nil:
		shown := *refusal
		shown.Key, shown.Args = "import.refusal", []any{"Text", withoutOptions(r.Ctx(), refusal)}
		if r.Form.Fault, r.Response().Status = &shown, int(refusal.Kind); refusal.Field == "known_lines" || refusal.Field == "accept_changes" {
			shown.Field = ""
		}
	case err != nil:
		return err
	case report.ID != "":
		return r.GoTo("/imports/" + string(report.ID))
	default:
		to.Report = &report
	}
	if to.Layout = report.Layout; u.Columns == "" && (!refused || refusal.Field != "columns") {
		to.Guess = report.Choice()
	}
	return r.Show(importPage(to, r.Form))
}

var optionPattern = regexp.MustCompile(` \((?:columns|rows|header|encoding|date|year|length|listed|unrated_lines|known_lines|accept_changes|changes_are_new)\w*(?:=[^)]*)?\)`)

// withoutOptions drops from a message the options of the API, which it gives in brackets. The page has a field for each.
func withoutOptions(ctx context.Context, message i18n.Phrase) string {
	return optionPattern.ReplaceAllString(message.In(i18n.From(ctx)), "")
}

func hintsIn(f ui.Form) spreadsheet.Hints {
	h := spreadsheet.Hints{
		Sheet: strings.TrimSpace(f.Get("sheet")), Encoding: f.Get("encoding"), Rows: f.Get("rows"), Date: f.Get("date"), Year: kit.NumberOrZero(f.Get("year")),
		Habits: spreadsheet.Habits{
			DateOrder: spreadsheet.DateOrder(f.Get("date_order")), Length: kit.NumberOrZero(f.Get("length")), LengthFromScore: f.Has("length_from_score"),
			RepeatDates: f.Has("repeat_dates"), Listed: spreadsheet.Times(f.Get("listed")),
		},
	}
	if strings.TrimSpace(f.Get("header")) != "" {
		h.Header = new(kit.NumberOrZero(f.Get("header")))
	}
	return h
}

// chosenColumns is empty while the lists above the columns still show our own guess.
func chosenColumns(f ui.Form) string {
	var parts []string
	for i := 0; f.Has(columnField(i)); i++ {
		if meaning := f.Get(columnField(i)); meaning != "" {
			parts = append(parts, meaning+":"+spreadsheet.Letter(i))
		}
	}
	choice := strings.Join(parts, ",")
	return lo.Ternary(choice == f.Get("guess"), "", choice)
}
