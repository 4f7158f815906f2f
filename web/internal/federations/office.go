package federations

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

func (h pages) officeRoutes(rt kit.Router) {
	rt.Form("/federations/:slug/manage", h.in(federations.Officer, h.showOffice), func(r *kit.Request) error {
		categories := lo.Map(r.Form.Values["categories"], func(c string, _ int) model.Category { return model.Category(c) })
		categories = append(categories, lo.FromPtr(setupui.CategoryIn(r.Form)))
		_, err := h.Update(r.Ctx(), r.Slug(), federations.Settings{
			Name: r.Form.Given("name"), About: r.Form.Given("about"), Formula: (*model.Formula)(r.Form.Given("formula")), Categories: &categories,
		})
		return r.DoneUnless(err, paths.Federation(r.Slug(), "manage"), "notice.saved")
	})
	rt.Page("/federations/:slug/waiting", h.in(federations.Officer, func(r *kit.Request, f federations.Federation) error {
		list, err := kit.Paged(r, func(p model.Page) ([]federations.WaitingMatch, error) { return h.Waiting(r.Ctx(), r.Slug(), p) })
		return r.ShowUnless(err, waitingPage(f, list))
	}))
	rt.Form("/federations/:slug/rules", h.in(federations.Officer, h.showRules), kit.Actions(map[string]kit.Handler{
		"add": func(r *kit.Request) error {
			_, err := h.AddRule(r.Ctx(), r.Slug(), r.Form.Get("club"), r.Form.ID("series_id"), *cmp.Or(kit.DecimalIn(r.Form, "weight"), new(1.0)))
			return r.DoneUnless(err, paths.Federation(r.Slug(), "rules"), "notice.saved")
		},
		"delete": kit.Ask("question.delete_rule", func(r *kit.Request) error {
			return r.DoneUnless(h.DeleteRule(r.Ctx(), r.Slug(), r.Form.ID("rule")), paths.Federation(r.Slug(), "rules"), "notice.deleted")
		}),
	}))
	rt.Form("/tournaments/:id/sanction", func(r *kit.Request) error {
		s, err := h.SanctionOf(r.Ctx(), r.ID())
		return r.ShowUnless(err, sanctionPage(s, r.Form.Or("weight", lo.Ternary(s.Weight == 0, "", ui.Decimals(r.Ctx(), s.Weight, -1)))))
	}, kit.Actions(map[string]kit.Handler{
		"approve": func(r *kit.Request) error {
			_, err := h.Sanction(r.Ctx(), r.ID(), kit.DecimalIn(r.Form, "weight"))
			return r.DoneUnless(err, r.Request().URL.Path, "notice.saved")
		},
		"revoke": kit.Ask("question.unsanction", func(r *kit.Request) error {
			return r.DoneUnless(h.Unsanction(r.Ctx(), r.ID()), r.Request().URL.Path, "notice.saved")
		}),
	}))
}

func (h pages) showOffice(r *kit.Request, f federations.Federation) error {
	clubs, badClubs := h.Clubs(r.Ctx(), r.Slug())
	asked, err := h.Asked(r.Ctx(), r.Slug(), model.Page{Limit: kit.PageSize})
	applying := lo.CountBy(clubs, func(a federations.Affiliation) bool { return !a.FederationAgreed })
	return r.ShowUnless(cmp.Or(badClubs, err), officePage(f, applying, asked, r.Form.Or("name", f.Access.Name, "about", f.Access.About, "formula", string(f.Formula))))
}

// showRules offers the series of the club that the address names, if the visitor may see them.
func (h pages) showRules(r *kit.Request, f federations.Federation) error {
	rules, badRules := h.Rules(r.Ctx(), r.Slug())
	clubs, err := h.Clubs(r.Ctx(), r.Slug())
	clubs = append(clubs, federations.Affiliation{Club: f.Access.Club, Affiliation: model.Affiliation{ClubAgreed: true, FederationAgreed: true}})
	chosen, _ := lo.Find(clubs, func(a federations.Affiliation) bool { return a.InForce() && a.Club.Slug == r.QueryParam("club") })
	var series []events.Series
	if err == nil && chosen.Club.ID != "" && chosen.Club.Admission != model.Private {
		series, err = events.New(h.env).SeriesOf(r.Ctx(), chosen.Club.Slug, model.Page{})
	}
	return r.ShowUnless(cmp.Or(badRules, err), rulesPage(f, rules, clubs, chosen.Club, series, r.Form))
}
