package judge

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

// Roll is a throw and its chance.
type Roll struct {
	Dice   engine.Dice
	Chance float32
}

// Rolls are the 21 different throws, the larger die first.
var Rolls = func() (rolls [21]Roll) {
	all := rolls[:0]
	for high := 1; high <= 6; high++ {
		for low := 1; low < high; low++ {
			all = append(all, Roll{engine.Dice{high, low}, 2. / 36})
		}
		all = append(all, Roll{engine.Dice{high, high}, 1. / 36})
	}
	return rolls
}()

// Throw is dice to be played.
type Throw struct {
	Dice engine.Dice
	// Named says that they are the double that 1-2 has earned, in acey-deucey.
	Named bool
}

// Result is where a player's play leads. It is all seen from his side.
type Result struct {
	Position engine.Position
	Chances  Chances
	Won      bool
	// Again says that he is the next to throw.
	Again bool
	// naming says that he has a double to name first, which the chances leave out.
	naming bool
}

// Next is the position as the next to throw sees it.
func (r Result) Next() engine.Position {
	if r.Again {
		return r.Position
	}
	return r.Position.Swap()
}

// After judges a play of a throw. It leaves any double that the play earns to [Judge.Finish],
// since trying all six after every play would cost hundreds of times as much.
func (j *Judge) After(play engine.Play, t Throw) Result {
	r := Result{Position: play.Position()}
	if kind, won := j.board.Won(r.Position); won {
		r.Won, r.Chances[rank(kind)] = true, 1
		return r
	}
	if sequel := match.After(j.board, t.Dice, t.Named, play); sequel == match.Passes {
		r.Chances = j.Chances(r.Position.Swap()).Swap()
	} else {
		r.Again, r.naming, r.Chances = true, sequel == match.NamesDouble, j.Chances(r.Position)
	}
	return r
}

// Finish names and plays the double that a play has earned, if it has.
func (j *Judge) Finish(r Result, worth *Worth) Result {
	if r.naming {
		_, r = j.Name(r.Position, worth)
	}
	return r
}

// Best is the result of the best play of a throw, or of passing where there is none.
func (j *Judge) Best(p engine.Position, t Throw, worth *Worth) (best Result) {
	if j.plays = j.board.Plays(j.plays[:0], p, t.Dice); len(j.plays) == 0 {
		return Result{Position: p, Chances: j.Chances(p.Swap()).Swap()}
	}
	var most float32
	for i, play := range j.plays {
		r := j.After(play, t)
		if equity := worth.Of(r.Chances); i == 0 || equity > most {
			best, most = r, equity
		}
	}
	return j.Finish(best, worth)
}

// Name is the best double to name after 1-2 in acey-deucey, and its result.
func (j *Judge) Name(p engine.Position, worth *Worth) (double engine.Dice, best Result) {
	for die := 1; die <= 6; die++ {
		dice := engine.Dice{die, die}
		if r := j.Best(p, Throw{dice, true}, worth); die == 1 || worth.Of(r.Chances) > worth.Of(best.Chances) {
			double, best = dice, r
		}
	}
	return double, best
}
