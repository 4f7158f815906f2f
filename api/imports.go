package api

import (
	"cmp"
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/transport"
)

func importRoutes(r router, env txn.Env) {
	i := imports.New(env)
	importing := func(kind model.ImportKind, summary, notes string) operation {
		holder, who := "clubs", forDirectors+" Unknown names become players."
		if kind.OfFederation() {
			holder, who = "federations", forOfficers+" It is listed and undone as any import of the federation's club."
		}
		return operation{
			id: "import-" + string(kind), route: "POST /" + holder + "/{slug}/imports/" + string(kind), summary: summary,
			notes: who + " The body is XLSX, ODS or a text table, of up to 64 MiB. It is stored whole or not at all. " + notes,
			adjust: func(op *huma.Operation) {
				op.MaxBodyBytes, op.BodyReadTimeout = spreadsheet.MaxBytes, transport.UploadTimeout
				op.Middlewares = append(op.Middlewares, r.checkFirst(func(ctx huma.Context) error {
					_, err := clubs.New(env).Get(ctx.Context(), ctx.Param("slug"), model.Director)
					return cmp.Or(err, refuseForm(ctx))
				}))
			},
		}
	}
	run := func(ctx context.Context, slug string, u imports.Upload) (wire.ImportReport, bool, error) {
		report, err := i.Import(ctx, slug, u)
		return wire.ImportReportOf(report, i18n.From(ctx)), report.ID != "", err
	}

	type results struct {
		Slug    string       `path:"slug"`
		Variant wire.Variant `query:"variant" default:"short"`
		wire.TableOptions
		wire.ResultsOptions
		RawBody []byte
	}
	createOnce(r, importing(model.ResultsImport, "Import results", "A row has a date, and a winner, a loser and a length, or two players and their scores. Rows that the club has already are left out. A table with nothing new is 409, or 200 if it has changes to accept."),
		func(ctx context.Context, in *results) (wire.ImportReport, bool, error) {
			u := in.Upload(model.ResultsImport, in.RawBody)
			u.Variant = engine.Variant(in.Variant)
			in.Apply(&u)
			return run(ctx, in.Slug, u)
		})
	type ratings struct {
		Slug    string       `path:"slug"`
		Variant wire.Variant `query:"variant" default:"short"`
		wire.TableOptions
		DateOrder spreadsheet.DateOrder `query:"date_order" enum:"dmy,mdy,ymd,swapped" doc:"How to read the date of a last match."`
		RawBody   []byte
	}
	createOnce(r, importing(model.RatingsImport, "Import opening ratings", "A row has a name and a rating, and may have experience, wins and losses. Stored matches are rated on top of them."),
		func(ctx context.Context, in *ratings) (wire.ImportReport, bool, error) {
			u := in.Upload(model.RatingsImport, in.RawBody)
			u.Variant, u.DateOrder = engine.Variant(in.Variant), in.DateOrder
			return run(ctx, in.Slug, u)
		})
	type players struct {
		Slug string `path:"slug"`
		wire.TableOptions
		RawBody []byte
	}
	createOnce(r, importing(model.PlayersImport, "Import a roster", "A row has a name. In an affiliated club, a register number links the player."),
		func(ctx context.Context, in *players) (wire.ImportReport, bool, error) {
			return run(ctx, in.Slug, in.Upload(model.PlayersImport, in.RawBody))
		})
	type entries struct {
		Slug         string   `path:"slug"`
		TournamentID model.ID `query:"tournament_id" required:"true"`
		wire.TableOptions
		RawBody []byte
	}
	createOnce(r, importing(model.EntriesImport, "Import an entry list", "A row has a name. The tournament must still take entries."),
		func(ctx context.Context, in *entries) (wire.ImportReport, bool, error) {
			u := in.Upload(model.EntriesImport, in.RawBody)
			u.TournamentID = in.TournamentID
			return run(ctx, in.Slug, u)
		})

	createOnce(r, importing(model.RegisterImport, "Import a federation's register", "A row has a name, and may have a number, a club, a city, a country, a birth year, a sex, dues, titles and an opening rating. One with a number that is in use changes that person."),
		func(ctx context.Context, in *ratings) (wire.ImportReport, bool, error) {
			u := in.Upload(model.RegisterImport, in.RawBody)
			u.Variant, u.DateOrder = engine.Variant(in.Variant), in.DateOrder
			return run(ctx, in.Slug, u)
		})
	type matches struct {
		Slug string `path:"slug"`
		wire.EventOptions
		wire.TableOptions
		wire.MatchesOptions
		RawBody []byte
	}
	createOnce(r, importing(model.MatchesImport, "Import the matches of an event that was run elsewhere", "Everybody must be in the register. A namesake has their number after their name."),
		func(ctx context.Context, in *matches) (wire.ImportReport, bool, error) {
			u := in.Upload(model.MatchesImport, in.RawBody)
			in.EventOptions.Apply(&u)
			in.MatchesOptions.Apply(&u)
			return run(ctx, in.Slug, u)
		})
	type places struct {
		Slug string `path:"slug"`
		Date string `query:"date" doc:"The event's day, unless its matches have been imported." example:"2026-03-27"`
		wire.EventOptions
		wire.TableOptions
		RawBody []byte
	}
	createOnce(r, importing(model.PlacesImport, "Import the final places of an event that was run elsewhere", "A row has a place and a name, and may have a register number."),
		func(ctx context.Context, in *places) (wire.ImportReport, bool, error) {
			u := in.Upload(model.PlacesImport, in.RawBody)
			in.Apply(&u)
			u.Date = in.Date
			return run(ctx, in.Slug, u)
		})

	answer(r, operation{id: "list-imports", route: "GET /clubs/{slug}/imports", summary: "A club's imports, the newest first", notes: forDirectors},
		func(ctx context.Context, in *clubPage) (wire.List[wire.Import], error) {
			return wire.ListOf(in.Paging, func(p model.Page) ([]imports.Stored, error) { return i.List(ctx, in.Slug, p) },
				func(s imports.Stored) wire.Import { return wire.ImportOf(s.Import) })
		})
	act(r, operation{id: "undo-import", route: "DELETE /imports/{id}", summary: "Undo an import", notes: forDirectors + " The players that it made go too, unless they have an account or anything else by now."},
		func(ctx context.Context, in *byID) error { return i.Undo(ctx, in.ID) })
}
