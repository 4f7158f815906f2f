package federations

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/rating"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func (h pages) peopleRoutes(rt kit.Router) {
	rt.Page("/federations/:slug/people", h.in(access.Anybody, func(r *kit.Request, f federations.Federation) error {
		people, badPeople := kit.Paged(r, func(p model.Page) ([]federations.Person, error) { return h.People(r.Ctx(), r.Slug(), filterIn(r), p) })
		clubs, err := h.Clubs(r.Ctx(), r.Slug())
		return r.ShowUnless(cmp.Or(badPeople, err), registerPage(f, people, clubs, ui.Form{Values: r.QueryParams()}))
	}))
	rt.Form("/federations/:slug/people/new", h.in(federations.Officer, func(r *kit.Request, f federations.Federation) error {
		return h.showDetails(r, federations.Profile{Federation: f})
	}), func(r *kit.Request) error {
		p, err := h.AddPerson(r.Ctx(), r.Slug(), detailsIn(r.Form))
		return r.DoneUnless(err, paths.Person(p.ID), "notice.saved")
	})
	rt.Page("/people/:id", func(r *kit.Request) error {
		p, err := h.Profile(r.Ctx(), r.ID(), engine.Variant(r.QueryParam("variant")))
		if err == nil && p.ID != r.ID() {
			return r.GoTo(paths.Person(p.ID))
		}
		return r.ShowUnless(err, personPage(p))
	})
	rt.Page("/accounts/:id", func(r *kit.Request) error {
		c, err := h.OfAccount(r.Ctx(), r.ID(), engine.Variant(r.QueryParam("variant")))
		return r.ShowUnless(err, accountPage(c))
	})

	officiating := func(next func(*kit.Request, federations.Profile) error) kit.Handler {
		return kit.Find(h.Person, federations.Officer, next)
	}
	saved := func(change func(*kit.Request, federations.Profile) error) kit.Handler {
		return officiating(func(r *kit.Request, p federations.Profile) error {
			return r.DoneUnless(change(r, p), paths.Person(p.ID), "notice.saved")
		})
	}
	details := func(read func(ui.Form) federations.Details) kit.Handler {
		return saved(func(r *kit.Request, p federations.Profile) error {
			_, err := h.ChangePerson(r.Ctx(), p.ID, read(r.Form))
			return err
		})
	}
	rt.Form("/people/:id/edit", officiating(h.showDetails), kit.Actions(map[string]kit.Handler{
		"save":    details(detailsIn),
		"forget":  kit.Ask("question.forget_account", details(func(ui.Form) federations.Details { return federations.Details{ForgetAccount: true} })),
		"opening": saved(h.setOpening),
		"merge":   kit.AskWith(h.mergeQuestion, saved(func(r *kit.Request, p federations.Profile) error { return h.Merge(r.Ctx(), p.ID, duplicateIn(r.Form)) })),
		"part":    saved(func(r *kit.Request, _ federations.Profile) error { return h.Part(r.Ctx(), r.Form.ID("person")) }),
		"remove": kit.Ask("question.remove_person", officiating(func(r *kit.Request, p federations.Profile) error {
			return r.DoneUnless(h.Remove(r.Ctx(), p.ID), paths.Federation(p.Federation.Access.Slug, "people"), "notice.deleted")
		})),
	}))
}

func duplicateIn(f ui.Form) federations.Ref {
	return federations.Ref{Number: kit.NumberOrZero(f.Get("duplicate"))}
}

// mergeQuestion names both, since a slip in a number would join two strangers.
func (h pages) mergeQuestion(r *kit.Request) (string, error) {
	p, err := h.Person(r.Ctx(), r.ID(), federations.Officer)
	if err != nil {
		return "", err
	}
	found, err := h.People(r.Ctx(), p.Federation.Access.Slug, federations.Filter{Text: strconv.Itoa(duplicateIn(r.Form).Number)}, model.Page{Limit: 1})
	if len(found) == 0 {
		return "", cmp.Or[error](err, fault.Invalid("duplicate", "error.no_person"))
	}
	who := func(p federations.Person) string { return p.Name + " (" + clubui.PersonLine(r.Ctx(), p) + ")" }
	return r.T("question.merge_people", "From", who(found[0]), "Into", who(p.Person)), nil
}

func (h pages) setOpening(r *kit.Request, p federations.Profile) error {
	var opening *rating.Standing
	if given := kit.DecimalIn(r.Form, "rating"); given != nil {
		opening = &rating.Standing{Rating: *given, Experience: kit.NumberOrZero(r.Form.Get("experience"))}
	}
	return h.SetOpening(r.Ctx(), p.ID, engine.Variant(r.Form.Get("variant")), opening)
}

func (h pages) showDetails(r *kit.Request, p federations.Profile) error {
	clubs, err := h.Clubs(r.Ctx(), p.Federation.Access.Slug)
	if p.Club.ID != "" && p.Club.FederationID != p.Federation.ID { // which has left, and is still theirs
		clubs = append(clubs, federations.Affiliation{Club: p.Club, Affiliation: model.Affiliation{ClubAgreed: true, FederationAgreed: true}})
	}
	private := lo.FromPtr(p.Private)
	values := []string{
		"name", p.Name, "number", kit.BlankIfZero(p.Number), "club", p.Club.Slug, "city", p.City, "country", p.Country,
		"birth_year", kit.BlankIfZero(private.BirthYear), "sex", string(private.Sex), "dues_until", private.DuesUntil,
	}
	for i, t := range p.Titles {
		values = append(values, titleField(i), t.Name, titleField(i)+"_date", t.Date)
	}
	// Each of the page's forms keeps its values when another is refused.
	if r.Form.Get("do") != "save" && p.ID != "" {
		r.Form.Values = lo.Assign(ui.Form{}.Or(values...).Values, r.Form.Values)
	}
	return r.ShowUnless(err, detailsPage(p, clubs, r.Form))
}

func titleField(i int) string { return "title_" + strconv.Itoa(i+1) }

func detailsIn(f ui.Form) federations.Details {
	var titles []model.Title
	for i := 0; f.Has(titleField(i)); i++ {
		if t := (model.Title{Name: strings.TrimSpace(f.Get(titleField(i))), Date: f.Get(titleField(i) + "_date")}); t.Name != "" {
			titles = append(titles, t)
		}
	}
	return federations.Details{
		Number: new(kit.NumberOrZero(f.Get("number"))), Name: f.Given("name"), Club: f.Given("club"), City: f.Given("city"), Country: f.Given("country"),
		BirthYear: new(kit.NumberOrZero(f.Get("birth_year"))), Sex: (*model.Sex)(f.Given("sex")), DuesUntil: f.Given("dues_until"), Titles: &titles,
	}
}
