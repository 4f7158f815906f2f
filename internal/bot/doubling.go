package bot

import (
	"math"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Doubling is a cube decision, weighed for the player who is about to throw, in [equity.Stakes.Points].
// A double that is dropped is worth 1. Taken is zero for a player who may not double.
type Doubling struct {
	Hold, Taken float64
	Chances     judge.Chances
}

// Doubled is the value of doubling an opponent who answers well.
func (d Doubling) Doubled() float64 { return min(d.Taken, 1) }

// Close reports whether doubling is right, or nearly so.
func (d Doubling) Close() bool { return d.Doubled() > d.Hold-0.15 }

// doubtful reports whether one more throw might well change the double or its answer.
func (d Doubling) doubtful() bool {
	return math.Abs(d.Doubled()-d.Hold) < 0.04 && d.Hold < 0.99 || math.Abs(d.Taken-1) < 0.08
}

func (l *line) doubling(stakes equity.Stakes) Doubling {
	d := Doubling{Hold: stakes.Points(l.afterThrow(stakes)), Chances: l.chances()}
	if stakes.MayDouble() {
		d.Taken = stakes.Points(l.afterThrow(stakes.Taken()))
	}
	return d
}

// Doubling weighs the double of a player who may double, one throw ahead. If thorough, it looks a second throw ahead where
// that is close, and a third where it is still in doubt.
func (a Analyst) Doubling(p engine.Position, stakes equity.Stakes, thorough bool) Doubling {
	l := beforeThrow(p)
	a.deepen(&l, stakes)
	for _, needsMore := range []func(Doubling) bool{Doubling.Close, Doubling.doubtful} {
		if !thorough || !needsMore(l.doubling(stakes)) {
			break
		}
		a.deepen(&l, stakes)
	}
	return l.doubling(stakes)
}

// Judge weighs a position before its throw in under half a second. Looking three throws ahead has no noise, but
// keeps much of the net's error about the kind of position. Short rollouts get past that, and have noise. So it takes some of both.
func (a Analyst) Judge(p engine.Position, stakes equity.Stakes) (d Doubling) {
	const plies, games, turns, rolledShare = 3, 36, 12, 0.6
	add := func(part Doubling, share float64) {
		d.Hold, d.Taken = d.Hold+share*part.Hold, d.Taken+share*part.Taken
		d.Chances.Add(part.Chances, float32(share))
	}
	l := beforeThrow(p)
	for range plies {
		a.deepen(&l, stakes)
	}
	add(l.doubling(stakes), 1-rolledShare)
	for game := range games {
		trial := a.rollOut(beforeThrow(p), cubeChoices(stakes), false, diceOf(game), turns)
		rolled := Doubling{Hold: stakes.Points(trial.Values[0]), Chances: trial.Chances}
		if stakes.MayDouble() {
			rolled.Taken = stakes.Points(trial.Values[1])
		}
		add(rolled, rolledShare/games)
	}
	d.Chances = d.Chances.Normalised()
	return d
}

// cubeChoices are a player's stakes if he does not double and, if he may, those if his double is taken.
func cubeChoices(stakes equity.Stakes) []equity.Stakes {
	if stakes.MayDouble() {
		return []equity.Stakes{stakes, stakes.Taken()}
	}
	return []equity.Stakes{stakes}
}
