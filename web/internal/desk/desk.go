// Package desk serves the page from which a director runs a tournament.
package desk

import (
	"context"
	"slices"
	"strings"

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
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	h := deskPages{tournaments.New(env), results.New(env), notices.New(env)}
	c := h.tournaments
	round := func(do func(context.Context, model.ID, int) (view.Tournament, error), notice string) kit.Handler {
		return h.plain(notice, func(r *kit.Request) (view.Tournament, error) {
			return do(r.Ctx(), r.ID(), kit.NumberOrZero(r.Form.Get("round")))
		})
	}
	simply := func(do func(context.Context, model.ID) (view.Tournament, error), notice string) kit.Handler {
		return h.plain(notice, func(r *kit.Request) (view.Tournament, error) { return do(r.Ctx(), r.ID()) })
	}
	rt.Form("/tournaments/:id/desk", h.show, kit.Actions(map[string]kit.Handler{
		"result":          kit.NeedButton(h.report, "lost"),
		"call":            h.call,
		"enter":           tournamentui.EnterAtDesk(c),
		"call-all":        simply(c.CallAll, "notice.called_all"),
		"hold-all":        simply(c.HoldAll, "notice.held_all"),
		"playoff":         simply(c.OpenPlayoff, "notice.draw_made"),
		"last-chance":     simply(c.DrawLastChance, "notice.draw_made"),
		"close":           simply(c.Close, "notice.closed"),
		"reopen":          simply(c.Reopen, "notice.reopened"),
		"round":           round(c.OpenRound, "notice.paired"),
		"pair-again":      kit.Ask("question.pair_again", round(c.PairAgain, "notice.paired")),
		"take-back-round": kit.Ask("question.take_back_round", round(c.TakeBackRound, "notice.round_taken_back")),
		"tie": kit.NeedButton(h.plain("notice.saved", func(r *kit.Request) (view.Tournament, error) {
			return c.BreakTie(r.Ctx(), r.ID(), tournaments.TieDecision{
				Group: kit.NumberOrZero(r.Form.Get("group")), By: r.Form.Get("by"), Length: kit.NumberOrUsual(r.Form.Get("length")),
			})
		}), "by"),
	}))
	rt.Form("/tournaments/:id/swap", kit.InWhole(c, model.Director, func(r *kit.Request, w tournaments.Whole) error {
		return r.Show(swapPage(w, r.Form))
	}), h.swap)
}

func (h deskPages) show(r *kit.Request) error {
	desk, err := h.tournaments.Desk(r.Ctx(), r.ID())
	if err != nil {
		return err
	}
	if path := paths.Desk(desk.Tournament.Tournament); path != tournamentui.DeskPath(r) {
		return r.GoTo(path)
	}
	var readings []reading
	if r.Form.Values == nil && r.QueryParams().Has("shorthand") {
		r.Form.Values = r.QueryParams()
	}
	if line := r.Form.Get("shorthand"); line != "" {
		readings, err = readShorthand(line, desk.Whole, r.Caller().Account.ID)
		if err := r.RefuseField(err, "shorthand"); err != nil {
			return err
		}
	}
	objection, err := clubui.ObjectionWaits(r, h.notices, desk.Access)
	return r.ShowUnless(err, deskPage(desk, readings, objection, r.Form))
}

func (deskPages) plain(notice string, do func(*kit.Request) (view.Tournament, error)) kit.Handler {
	return func(r *kit.Request) error {
		_, err := do(r)
		return r.DoneUnless(err, r.NextOr(tournamentui.DeskPath(r)), notice)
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
	return matchui.DoneWithResult(r, r.NextOr(tournamentui.DeskPath(r)), "notice.result_saved", reported)
}

func (h deskPages) call(r *kit.Request) error {
	m, err := h.tournaments.Call(r.Ctx(), r.Form.ID("match"), 0)
	if err != nil {
		return err
	}
	return r.Done(tournamentui.DeskPath(r), "notice.called", "Match", matchui.CallLine(r.Ctx(), m))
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
