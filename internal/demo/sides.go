package demo

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/app/teams"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// doubles plays a knockout of pairs to its end.
func (s *season) doubles(ctx context.Context) error {
	id, err := s.tournament(ctx, nil, setup.Settings{
		Name: new("Doubles Night"), MatchLength: new(5), Plan: setup.PlanChange{Side: new(model.Pairs.Name())}, Stakes: usualStakes(),
	})
	for pair := range slices.Chunk(s.field(0, 12), 2) {
		if err == nil {
			_, err = tournaments.New(s.env).Enter(ctx, id, tournaments.Entrant{PlayerID: &pair[0], Partner: &tournaments.Entrant{PlayerID: &pair[1]}})
		}
	}
	if err != nil {
		return err
	}
	return s.run(ctx, id, false, func(view.Match) bool { return true })
}

// teamCup leaves a round robin of four teams in its second round. The demo's player captains one, and has a line-up to hand in for the third.
func (s *season) teamCup(ctx context.Context) error {
	id, err := s.tournament(ctx, nil, setup.Settings{
		Name: new("Team Cup"), Format: new(model.RoundRobin), MatchLength: new(5), Plan: setup.PlanChange{Side: new(model.Teams.Name()), Boards: new(3)},
	})
	order := slices.Concat(s.players[1:], s.players[:1])
	for i, name := range []string{"Sevan", "Masis", "Арагац", "Дилижан"} {
		var team teams.Team
		if err == nil {
			team, err = teams.New(s.env).Create(ctx, slug, teams.Settings{Name: &name, Squad: roster.ByIDs(order[4*i:][:4])})
		}
		if err == nil {
			_, err = tournaments.New(s.env).Enter(ctx, id, tournaments.Entrant{TeamID: team.ID})
		}
	}
	if err != nil {
		return err
	}
	return s.run(ctx, id, false, func(m view.Match) bool { return m.Fixture.Round == 1 || m.Fixture.Round == 2 && m.Fixture.Board < 3 })
}
