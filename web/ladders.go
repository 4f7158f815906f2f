package web

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/page"
)

func ladderRoutes(rt router, env txn.Env) {
	c := tournaments.New(env)
	rt.form("/clubs/:slug/ladders/new", inClub(clubs.New(env), model.Director, func(r *request, club access.Club) error {
		return r.show(page.NewLadder(club, r.form.Or(tournamentFields(setup.LadderDefaults(), club.Club)...)))
	}), func(r *request) error {
		ladder, err := c.CreateLadder(r.ctx(), r.slug(), ladderIn(r.form))
		return r.doneUnless(err, page.TournamentPath(ladder.ID), "notice.ladder_created")
	})
	rt.form("/tournaments/:id/challenge", inWhole(c, access.Anybody, func(r *request, w tournaments.Whole) error {
		if w.Format != model.Ladder {
			return fault.NotFound("error.not_ladder")
		}
		return r.show(page.Ladder(w, nil, r.form))
	}), needButton(func(r *request) error {
		m, err := c.Challenge(r.ctx(), r.id(), r.form.ID("challenger"), r.form.ID("defender"))
		return r.doneUnless(err, page.MatchPath(m.ID), "notice.challenged")
	}, "defender"))
}

// ladderIn has the game and its rules only where the form does, which is at the ladder's creation.
func ladderIn(f page.Form) setup.Settings {
	p := proposal(f, "match_length")
	s := setup.Settings{
		Name: f.Given("name"), About: f.Given("about"), MatchLength: &p.Length, Timetable: timetableIn(f),
		Policy: setup.PolicyChange{Reach: new(numberOrZero(f.Get("reach"))), RestDays: new(int(number(f.Get("rest_days"))))},
	}
	if f.Has("variant") {
		s.Variant, s.Rules, s.Rated = &p.Variant, &p.Rules, p.Rated
	}
	return s
}
