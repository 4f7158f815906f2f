package demo

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/chouettes"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// usualStakes are a fee of 10, with prizes for the first two.
func usualStakes() setup.StakesChange {
	return setup.StakesChange{Fee: new(int64(10)), Prizes: &[]tournament.Prize{
		{Section: tournament.Overall, Place: 1, Percent: 70}, {Section: tournament.Overall, Place: 2, Percent: 30},
	}}
}

// moneySession records a money session between the two players who have accounts.
func (s *season) moneySession(ctx context.Context) error {
	pair := model.Opponents(s.players[:2])
	games := model.SheetReport(pair, []cube.Game{
		{Winner: cube.First, Kind: cube.Oin, Cube: 2}, {Winner: cube.Second, Kind: cube.Mars, Cube: 2}, {Winner: cube.Second, Kind: cube.Drop, Cube: 1},
	}).Games
	terms := model.TermsRequest{Variant: engine.Short, Rules: cube.Options{Jacoby: true, Beaver: true}}
	_, err := results.New(s.env).RecordSession(ctx, slug, results.Pairing{TermsRequest: terms, PlayerIDs: pair, Stake: 5}, games, "")
	return err
}

// chouette leaves one in play, with the two players who have accounts among its four.
func (s *season) chouette(ctx context.Context) error {
	use, seats := chouettes.New(s.env), s.players[:4]
	c, err := use.Begin(ctx, slug, chouettes.Plan{
		Variant: engine.Short, Rules: cube.Options{Jacoby: true}, Stake: 2,
		Players: lo.Map(seats, func(id model.ID, _ int) chouettes.Who { return chouettes.Who{ID: id} }),
	})
	for _, winner := range []cube.Party{cube.Crew, cube.Box, cube.Box} {
		if err != nil {
			break
		}
		cubes := lo.Map(c.Play.Order()[1:], func(seat, _ int) chouettes.Cube { return chouettes.Cube{PlayerID: seats[seat], Cube: 2} })
		cubes[2].Cube, cubes[2].DroppedBy = 1, cube.Crew
		c, err = use.AddGame(ctx, chouettes.Ref{ID: c.ID, Seq: c.Seq}, chouettes.Game{Winner: winner, Kind: cube.Oin, Cubes: cubes})
	}
	return err
}
