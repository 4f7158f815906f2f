// Package tournaments serves the pages of a tournament or a ladder, apart from its desk.
package tournaments

import (
	"context"

	"github.com/a-h/templ"
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/accountui"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

type tournamentPages struct {
	env         txn.Env
	accounts    accounts.Accounts
	clubs       clubs.Clubs
	tournaments tournaments.Tournaments
	events      events.Events
	admissions  admissions.Admissions
	stakes      stakes.Stakes
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	entryRoutes(rt, env)
	ladderRoutes(rt, env)
	partnerRoutes(rt, env)
	setupRoutes(rt, env)
	spectatorRoutes(rt, env)

	h := tournamentPages{env, accounts.New(env), clubs.New(env), tournaments.New(env), events.New(env), admissions.New(env), stakes.New(env)}
	rt.SharedPage("/tournaments/:id", h.view)
	rt.ShareWithAccounts("/tournaments/:id", func(r *kit.Request) (map[model.ID]string, error) {
		whole, err := h.tournaments.Whole(r.Ctx(), r.ID(), access.Anybody)
		if err != nil {
			return nil, err
		}
		return whole.Outlooks(), nil
	})
	rt.Post("/tournaments/:id", (*kit.Request).ReadForm, kit.View(h.view).Show, tournamentui.EnterAtDesk(h.tournaments))
	rt.Page("/tournaments/:id/suggestions", kit.InTournament(h.tournaments, model.Director, h.suggest))
	rt.Form("/tournaments/:id/join", kit.Find(h.openFlight, access.Anybody, showJoin), kit.Find(h.openFlight, access.Anybody, h.join))
	rt.Page("/tournaments/:id/poster", kit.Find(h.openFlight, access.Anybody, showPoster))
}

// openFlight lets one link and one QR code serve all the flights of a set.
func (h tournamentPages) openFlight(ctx context.Context, id model.ID, role model.Role) (tournaments.Whole, error) {
	id, err := h.tournaments.OpenFlight(ctx, id)
	if err != nil {
		return tournaments.Whole{}, err
	}
	return h.tournaments.Whole(ctx, id, role)
}

func (h tournamentPages) view(r *kit.Request) (templ.Component, error) {
	whole, err := h.tournaments.Whole(r.Ctx(), r.ID(), access.Anybody)
	if err != nil {
		return nil, err
	}
	news, err := clubui.LatestNews(r, h.events, whole.Club.Slug, events.Audience{TournamentID: whole.ID})
	if err != nil || whole.Format == model.Ladder {
		return ladderPage(whole, news, r.Form), err
	}
	var box stakes.CashBox
	if whole.Stakes.Any() && whole.State == model.Registration && whole.Access.May(model.Scorekeeper) {
		box, err = h.stakes.CashBox(r.Ctx(), stakes.Till{Tournament: whole.ID})
	}
	var sanction federations.Sanction
	if err == nil && whole.Club.Federated {
		sanction, err = federations.New(h.env).SanctionOf(r.Ctx(), whole.ID)
	}
	return tournamentPage(whole, news, box.Tabs, sanction, r.Form), err
}

func (h tournamentPages) suggest(r *kit.Request, t tournaments.Summary) error {
	entries, err := h.tournaments.Entries(r.Ctx(), t.ID, model.Page{})
	if err != nil {
		return err
	}
	entered := lo.Associate(model.ByPerson(entries), func(e model.Entry) (model.ID, bool) {
		return e.PlayerID, e.Status != model.Absent && e.Status != model.Ineligible && !e.Withdrawn()
	})
	return clubui.Suggest(r, h.env, t.Access, entered)
}

func showPoster(r *kit.Request, whole tournaments.Whole) error {
	if whole.FirstFlightID != "" && !whole.TakesEntries() {
		return r.Done(paths.Tournament(whole.ID), "notice.no_more_flights")
	}
	return r.Show(posterPage(whole.Summary))
}

func showJoin(r *kit.Request, whole tournaments.Whole) error {
	if r.Form.Fault == nil && whole.Policy.Repeats && !whole.TakesEntries() {
		return r.Done(paths.Tournament(whole.ID), "notice.no_more_flights")
	}
	if r.Form.Fault == nil && (tournamentui.HasEntered(r.Ctx(), whole) || !whole.TakesEntries() || whole.Plan.Side == model.Teams) {
		return r.GoTo(paths.Tournament(whole.ID))
	}
	if whole.Plan.Side == model.Pairs && r.Caller().SignedIn() && whole.Access.Admits() {
		return r.Show(partnersPage(whole, r.Form))
	}
	return r.Show(joinPage(whole, r.Form))
}

// join enters the visitor, and first signs a stranger up. Among pairs that lists them as looking for a partner, and
// among teams it enters the one that they captain.
func (h tournamentPages) join(r *kit.Request, t tournaments.Whole) error {
	if !t.TakesEntries() {
		return r.Done(paths.Tournament(t.ID), "notice.too_late")
	}
	if t.Plan.Side == model.Teams {
		entered, err := h.tournaments.Enter(r.Ctx(), t.ID, tournaments.Entrant{TeamID: r.Form.ID("team_id")})
		return r.DoneUnless(err, paths.Tournament(entered.TournamentID), lo.Ternary(entered.Status == model.Waitlisted, "notice.waiting", "notice.entered"), "Name", entered.Name)
	}
	if err := accountui.SignUpStranger(r, h.accounts); err != nil {
		return err
	}
	if !t.Access.Admits() {
		if _, _, err := h.admissions.Apply(r.Ctx(), t.Club.Slug, ""); err != nil {
			return err
		}
		return r.GoTo(paths.Join(t.Club.Slug, paths.Tournament(t.ID)))
	}
	if t.Plan.Side == model.Pairs {
		_, err := h.tournaments.AskPartner(r.Ctx(), t.ID, tournaments.Ask{})
		return r.DoneUnless(err, paths.Tournament(t.ID, "partners"), "notice.looking")
	}
	entered, err := h.tournaments.Enter(r.Ctx(), t.ID, tournaments.Entrant{})
	switch {
	case err != nil:
		return err
	case !t.Access.Member && entered.Status == model.Entered:
		return clubui.WelcomeMember(r, h.admissions, t.Club.Slug, r.NextOr(paths.Tournament(entered.TournamentID)), "notice.joined_both")
	case !entered.New && entered.TournamentID != t.ID:
		return r.Done(paths.Tournament(entered.TournamentID), "notice.still_in_flight")
	}
	return r.GoTo(r.NextOr(paths.Tournament(entered.TournamentID)))
}
