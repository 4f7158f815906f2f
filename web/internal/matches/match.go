// Package matches serves the pages of a match: its result, time, transcript, replay and review.
package matches

import (
	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/messages"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/matchui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

type matchPages struct {
	results     results.Results
	tournaments tournaments.Tournaments
	messages    messages.Messages
}

func newMatchPages(env txn.Env) matchPages {
	return matchPages{results.New(env), tournaments.New(env), messages.New(env)}
}

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	appointmentRoutes(rt, env)
	callRoutes(rt, env)
	friendlyRoutes(rt, env)
	reviewRoutes(rt, env)
	transcriptRoutes(rt, env)

	h := newMatchPages(env)
	rt.Form("/matches/:id", h.with(h.show), h.with(h.report))
	rt.Form("/matches/:id/correct", h.withFinished(h.showCorrection), h.with(h.correct))
	rt.Form("/matches/:id/delete", h.withFinished(h.confirmDeletion), h.with(h.delete))
}

func (h matchPages) with(next func(*kit.Request, results.MatchView) error) kit.Handler {
	return func(r *kit.Request) error {
		m, err := h.results.Get(r.Ctx(), r.ID())
		if err != nil {
			return err
		}
		if m.IsTie() {
			return r.GoTo(paths.Tie(m.ID))
		}
		return next(r, m)
	}
}

// withFinished finds the address's match for a director, and redirects if it has not ended.
func (h matchPages) withFinished(next func(*kit.Request, results.MatchView) error) kit.Handler {
	return h.with(func(r *kit.Request, m results.MatchView) error {
		if err := m.Access.Need(model.Director); err != nil {
			return err
		}
		if m.State != view.Finished {
			return r.GoTo(paths.Match(m.ID))
		}
		return next(r, m)
	})
}

func scoringOf(r *kit.Request, m results.MatchView) scoring {
	names := matchui.Opponents(r.Ctx(), m.Who())
	return scoring{Names: names, Terms: m.Terms(), Walkover: m.May.Walkover, NoShow: m.May.Official && m.Fixture != nil}
}

func (h matchPages) show(r *kit.Request, m results.MatchView) error {
	// A report that does not count yet is answered on its sheet, unless an official is to replace it.
	if s := m.Sheet; s != nil && !s.Counts && (s.State.Pending() && !m.May.Official || m.Fixture == nil && !m.May.Report) {
		return r.GoTo(paths.Sheet(m.ID))
	}
	if !m.State.Open() || !m.May.Report {
		return r.Show(matchPage(m, r.Form))
	}
	proposals, err := h.proposals(r, m)
	if err != nil {
		return err
	}
	var talk *messages.Conversation
	if tournamentui.InWindow(m.Match) {
		if talk, err = h.messages.Beside(r.Ctx(), m.ID); err != nil {
			return err
		}
	}
	return showScoring(r, scoringOf(r, m), func(s scoring) templ.Component { return reportPage(m, proposals, talk, s) })
}

func (h matchPages) report(r *kit.Request, m results.MatchView) error {
	reported, err := h.results.Report(r.Ctx(), m.ID, claimIn(r, m.Players()))
	if err != nil {
		return err
	}
	return matchui.DoneWithResult(r, afterMatch(r, m), "notice.result_saved", reported)
}

// afterMatch is where somebody goes on to from a match: an official to the desk.
func afterMatch(r *kit.Request, m results.MatchView) string {
	if m.Fixture != nil && m.May.Official && m.SideOf(r.Caller().Account.ID) < 0 {
		return paths.Desk(*m.Tournament)
	}
	return paths.TournamentOf(m.Match)
}

func (h matchPages) showCorrection(r *kit.Request, m results.MatchView) error {
	r.Form = r.Form.Or("score", storedScoreValue(m.Match), "played_at", playedAt(m))
	s := scoringOf(r, m)
	if m.Result != nil {
		s.StoredGames = m.Result.Games
	}
	return showScoring(r, s, func(s scoring) templ.Component { return correctPage(m, s) })
}

func playedAt(m results.MatchView) string {
	if m.Result == nil {
		return ""
	}
	return ui.LocalTime(m.Result.PlayedAt, m.Access.Zone())
}

func (h matchPages) correct(r *kit.Request, m results.MatchView) error {
	c := results.Correction{Claim: claimIn(r, m.Players()), Dependents: tournament.Dependents(r.Form.Get("dependents"))}
	// The form shows neither seconds nor the score sheet behind a score, so what
	// it did not change must not be written back.
	if at := r.Form.Get("played_at"); at != playedAt(m) {
		c.PlayedAt = at
	}
	if m.Result != nil && len(m.Result.Games) > 0 && r.Form.Get("score") == storedScoreValue(m.Match) {
		c.Report = model.SheetReport(m.Players(), m.Result.Games)
	}
	// An upload skips the preview, since a file cannot be passed on to the next page.
	if !r.Form.Has("confirmed") && c.Upload == nil {
		effects, err := h.results.PreviewCorrection(r.Ctx(), m.ID, c)
		return r.ShowUnless(err, confirmCorrection(m, effects, r.Form))
	}
	corrected, err := h.results.Correct(r.Ctx(), m.ID, c)
	if err != nil {
		return err
	}
	return matchui.DoneWithResult(r, paths.Match(m.ID), "notice.result_corrected", corrected)
}

func (h matchPages) confirmDeletion(r *kit.Request, m results.MatchView) error {
	effects, err := h.results.PreviewDeletion(r.Ctx(), m.ID)
	if refusal, refused := fault.As(err); refused {
		r.Form.Fault = refusal
	} else if err != nil {
		return err
	}
	return r.Show(confirmDeletion(m, effects, r.Form))
}

func (h matchPages) delete(r *kit.Request, m results.MatchView) error {
	if err := h.results.Delete(r.Ctx(), m.ID, tournament.Dependents(r.Form.Get("dependents"))); err != nil {
		return err
	}
	if m.Fixture == nil {
		return r.Done(paths.Club(m.Access.Slug, "results"), "notice.result_deleted")
	}
	return r.Done(afterMatch(r, m), "notice.result_deleted")
}
