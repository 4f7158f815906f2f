package analysis

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
)

// How many games a rollout plays for each choice.
const (
	UsualGames = 324
	MostGames  = 1296
)

// A rollout of a throw takes this many plays at most, and none that is further behind the best.
const mostPlays, furthestBehind = 3, 0.12

// Rollout is the result of playing a situation out many times. The tags are promised to programs.
type Rollout struct {
	Games   int      `json:"games" doc:"How many have been played for each choice."`
	Choices []Rolled `json:"choices" doc:"After a throw, its likeliest plays, the best first. Before it, roll and, where the player may, double, which is taken."`
}

// Rolled is one choice's result.
type Rolled struct {
	Choice string      `json:"choice" example:"24/18 13/10"`
	Equity float64     `json:"equity" doc:"With the cube."`
	Margin float64     `json:"margin" doc:"The half-width of the equity's 95% confidence interval."`
	Odds   review.Odds `json:"odds"`
}

// RollOut plays a situation that passes [Check] out, and reports the result so far after each game. Every choice gets the same
// dice, and so does every rollout.
func RollOut(at situation.Situation, games int, yield func() bool, report func(Rollout)) {
	s := subjectOf(at, yield)
	choices, play := s.trials()
	equities, chances := make([][]float64, len(choices)), make([]judge.Chances, len(choices))
	for game := range games {
		trials := play(game)
		if !yield() {
			return
		}
		r := Rollout{Games: game + 1}
		for i, trial := range trials {
			equities[i] = append(equities[i], s.stakes.Points(trial.Values[0]))
			chances[i].Add(trial.Chances, 1)
			e := bot.EstimateOf(equities[i])
			r.Choices = append(r.Choices, Rolled{choices[i], review.Round(e.Mean), review.Round(e.Margin), review.OddsOf(chances[i].Normalised())})
		}
		if s.Dice.Valid() {
			slices.SortStableFunc(r.Choices, func(a, b Rolled) int { return cmp.Compare(b.Equity, a.Equity) })
		}
		report(r)
	}
}

// trials names the choices, and gives the function that plays one game for each.
func (s subject) trials() (choices []string, play func(game int) []bot.Trial) {
	if !s.Dice.Valid() {
		if choices = []string{string(match.Roll)}; s.stakes.MayDouble() {
			choices = append(choices, string(match.Double))
		}
		return choices, func(game int) []bot.Trial {
			trial := s.analyst.RollOut(s.Position(), s.stakes, game)
			return lo.Map(trial.Values, func(value float64, _ int) bot.Trial {
				return bot.Trial{Chances: trial.Chances, Values: []float64{value}}
			})
		}
	}
	options := s.options()
	options = lo.Filter(options, func(o bot.Option, i int) bool { return i < mostPlays && o.Equity >= options[0].Equity-furthestBehind })
	if len(options) == 0 {
		options = []bot.Option{s.analyst.Pass(s.Position())}
	}
	return lo.Map(options, func(o bot.Option, _ int) string { return o.Play.String() }), func(game int) []bot.Trial {
		return lo.Map(options, func(o bot.Option, _ int) bot.Trial { return s.analyst.RollOutPlay(o, s.stakes, game) })
	}
}
