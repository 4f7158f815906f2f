package web

import (
	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/page"
)

type matchPages struct {
	results     results.Results
	tournaments tournaments.Tournaments
}

func newMatchPages(env txn.Env) matchPages {
	return matchPages{results.New(env), tournaments.New(env)}
}

func matchRoutes(rt router, env txn.Env) {
	h := newMatchPages(env)
	rt.form("/matches/:id", h.with(h.show), h.with(h.report))
	rt.form("/matches/:id/correct", h.revising(h.showCorrection), h.with(h.correct))
	rt.form("/matches/:id/delete", h.revising(h.confirmDeletion), h.with(h.delete))
}

func (h matchPages) with(next func(*request, results.MatchView) error) handler {
	return func(r *request) error {
		m, err := h.results.Get(r.ctx(), r.id())
		if err != nil {
			return err
		}
		return next(r, m)
	}
}

// revising is with, for a director and a match that has ended.
func (h matchPages) revising(next func(*request, results.MatchView) error) handler {
	return h.with(func(r *request, m results.MatchView) error {
		if err := m.Access.Need(model.Director); err != nil {
			return err
		}
		if m.State != view.Finished {
			return r.goTo(page.MatchPath(m.ID))
		}
		return next(r, m)
	})
}

func (r *request) scoringOf(m results.MatchView) page.Scoring {
	names := page.Opponents(r.ctx(), m.Who())
	return page.Scoring{Names: names, Terms: m.Terms(), Walkover: m.May.Walkover, NoShow: m.May.Official && m.Fixture != nil}
}

func (h matchPages) show(r *request, m results.MatchView) error {
	// A report that does not count yet is answered on its sheet, unless an official is to replace it.
	if s := m.Sheet; s != nil && !s.Counts && (s.State.Pending() && !m.May.Official || m.Fixture == nil && !m.May.Report) {
		return r.goTo(page.SheetPath(m.ID))
	}
	if !m.State.Open() || !m.May.Report {
		return r.show(page.Match(m, r.form))
	}
	proposals, err := h.proposals(r, m)
	if err != nil {
		return err
	}
	return r.showScoring(r.scoringOf(m), func(s page.Scoring) templ.Component { return page.Report(m, proposals, s) })
}

func (h matchPages) report(r *request, m results.MatchView) error {
	reported, err := h.results.Report(r.ctx(), m.ID, r.claim(m.Players()))
	if err != nil {
		return err
	}
	return r.entered(r.afterMatch(m), "notice.result_saved", reported)
}

// afterMatch is where somebody goes on to from a match: an official to the desk.
func (r *request) afterMatch(m results.MatchView) string {
	if m.Fixture != nil && m.May.Official && m.SideOf(r.caller().Account.ID) < 0 {
		return page.DeskPath(*m.Tournament)
	}
	return page.TournamentPathOf(m.Match)
}

func (h matchPages) showCorrection(r *request, m results.MatchView) error {
	r.form = r.form.Or("score", page.ScoreValue(m.Match), "played_at", playedAt(m))
	s := r.scoringOf(m)
	if m.Result != nil {
		s.StoredGames = m.Result.Games
	}
	return r.showScoring(s, func(s page.Scoring) templ.Component { return page.Correct(m, s) })
}

func playedAt(m results.MatchView) string {
	if m.Result == nil {
		return ""
	}
	return page.LocalTime(m.Result.PlayedAt, m.Access.Zone())
}

func (h matchPages) correct(r *request, m results.MatchView) error {
	c := results.Correction{Claim: r.claim(m.Players()), Dependents: tournament.Dependents(r.form.Get("dependents"))}
	// The form shows neither seconds nor the score sheet behind a score, so what
	// it did not change must not be written back.
	if at := r.form.Get("played_at"); at != playedAt(m) {
		c.PlayedAt = at
	}
	if m.Result != nil && len(m.Result.Games) > 0 && r.form.Get("score") == page.ScoreValue(m.Match) {
		c.Report = model.SheetReport(m.Players(), m.Result.Games)
	}
	// A file cannot be carried on to another page.
	if !r.form.Has("confirmed") && c.Upload == nil {
		effects, err := h.results.PreviewCorrection(r.ctx(), m.ID, c)
		if err != nil {
			return err
		}
		return r.show(page.ConfirmCorrection(m, effects, r.form))
	}
	corrected, err := h.results.Correct(r.ctx(), m.ID, c)
	if err != nil {
		return err
	}
	return r.entered(page.MatchPath(m.ID), "notice.result_corrected", corrected)
}

func (h matchPages) confirmDeletion(r *request, m results.MatchView) error {
	effects, err := h.results.PreviewDeletion(r.ctx(), m.ID)
	if refusal, refused := fault.As(err); refused {
		r.form.Fault = refusal
	} else if err != nil {
		return err
	}
	return r.show(page.ConfirmDeletion(m, effects, r.form))
}

func (h matchPages) delete(r *request, m results.MatchView) error {
	if err := h.results.Delete(r.ctx(), m.ID, tournament.Dependents(r.form.Get("dependents"))); err != nil {
		return err
	}
	if m.Fixture == nil {
		return r.done(page.ClubPath(m.Access.Slug, "results"), "notice.result_deleted")
	}
	return r.done(r.afterMatch(m), "notice.result_deleted")
}
