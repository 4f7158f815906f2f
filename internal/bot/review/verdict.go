package review

import (
	"math"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/match"
)

// Verdict is what the computer makes of one turn. Its tags, and those of its parts, are
// both the stored format and promised to programs.
// Equities, losses and luck are in points, where an oin at the present cube is worth 1.
type Verdict struct {
	Game int       `json:"game" doc:"From 1."`
	Move int       `json:"move" doc:"The turn's place in its game, from 1."`
	Side cube.Seat `json:"side" doc:"0 for the left column, 1 for the right."`
	// Outlook is nil where the position could not be followed.
	Outlook *Outlook     `json:"outlook,omitempty" doc:"After the turn, for the left column."`
	Luck    float64      `json:"luck" doc:"What the throw was worth above the average of all throws."`
	Cube    *CubeVerdict `json:"cube,omitempty" doc:"A cube action or, before a play, a close decision not to double."`
	Play    *PlayVerdict `json:"play,omitempty" doc:"A play that had a choice."`
}

// Outlook is a side's chances of winning.
type Outlook struct {
	Game  float64 `json:"game"`
	Match float64 `json:"match" doc:"For money, the same as for the game."`
}

// PlayVerdict weighs a play.
type PlayVerdict struct {
	Loss    float64  `json:"loss"`
	Choices []Choice `json:"choices" doc:"The best few, in order, and the one that was made."`
}

// Choice is one play of a throw.
type Choice struct {
	Play   string  `json:"play" example:"bar/22* 13/7"`
	Made   bool    `json:"made,omitempty"`
	Equity float64 `json:"equity"`
	Plies  int     `json:"plies" doc:"How many throws ahead it was followed. Only equities of equal depth compare well."`
	Odds   Odds    `json:"odds"`
}

// CubeVerdict weighs a cube decision. Its equities and odds are the doubler's, for whom a drop is worth 1.
type CubeVerdict struct {
	Made  match.Type `json:"made" enum:"roll,double,take,drop" doc:"A beaver counts as a take."`
	Best  match.Type `json:"best" enum:"roll,double,take,drop"`
	Loss  float64    `json:"loss"`
	Hold  float64    `json:"no_double"`
	Taken float64    `json:"double_take"`
	Odds  Odds       `json:"odds"`
}

// Odds are a player's chances if the game is played out. A mars counts koks too. The tags are promised to programs.
type Odds struct {
	Win      float64 `json:"win"`
	WinMars  float64 `json:"win_mars"`
	WinKoks  float64 `json:"win_koks"`
	LoseMars float64 `json:"lose_mars"`
	LoseKoks float64 `json:"lose_koks"`
}

// OddsOf sums up chances.
func OddsOf(c judge.Chances) Odds {
	return Odds{Round(c.Win()), Round(c[1] + c[2]), Round(c[2]), Round(c[4] + c[5]), Round(c[5])}
}

// Round keeps the four decimals that every figure is given to.
func Round[F float32 | float64](x F) float64 { return math.Round(float64(x)*1e4)/1e4 + 0 } // adding 0 turns -0 into 0

// Loss is all that the turn gave up.
func (v Verdict) Loss() float64 { return v.PlayLoss() + v.CubeLoss() }

// PlayLoss is what the play gave up, if there was one.
func (v Verdict) PlayLoss() float64 {
	if v.Play == nil {
		return 0
	}
	return v.Play.Loss
}

// CubeLoss is what the cube decision gave up, if there was one.
func (v Verdict) CubeLoss() float64 {
	if v.Cube == nil {
		return 0
	}
	return v.Cube.Loss
}

// Grade is that of the turn's worse decision.
func (v Verdict) Grade() Grade { return GradeOf(max(v.PlayLoss(), v.CubeLoss())) }

// Grade is how bad a decision was.
type Grade string

// The grades. Anything under a slip is within the computer's own error.
const (
	Sound   Grade = ""
	Slip    Grade = "slip"
	Mistake Grade = "mistake"
	Blunder Grade = "blunder"
)

func GradeOf(loss float64) Grade {
	switch {
	case loss >= 0.16:
		return Blunder
	case loss >= 0.08:
		return Mistake
	case loss >= 0.02:
		return Slip
	}
	return Sound
}
