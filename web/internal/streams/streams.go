// Package streams serves the event streams that tell open pages to refresh.
package streams

import (
	"github.com/zaryclub/zary/internal/app/chouettes"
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
	rt.Stream("/clubs/:slug/changes", func(r *kit.Request) ([]live.Topic, error) {
		club, err := clubs.New(env).Get(r.Ctx(), r.Slug(), access.Anybody)
		return club.Topics(), err
	})
	rt.Stream("/tournaments/:id/changes", func(r *kit.Request) ([]live.Topic, error) {
		t, err := tournaments.New(env).Get(r.Ctx(), r.ID(), access.Anybody)
		return t.Topics(), err
	})
	rt.Stream("/tournaments/:id/sheets/changes", func(r *kit.Request) ([]live.Topic, error) {
		t, err := tournaments.New(env).Get(r.Ctx(), r.ID(), access.Anybody)
		return append(t.Topics(), live.Scores(t.ID)), err
	})
	rt.Stream("/sheets/:id/changes", func(r *kit.Request) ([]live.Topic, error) {
		s, err := results.New(env).Sheet(r.Ctx(), r.ID())
		return s.Topics(), err
	})
	rt.Stream("/chouettes/:id/changes", func(r *kit.Request) ([]live.Topic, error) {
		c, err := chouettes.New(env).Get(r.Ctx(), r.ID())
		return c.Topics(), err
	})
	rt.Stream("/matches/:id/review/changes", func(r *kit.Request) ([]live.Topic, error) {
		review, err := results.New(env).Review(r.Ctx(), r.ID())
		if err != nil {
			return nil, err
		}
		return review.Topics(), nil
	})
	rt.Stream("/study/changes", func(r *kit.Request) ([]live.Topic, error) {
		return []live.Topic{live.Library(r.Caller().Account.ID)}, r.Caller().NeedAccount()
	})
	rt.Stream("/play/changes", func(*kit.Request) ([]live.Topic, error) { return []live.Topic{live.Lobby}, nil })
	rt.Stream("/play/:id/changes", func(r *kit.Request) ([]live.Topic, error) {
		m, err := online.New(env).Get(r.Ctx(), r.ID())
		return m.Topics(), err
	})
	rt.Stream("/changes", func(r *kit.Request) (topics []live.Topic, _ error) {
		mine, err := clubs.New(env).Mine(r.Ctx())
		for _, club := range mine {
			topics = append(topics, live.Door(club.ID), live.Club(club.ID))
		}
		return topics, err
	})
}
