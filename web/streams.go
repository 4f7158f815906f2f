package web

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/live"
)

// streamRoutes tell open pages when to read themselves again.
func streamRoutes(rt router, env txn.Env) {
	follow := func(r *request, topics ...live.Topic) {
		if r.caller().SignedIn() {
			topics = append(topics, live.Account(r.caller().Account.ID))
		}
		env.Hub.ServeCarrying(r.Response(), r.Request(), topics, pageCargo(env, r))
	}
	rt.page("/clubs/:slug/changes", inClub(clubs.New(env), access.Anybody, func(r *request, club access.Club) error {
		follow(r, club.Topics()...)
		return nil
	}))
	rt.page("/tournaments/:id/changes", inTournament(tournaments.New(env), access.Anybody, func(r *request, t tournaments.Summary) error {
		follow(r, t.Topics()...)
		return nil
	}))
	rt.page("/tournaments/:id/sheets/changes", inTournament(tournaments.New(env), access.Anybody, func(r *request, t tournaments.Summary) error {
		follow(r, append(t.Topics(), live.Scores(t.ID))...)
		return nil
	}))
	rt.page("/sheets/:id/changes", func(r *request) error {
		s, err := results.New(env).Sheet(r.ctx(), r.id())
		if err == nil {
			follow(r, s.Topics()...)
		}
		return err
	})
	rt.page("/matches/:id/review/changes", func(r *request) error {
		review, err := results.New(env).Review(r.ctx(), r.id())
		if err == nil {
			follow(r, review.Topics()...)
		}
		return err
	})
	rt.page("/play/changes", func(r *request) error {
		follow(r, live.Lobby)
		return nil
	})
	rt.page("/play/:id/changes", func(r *request) error {
		m, err := online.New(env).Get(r.ctx(), r.id())
		if err == nil {
			follow(r, m.Topics()...)
		}
		return err
	})
	rt.page("/changes", func(r *request) error {
		mine, err := clubs.New(env).Mine(r.ctx())
		if err != nil {
			return err
		}
		var topics []live.Topic
		for _, club := range mine {
			topics = append(topics, live.Door(club.ID), live.Club(club.ID))
		}
		follow(r, topics...)
		return nil
	})
}
