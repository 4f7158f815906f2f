// Package analysis weighs one situation as well as the computer can: in a fraction of a second, or by a rollout.
// Both call a function between small pieces of work, and give up once it returns false.
package analysis

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Analysis is all seen from the player on turn. Equities are in points, where an oin at the present cube is worth 1.
// The tags are promised to programs.
type Analysis struct {
	Odds  review.Odds     `json:"odds" doc:"With no cube. After a throw, those of its best play."`
	Cube  *Cube           `json:"cube,omitempty" doc:"Where the player may double and has not thrown. A dropped double is worth 1."`
	Plays []review.Choice `json:"plays,omitzero" doc:"After a throw: its plays, the best first."`
}

// Cube is a decision about the cube. The tags are promised to programs.
type Cube struct {
	Hold   float64    `json:"no_double"`
	Taken  float64    `json:"double_take"`
	Action match.Type `json:"action" enum:"roll,double" doc:"What the player on turn should do."`
	Answer match.Type `json:"answer" enum:"take,drop" doc:"What the opponent should say to a double."`
}

func cubeOf(hold, taken float64) *Cube {
	return &Cube{review.Round(hold), review.Round(taken), lo.Ternary(min(taken, 1) > hold, match.Double, match.Roll), lo.Ternary(taken < 1, match.Take, match.Drop)}
}

// Check refuses a situation in which there is nothing to weigh.
func Check(s situation.Situation) error {
	if s.Over() {
		return fault.Invalid("position", "error.position_over")
	}
	return nil
}

// subject is a situation with what it takes to weigh it.
type subject struct {
	situation.Situation
	analyst bot.Analyst
	stakes  equity.Stakes
}

func subjectOf(s situation.Situation, yield func() bool) subject {
	analyst := bot.NewAnalyst(s.Variant, s.Rules).Yielding(yield)
	return subject{s, analyst, analyst.Stakes(equity.GameAt(s))}
}

// options are the plays of the dice, the best first.
func (s subject) options() []bot.Option {
	options := s.analyst.Options(s.Position(), judge.Throw{Dice: s.Dice}, s.stakes)
	s.analyst.Rank(options, s.stakes)
	return options
}

// Of weighs a situation that passes [Check].
func Of(at situation.Situation, yield func() bool) (a Analysis) {
	s := subjectOf(at, yield)
	if !s.Dice.Valid() {
		d := s.analyst.Judge(s.Position(), s.stakes)
		if a.Odds = review.OddsOf(d.Chances); s.stakes.MayDouble() {
			a.Cube = cubeOf(d.Hold, d.Taken)
		}
		return a
	}
	a.Plays = lo.Map(s.options(), func(o bot.Option, _ int) review.Choice {
		return review.Choice{Play: o.Play.String(), Equity: review.Round(o.Equity), Plies: o.Plies, Odds: review.OddsOf(o.Chances())}
	})
	if len(a.Plays) == 0 {
		a.Odds = review.OddsOf(s.analyst.Judge(s.Position().Swap(), s.stakes.Swap()).Chances.Swap())
	} else {
		a.Odds = a.Plays[0].Odds
	}
	return a
}

// Problem asks for the decision that was weighed, and reports whether there is one.
func (a Analysis) Problem(s situation.Situation) (_ review.Problem, exists bool) {
	const mostAnswers = 4
	if a.Cube != nil {
		return review.CubeProblem(s, a.Cube.Hold, a.Cube.Taken), true
	}
	return review.PlayProblem(s, a.Plays[:min(len(a.Plays), mostAnswers)]), len(a.Plays) > 1
}
