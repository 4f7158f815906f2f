package matches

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
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// appointmentRoutes are where the times of matches in deadline windows are settled.
func appointmentRoutes(rt kit.Router, env txn.Env) {
	h := newMatchPages(env)
	c := h.tournaments
	then := func(notice string, change func(*kit.Request) (view.Match, error)) kit.Handler {
		return func(r *kit.Request) error {
			_, err := change(r)
			return r.DoneUnless(err, paths.Match(r.ID()), notice)
		}
	}
	rt.Form("/matches/:id/time", h.with(h.showTimes), kit.Actions(map[string]kit.Handler{
		"propose": func(r *kit.Request) error {
			_, _, err := c.Propose(r.Ctx(), r.ID(), r.Form.Get("starts_at"))
			return r.DoneUnless(err, paths.Match(r.ID()), "notice.proposed")
		},
		"accept":  then("notice.agreed", func(r *kit.Request) (view.Match, error) { return c.Accept(r.Ctx(), r.ID(), r.Form.ID("proposal")) }),
		"retract": kit.Ask("question.retract_time", then("notice.deleted", func(r *kit.Request) (view.Match, error) { return c.Retract(r.Ctx(), r.ID(), r.Form.ID("proposal")) })),
		"set": then("notice.saved", func(r *kit.Request) (view.Match, error) {
			return c.SetTimes(r.Ctx(), r.ID(), tournaments.Times{StartsAt: r.Form.Given("agreed"), Deadline: r.Form.Given("deadline")})
		}),
		"take-up": then("notice.challenge_accepted", func(r *kit.Request) (view.Match, error) { return c.AnswerChallenge(r.Ctx(), r.ID(), true) }),
		"decline": kit.Ask("question.decline_challenge", then("notice.challenge_declined", func(r *kit.Request) (view.Match, error) { return c.AnswerChallenge(r.Ctx(), r.ID(), false) })),
		"withdraw": kit.Ask("question.withdraw_challenge", h.with(func(r *kit.Request, m results.MatchView) error {
			return r.DoneUnless(c.WithdrawChallenge(r.Ctx(), m.ID), paths.TournamentOf(m.Match), "notice.challenge_withdrawn")
		})),
	}))

	rt.Form("/clubs/:slug/overdue", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		list, err := kit.Paged(r, func(p model.Page) ([]tournaments.OverdueMatch, error) { return c.Overdue(r.Ctx(), club.Slug, p) })
		if err != nil {
			return err
		}
		week := model.At(wallclock.AddDays(r.Now().Truncate(time.Hour), model.UsualWindowDays, club.Zone()))
		return r.Show(overduePage(club, list, r.Form.Or("deadline", ui.LocalTime(week, club.Zone()))))
	}), func(r *kit.Request) error {
		rulings, err := rulingsIn(r.Form)
		if err != nil {
			return err
		}
		ruled, err := c.Rule(r.Ctx(), r.Slug(), rulings)
		return r.DoneUnless(err, paths.Club(r.Slug(), "overdue"), "notice.ruled", "Number", len(ruled))
	})
}

// proposals are none for a visitor who may not see them.
func (h matchPages) proposals(r *kit.Request, m results.MatchView) ([]model.Proposal, error) {
	if !m.May.Report || !m.State.Open() || m.Fixture == nil || m.Fixture.Deadline.IsZero() {
		return nil, nil
	}
	return h.tournaments.Proposals(r.Ctx(), m.ID)
}

func (h matchPages) showTimes(r *kit.Request, m results.MatchView) error {
	if m.Fixture == nil || r.Form.Fault == nil && !m.State.Open() {
		return r.GoTo(paths.Match(m.ID))
	}
	proposals, err := h.proposals(r, m)
	return r.ShowUnless(err, timesPage(m, proposals, r.Form))
}

// rulingsIn gives each match its own choice, or else the one for all the rest.
func rulingsIn(f ui.Form) (rulings []tournaments.Ruling, _ error) {
	for _, id := range f.Values["match"] {
		ruling := tournaments.Ruling{MatchID: model.ID(id)}
		switch choice := cmp.Or(f.Get("for_"+id), f.Get("rest")); choice {
		case "", leaveAlone:
			continue
		case extend:
			ruling.Deadline = f.Get("deadline")
			if ruling.Deadline == "" {
				return nil, fault.Invalid("deadline", "error.required")
			}
		case neitherCame:
			ruling.DoubleNoShow = true
		default:
			ruling.WinnerID = model.ID(choice)
		}
		rulings = append(rulings, ruling)
	}
	return rulings, nil
}
