package demo

import (
	"cmp"
	"math"
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
)

// transcript plays a whole match between two beginners.
func (s *season) transcript(terms model.Terms) ([]byte, error) {
	setup := match.Setup{Variant: terms.Variant, Rules: terms.Rules, Length: terms.Length}
	var actions []match.Action
	state, err := match.New(setup)
	for err == nil && !state.Over() {
		seat, _ := state.Waiting()
		a := slices.MaxFunc(state.Actions(seat), func(a, b match.Action) int { return cmp.Compare(appeal(state, a), appeal(state, b)) })
		if a.Type == match.Open || a.Type == match.Roll {
			a.Dice = engine.Dice{1 + s.dice.IntN(6), 1 + s.dice.IntN(6)}
		}
		state, err = state.Apply(a)
		actions = append(actions, a)
	}
	if err != nil {
		return nil, err
	}
	recorded, err := transcript.Record(setup, [2]string{}, actions)
	return transcript.Write(recorded), err
}

// appeal is how much a beginner likes an action: he turns the cube by the race, and
// plays to hit, to pair his checkers and to bring the last ones round.
func appeal(state match.State, a match.Action) int {
	own, other := state.Pieces().From(a.Seat).Pips()
	switch a.Type {
	case match.Open, match.Roll, match.Take:
		return 0
	case match.Double:
		return 3*other - 4*own - 20
	case match.Drop:
		return 2*own - 3*other - 10
	case match.Play:
		after, _ := state.Apply(a)
		return shape(after.LastMove().After, a.Seat)
	}
	return math.MinInt
}

func shape(pieces match.Pieces, seat cube.Seat) int {
	p := pieces.From(seat)
	score := 60*p.Mover(engine.Off) + 50*p.Opponent(engine.Bar)
	for point := 1; point <= 24; point++ {
		n := p.Mover(point)
		if score -= n * max(point-6, 0) * (point + 20) / 8; n == 1 {
			score -= 15
		} else if n > 1 && point > 2 {
			score += 25
		}
	}
	return score
}
