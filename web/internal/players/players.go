// Package players serves the pages of a club's players.
package players

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/teams"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

type playerPages struct {
	clubs       clubs.Clubs
	ratings     ratings.Ratings
	results     results.Results
	teams       teams.Teams
	federations federations.Federations
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	identityRoutes(rt, env)

	h := playerPages{clubs.New(env), ratings.New(env), results.New(env), teams.New(env), federations.New(env)}
	rt.Page("/clubs/:slug/players/suggestions", kit.InClub(h.clubs, access.Anybody, func(r *kit.Request, club access.Club) error {
		return clubui.Suggest(r, env, club, nil)
	}))
	rt.Page("/clubs/:slug/players/suggestions/known", kit.InClub(h.clubs, access.Anybody, func(r *kit.Request, club access.Club) error {
		club.Role = access.Anybody // so that no new player is offered
		return clubui.Suggest(r, env, club, nil)
	}))
	rt.Form("/players/:id", ofPlayer(h.ratings, access.Anybody, h.profile), h.change)
	rt.Page("/players/:id/versus", ofPlayer(h.ratings, access.Anybody, h.versus))
}

const chartMatches = 500

// ofPlayer finds the address's player, for a visitor who must have the role in their club.
func ofPlayer(rated ratings.Ratings, role model.Role, next func(*kit.Request, ratings.Profile) error) kit.Handler {
	return kit.Find(func(ctx context.Context, id model.ID, role model.Role) (ratings.Profile, error) {
		p, err := rated.Profile(ctx, id)
		return p, cmp.Or(err, p.Access.Need(role))
	}, role, next)
}

func (h playerPages) profile(r *kit.Request, profile ratings.Profile) (err error) {
	if profile.ID != r.ID() {
		return r.GoTo(paths.Player(profile.ID))
	}
	p := playerRecord{Profile: profile, Variant: r.VariantOr(profile.Played())}
	if p.Rivals, err = h.ratings.Rivalries(r.Ctx(), p.ID, p.Variant, model.Page{Limit: 6}); err != nil {
		return err
	}
	if p.History, err = h.ratings.History(r.Ctx(), p.ID, p.Variant, model.Page{Limit: chartMatches}); err != nil {
		return err
	}
	if p.Cube, err = h.ratings.CubeRecord(r.Ctx(), p.ID, p.Variant); err != nil {
		return err
	}
	if p.Placings, err = h.ratings.Placings(r.Ctx(), p.ID, model.Page{Limit: 20}); err != nil {
		return err
	}
	if p.Access.FederationID != "" {
		if p.Person, err = h.federations.PersonOf(r.Ctx(), p.ID); err != nil {
			return err
		}
	}
	if p.Teams, err = h.teams.OfPlayer(r.Ctx(), p.ID); err != nil {
		return err
	}
	if p.Pairs, err = h.results.OfClub(r.Ctx(), p.Access.Slug, results.Filter{PlayerID: p.ID, Pairs: true}, model.Page{Limit: 20}); err != nil {
		return err
	}
	filter := results.Filter{PlayerID: p.ID}
	if len(p.Ratings) > 1 { // with no tabs, an unrated match of another game would be nowhere
		filter.Variant = p.Variant
	}
	p.Matches, err = kit.PagedBy(r, 20, func(part model.Page) ([]view.Match, error) {
		return h.results.OfClub(r.Ctx(), p.Access.Slug, filter, part)
	})
	return r.ShowUnless(err, playerPage(p, r.Form.Or("name", p.Name)))
}

func (h playerPages) versus(r *kit.Request, p ratings.Profile) error {
	shown := headToHead{Profile: p, Variant: r.VariantOr(p.Played())}
	opponent, err := r.PickedPlayer(h.clubs, p.Access.Slug, "opponent")
	if opponent.ID != "" {
		r.Form.Set("opponent", opponent.Name)
		err = r.RefuseField(h.compare(r, &shown, opponent.ID), "opponent")
	}
	if err == nil && shown.Versus == nil {
		shown.Rivals, err = kit.Paged(r, func(part model.Page) ([]model.Rivalry, error) {
			return h.ratings.Rivalries(r.Ctx(), p.ID, shown.Variant, part)
		})
	}
	return r.ShowUnless(err, versusPage(shown, r.Form))
}

func (h playerPages) compare(r *kit.Request, shown *headToHead, opponent model.ID) error {
	v, err := h.ratings.Versus(r.Ctx(), shown.ID, opponent, shown.Variant)
	if err != nil {
		return err
	}
	for _, length := range []int{1, 3, 5, 7, 9, 11, 15, 25} {
		prospect, _ := v.Prospect(length) // these are all lengths
		shown.Prospects = append(shown.Prospects, prospect)
	}
	shown.Versus = &v
	shown.Asked, err = v.Prospect(cmp.Or(kit.NumberOrZero(r.QueryParam("length")), usualLength))
	if err := r.RefuseField(err, "length"); err != nil {
		return err
	}
	shown.Matches, err = kit.Paged(r, func(part model.Page) ([]view.Match, error) {
		return h.results.OfClub(r.Ctx(), shown.Access.Slug, results.Filter{Variant: shown.Variant, PlayerID: shown.ID, OpponentID: opponent}, part)
	})
	return err
}

func (h playerPages) change(r *kit.Request) error {
	if r.Form.Has("remove") {
		return kit.AskWith(h.removeQuestion, h.remove)(r)
	}
	player, err := h.clubs.RenamePlayer(r.Ctx(), r.ID(), r.Form.Get("name"))
	if err != nil {
		return err
	}
	return clubui.DoneNaming(r, paths.Player(player.ID), "notice.saved", player)
}

func (h playerPages) removeQuestion(r *kit.Request) (string, error) {
	player, err := h.ratings.Profile(r.Ctx(), r.ID())
	return r.T("question.remove_player", "Name", player.Name), err
}

func (h playerPages) remove(r *kit.Request) error {
	player, err := h.ratings.Profile(r.Ctx(), r.ID())
	if err == nil {
		err = h.clubs.RemovePlayer(r.Ctx(), r.ID())
	}
	return r.DoneUnless(err, paths.Club(player.Access.Slug, "players"), "notice.player_removed", "Name", player.Name)
}
