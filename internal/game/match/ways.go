package match

import "github.com/zaryclub/zary/engine"

// Way is a step that may be made in a part-made play, and the index of the fork that it leads to.
type Way struct {
	engine.Step
	Next int `json:"next"`
}

// Forks are all the part-made plays of the dice in hand, the untouched position first. Each lists
// the ways on from it, and one with none is a whole play. A screen that follows them needs no rules.
func (s State) Forks() (forks [][]Way) {
	if s.awaits(s.turn, moving) != nil || !s.setup.Variant.HasBoard() {
		return nil
	}
	type key struct {
		engine.Position
		steps, pips int
		// Where hit and run is forbidden, it matters which checkers have hit.
		hits uint32
	}
	known := map[key]int{}
	var reach func(engine.Turn, key) int
	reach = func(turn engine.Turn, at key) int {
		index, seen := known[at]
		if seen {
			return index
		}
		index, known[at], forks = len(forks), len(forks), append(forks, []Way{})
		for _, step := range turn.Next() {
			after, _ := turn.Step(step.From, step.Die) // it was offered
			next := key{after.Play().Position(), at.steps + 1, at.pips + step.Die, at.hits}
			if step.Hit {
				next.hits |= 1 << step.To
			}
			way := Way{step, reach(after, next)}
			forks[index] = append(forks[index], way)
		}
		return index
	}
	reach(s.setup.Board().Turn(s.pieces.From(s.turn), s.dice), key{})
	return forks
}
