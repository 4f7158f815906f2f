// Package desk serves the page from which a director runs a tournament, or a whole event.
package desk

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/events"
	"github.com/zaryclub/zary/internal/app/stakes"
	"github.com/zaryclub/zary/web/internal/ui"

	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/clubui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

type deskPages struct {
	tournaments tournaments.Tournaments
	results     results.Results
	notices     notices.Notices
	events      events.Events
	stakes      stakes.Stakes
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := deskPages{tournaments.New(env), results.New(env), notices.New(env), events.New(env), stakes.New(env)}
	c := h.tournaments
	rt.Form("/tournaments/:id/desk", h.show, kit.Actions(lo.Assign(h.actions(), map[string]kit.Handler{"enter": tournamentui.EnterAtDesk(c)})))
	rt.Form("/events/:id/desk", h.showEvent, kit.Actions(lo.Assign(h.actions(), map[string]kit.Handler{"enter": h.enterEvent, "break-all": askLongBreak(h.eventsClub, h.breakAll)})))
	rt.Form("/tournaments/:id/swap", kit.InWhole(c, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		return r.Show(swapPage(w, r.Form))
	}), h.swap)
}

// meant is the tournament that a desk's form is about. An event's desk has several.
func meant(r *kit.Request) model.ID { return cmp.Or(r.Form.ID("tournament"), r.ID()) }

// back is the desk that a form came from.
func back(r *kit.Request) string { return r.NextOr(ui.Path(r.Ctx())) }

// actions are those that both kinds of desk have.
func (h deskPages) actions() map[string]kit.Handler {
	c := h.tournaments
	round := func(do func(context.Context, model.ID, int) (view.Tournament, error), notice string) kit.Handler {
		return h.plain(notice, func(r *kit.Request) (view.Tournament, error) {
			return do(r.Ctx(), meant(r), kit.NumberOrZero(r.Form.Get("round")))
		})
	}
	simply := func(do func(context.Context, model.ID) (view.Tournament, error), notice string) kit.Handler {
		return h.plain(notice, func(r *kit.Request) (view.Tournament, error) { return do(r.Ctx(), meant(r)) })
	}
	return map[string]kit.Handler{
		"result":          kit.NeedButton(h.report, "lost"),
		"call":            h.call,
		"start":           kit.Ask("question.start", simply(c.Start, "notice.draw_made")),
		"call-all":        simply(c.CallAll, "notice.called_all"),
		"hold-all":        simply(c.HoldAll, "notice.held_all"),
		"playoff":         simply(c.OpenPlayoff, "notice.draw_made"),
		"last-chance":     simply(c.DrawLastChance, "notice.draw_made"),
		"close":           simply(c.Close, "notice.closed"),
		"reopen":          simply(c.Reopen, "notice.reopened"),
		"round":           round(c.OpenRound, "notice.paired"),
		"pair-again":      kit.Ask("question.pair_again", round(c.PairAgain, "notice.paired")),
		"take-back-round": kit.Ask("question.take_back_round", round(c.TakeBackRound, "notice.round_taken_back")),
		"break":           askLongBreak(h.tournamentsClub, h.takeBreak),
		"tie": kit.NeedButton(h.plain("notice.saved", func(r *kit.Request) (view.Tournament, error) {
			return c.BreakTie(r.Ctx(), meant(r), tournaments.TieDecision{
				Group: kit.NumberOrZero(r.Form.Get("group")), By: r.Form.Get("by"), Length: kit.NumberOrUsual(r.Form.Get("length")),
			})
		}), "by"),
	}
}

// typedResult reads the line that has been typed at a desk, if any. A refusal goes into the form.
func typedResult(r *kit.Request, among ...tournaments.Whole) ([]reading, error) {
	if r.Form.Values == nil && r.QueryParams().Has("shorthand") {
		r.Form.Values = r.QueryParams()
	}
	if r.Form.Get("shorthand") == "" {
		return nil, nil
	}
	readings, err := readShorthand(r.Form.Get("shorthand"), among, r.Caller().Account.ID)
	return readings, r.RefuseField(err, "shorthand")
}

func (h deskPages) show(r *kit.Request) error {
	desk, err := h.tournaments.Desk(r.Ctx(), r.ID())
	if err != nil {
		return err
	}
	if path := paths.Desk(desk.Tournament.Tournament); path != tournamentui.DeskPath(r) {
		return r.GoTo(path)
	}
	readings, err := typedResult(r, desk.Whole)
	if err != nil {
		return err
	}
	objection, err := clubui.ObjectionWaits(r, h.notices, desk.Access)
	return r.ShowUnless(err, deskPage(desk, readings, objection, r.Form))
}

func (deskPages) plain(notice string, do func(*kit.Request) (view.Tournament, error)) kit.Handler {
	return func(r *kit.Request) error {
		_, err := do(r)
		return r.DoneUnless(err, back(r), notice)
	}
}

// report takes the match and both its players by id, so that a desk which is out of date can neither
// credit another player nor decide another match.
func (h deskPages) report(r *kit.Request) error {
	m, err := h.results.Get(r.Ctx(), r.Form.ID("match"))
	if err != nil {
		return err
	}
	if players := m.Players(); r.Form.Has("loser") && !slices.Contains(players[:], r.Form.ID("loser")) {
		return fault.Conflict("refusal.pairing_changed")
	}
	reported, err := h.results.Report(r.Ctx(), m.ID, results.Claim{Report: matchui.Scored(r.Form.ID("winner"), r.Form.Get("lost"))})
	if err != nil {
		return err
	}
	return matchui.DoneWithResult(r, back(r), "notice.result_saved", reported)
}

func (h deskPages) call(r *kit.Request) error {
	m, err := h.tournaments.Call(r.Ctx(), r.Form.ID("match"), 0)
	if err != nil {
		return err
	}
	return r.Done(back(r), "notice.called", "Match", matchui.CallLine(r.Ctx(), m))
}

func (h deskPages) swap(r *kit.Request) error {
	warnings, err := h.tournaments.Swap(r.Ctx(), r.ID(), [2]model.ID{r.Form.ID("one"), r.Form.ID("other")})
	if err != nil {
		return err
	}
	notice := []string{r.T("notice.swapped")}
	for _, w := range warnings {
		notice = append(notice, w.In(i18n.From(r.Ctx())))
	}
	r.SetNotice(strings.Join(notice, " "))
	return r.GoTo(paths.Tournament(r.ID(), "swap"))
}
