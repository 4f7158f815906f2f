package club

import (
	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
)

func leaderboardRoutes(rt kit.Router, env txn.Env) {
	c, rated := clubs.New(env), ratings.New(env)
	rt.SharedPage("/clubs/:slug/leaderboard", func(r *kit.Request) (templ.Component, error) {
		club, err := c.Get(r.Ctx(), r.Slug(), access.Anybody)
		if err != nil {
			return nil, err
		}
		board, err := readBoard(r, rated, club, kit.PageSize)
		return leaderboardPage(board, ui.Form{Values: r.QueryParams()}), err
	})
	// Any site may frame this one, so it is what a guest sees, whoever is looking.
	rt.SharedPage("/clubs/:slug/leaderboard/embed", func(r *kit.Request) (templ.Component, error) {
		r.Embed()
		club, err := c.Get(r.Ctx(), r.Slug(), access.Anybody)
		if err != nil {
			return nil, err
		}
		board, err := readBoard(r, rated, club, clubui.EmbeddedRows(r))
		return embeddedLeaderboardPage(board), err
	})
}

// readBoard is the part of a leaderboard that the address asks for. The inactive are left out unless
// they are asked for, or there is nobody else to show.
func readBoard(r *kit.Request, rated ratings.Ratings, club access.Club, size int) (b board, err error) {
	b = board{Club: club, View: ratings.View{
		Text: r.QueryParam("q"), AsOf: r.QueryParam("as_of"), Active: !r.QueryParams().Has("inactive"), Established: r.QueryParams().Has("established"),
	}}
	if b.Played, err = rated.Variants(r.Ctx(), club.Slug); err != nil {
		return b, err
	}
	b.Variant = r.VariantOr(b.Played)
	b.List, b.Widened, err = clubui.ActiveOrAll(r, size, &b.Active, func(p model.Page) ([]model.Rating, error) {
		return rated.Leaderboard(r.Ctx(), club.Slug, b.Variant, b.View, p)
	})
	return b, err
}
