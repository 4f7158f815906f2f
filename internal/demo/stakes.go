package demo

import (
	"context"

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
