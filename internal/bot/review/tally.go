package review

import (
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/transcript"
)

// Sum is some decisions that were not forced, and what they gave up. The tags are part of the stored format.
type Sum struct {
	Decisions int     `json:"decisions"`
	Loss      float64 `json:"loss"`
}

// PR is the performance rating, or 0 with no decisions.
func (s Sum) PR() float64 { return Round(500 * s.Loss / float64(max(s.Decisions, 1))) }

func (s Sum) plus(other Sum) Sum {
	return Sum{s.Decisions + other.Decisions, Round(s.Loss + other.Loss)}
}

// Aspect is a part of somebody's play.
type Aspect string

// Every decision counts under one of the first two, and under one of the phases of a game.
const (
	Checkers Aspect = "checkers"
	Cube     Aspect = "cube"

	// Opening is each side's first five turns, and Ending begins when one side is home while the other can still hinder it.
	Opening Aspect = "opening"
	Middle  Aspect = "middle"
	Ending  Aspect = "ending"
	Race    Aspect = "race"
)

// Aspects lists them all, in the order in which they are shown.
func Aspects() []Aspect { return []Aspect{Checkers, Cube, Opening, Middle, Ending, Race} }

// Tally is how somebody played, in one match or in many.
type Tally map[Aspect]Sum

// All is the sum of all the decisions.
func (t Tally) All() Sum { return t[Checkers].plus(t[Cube]) }

// Add counts another tally in.
func (t Tally) Add(other Tally) {
	for aspect, sum := range other {
		t[aspect] = t[aspect].plus(sum)
	}
}

// Tallies sum up a transcript's verdicts by side.
func Tallies(t transcript.Transcript, verdicts []Verdict) [2]Tally {
	tallies, j := [2]Tally{{}, {}}, judge.New(t.Variant, t.Rules, judge.Nets{})
	for _, v := range verdicts {
		phase := phaseOf(j, t, v)
		if v.Play != nil {
			tallies[v.Side].Add(Tally{Checkers: {1, v.Play.Loss}, phase: {1, v.Play.Loss}})
		}
		if v.Cube != nil {
			tallies[v.Side].Add(Tally{Cube: {1, v.Cube.Loss}, phase: {1, v.Cube.Loss}})
		}
	}
	return tallies
}

func phaseOf(j *judge.Judge, t transcript.Transcript, v Verdict) Aspect {
	const openingTurns = 10
	switch p := t.Before(v.Game, v.Move).Position(); {
	case j.Stage(p) != judge.Contact:
		return Race
	case v.Move <= openingTurns:
		return Opening
	case judge.BearingOff(p) || judge.BearingOff(p.Swap()):
		return Ending
	}
	return Middle
}
