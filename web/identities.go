package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/rating"
	"github.com/zaryclub/zary/web/internal/page"
)

// identityPages are a director's pages about who a player is.
type identityPages struct {
	clubs      clubs.Clubs
	ratings    ratings.Ratings
	admissions admissions.Admissions
}

func identityRoutes(rt router, env txn.Env) {
	h := identityPages{clubs.New(env), ratings.New(env), admissions.New(env)}
	with := func(next func(*request, ratings.Profile) error) handler {
		return ofPlayer(h.ratings, model.Director, next)
	}
	rt.form("/players/:id/manage", with(h.show), chosen(map[string]handler{"invite": with(h.invite), "opening": with(h.setOpening)}))
	rt.form("/players/:id/merge", with(h.previewMerge), with(h.merge))
	rt.form("/players/:id/erase", with(func(r *request, p ratings.Profile) error { return r.show(page.ConfirmErasure(p, r.form)) }),
		with(func(r *request, p ratings.Profile) error {
			return r.doneUnless(h.clubs.ErasePlayer(r.ctx(), p.ID), page.PlayerPath(p.ID), "notice.erased")
		}))
	rt.form("/clubs/:slug/merges", inClub(h.clubs, model.Director, func(r *request, club access.Club) error {
		merges, err := paged(r, func(p model.Page) ([]clubs.PastMerge, error) { return h.clubs.Merges(r.ctx(), club.Slug, p) })
		if err != nil {
			return err
		}
		namesakes, err := h.clubs.Namesakes(r.ctx(), club.Slug, model.Page{Limit: pageSize})
		if err != nil {
			return err
		}
		return r.show(page.Merges(club, namesakes, merges, r.form))
	}), chosen(map[string]handler{"undo": ask("question.undo_merge", func(r *request) error {
		return r.doneUnless(h.clubs.UndoMerge(r.ctx(), r.form.ID("id")), page.ClubPath(r.slug(), "merges"), "notice.merge_undone")
	})}))
}

func (h identityPages) show(r *request, p ratings.Profile) error {
	links, err := h.admissions.Invitations(r.ctx(), p.Access.Slug, model.Page{})
	if err != nil {
		return err
	}
	variant := r.variantOr(p.Played())
	fields := []string{"variant", string(variant)}
	if opening := p.In(variant).Opening; opening != nil {
		fields = append(fields, "rating", strconv.FormatFloat(opening.Rating, 'f', -1, 64),
			"experience", blankIfZero(opening.Experience), "wins", blankIfZero(opening.Wins), "losses", blankIfZero(opening.Losses))
	}
	return r.show(page.ManagePlayer(p, slices.DeleteFunc(links, func(i model.Invitation) bool { return i.PlayerID != p.ID }), r.form.Or(fields...)))
}

func (h identityPages) invite(r *request, p ratings.Profile) error {
	_, err := h.admissions.Invite(r.ctx(), p.Access.Slug, p.ID)
	return r.doneUnless(err, page.PlayerPath(p.ID, "manage"), "notice.invited")
}

func (h identityPages) setOpening(r *request, p ratings.Profile) error {
	var opening *rating.Standing
	if text := strings.TrimSpace(r.form.Get("rating")); text != "" {
		value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // the use case refuses 0
		opening = &rating.Standing{
			Rating: value, Experience: numberOrZero(r.form.Get("experience")), Wins: numberOrZero(r.form.Get("wins")), Losses: numberOrZero(r.form.Get("losses")),
		}
	} else if slices.ContainsFunc([]string{"experience", "wins", "losses"}, func(field string) bool { return numberOrZero(r.form.Get(field)) != 0 }) {
		return fault.Invalid("rating", "refusal.opening_without_rating")
	}
	variant := engine.Variant(r.form.Get("variant"))
	return r.doneUnless(h.ratings.SetOpening(r.ctx(), p.ID, variant, opening), page.PlayerPath(p.ID)+"?variant="+string(variant), "notice.saved")
}

func (h identityPages) previewMerge(r *request, into ratings.Profile) error {
	from, err := r.pickedPlayer(h.clubs, into.Access.Slug, "other")
	var preview clubs.Merged
	if from.ID != "" {
		preview, err = h.clubs.PreviewMerge(r.ctx(), from.ID, into.ID)
	}
	if err := r.complain(err, "other"); err != nil {
		return err
	}
	return r.show(page.Merge(into, preview, r.form))
}

func (h identityPages) merge(r *request, into ratings.Profile) error {
	m, err := h.clubs.Merge(r.ctx(), r.form.ID("from"), into.ID, r.form.Has("partly"))
	return r.doneUnless(err, page.PlayerPath(into.ID), "notice.merged", "From", m.FromName, "Into", into.Name)
}
