package tournaments

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

func ladderRoutes(rt kit.Router, env txn.Env) {
	c := tournaments.New(env)
	rt.Form("/clubs/:slug/ladders/new", kit.InClub(clubs.New(env), model.Director, func(r *kit.Request, club access.Club) error {
		return r.Show(newLadderPage(club, r.Form.Or(setupui.TournamentValues(setup.LadderDefaults(), club.Club)...)))
	}), func(r *kit.Request) error {
		ladder, err := c.CreateLadder(r.Ctx(), r.Slug(), ladderIn(r.Form))
		return r.DoneUnless(err, paths.Tournament(ladder.ID), "notice.ladder_created")
	})
	rt.Form("/tournaments/:id/challenge", kit.InWhole(c, access.Anybody, func(r *kit.Request, w tournaments.Whole) error {
		if w.Format != model.Ladder {
			return fault.NotFound("error.not_ladder")
		}
		return r.Show(ladderPage(w, nil, r.Form))
	}), kit.NeedButton(func(r *kit.Request) error {
		m, err := c.Challenge(r.Ctx(), r.ID(), r.Form.ID("challenger"), r.Form.ID("defender"))
		return r.DoneUnless(err, paths.Match(m.ID), "notice.challenged")
	}, "defender"))
}

// ladderIn has the game and its rules only where the form does, which is at the ladder's creation.
func ladderIn(f ui.Form) setup.Settings {
	p := setupui.TermsIn(f, "match_length")
	s := setup.Settings{
		Name: f.Given("name"), About: f.Given("about"), MatchLength: &p.Length, Timetable: setupui.TimetableIn(f),
		Policy: setup.PolicyChange{Reach: new(kit.NumberOrZero(f.Get("reach"))), RestDays: new(int(kit.Number(f.Get("rest_days"))))},
	}
	if f.Has("variant") {
		s.Variant, s.Rules, s.Rated = &p.Variant, &p.Rules, p.Rated
	}
	return s
}
