package review

import "github.com/zaryclub/zary/internal/bot"

// Performance is how one side played. The tags are promised to programs.
type Performance struct {
	ErrorRate float64 `json:"error_rate" doc:"Thousandths of a point given up for each decision."`
	PR        float64 `json:"pr" doc:"The performance rating: 500 times the equity given up for each decision."`
	Plays     int     `json:"plays" doc:"Those with a choice that mattered."`
	Cubes     int     `json:"cube_decisions" doc:"Doubles, answers, and close decisions not to double."`
	PlayLoss  float64 `json:"play_loss"`
	CubeLoss  float64 `json:"cube_loss"`
	Slips     int     `json:"slips" doc:"Decisions that gave up 0.02 or more."`
	Mistakes  int     `json:"mistakes" doc:"0.08 or more."`
	Blunders  int     `json:"blunders" doc:"0.16 or more."`
	Luck      float64 `json:"luck"`
}

// Performances sums up verdicts by side.
func Performances(verdicts []Verdict) (performances [2]Performance) {
	for _, v := range verdicts {
		f := &performances[v.Side]
		if f.Luck = Round(f.Luck + v.Luck); v.Play != nil {
			f.count(&f.Plays, &f.PlayLoss, v.Play.Loss)
		}
		if v.Cube != nil {
			f.count(&f.Cubes, &f.CubeLoss, v.Cube.Loss)
		}
	}
	return performances
}

// Decisions is how many the error rate is an average of.
func (f *Performance) Decisions() int { return f.Plays + f.Cubes }

// All is the sum of the decisions.
func (f *Performance) All() Sum { return Sum{f.Decisions(), f.PlayLoss + f.CubeLoss} }

// Like is the level of the computer whose own error rate is nearest, or 0 after too few decisions to say.
func (f *Performance) Like() (level bot.Level) {
	if f.Decisions() < 10 {
		return 0
	}
	for level = bot.Strongest; level > bot.Weakest && f.ErrorRate > mostErrors[level]; {
		level--
	}
	return level
}

var mostErrors = map[bot.Level]float64{5: 4, 4: 14, 3: 35, 2: 85}

func (f *Performance) count(decisions *int, total *float64, loss float64) {
	*decisions, *total = *decisions+1, Round(*total+loss)
	f.ErrorRate = Round(1000 * (f.PlayLoss + f.CubeLoss) / float64(f.Decisions()))
	f.PR = f.All().PR()
	switch GradeOf(loss) {
	case Slip:
		f.Slips++
	case Mistake:
		f.Mistakes++
	case Blunder:
		f.Blunders++
	}
}
