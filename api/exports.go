package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/exports"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/transport"
)

type download struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

// export registers a handler that answers with a spreadsheet.
func export[In any](r router, op operation, handler func(context.Context, *In) (spreadsheet.File, error)) {
	op.notes += " Headers are in the language of Accept-Language, and so is the dialect of CSV. Several tables as CSV come in a ZIP."
	op.adjust = func(described *huma.Operation) {
		described.Responses = map[string]*huma.Response{"200": {
			Description: "A CSV, XLSX or ZIP file", Content: map[string]*huma.MediaType{"*/*": {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}},
		}}
	}
	handle(r, op, func(ctx context.Context, in *In) (*download, error) {
		file, err := handler(ctx, in)
		return &download{file.Type, transport.Attachment(file.Name), file.Content}, err
	})
}

func exportRoutes(r router, env txn.Env) {
	e := exports.New(env)

	type ofClub struct {
		Slug    string       `path:"slug"`
		Table   string       `path:"table" enum:"all,results,ratings,openings,players,members,tournaments,entries,pair_results,partner_requests,teams,events,rsvps,leagues,announcements,sessions,chouettes,balances,postings"`
		Variant wire.Variant `query:"variant" doc:"Only this game's results and ratings."`
		From    string       `query:"from" doc:"The first day of the results, such as 2026-03-27."`
		To      string       `query:"to" doc:"The last day of the results, and the day of the ratings."`
		wire.Formatting
	}
	export(r, operation{id: "export-club", route: "GET /clubs/{slug}/exports/{table}", summary: "Export a club's table, or all", notes: forDirectors},
		func(ctx context.Context, in *ofClub) (spreadsheet.File, error) {
			return e.Club(ctx, in.Slug, in.Table, exports.Selection{Variant: engine.Variant(in.Variant), From: in.From, To: in.To}, in.Format)
		})
	type ofRegister struct {
		Slug    string       `path:"slug"`
		Table   string       `path:"table" enum:"all,register,ratings"`
		Variant wire.Variant `query:"variant" doc:"Only this game's ratings."`
		To      string       `query:"to" doc:"The day of the ratings."`
		wire.Formatting
	}
	export(r, operation{id: "export-federation", route: "GET /federations/{slug}/exports/{table}", summary: "Export a federation's register or its list", notes: forOfficers},
		func(ctx context.Context, in *ofRegister) (spreadsheet.File, error) {
			return e.Federation(ctx, in.Slug, in.Table, exports.Selection{Variant: engine.Variant(in.Variant), To: in.To}, in.Format)
		})
	type ofTournament struct {
		ID    model.ID `path:"id"`
		Table string   `path:"table" enum:"all,standings,matches,entries"`
		wire.Formatting
	}
	export(r, operation{id: "export-tournament", route: "GET /tournaments/{id}/exports/{table}", summary: "Export a tournament's table, or all", notes: forDirectors},
		func(ctx context.Context, in *ofTournament) (spreadsheet.File, error) {
			return e.Tournament(ctx, in.ID, in.Table, in.Format)
		})
	type ofOne struct {
		ID model.ID `path:"id"`
		wire.Formatting
	}
	export(r, operation{id: "export-season", route: "GET /seasons/{id}/export", summary: "Export a season's points", notes: forDirectors},
		func(ctx context.Context, in *ofOne) (spreadsheet.File, error) { return e.Season(ctx, in.ID, in.Format) })
	export(r, operation{id: "export-statement", route: "GET /players/{id}/statement/export", summary: "Export a player's statement", notes: forTheEntrant},
		func(ctx context.Context, in *ofOne) (spreadsheet.File, error) {
			return e.Statement(ctx, in.ID, in.Format)
		})
	type own struct{ wire.Formatting }
	export(r, operation{id: "export-me", route: "GET /me/export", summary: "Download all that is kept about you"},
		func(ctx context.Context, in *own) (spreadsheet.File, error) { return e.Own(ctx, in.Format) })
}
