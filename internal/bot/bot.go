// Package bot is the computer as a player and as an analyst. It is given a position and the dice
// already thrown, and nothing from which later ones could be known.
package bot

import (
	"math/rand/v2"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// Level is how well the computer plays.
type Level int

// The weakest and the strongest level.
const (
	Weakest   Level = 1
	Strongest Level = 5
)

// Levels lists the levels, the weakest first.
func Levels() []Level { return []Level{1, 2, 3, 4, 5} }

// flaws are the deliberate mistakes of each level. In addition, only the strongest level looks ahead.
var flaws = map[Level]struct {
	// noise is the standard deviation, in points, by which it misjudges each choice.
	noise float64
	// guessing is how often it takes pieces at random, in a game of piles.
	guessing float64
}{1: {0.55, 1}, 2: {0.18, 0.7}, 3: {0.08, 0.45}, 4: {0.035, 0.2}}

// Bot plays one game by one set of rules. It serves one goroutine.
type Bot struct {
	level   Level
	variant engine.Variant
	random  *rand.Rand
	analyst Analyst
}

// New is a bot whose mistakes come from random. The strongest makes none on purpose.
func New(level Level, variant engine.Variant, rules cube.Rules, random *rand.Rand) Bot {
	b := Bot{level: level, variant: variant, random: random}
	if variant.HasBoard() {
		b.analyst = NewAnalyst(variant, rules)
	}
	return b
}

// Play chooses the play of a throw for money, with no cube. If there is none, it is not legal.
func (b Bot) Play(p engine.Position, t judge.Throw) (_ engine.Play, legal bool) {
	return b.play(p, t, b.analyst.Stakes(equity.Cubeless))
}

func (b Bot) play(p engine.Position, t judge.Throw, stakes equity.Stakes) (_ engine.Play, legal bool) {
	options := b.analyst.Options(p, t, stakes)
	if len(options) == 0 {
		return engine.Play{}, false
	}
	if b.level == Strongest {
		b.analyst.Study(options, stakes, engine.Position{})
		return options[0].Play, true
	}
	// Even a beginner sees a play that ends the game.
	if !options[0].line.Won {
		for i := range options {
			options[i].Equity += b.noise()
		}
		sortOptions(options)
	}
	return options[0].Play, true
}

func (b Bot) noise() float64 { return flaws[b.level].noise * b.random.NormFloat64() }
