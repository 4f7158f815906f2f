package players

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
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// identityPages are a director's pages about who a player is.
type identityPages struct {
	clubs      clubs.Clubs
	ratings    ratings.Ratings
	admissions admissions.Admissions
}

func identityRoutes(rt kit.Router, env txn.Env) {
	h := identityPages{clubs.New(env), ratings.New(env), admissions.New(env)}
	with := func(next func(*kit.Request, ratings.Profile) error) kit.Handler {
		return ofPlayer(h.ratings, model.Director, next)
	}
	rt.Form("/players/:id/manage", with(h.show), kit.Actions(map[string]kit.Handler{"invite": with(h.invite), "opening": with(h.setOpening)}))
	rt.Form("/players/:id/merge", with(h.previewMerge), with(h.merge))
	rt.Form("/players/:id/erase", with(func(r *kit.Request, p ratings.Profile) error { return r.Show(confirmErasure(p, r.Form)) }),
		with(func(r *kit.Request, p ratings.Profile) error {
			return r.DoneUnless(h.clubs.ErasePlayer(r.Ctx(), p.ID), paths.Player(p.ID), "notice.erased")
		}))
	rt.Form("/clubs/:slug/merges", kit.InClub(h.clubs, model.Director, func(r *kit.Request, club access.Club) error {
		merges, err := kit.Paged(r, func(p model.Page) ([]clubs.PastMerge, error) { return h.clubs.Merges(r.Ctx(), club.Slug, p) })
		if err != nil {
			return err
		}
		namesakes, err := h.clubs.Namesakes(r.Ctx(), club.Slug, model.Page{Limit: kit.PageSize})
		return r.ShowUnless(err, mergesPage(club, namesakes, merges, r.Form))
	}), kit.Actions(map[string]kit.Handler{"undo": kit.Ask("question.undo_merge", func(r *kit.Request) error {
		return r.DoneUnless(h.clubs.UndoMerge(r.Ctx(), r.Form.ID("id")), paths.Club(r.Slug(), "merges"), "notice.merge_undone")
	})}))
}

func (h identityPages) show(r *kit.Request, p ratings.Profile) error {
	links, err := h.admissions.InvitationsFor(r.Ctx(), p.ID)
	if err != nil {
		return err
	}
	variant := r.VariantOr(p.Played())
	fields := []string{"variant", string(variant)}
	if opening := p.In(variant).Opening; opening != nil {
		fields = append(fields, "rating", strconv.FormatFloat(opening.Rating, 'f', -1, 64),
			"experience", kit.BlankIfZero(opening.Experience), "wins", kit.BlankIfZero(opening.Wins), "losses", kit.BlankIfZero(opening.Losses))
	}
	return r.Show(managePlayerPage(p, links, r.Form.Or(fields...)))
}

func (h identityPages) invite(r *kit.Request, p ratings.Profile) error {
	_, err := h.admissions.Invite(r.Ctx(), p.Access.Slug, p.ID)
	return r.DoneUnless(err, paths.Player(p.ID, "manage"), "notice.invited")
}

func (h identityPages) setOpening(r *kit.Request, p ratings.Profile) error {
	var opening *rating.Standing
	if text := strings.TrimSpace(r.Form.Get("rating")); text != "" {
		value, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // the use case refuses 0
		opening = &rating.Standing{
			Rating: value, Experience: kit.NumberOrZero(r.Form.Get("experience")), Wins: kit.NumberOrZero(r.Form.Get("wins")), Losses: kit.NumberOrZero(r.Form.Get("losses")),
		}
	} else if slices.ContainsFunc([]string{"experience", "wins", "losses"}, func(field string) bool { return kit.NumberOrZero(r.Form.Get(field)) != 0 }) {
		return fault.Invalid("rating", "refusal.opening_without_rating")
	}
	variant := engine.Variant(r.Form.Get("variant"))
	return r.DoneUnless(h.ratings.SetOpening(r.Ctx(), p.ID, variant, opening), paths.Player(p.ID)+"?variant="+string(variant), "notice.saved")
}

func (h identityPages) previewMerge(r *kit.Request, into ratings.Profile) error {
	from, err := r.PickedPlayer(h.clubs, into.Access.Slug, "other")
	var preview clubs.Merged
	if from.ID != "" {
		preview, err = h.clubs.PreviewMerge(r.Ctx(), from.ID, into.ID)
	}
	return r.ShowUnless(r.RefuseField(err, "other"), mergePage(into, preview, r.Form))
}

func (h identityPages) merge(r *kit.Request, into ratings.Profile) error {
	m, err := h.clubs.Merge(r.Ctx(), r.Form.ID("from"), into.ID, r.Form.Has("partly"))
	return r.DoneUnless(err, paths.Player(into.ID), "notice.merged", "From", m.FromName, "Into", into.Name)
}
