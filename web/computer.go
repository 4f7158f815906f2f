package web

import (
	"fmt"

	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/web/internal/page"
)

func computerRoutes(rt router, env txn.Env) {
	rt.form(page.ComputerPath, func(r *request) error {
		usual := r.form.Or("level", fmt.Sprint(online.UsualLevel), "length", "3", "pace", string(match.Untimed), "variant", r.QueryParam("variant"))
		return r.show(page.ComputerPage(usual))
	}, needButton(func(r *request) error {
		f := r.form
		s := online.Seek{TermsRequest: proposal(f, "length"), Pace: match.Pace(f.Get("pace")), Opponent: online.Computer, Level: bot.Level(numberOrZero(f.Get("level")))}
		return r.toBoard(online.New(env).Seek(r.asPlayer(), s, r.client().Address))
	}, "variant"))
}

func reviewRoutes(rt router, env txn.Env) {
	res := results.New(env)
	rt.form("/matches/:id/review", func(r *request) error {
		review, err := res.Review(r.ctx(), r.id())
		if err != nil {
			return err
		}
		return r.show(page.ReviewPage(review, r.replayView(), r.form))
	}, func(r *request) error {
		if _, err := res.AskReview(r.ctx(), r.id(), r.client().Address); err != nil {
			return err
		}
		return r.goTo(page.MatchPath(r.id(), "review"))
	})
}
