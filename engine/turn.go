package engine

import "fmt"

// Turn is a play being made step by step, as on a screen. It is a value: each step
// returns the next, so undo is keeping a copy.
type Turn struct {
	law
	state state
	dice  Dice
	made  Play
	// need is how many steps the dice demand. If that is one, it must be with onlyDie.
	need, onlyDie int
}

// Turn begins a play. The position must pass [Board.Check].
func (b Board) Turn(p Position, dice Dice) Turn {
	t := Turn{dice: dice, made: Play{after: p}}
	if !dice.Valid() || p.over() {
		return t
	}
	t.state, t.law = b.begin(p, dice)
	for t.need = dice.steps(); t.need > 1; t.need-- {
		if t.canFinish() {
			return t
		}
	}
	for _, t.onlyDie = range [2]int{dice.high(), dice.low()} {
		if t.canFinish() {
			return t
		}
	}
	t.need = 0
	return t
}

// Done reports whether the play is whole. With no legal step it is so from the start.
func (t Turn) Done() bool { return t.made.n == t.need }

// Play is the steps made so far, and the position after them.
func (t Turn) Play() Play { return t.made }

// Next lists the steps that may be made now: those after which the play can still
// be finished legally.
func (t Turn) Next() (steps []Step) {
	for next := range t.continuations {
		if next.canFinish() {
			steps = append(steps, next.made.steps[t.made.n].public())
		}
	}
	return steps
}

// Step plays a die from a place. It fails with ErrIllegal unless [Turn.Next] has
// that step.
func (t Turn) Step(from, die int) (Turn, error) {
	for next := range t.continuations {
		if s := next.made.steps[t.made.n].public(); s.From == from && s.Die == die && next.canFinish() {
			return next, nil
		}
	}
	return t, fmt.Errorf("%w: no %d can be played from %d", ErrIllegal, die, from)
}

func (t Turn) canFinish() bool {
	for next := range t.continuations {
		if next.canFinish() {
			return true
		}
	}
	return t.Done()
}

// unplayed are the different dice that the next step may use.
func (t Turn) unplayed() []int {
	switch {
	case t.Done():
		return nil
	case t.need == 1:
		return []int{t.onlyDie}
	case t.dice.Double():
		return t.dice[:1]
	case t.made.n == 1:
		return []int{t.dice[0] + t.dice[1] - int(t.made.steps[0].die)}
	}
	return []int{t.dice.high(), t.dice.low()}
}

// continuations yields the turn after each step that is legal in itself.
func (t Turn) continuations(yield func(Turn) bool) {
	for _, die := range t.unplayed() {
		for from := range t.state.sources(die).descending() {
			after, s, legal := t.try(t.state, from, die)
			if !legal {
				continue
			}
			next := t
			next.state, next.made.after, next.made.steps[t.made.n] = after, after.Position, s
			if next.made.n++; after.held == 0 && !next.Done() && t.endsAlike(die) {
				next.need = next.made.n
			}
			if !yield(next) {
				return
			}
		}
	}
}

// endsAlike reports whether the last checker may be borne off with the larger die
// alone: playing the smaller first, as the dice demand, would change nothing.
func (t Turn) endsAlike(die int) bool {
	detour := t.state.held.highest() - (t.dice[0] + t.dice[1] - die)
	return !t.state.blots.has(max(detour, Off))
}
