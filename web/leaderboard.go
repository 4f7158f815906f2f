package web

import (
	"strings"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/page"
)

func leaderboardRoutes(rt router, env txn.Env) {
	c, rated := clubs.New(env), ratings.New(env)
	rt.page("/clubs/:slug/leaderboard", inClub(c, access.Anybody, func(r *request, club access.Club) error {
		r.form.Values = r.QueryParams()
		board, err := r.board(rated, club, pageSize)
		if err != nil {
			return err
		}
		return r.show(page.Leaderboard(board, r.form))
	}))

	embedded := inClub(c, access.Anybody, func(r *request, club access.Club) error {
		size := numberOrZero(r.QueryParam("limit"))
		if size < 1 {
			size = page.EmbeddedRows
		}
		board, err := r.board(rated, club, min(size, 1000))
		if err != nil {
			return err
		}
		header := r.Response().Header()
		header.Set("Content-Security-Policy", strings.Replace(header.Get("Content-Security-Policy"), "frame-ancestors 'none'", "frame-ancestors *", 1))
		return r.show(page.EmbeddedLeaderboard(board))
	})
	// Any site may frame this one, so it is what a guest sees, whoever is looking.
	rt.page("/clubs/:slug/leaderboard/embed", func(r *request) error {
		ctx := txn.WithCaller(r.ctx(), txn.Caller{})
		if l := i18n.Language(r.QueryParam("lang")); l.Valid() {
			ctx = i18n.With(ctx, l)
		}
		r.SetRequest(r.Request().WithContext(ctx))
		return embedded(r)
	})
}

// board is the part of a leaderboard that the address asks for. The inactive are left out unless
// they are asked for, or there is nobody else to show.
func (r *request) board(rated ratings.Ratings, club access.Club, size int) (b page.Board, err error) {
	b = page.Board{Club: club, View: ratings.View{
		Text: r.QueryParam("q"), AsOf: r.QueryParam("as_of"), Active: !r.QueryParams().Has("inactive"), Established: r.QueryParams().Has("established"),
	}}
	if b.Played, err = rated.Variants(r.ctx(), club.Slug); err != nil {
		return b, err
	}
	b.Variant = r.variantOr(b.Played)
	fetch := func(p model.Page) ([]model.Rating, error) {
		return rated.Leaderboard(r.ctx(), club.Slug, b.Variant, b.View, p)
	}
	if b.List, err = pagedBy(r, size, fetch); err == nil && len(b.Items) == 0 && b.Active {
		b.Active, b.Widened = false, true
		b.List, err = pagedBy(r, size, fetch)
	}
	return b, err
}
