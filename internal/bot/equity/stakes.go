// Package equity turns chances into what they are worth with the cube, for money or at a match's score.
//
// The model is Janowski's. With a dead cube a game is worth the average of its endings. With a
// perfectly live one, chances drift without jumps and each double comes just at the taker's limit.
// A real game lies about two thirds of the way from the first to the second.
package equity

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/situation"
)

// Owner is who has the cube.
type Owner int

const (
	Middle Owner = 0
	Mine   Owner = 1
	Yours  Owner = -1
)

// Game is what a game is played for, as one player sees it.
type Game struct {
	// Needs are the points that he and his opponent lack, or zero for money.
	Needs    [2]int
	Crawford bool
	Cube     int64
	Owner    Owner
}

// Cubeless is a game for money in which the cube cannot be turned.
var Cubeless = Game{Crawford: true, Cube: 1}

// GameOf is the present game of a match, as a seat sees it.
func GameOf(m cube.Match, seat cube.Seat) Game {
	owner, owned := m.Owner()
	return Game{Needs: needsOf(m.Length(), m.Score(), seat), Crawford: m.Crawford(), Cube: m.Cube(), Owner: ownerOf(owner, owned, seat)}
}

// GameAt is a situation's game, as the player on turn sees it.
func GameAt(s situation.Situation) Game {
	return Game{Needs: needsOf(s.Length, s.Score, s.Turn), Crawford: s.Crawford, Cube: s.Cube, Owner: ownerOf(s.Owner, s.Owned, s.Turn)}
}

// needsOf are what a seat and its opponent lack of a length, which is 0 for money.
func needsOf(length int, score [2]int64, seat cube.Seat) (needs [2]int) {
	if length > 0 {
		needs = [2]int{length - int(score[seat]), length - int(score[seat.Other()])}
	}
	return needs
}

func ownerOf(owner cube.Seat, owned bool, seat cube.Seat) Owner {
	switch {
	case !owned:
		return Middle
	case owner == seat:
		return Mine
	}
	return Yours
}

// rung is one value of the cube. Its pairs are by side.
type rung struct {
	// gains are the value to a side of winning an oin, a mars and a koks.
	gains   [2][3]float64
	doubles [2]bool
}

// The cube is taken to be dead after this many more turns, which moves a take point by under a thousandth.
const mostTurns = 6

// Stakes are what a game is worth to one player: points for money, and in a match from -1 for
// losing it to 1 for winning it. To his opponent it is worth just the opposite.
type Stakes struct {
	ladder []rung // from the present value up
	side   int
	owner  Owner
}

// Stakes are those of a game under the rules of the match equity table.
func (t *Table) Stakes(g Game) Stakes {
	s, rules, money := Stakes{owner: g.Owner}, t.rules, g.Needs[0] == 0
	for value, turned := g.Cube, g.Owner != Middle; ; turned = true {
		rules.Jacoby = rules.Jacoby && !turned
		next, capped := rules.Next(value)
		var r rung
		for side, needs := range g.Needs {
			for i, kind := range judge.Kinds {
				times, _ := rules.Value(kind, 1) // the rules have been played by
				if r.gains[side][i] = float64(times) * float64(value); !money {
					points := int(times * min(value, cube.MaxLength))
					r.gains[side][i] = t.value(needs-points, g.Needs[1-side], min(needs, g.Needs[1-side]) == 1)
				}
			}
			r.doubles[side] = rules.Cube && !g.Crawford && capped == nil && len(s.ladder) < mostTurns && (money || value < int64(needs))
		}
		if s.ladder, value = append(s.ladder, r), next; r.doubles == [2]bool{} {
			return s
		}
	}
}

// Swap is the stakes of the opponent.
func (s Stakes) Swap() Stakes { return Stakes{s.ladder, 1 - s.side, -s.owner} }

// MayDouble reports whether the player has the cube to turn, and something to gain by it.
func (s Stakes) MayDouble() bool { return s.owner != Yours && s.ladder[0].doubles[s.side] }

// Taken is the stakes after his double is taken. He must be one who may double.
func (s Stakes) Taken() Stakes { return Stakes{s.ladder[1:], s.side, Yours} }

// Win is the value of winning one of [judge.Kinds] at the present cube. A dropped double is the first.
func (s Stakes) Win(kind int) float64 { return s.ladder[0].gains[s.side][kind] }

// Points puts a value on the scale where winning an oin at the present cube is 1 and losing one -1.
func (s Stakes) Points(value float64) float64 {
	win, lose := s.Win(0), -s.Swap().Win(0)
	// At the most lopsided scores of the longest matches, rounding swallows the worth of one game.
	return (2*value - win - lose) / max(win-lose, 1e-12)
}

// MatchChance is the chance of winning a match that goes with a value in [Stakes.Points].
func (s Stakes) MatchChance(points float64) float64 {
	win, lose := s.Win(0), -s.Swap().Win(0)
	return (1 + (points*(win-lose)+win+lose)/2) / 2
}

// Worth is what the endings are worth at the present cube, in [Stakes.Points].
func (s Stakes) Worth() *judge.Worth {
	w := &judge.Worth{0: 1, 3: -1}
	for kind := 1; kind < len(judge.Kinds); kind++ {
		w[kind], w[3+kind] = max(float32(s.Points(s.Win(kind))), 1), min(float32(s.Points(-s.Swap().Win(kind))), -1)
	}
	return w
}
