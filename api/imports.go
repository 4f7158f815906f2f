package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/edge"
	"github.com/zaryclub/zary/internal/sheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

func importRoutes(r router, env step.Env) {
	type upload struct {
		Slug      string          `path:"slug"`
		Variant   wire.Variant    `query:"variant" default:"short"`
		DateOrder sheet.DateOrder `query:"date_order" enum:"dmy,mdy" doc:"How to read 03/04/2026, where the table does not show it."`
		Preview   bool            `query:"preview" doc:"Check the table, store nothing, and answer 200."`
		RawBody   []byte
	}
	large := func(op *huma.Operation) {
		op.MaxBodyBytes, op.BodyReadTimeout = sheet.MaxBytes, edge.UploadTimeout
		op.Middlewares = append(op.Middlewares, r.first(func(ctx huma.Context) error {
			if err := refuseForm(ctx); err != nil {
				return err
			}
			_, err := clubs.New(env).Get(ctx.Context(), ctx.Param("slug"), store.Director)
			return err
		}))
	}
	createOnce(r, operation{
		id: "import-results", route: "POST /clubs/{slug}/imports/results", summary: "Import a results table", adjust: large,
		notes: forDirectors + " The body is a text table of up to 64 MiB with a date, a winner, a loser and a length in each row. " +
			"It is stored whole or not at all, and unknown names become players. The same table again is 409.",
	}, func(ctx context.Context, in *upload) (wire.Import, bool, error) {
		summary, err := imports.New(env).Results(ctx, in.Slug, imports.Upload{
			File: in.RawBody, Variant: engine.Variant(in.Variant), DateOrder: in.DateOrder, Preview: in.Preview,
		})
		return wire.ImportOf(summary, in.Variant), !in.Preview, err
	})
}
