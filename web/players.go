package web

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

type playerPages struct {
	clubs   clubs.Clubs
	ratings ratings.Ratings
	results results.Results
}

func playerRoutes(rt router, env txn.Env) {
	h := playerPages{clubs.New(env), ratings.New(env), results.New(env)}
	rt.form("/clubs/:slug/players", inClub(h.clubs, access.Anybody, h.roster), h.add)
	rt.page("/clubs/:slug/players/suggestions", inClub(h.clubs, access.Anybody, func(r *request, club access.Club) error {
		return r.suggest(h.clubs, club, nil)
	}))
	rt.page("/clubs/:slug/players/suggestions/known", inClub(h.clubs, access.Anybody, func(r *request, club access.Club) error {
		club.Role = access.Anybody // so that no new player is offered
		return r.suggest(h.clubs, club, nil)
	}))
	rt.form("/players/:id", ofPlayer(h.ratings, access.Anybody, h.profile), h.change)
	rt.page("/players/:id/versus", ofPlayer(h.ratings, access.Anybody, h.versus))
}

func (h playerPages) roster(r *request, club access.Club) error {
	text := r.QueryParam("q")
	players, err := paged(r, func(p model.Page) ([]clubs.Player, error) { return h.clubs.Roster(r.ctx(), club.Slug, text, p) })
	if err != nil {
		return err
	}
	return r.show(page.Roster(club, players, text, r.form))
}

func (r *request) suggest(c clubs.Clubs, club access.Club, entered map[model.ID]bool) error {
	players, err := c.Roster(r.ctx(), club.Slug, r.QueryParam("q"), model.Page{Limit: 8})
	if err != nil {
		return err
	}
	return r.show(page.Suggestions(club, players, r.QueryParam("q"), entered))
}

func (h playerPages) add(r *request) error {
	player, err := h.clubs.AddPlayer(r.ctx(), r.slug(), r.form.Get("name"))
	if err != nil {
		return err
	}
	return r.named(page.ClubPath(r.slug(), "players"), "notice.player_added", player)
}

func (r *request) named(path, notice string, player clubs.Named) error {
	if player.Namesakes > 0 {
		notice = "notice.namesake"
	}
	return r.done(path, notice, "Name", player.Name)
}

const chartMatches = 500

// ofPlayer finds the address's player, for a visitor who must have the role in their club.
func ofPlayer(rated ratings.Ratings, role model.Role, next func(*request, ratings.Profile) error) handler {
	return finding(func(ctx context.Context, id model.ID, role model.Role) (ratings.Profile, error) {
		p, err := rated.Profile(ctx, id)
		return p, cmp.Or(err, p.Access.Need(role))
	}, role, next)
}

func (h playerPages) profile(r *request, profile ratings.Profile) (err error) {
	if profile.ID != r.id() {
		return r.goTo(page.PlayerPath(profile.ID))
	}
	p := page.PlayerRecord{Profile: profile, Variant: r.variantOr(profile.Played())}
	if p.Rivals, err = h.ratings.Rivalries(r.ctx(), p.ID, p.Variant, model.Page{Limit: 6}); err != nil {
		return err
	}
	if p.History, err = h.ratings.History(r.ctx(), p.ID, p.Variant, model.Page{Limit: chartMatches}); err != nil {
		return err
	}
	if p.Cube, err = h.ratings.CubeRecord(r.ctx(), p.ID, p.Variant); err != nil {
		return err
	}
	if p.Placings, err = h.ratings.Placings(r.ctx(), p.ID, model.Page{Limit: 20}); err != nil {
		return err
	}
	filter := results.Filter{PlayerID: p.ID}
	if len(p.Ratings) > 1 { // with no tabs, an unrated match of another game would be nowhere
		filter.Variant = p.Variant
	}
	p.Matches, err = pagedBy(r, 20, func(part model.Page) ([]view.Match, error) {
		return h.results.OfClub(r.ctx(), p.Access.Slug, filter, part)
	})
	if err != nil {
		return err
	}
	return r.show(page.Player(p, r.form.Or("name", p.Name)))
}

func (h playerPages) versus(r *request, p ratings.Profile) error {
	shown := page.HeadToHead{Profile: p, Variant: r.variantOr(p.Played())}
	opponent, err := r.pickedPlayer(h.clubs, p.Access.Slug, "opponent")
	if opponent.ID != "" {
		r.form.Set("opponent", opponent.Name)
		err = r.complain(h.compare(r, &shown, opponent.ID), "opponent")
	}
	if err == nil && shown.Versus == nil {
		shown.Rivals, err = paged(r, func(part model.Page) ([]model.Rivalry, error) {
			return h.ratings.Rivalries(r.ctx(), p.ID, shown.Variant, part)
		})
	}
	if err != nil {
		return err
	}
	return r.show(page.Versus(shown, r.form))
}

func (h playerPages) compare(r *request, shown *page.HeadToHead, opponent model.ID) error {
	v, err := h.ratings.Versus(r.ctx(), shown.ID, opponent, shown.Variant)
	if err != nil {
		return err
	}
	for _, length := range []int{1, 3, 5, 7, 9, 11, 15, 25} {
		prospect, _ := v.Prospect(length) // these are all lengths
		shown.Prospects = append(shown.Prospects, prospect)
	}
	shown.Versus = &v
	shown.Asked, err = v.Prospect(cmp.Or(numberOrZero(r.QueryParam("length")), page.UsualLength))
	if err := r.complain(err, "length"); err != nil {
		return err
	}
	shown.Matches, err = paged(r, func(part model.Page) ([]view.Match, error) {
		return h.results.OfClub(r.ctx(), shown.Access.Slug, results.Filter{Variant: shown.Variant, PlayerID: shown.ID, OpponentID: opponent}, part)
	})
	return err
}

func (h playerPages) change(r *request) error {
	if r.form.Has("remove") {
		return askWith(h.removeQuestion, h.remove)(r)
	}
	player, err := h.clubs.RenamePlayer(r.ctx(), r.id(), r.form.Get("name"))
	if err != nil {
		return err
	}
	return r.named(page.PlayerPath(player.ID), "notice.saved", player)
}

func (h playerPages) removeQuestion(r *request) (string, error) {
	player, err := h.ratings.Profile(r.ctx(), r.id())
	return r.t("question.remove_player", "Name", player.Name), err
}

func (h playerPages) remove(r *request) error {
	player, err := h.ratings.Profile(r.ctx(), r.id())
	if err == nil {
		err = h.clubs.RemovePlayer(r.ctx(), r.id())
	}
	if err != nil {
		return err
	}
	return r.done(page.ClubPath(player.Access.Slug, "players"), "notice.player_removed", "Name", player.Name)
}
