// Package judge says who is winning a position, with no look-ahead: by a net while the players
// can hinder each other, by another in a race, and by a table once both are bearing off.
package judge

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// Stage is how far a game has come. Each before BearOff has a net.
type Stage int

const (
	Contact Stage = iota
	Race
	BearOff
)

// Nets are a variant's nets, by stage.
type Nets [BearOff]*neural.Net

// Judge weighs positions of one variant. It serves one goroutine.
type Judge struct {
	board      engine.Board
	long       bool
	nets       Nets
	pass       neural.Pass
	sides      [2]side
	plays      []engine.Play
	candidates []candidate
}

// New is a judge of a variant that has a board. Without nets it can only describe positions.
func New(variant engine.Variant, rules cube.Rules, nets Nets) *Judge {
	board, _ := engine.NewBoard(variant, rules)
	return &Judge{board: board, long: variant == engine.Long, nets: nets}
}

// Board is the rules that the judge plays by.
func (j *Judge) Board() engine.Board { return j.board }

// Chances are those of the player who is about to throw, in a game that is not over.
func (j *Judge) Chances(p engine.Position) Chances {
	stage := j.Stage(p)
	if stage == BearOff {
		return bearOff(&j.sides[0], &j.sides[1])
	}
	j.describe(stage)
	chances := j.nets[stage].Chances(&j.pass, j.possible(p))
	return Chances(chances[:])
}

// Teach shows a learner what the chances of a position are, and returns what it took them to be.
func (j *Judge) Teach(l *neural.Learner, p engine.Position, want Chances) Chances {
	j.describe(j.Stage(p))
	var wanted [neural.Outcomes]float32
	copy(wanted[:], want[:])
	got := l.Show(&j.pass, j.possible(p), wanted)
	return Chances(got[:])
}

func (j *Judge) Stage(p engine.Position) Stage {
	mover, opponent := &j.sides[0], &j.sides[1]
	mover.stacks, opponent.stacks = p.Stacks()
	mover.survey()
	opponent.survey()
	last := max(mover.last, opponent.last)
	switch {
	case j.long && last > 12, !j.long && (last == engine.Bar || mover.last+opponent.last > engine.Bar):
		return Contact
	case bearingOff(mover, opponent):
		return BearOff
	}
	return Race
}

// BearingOff reports whether the mover has all his checkers home, or has borne any off.
func BearingOff(p engine.Position) bool {
	var mover side
	mover.stacks, _ = p.Stacks()
	mover.survey()
	return mover.last <= 6 || mover.stacks[engine.Off] > 0
}

// Inputs is how many inputs the net of a stage has.
func (j *Judge) Inputs(stage Stage) int {
	j.Stage(j.board.Start())
	return j.describe(stage)
}

// describe fills in the inputs for the sides that Stage has surveyed, and says how many there can be.
func (j *Judge) describe(stage Stage) int {
	s := encoder{in: j.pass.Inputs()}
	s.in.Reset()
	for i := range j.sides {
		switch me, you := &j.sides[i], &j.sides[1-i]; {
		case stage == Race:
			s.race(me)
		case j.long:
			s.long(me, you)
		default:
			s.short(me, you)
		}
	}
	s.lead(&j.sides[0], &j.sides[1])
	return s.next
}

// possible has a bit for each ending that can still come.
func (j *Judge) possible(p engine.Position) uint8 {
	upTo := func(worst cube.Kind) uint8 { return 2<<rank(worst) - 1 }
	return upTo(j.board.Worst(p.Swap())) | upTo(j.board.Worst(p))<<3
}
