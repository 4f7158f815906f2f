package train

import (
	"math/rand/v2"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// example is a position before its throw, and the chances that a net should give it.
type example struct {
	position engine.Position
	chances  judge.Chances
}

// Nets that know nothing can hit each other back and forth for a long time.
const mostTurns = 500

// sloppiness is how far a game's players misjudge their plays, in points. A net has to know
// the positions that bad plays lead to, both to avoid them and to play against people.
var sloppiness = [...]float64{0, 0, 0.01, 0.02, 0.03, 0.05, 0.1, 0.25}

// selfPlay plays a game until the bear-off table takes over.
func selfPlay(j *judge.Judge, worth judge.Worth, random *rand.Rand, p pace) (examples []example) {
	var results []judge.Result
	position := j.Board().Start()
	if p.rare > 0 && random.IntN(100) < p.rare {
		position = rareStart(random)
	}
	if random.IntN(2) == 0 {
		position = position.Swap()
	}
	noise := sloppiness[random.IntN(len(sloppiness))]
	var plays []engine.Play
	for len(examples) < mostTurns && j.Stage(position) != judge.BearOff {
		throw := judge.Throw{Dice: judge.Cast(random)}
		var best, made judge.Result
		if plays = j.Board().Plays(plays[:0], position, throw.Dice); len(plays) == 0 {
			best = j.Best(position, throw, &worth)
			made = best
		}
		var seemsBest float64
		for i, play := range plays {
			r := j.After(play, throw)
			if i == 0 || worth.Of(r.Chances) > worth.Of(best.Chances) {
				best = r
			}
			if seems := float64(worth.Of(r.Chances)) + noise*random.NormFloat64(); i == 0 || seems > seemsBest {
				made, seemsBest = r, seems
			}
		}
		best, made = j.Finish(best, &worth), j.Finish(made, &worth)
		target := best.Chances
		if p.lookAhead {
			target = judge.Chances{}
			for _, roll := range judge.Rolls {
				target.Add(j.Best(position, judge.Throw{Dice: roll.Dice}, &worth).Chances, roll.Chance)
			}
		}
		examples, results = append(examples, example{position, target}), append(results, made)
		if made.Won {
			break
		}
		position = made.Next()
	}
	// Each turn's error is carried back to the earlier turns of the game, as in TD(lambda).
	for i := len(examples) - 2; i >= 0; i-- {
		next := examples[i+1].chances
		if !results[i].Again {
			next = next.Swap()
		}
		examples[i].chances.Add(next, p.trace)
		examples[i].chances.Add(results[i].Chances, -p.trace)
	}
	return examples
}
