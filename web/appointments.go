package web

import (
	"cmp"
	"time"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/wallclock"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

// appointmentRoutes are where the times of matches in deadline windows are settled.
func appointmentRoutes(rt router, env txn.Env) {
	h := newMatchPages(env)
	c := h.tournaments
	then := func(notice string, change func(*request) (view.Match, error)) handler {
		return func(r *request) error {
			_, err := change(r)
			return r.doneUnless(err, page.MatchPath(r.id()), notice)
		}
	}
	rt.form("/matches/:id/time", h.with(h.showTimes), chosen(map[string]handler{
		"propose": func(r *request) error {
			_, _, err := c.Propose(r.ctx(), r.id(), r.form.Get("starts_at"))
			return r.doneUnless(err, page.MatchPath(r.id()), "notice.proposed")
		},
		"accept":  then("notice.agreed", func(r *request) (view.Match, error) { return c.Accept(r.ctx(), r.id(), r.form.ID("proposal")) }),
		"retract": ask("question.retract_time", then("notice.deleted", func(r *request) (view.Match, error) { return c.Retract(r.ctx(), r.id(), r.form.ID("proposal")) })),
		"set": then("notice.saved", func(r *request) (view.Match, error) {
			return c.SetTimes(r.ctx(), r.id(), tournaments.Times{StartsAt: r.form.Given("agreed"), Deadline: r.form.Given("deadline")})
		}),
		"take-up": then("notice.challenge_accepted", func(r *request) (view.Match, error) { return c.AnswerChallenge(r.ctx(), r.id(), true) }),
		"decline": ask("question.decline_challenge", then("notice.challenge_declined", func(r *request) (view.Match, error) { return c.AnswerChallenge(r.ctx(), r.id(), false) })),
		"withdraw": ask("question.withdraw_challenge", h.with(func(r *request, m results.MatchView) error {
			return r.doneUnless(c.WithdrawChallenge(r.ctx(), m.ID), page.TournamentPathOf(m.Match), "notice.challenge_withdrawn")
		})),
	}))

	rt.form("/clubs/:slug/overdue", inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error {
		list, err := paged(r, func(p model.Page) ([]tournaments.OverdueMatch, error) { return c.Overdue(r.ctx(), club.Slug, p) })
		if err != nil {
			return err
		}
		week := model.At(wallclock.AddDays(r.now().Truncate(time.Hour), model.UsualWindowDays, club.Zone()))
		return r.show(page.Overdue(club, list, r.form.Or("deadline", page.LocalTime(week, club.Zone()))))
	}), func(r *request) error {
		rulings, err := rulingsIn(r.form)
		if err != nil {
			return err
		}
		ruled, err := c.Rule(r.ctx(), r.slug(), rulings)
		return r.doneUnless(err, page.ClubPath(r.slug(), "overdue"), "notice.ruled", "Number", len(ruled))
	})
}

// proposals are none for a visitor who may not see them.
func (h matchPages) proposals(r *request, m results.MatchView) ([]model.Proposal, error) {
	if !m.May.Report || !m.State.Open() || m.Fixture == nil || m.Fixture.Deadline.IsZero() {
		return nil, nil
	}
	return h.tournaments.Proposals(r.ctx(), m.ID)
}

func (h matchPages) showTimes(r *request, m results.MatchView) error {
	if m.Fixture == nil || r.form.Fault == nil && !m.State.Open() {
		return r.goTo(page.MatchPath(m.ID))
	}
	proposals, err := h.proposals(r, m)
	if err != nil {
		return err
	}
	return r.show(page.Times(m, proposals, r.form))
}

// rulingsIn gives each match its own choice, or else the one for all the rest.
func rulingsIn(f page.Form) (rulings []tournaments.Ruling, _ error) {
	for _, id := range f.Values["match"] {
		ruling := tournaments.Ruling{MatchID: model.ID(id)}
		switch choice := cmp.Or(f.Get("for_"+id), f.Get("rest")); choice {
		case "", page.LeaveAlone:
			continue
		case page.Extend:
			ruling.Deadline = f.Get("deadline")
			if ruling.Deadline == "" {
				return nil, fault.Invalid("deadline", "error.required")
			}
		case page.NeitherCame:
			ruling.DoubleNoShow = true
		default:
			ruling.WinnerID = model.ID(choice)
		}
		rulings = append(rulings, ruling)
	}
	return rulings, nil
}
