package demo

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/model"
)

// Lines of a score sheet, each about as often as a club would see it.
var likelyGames = []cube.Game{
	{Kind: cube.Oin, Cube: 1}, {Kind: cube.Oin, Cube: 1}, {Kind: cube.Mars, Cube: 1},
	{Kind: cube.Drop, Cube: 1}, {Kind: cube.Drop, Cube: 1}, {Kind: cube.Drop, Cube: 2},
	{Kind: cube.Oin, Cube: 2}, {Kind: cube.Oin, Cube: 2}, {Kind: cube.Oin, Cube: 2}, {Kind: cube.Mars, Cube: 2},
}

// play invents a result, with a whole transcript if the match is to be recorded.
func (s *season) play(players model.Opponents, terms model.Terms, recorded bool) (results.Claim, error) {
	if !recorded {
		return results.Claim{Report: s.sheet(players, terms.Rules, terms.Length)}, nil
	}
	file, err := s.transcript(terms)
	return results.Claim{Upload: &results.Upload{File: file, Left: players[0]}}, err
}

// sheet invents a score sheet, on which the stronger player wins more games.
func (s *season) sheet(players model.Opponents, rules cube.Rules, length int) model.Report {
	var games []cube.Game
	match, _ := cube.NewMatch(rules, length) // a use case has accepted both
	first, second := s.strength[players[0]], s.strength[players[1]]
	for {
		game := likelyGames[s.dice.IntN(len(likelyGames))]
		if s.dice.Float64()*(first+second) > first {
			game.Winner = cube.Second
		}
		next, err := match.Record(game)
		if err != nil {
			continue // a cube in the Crawford game
		}
		match, games = next, append(games, game)
		if _, over := match.Winner(); over {
			return model.SheetReport(players, games)
		}
	}
}
