package web

import (
	"slices"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/page"
)

type entryPages struct {
	accounts    accounts.Accounts
	clubs       clubs.Clubs
	tournaments tournaments.Tournaments
	events      events.Events
	admissions  admissions.Admissions
}

func entryRoutes(rt router, env txn.Env) {
	h := entryPages{accounts.New(env), clubs.New(env), tournaments.New(env), events.New(env), admissions.New(env)}
	rt.form("/tournaments/:id", inWhole(h.tournaments, access.Anybody, h.showTournament), enterAtDesk(h.tournaments))
	rt.page("/tournaments/:id/suggestions", inTournament(h.tournaments, model.Director, h.suggest))
	rt.form("/tournaments/:id/join", inWhole(h.tournaments, access.Anybody, showJoin), inTournament(h.tournaments, access.Anybody, h.join))
}

func (h entryPages) showTournament(r *request, whole tournaments.Whole) error {
	news, err := latestNews(r, h.events, whole.Club.Slug, events.Audience{TournamentID: whole.ID})
	if err != nil {
		return err
	}
	if whole.Format == model.Ladder {
		return r.show(page.Ladder(whole, news, r.form))
	}
	return r.show(page.Tournament(whole, news, r.form))
}

func (h entryPages) suggest(r *request, t tournaments.Summary) error {
	entries, err := h.tournaments.Entries(r.ctx(), t.ID, model.Page{})
	if err != nil {
		return err
	}
	entered := map[model.ID]bool{}
	for _, entry := range entries {
		entered[entry.PlayerID] = entry.Status != model.Absent && entry.Status != model.Ineligible && !entry.Withdrawn()
	}
	return r.suggest(h.clubs, t.Access, entered)
}

func enterPicked(c tournaments.Tournaments, r *request) (tournaments.Entered, error) {
	picked, name, present := r.form.ID("name_id"), r.form.Get("name"), r.form.Has("present")
	switch picked {
	case page.Namesake:
		return c.EnterNamesake(r.ctx(), r.id(), name, present)
	case "":
		return c.Enter(r.ctx(), r.id(), tournaments.Entrant{Name: &name, Present: present})
	}
	return c.Enter(r.ctx(), r.id(), tournaments.Entrant{PlayerID: &picked, Present: present})
}

// enterAtDesk enters the player whom a director has picked or named.
func enterAtDesk(c tournaments.Tournaments) handler {
	return inTournament(c, model.Director, func(r *request, t tournaments.Summary) error {
		entered, err := enterPicked(c, r)
		if err != nil {
			return err
		}
		notice := "notice.entered_already"
		switch {
		case entered.New && entered.Status == model.Waitlisted:
			notice = "notice.waiting"
		case entered.NewPlayer:
			notice = "notice.entered_newcomer"
		case entered.New:
			notice = "notice.entered"
		case entered.CheckedIn:
			notice = "notice.checked_in"
		}
		if !t.TakesEntries() {
			return r.done(deskPath(r), notice, "Name", entered.Name)
		}
		return r.done(page.TournamentPath(r.id())+"?desk", notice, "Name", entered.Name)
	})
}

func showJoin(r *request, whole tournaments.Whole) error {
	entered := slices.ContainsFunc(whole.List, func(e model.Entry) bool { return r.caller().Is(e.AccountID) && !e.Withdrawn() })
	if r.form.Fault == nil && (entered || !whole.TakesEntries()) {
		return r.goTo(page.TournamentPath(whole.ID))
	}
	return r.show(page.Join(whole.Summary, r.form))
}

// join enters the visitor, and first signs a stranger up.
func (h entryPages) join(r *request, t tournaments.Summary) error {
	if !t.TakesEntries() {
		return r.done(page.TournamentPath(t.ID), "notice.too_late")
	}
	if err := r.signUpStranger(h.accounts); err != nil {
		return err
	}
	if !t.Access.Admits() {
		if _, _, err := h.admissions.Apply(r.ctx(), t.Club.Slug, ""); err != nil {
			return err
		}
		return r.goTo(page.JoinPath(t.Club.Slug, page.TournamentPath(t.ID)))
	}
	entered, err := h.tournaments.Enter(r.ctx(), t.ID, tournaments.Entrant{})
	switch {
	case err != nil:
		return err
	case !t.Access.Member && entered.Status == model.Entered:
		return r.welcome(h.admissions, t.Club.Slug, page.TournamentPath(t.ID), "notice.joined_both")
	}
	return r.goTo(page.TournamentPath(t.ID))
}
