package review

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/internal/game/transcript"
)

// Problem is a decision to be made again. Whoever decides sits at the bottom. The tags are part of the stored format.
type Problem struct {
	Situation situation.Situation `json:"situation"`
	// Answers are in the order of their text, which gives nothing away.
	Answers []Answer `json:"answers"`
}

// Answer is a play, or a cube action, and what it gives up. The tags are part of the stored format, and promised to programs.
type Answer struct {
	Text string  `json:"answer" example:"24/18 13/10" doc:"A play, or roll, double, take or drop."`
	Loss float64 `json:"loss"`
}

// Right reports whether the answer is as good as the computer can tell.
func (a Answer) Right() bool { return GradeOf(a.Loss) == Sound }

// Find is the answer with that text.
func (p Problem) Find(text string) (Answer, bool) {
	return lo.Find(p.Answers, func(a Answer) bool { return a.Text == text })
}

// PlayProblem asks for one of some plays, of which the first is the best.
func PlayProblem(s situation.Situation, choices []Choice) Problem {
	return newProblem(s, s.Turn, lo.Map(choices, func(c Choice, _ int) Answer { return Answer{c.Play, Round(max(choices[0].Equity-c.Equity, 0))} }))
}

// CubeProblem asks whether to double or, if that has been done, whether to take. The equities are the doubler's.
func CubeProblem(s situation.Situation, hold, taken float64) Problem {
	s.Dice = engine.Dice{}
	if s.Doubled {
		return newProblem(s, s.Turn.Other(), []Answer{{string(match.Take), Round(max(taken-1, 0))}, {string(match.Drop), Round(max(1-taken, 0))}})
	}
	gain := min(taken, 1) - hold
	return newProblem(s, s.Turn, []Answer{{string(match.Roll), Round(max(gain, 0))}, {string(match.Double), Round(max(-gain, 0))}})
}

func newProblem(s situation.Situation, decider cube.Seat, answers []Answer) Problem {
	slices.SortFunc(answers, func(a, b Answer) int { return cmp.Compare(b.Text, a.Text) })
	return Problem{s.SeenBy(decider), answers}
}

// Error is a decision that went wrong in a match.
type Error struct {
	Problem
	Game, Move int
	Side       cube.Seat
	Made       Answer
}

// Errors are those of both sides in a transcript, the worst first.
func Errors(t transcript.Transcript, verdicts []Verdict) (all []Error) {
	for _, v := range verdicts {
		s, impossible := t.Before(v.Game, v.Move).Checked()
		add := func(p Problem, made string) {
			if answer, _ := p.Find(made); !answer.Right() && impossible == nil {
				all = append(all, Error{p, v.Game, v.Move, v.Side, answer})
			}
		}
		if v.Cube != nil {
			add(CubeProblem(s, v.Cube.Hold, v.Cube.Taken), string(v.Cube.Made))
		}
		if v.Play != nil {
			made, _ := lo.Find(v.Play.Choices, func(c Choice) bool { return c.Made })
			add(PlayProblem(s, v.Play.Choices), made.Play)
		}
	}
	slices.SortStableFunc(all, func(a, b Error) int { return cmp.Compare(b.Made.Loss, a.Made.Loss) })
	return all
}
