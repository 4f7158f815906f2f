package federations

import (
	"cmp"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func (h pages) clubRoutes(rt kit.Router) {
	rt.Form("/federations/:slug/clubs", h.in(access.Anybody, func(r *kit.Request, f federations.Federation) error {
		all, err := h.Clubs(r.Ctx(), r.Slug())
		return r.ShowUnless(err, clubsPage(f, all, r.Form))
	}), h.affiliating(func(r *kit.Request) (string, string) { return r.Slug(), slugIn(r.Form.Get("club")) }))
	rt.Form("/clubs/:slug/federation", kit.InClub(clubs.New(h.env), model.Director, h.showAffiliation),
		h.affiliating(func(r *kit.Request) (string, string) { return r.Form.Get("federation"), r.Slug() }))
	rt.Form("/federations/:slug/clubs/:club", h.showRoster, kit.Actions(map[string]kit.Handler{
		"link": func(r *kit.Request) error { return h.link(r, choicesIn(r.Form), "") },
		"unlink": kit.Ask("question.unlink", func(r *kit.Request) error {
			return h.link(r, []federations.Choice{{PlayerID: r.Form.ID("player")}}, "?linked")
		}),
	}))
}

// slugIn takes a club's slug, or the address of any of its pages.
func slugIn(text string) string {
	_, rest, found := strings.Cut(text, "/clubs/")
	slug, _, _ := strings.Cut(lo.Ternary(found, rest, text), "/")
	return strings.ToLower(strings.TrimSpace(slug))
}

// affiliating has the actions of either side. Between gives the slugs of the federation and of the club.
func (h pages) affiliating(between func(*kit.Request) (federation, club string)) kit.Handler {
	return kit.Actions(map[string]kit.Handler{
		"join": func(r *kit.Request) error {
			federation, club := between(r)
			a, err := h.Affiliate(r.Ctx(), federation, club)
			if refusal, refused := fault.As(err); refused && refusal.Key == "error.no_club" && club != r.Slug() {
				err = fault.Invalid("club", "error.no_club")
			}
			return r.DoneUnless(err, r.Request().URL.Path, lo.Ternary(a.InForce(), "notice.affiliated", "notice.affiliation_asked"))
		},
		"leave": kit.Ask("question.leave_federation", func(r *kit.Request) error {
			federation, club := between(r)
			return r.DoneUnless(h.Leave(r.Ctx(), federation, club), r.Request().URL.Path, "notice.saved")
		}),
	})
}

func (h pages) showAffiliation(r *kit.Request, club access.Club) error {
	if club.IsFederation() {
		return r.GoTo(paths.Federation(club.Slug, "manage"))
	}
	own, badOwn := h.OfClub(r.Ctx(), club.Slug)
	all, err := h.List(r.Ctx(), model.Page{Limit: 1000})
	return r.ShowUnless(cmp.Or(badOwn, err), affiliationPage(club, own, all, r.Form))
}

func (h pages) showRoster(r *kit.Request) error {
	var roster federations.Roster
	lines, err := kit.Paged(r, func(p model.Page) (_ []federations.RosterLine, err error) {
		roster, err = h.Roster(r.Ctx(), r.Slug(), r.Param("club"), r.QueryParams().Has("linked"), p)
		return roster.Lines, err
	})
	return r.ShowUnless(err, rosterPage(roster, lines, r.QueryParams().Has("linked"), r.Form))
}

// A player's choice is a person's id or newPerson, in a field that ends with the player's id. A number that is typed goes before it.
const choiceField, numberField, newPerson = "is_", "number_", "new"

func choicesIn(f ui.Form) (choices []federations.Choice) {
	for _, player := range f.Values["player"] {
		c, chosen := federations.Choice{PlayerID: model.ID(player)}, f.Get(choiceField+player)
		switch number := kit.NumberOrZero(f.Get(numberField + player)); {
		case number != 0:
			c.Person.Number = number
		case chosen == "":
			continue
		case chosen == newPerson:
			c.New = true
		default:
			c.Person.ID = model.ID(chosen)
		}
		choices = append(choices, c)
	}
	return choices
}

func (h pages) link(r *kit.Request, choices []federations.Choice, query string) error {
	err := h.Link(r.Ctx(), r.Slug(), r.Param("club"), choices)
	return r.DoneUnless(err, r.Request().URL.Path+query, "notice.saved")
}
