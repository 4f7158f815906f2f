package bot

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Trial is one game of a rollout, with the luck of its throws taken out. It is seen from the player whose choice is weighed.
type Trial struct {
	Chances judge.Chances
	// Values has one for each way that the cube lay at first.
	Values []float64
}

// mostTrialTurns ends a trial that nets could keep up for ever. It is then judged as it stands.
const mostTrialTurns = 400

// RollOut plays a game to its end from before a player's throw, with no double and, if he may, with one that is taken. The checkers
// move alike in both, as they would with no double. The game's number decides its dice.
func (a Analyst) RollOut(p engine.Position, stakes equity.Stakes, game int) Trial {
	return a.rollOut(beforeThrow(p), cubeChoices(stakes), false, diceOf(game), mostTrialTurns)
}

// RollOutPlay is [Analyst.RollOut] from after a play.
func (a Analyst) RollOutPlay(o Option, stakes equity.Stakes, game int) Trial {
	return a.rollOut(line{Result: o.line.Result}, []equity.Stakes{stakes}, true, diceOf(game), mostTrialTurns)
}

// Pass is what a throw leads to when it has no play.
func (a Analyst) Pass(p engine.Position) Option {
	return Option{line: line{Result: judge.Result{Position: p, Chances: a.judge.Chances(p.Swap()).Swap()}}}
}

// diceOf gives a game's throws one by one, as indexes of [judge.Rolls]. Any 36 games in a row begin with all 36 throws.
func diceOf(game int) func() int {
	random, dice := judge.Seeded(uint64(game)), engine.Dice{game%6 + 1, game/6%6 + 1} //nolint:gosec // not negative
	return func() int {
		high, low := max(dice[0], dice[1]), min(dice[0], dice[1])
		dice = judge.Cast(random)
		return high*(high-1)/2 + low - 1
	}
}

// rollOut adds up, turn by turn, how much looking one throw ahead changes the judgement of the position. That sum is the
// game's result less the luck of every throw.
func (a Analyst) rollOut(l line, stakes []equity.Stakes, mayDouble bool, cast func() int, turns int) Trial {
	trial, dropped := Trial{Values: make([]float64, len(stakes))}, make([]bool, len(stakes))
	// sign is 1 while the line is that of the player whose choice is weighed.
	sign := 1.0
	addChances := func(c judge.Chances, share float32) {
		trial.Chances.Add(lo.Ternary(sign > 0, c, c.Swap()), share)
	}
	for turn := 0; turn < turns && !l.Won && a.yield(); turn, mayDouble = turn+1, true {
		a.deepen(&l, stakes[0])
		addChances(l.chances(), 1)
		next, turned := l.next[cast()], 1.0
		for i := range stakes {
			if stakes[i], turned = l.thrower(stakes[i]); dropped[i] {
				continue
			}
			value := l.afterThrow(stakes[i])
			if mayDouble && stakes[i].MayDouble() {
				if taken, cash := l.afterThrow(stakes[i].Taken()), stakes[i].Win(0); min(taken, cash) > value {
					stakes[i], value, dropped[i] = lo.Ternary(taken < cash, stakes[i].Taken(), stakes[i]), min(taken, cash), taken >= cash
				}
			}
			if !dropped[i] {
				value -= next.value(stakes[i])
			}
			trial.Values[i] += sign * turned * value
		}
		l, sign = next, sign*turned
		addChances(l.Chances, -1)
	}
	addChances(l.Chances, 1)
	for i := range stakes {
		if !dropped[i] {
			trial.Values[i] += sign * l.value(stakes[i])
		}
	}
	return trial
}
