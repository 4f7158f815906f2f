package web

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
	"github.com/zaryclub/zary/web/internal/page"
)

type deskPages struct {
	tournaments tournaments.Tournaments
	results     results.Results
	notices     notices.Notices
}

func deskRoutes(rt router, env txn.Env) {
	h := deskPages{tournaments.New(env), results.New(env), notices.New(env)}
	c := h.tournaments
	round := func(do func(context.Context, model.ID, int) (view.Tournament, error), notice string) handler {
		return h.plain(notice, func(r *request) (view.Tournament, error) {
			return do(r.ctx(), r.id(), numberOrZero(r.form.Get("round")))
		})
	}
	simply := func(do func(context.Context, model.ID) (view.Tournament, error), notice string) handler {
		return h.plain(notice, func(r *request) (view.Tournament, error) { return do(r.ctx(), r.id()) })
	}
	rt.form("/tournaments/:id/desk", h.show, chosen(map[string]handler{
		"result":          needButton(h.report, "lost"),
		"call":            h.call,
		"enter":           enterAtDesk(c),
		"call-all":        simply(c.CallAll, "notice.called_all"),
		"hold-all":        simply(c.HoldAll, "notice.held_all"),
		"playoff":         simply(c.OpenPlayoff, "notice.draw_made"),
		"last-chance":     simply(c.DrawLastChance, "notice.draw_made"),
		"close":           simply(c.Close, "notice.closed"),
		"reopen":          simply(c.Reopen, "notice.reopened"),
		"round":           round(c.OpenRound, "notice.paired"),
		"pair-again":      ask("question.pair_again", round(c.PairAgain, "notice.paired")),
		"take-back-round": ask("question.take_back_round", round(c.TakeBackRound, "notice.round_taken_back")),
		"tie": needButton(h.plain("notice.saved", func(r *request) (view.Tournament, error) {
			return c.BreakTie(r.ctx(), r.id(), tournaments.TieDecision{
				Group: numberOrZero(r.form.Get("group")), By: r.form.Get("by"), Length: numberOrUsual(r.form.Get("length")),
			})
		}), "by"),
	}))
	rt.form("/tournaments/:id/swap", inWhole(c, model.Director, func(r *request, w tournaments.Whole) error {
		return r.show(page.Swap(w, r.form))
	}), h.swap)
}

func deskPath(r *request) string { return page.TournamentPath(r.id(), "desk") }

func (h deskPages) show(r *request) error {
	desk, err := h.tournaments.Desk(r.ctx(), r.id())
	if err != nil {
		return err
	}
	if path := page.DeskPath(desk.Tournament.Tournament); path != deskPath(r) {
		return r.goTo(path)
	}
	var readings []page.Reading
	if r.form.Values == nil && r.QueryParams().Has("shorthand") {
		r.form.Values = r.QueryParams()
	}
	if line := r.form.Get("shorthand"); line != "" {
		readings, err = readShorthand(line, desk.Whole, r.caller().Account.ID)
		if err := r.complain(err, "shorthand"); err != nil {
			return err
		}
	}
	objection, err := objectionWaits(r, h.notices, desk.Access)
	if err != nil {
		return err
	}
	return r.show(page.Desk(desk, readings, objection, r.form))
}

func (deskPages) plain(notice string, do func(*request) (view.Tournament, error)) handler {
	return func(r *request) error {
		if _, err := do(r); err != nil {
			return err
		}
		return r.done(r.nextOr(deskPath(r)), notice)
	}
}

// report takes the match and both its players by id, so that a desk which is out of date can neither
// credit another player nor decide another match.
func (h deskPages) report(r *request) error {
	m, err := h.results.Get(r.ctx(), r.form.ID("match"))
	if err != nil {
		return err
	}
	if players := m.Players(); r.form.Has("loser") && !slices.Contains(players[:], r.form.ID("loser")) {
		return fault.Conflict("refusal.pairing_changed")
	}
	reported, err := h.results.Report(r.ctx(), m.ID, results.Claim{Report: scored(r.form.ID("winner"), r.form.Get("lost"))})
	if err != nil {
		return err
	}
	return r.entered(r.nextOr(deskPath(r)), "notice.result_saved", reported)
}

func (h deskPages) call(r *request) error {
	m, err := h.tournaments.Call(r.ctx(), r.form.ID("match"), 0)
	if err != nil {
		return err
	}
	return r.done(deskPath(r), "notice.called", "Match", page.CallLine(r.ctx(), m))
}

func (h deskPages) swap(r *request) error {
	warnings, err := h.tournaments.Swap(r.ctx(), r.id(), [2]model.ID{r.form.ID("one"), r.form.ID("other")})
	if err != nil {
		return err
	}
	notice := []string{r.t("notice.swapped")}
	for _, w := range warnings {
		notice = append(notice, w.In(i18n.From(r.ctx())))
	}
	r.setNotice(strings.Join(notice, " "))
	return r.goTo(page.TournamentPath(r.id(), "swap"))
}
