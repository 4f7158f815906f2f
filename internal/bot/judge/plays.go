package judge

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/match"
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
	// Position is after the play and any double that it has earned.
	Position engine.Position
	Chances  Chances
	Won      bool
	// Again says that he is the next to throw.
	Again bool
}

// Next is the position as the next to throw sees it.
func (r Result) Next() engine.Position {
	if r.Again {
		return r.Position
	}
	return r.Position.Swap()
}

// After judges a play of a throw. The worth decides how an earned double is played.
func (j *Judge) After(play engine.Play, t Throw, worth *Worth) Result {
	r := Result{Position: play.Position()}
	if kind, won := j.board.Won(r.Position); won {
		r.Won, r.Chances[rank(kind)] = true, 1
		return r
	}
	switch match.After(j.board, t.Dice, t.Named, play) {
	case match.NamesDouble:
		_, r = j.Name(r.Position, worth)
	case match.ThrowsAgain:
		r.Again, r.Chances = true, j.Chances(r.Position)
	default:
		r.Chances = j.Chances(r.Position.Swap()).Swap()
	}
	return r
}

// Best is the result of the best play of a throw, or of passing where there is none.
func (j *Judge) Best(p engine.Position, t Throw, worth *Worth) (best Result) {
	plays := &j.plays[0]
	if t.Named {
		plays = &j.plays[1]
	}
	if *plays = j.board.Plays((*plays)[:0], p, t.Dice); len(*plays) == 0 {
		return Result{Position: p, Chances: j.Chances(p.Swap()).Swap()}
	}
	var most float32
	for i, play := range *plays {
		r := j.After(play, t, worth)
		if equity := worth.Of(r.Chances); i == 0 || equity > most {
			best, most = r, equity
		}
	}
	return best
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
