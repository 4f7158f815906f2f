package web

import (
	"cmp"
	"time"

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
	"github.com/zaryclub/zary/web/internal/page"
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
}

func homeRoutes(rt router, env txn.Env) {
	h := homePages{accounts.New(env), clubs.New(env), tournaments.New(env), site.New(env), events.New(env), notices.New(env), results.New(env), online.New(env)}
	rt.page("/", h.home)
	rt.page("/terms", h.terms)
	rt.button("/language", h.chooseLanguage)
}

const agendaSize = 10

func (h homePages) home(r *request) error {
	if !r.caller().SignedIn() {
		some, err := h.clubs.ByPlay(r.ctx(), "", model.Page{Limit: 6})
		if err != nil {
			return err
		}
		return r.show(page.Welcome(some))
	}
	var home page.Home
	var errs [7]error
	home.Agenda, errs[0] = pagedBy(r, agendaSize, func(p model.Page) ([]tournaments.Engagement, error) { return h.tournaments.Agenda(r.ctx(), p) })
	home.Coming, errs[1] = h.events.Coming(r.ctx(), model.Page{Limit: 3})
	home.Unread, errs[2] = h.notices.Mine(r.ctx(), true, model.Page{Limit: 3})
	home.Clubs, errs[3] = h.clubs.Mine(r.ctx())
	home.Sheets, errs[4] = h.results.MySheets(r.ctx(), model.Page{Limit: pageSize})
	home.Disputes, errs[5] = h.results.MyDisputes(r.ctx(), model.Page{Limit: 3})
	home.Online, errs[6] = h.online.Own(r.ctx(), model.Page{Limit: pageSize})
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	return r.show(page.WhatNow(home))
}

func (h homePages) terms(r *request) error {
	text, err := h.site.Terms(r.ctx(), i18n.From(r.ctx()))
	if err != nil {
		return err
	}
	return r.show(page.Terms(text))
}

func (h homePages) chooseLanguage(r *request) error {
	chosen := i18n.Language(r.form.Get("language"))
	if !chosen.Valid() {
		return fault.OneOf("language", i18n.Languages()...)
	}
	if r.caller().SignedIn() {
		if _, err := h.accounts.Update(r.ctx(), accounts.Profile{Language: &chosen}, r.client().Address); err != nil {
			return err
		}
	}
	r.setCookie(languageCookie, string(chosen), 365*24*time.Hour)
	return r.goTo(r.next())
}
