// Package home serves the front page, and what belongs to the whole site: the terms, the choice of language, pictures and installing.
package home

import (
	"cmp"
	"net/http"
	"time"

	"github.com/zaryclub/zary/internal/app/chouettes"

	"github.com/zaryclub/zary/internal/app/pictures"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/site"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/kit"
)

type homePages struct {
	accounts    accounts.Accounts
	clubs       clubs.Clubs
	tournaments tournaments.Tournaments
	site        site.Site
	events      events.Events
	notices     notices.Notices
	results     results.Results
	online      online.Online
	pictures    pictures.Pictures
	chouettes   chouettes.Chouettes
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	installRoutes(rt)

	h := homePages{accounts.New(env), clubs.New(env), tournaments.New(env), site.New(env), events.New(env), notices.New(env), results.New(env), online.New(env), pictures.New(env), chouettes.New(env)}
	rt.Page("/pictures/:id", h.picture)
	rt.Page("/whats-on", func(r *kit.Request) error {
		on, err := h.whatsOn(r, kit.PageSize)
		return r.ShowUnless(err, whatsOnPage(on))
	})
	rt.Page("/", h.home)
	rt.Page("/terms", h.terms)
	rt.Button("/language", h.chooseLanguage)
}

const agendaSize = 10

func (h homePages) home(r *kit.Request) error {
	if !r.Caller().SignedIn() {
		some, badClubs := h.clubs.ByPlay(r.Ctx(), "", model.Page{Limit: 6})
		on, err := h.whatsOn(r, agendaSize)
		return r.ShowUnless(cmp.Or(badClubs, err), welcomePage(on, some))
	}
	var home homeView
	var errs [9]error
	home.Agenda, errs[0] = kit.PagedBy(r, agendaSize, func(p model.Page) ([]tournaments.Engagement, error) { return h.tournaments.Agenda(r.Ctx(), p) })
	home.Coming, errs[1] = h.events.Coming(r.Ctx(), model.Page{Limit: 3})
	home.Unread, errs[2] = h.notices.Mine(r.Ctx(), true, model.Page{Limit: 3})
	home.Clubs, errs[3] = h.clubs.Mine(r.Ctx())
	home.Sheets, errs[4] = h.results.MySheets(r.Ctx(), model.Page{Limit: kit.PageSize})
	home.Disputes, errs[5] = h.results.MyDisputes(r.Ctx(), model.Page{Limit: 3})
	home.Online, errs[6] = h.online.Own(r.Ctx(), model.Page{Limit: kit.PageSize})
	home.Chouettes, errs[7] = h.chouettes.Mine(r.Ctx(), model.Page{Limit: kit.PageSize})
	if len(home.Clubs) == 0 {
		home.On, errs[8] = h.whatsOn(r, agendaSize)
	}
	return r.ShowUnless(cmp.Or(errs[:]...), homePage(home))
}

func (h homePages) whatsOn(r *kit.Request, size int) (on whatsOn, err error) {
	on.Place = model.Place{City: r.QueryParam("city"), Online: r.QueryParams().Has("online")}
	if on.Cities, err = h.events.Cities(r.Ctx()); err != nil {
		return on, err
	}
	on.List, err = kit.PagedBy(r, size, func(p model.Page) ([]events.Date, error) { return h.events.WhatsOn(r.Ctx(), on.Place, p) })
	return on, err
}

func (h homePages) picture(r *kit.Request) error {
	picture, err := h.pictures.Get(r.Ctx(), r.ID())
	if err != nil {
		return err
	}
	r.Response().Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	return r.Blob(http.StatusOK, picture.MediaType, picture.Data)
}

func (h homePages) terms(r *kit.Request) error {
	text, err := h.site.Terms(r.Ctx(), i18n.From(r.Ctx()))
	return r.ShowUnless(err, termsPage(text))
}

func (h homePages) chooseLanguage(r *kit.Request) error {
	chosen := i18n.Language(r.Form.Get("language"))
	if !chosen.Valid() {
		return fault.OneOf("language", i18n.Languages()...)
	}
	if r.Caller().SignedIn() {
		if _, err := h.accounts.Update(r.Ctx(), accounts.Profile{Language: &chosen}, r.Client().Address); err != nil {
			return err
		}
	}
	r.PutCookie(kit.LanguageCookie, string(chosen), 365*24*time.Hour)
	return r.GoTo(r.Next())
}
