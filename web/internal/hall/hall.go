// Package hall serves the public pages of an event with several tournaments: its entry form, its wall, its list of names and its podiums.
package hall

import (
	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/accountui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

type hallPages struct {
	tournaments tournaments.Tournaments
	accounts    accounts.Accounts
	admissions  admissions.Admissions
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := hallPages{tournaments.New(env), accounts.New(env), admissions.New(env)}
	for below, page := range map[string]func(tournaments.Hall) templ.Component{"find": findPage, "wall": wallPage, "podium": podiumsPage} {
		rt.SharedPage("/events/:id/"+below, func(r *kit.Request) (templ.Component, error) {
			hall, err := h.tournaments.Hall(r.Ctx(), r.ID(), access.Anybody)
			return page(hall), err
		})
	}
	rt.Form("/events/:id/enter", kit.Find(h.tournaments.Hall, access.Anybody, func(r *kit.Request, hall tournaments.Hall) error {
		return r.Show(entryPage(hall, r.Form))
	}), kit.Find(h.tournaments.Hall, access.Anybody, h.enter))
}

// enter first signs a stranger up.
func (h hallPages) enter(r *kit.Request, hall tournaments.Hall) error {
	chosen, slug := tournamentui.Chosen(r.Form), hall.Access.Slug
	if len(chosen) == 0 {
		return fault.Invalid("tournament_ids", "error.nothing_chosen")
	}
	if err := accountui.SignUpStranger(r, h.accounts); err != nil {
		return err
	}
	if !hall.Access.Admits() {
		if _, _, err := h.admissions.Apply(r.Ctx(), slug, ""); err != nil {
			return err
		}
		return r.GoTo(paths.Join(slug, paths.Event(hall.ID, "enter")))
	}
	_, err := h.tournaments.EnterEvent(r.Ctx(), hall.ID, tournaments.Entrant{}, chosen, false)
	if err == nil && !hall.Access.Member {
		return clubui.WelcomeMember(r, h.admissions, slug, paths.Event(hall.ID), "notice.entered_event")
	}
	return r.DoneUnless(err, paths.Event(hall.ID), "notice.entered_event")
}
