package transcript

import (
	"fmt"
	"strconv"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/match"
)

// Record is the transcript of a match that was played by these actions.
func Record(setup match.Setup, names [2]string, actions []match.Action) (Transcript, error) {
	setup.Clock = match.Clock{} // a transcript knows a fallen flag only as a match given up
	s, err := match.New(setup)
	if err != nil {
		return Transcript{}, err
	}
	d := draft{tags: tags{{key: "nardy", value: string(setup.Variant)}, {key: "lot", value: columns[setup.Lot]}}}
	var g *draftGame
	begin := func() {
		g = d.newGame(names, s.Score().Score()[0], s.Score().Score()[1])
	}
	begin()
	for _, a := range actions {
		if g == nil {
			begin()
		}
		before := s
		if a.Type == match.Flag {
			a.Type = match.Concede
		}
		if s, err = s.Apply(a); err != nil {
			return Transcript{}, fmt.Errorf("action %d: %w", a.Seq, err)
		}
		g.add(a, s)
		if winner, points := gained(setup, before, s); points > 0 {
			if dice, thrown := before.Dice(); thrown && a.Type != match.Play {
				g.cells = append(g.cells, cell{kind: match.Play, seat: before.Turn(), dice: dice.String(), text: unplayed})
			}
			g.cells = append(g.cells, cell{kind: wins, seat: winner, text: strconv.FormatInt(points, 10)})
			g = nil
		}
	}
	return d.replay(setup)
}

func (g *draftGame) add(a match.Action, after match.State) {
	c := cell{kind: a.Type, seat: a.Seat}
	switch a.Type {
	case match.Open:
		g.tags = tags{{key: "cubestartsat", value: strconv.FormatInt(after.Score().Cube(), 10)}}
	case match.Play:
		c.dice, c.text = after.LastMove().Dice.String(), after.LastMove().Notation
		fallthrough
	case match.Double, match.Take, match.Drop, match.Beaver, match.Raccoon:
		g.cells = append(g.cells, c)
	}
}

// gained is what an action won. A forfeit wins all the points that were lacking,
// which is how the format says it.
func gained(setup match.Setup, before, after match.State) (cube.Seat, int64) {
	was, now := before.Score().Score(), after.Score().Score()
	if winner, won := after.Winner(); won {
		return winner, int64(setup.Length) - was[winner]
	}
	if now[cube.Second] > was[cube.Second] {
		return cube.Second, now[cube.Second] - was[cube.Second]
	}
	return cube.First, now[cube.First] - was[cube.First]
}
