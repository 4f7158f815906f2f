// Package streams serves the event streams that tell open pages to refresh.
package streams

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	rt.Page("/clubs/:slug/changes", kit.InClub(clubs.New(env), access.Anybody, func(r *kit.Request, club access.Club) error {
		rt.Follow(r, club.Topics()...)
		return nil
	}))
	rt.Page("/tournaments/:id/changes", kit.InTournament(tournaments.New(env), access.Anybody, func(r *kit.Request, t tournaments.Summary) error {
		rt.Follow(r, t.Topics()...)
		return nil
	}))
	rt.Page("/tournaments/:id/sheets/changes", kit.InTournament(tournaments.New(env), access.Anybody, func(r *kit.Request, t tournaments.Summary) error {
		rt.Follow(r, append(t.Topics(), live.Scores(t.ID))...)
		return nil
	}))
	rt.Page("/sheets/:id/changes", func(r *kit.Request) error {
		s, err := results.New(env).Sheet(r.Ctx(), r.ID())
		if err == nil {
			rt.Follow(r, s.Topics()...)
		}
		return err
	})
	rt.Page("/matches/:id/review/changes", func(r *kit.Request) error {
		review, err := results.New(env).Review(r.Ctx(), r.ID())
		if err == nil {
			rt.Follow(r, review.Topics()...)
		}
		return err
	})
	rt.Page("/play/changes", func(r *kit.Request) error {
		rt.Follow(r, live.Lobby)
		return nil
	})
	rt.Page("/play/:id/changes", func(r *kit.Request) error {
		m, err := online.New(env).Get(r.Ctx(), r.ID())
		if err == nil {
			rt.Follow(r, m.Topics()...)
		}
		return err
	})
	rt.Page("/changes", func(r *kit.Request) error {
		mine, err := clubs.New(env).Mine(r.Ctx())
		if err != nil {
			return err
		}
		var topics []live.Topic
		for _, club := range mine {
			topics = append(topics, live.Door(club.ID), live.Club(club.ID))
		}
		rt.Follow(r, topics...)
		return nil
	})
}
