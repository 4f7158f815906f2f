package board

import (
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
)

// Scene is the pieces at one moment. Make the first with [View.Begin], and each
// later one from the one before, so that it shows what has moved.
type Scene struct {
	View
	// Mover has the dice, and the points are numbered from that side.
	Mover cube.Seat
	Dice  engine.Dice // zero for none
	Cube  Cube

	// stacks are the ids of each seat's checkers on each place, the lowest first.
	stacks [2][engine.Waiting + 1][]int
	// came is where the checkers that have just moved stood, by id.
	came          map[int]spot
	piles, before engine.Piles
}

// Cube is how the cube lies. The zero value is no cube.
type Cube struct {
	Value int64
	// Owner counts if Owned. An Offered cube lies before the Mover's opponent.
	Owner          cube.Seat
	Owned, Offered bool
}

var seats = []cube.Seat{cube.First, cube.Second}

// Begin is the scene in which nothing has moved.
func (v View) Begin(pieces match.Pieces) Scene {
	s := Scene{View: v, Mover: v.Bottom, piles: pieces.Piles, before: pieces.Piles}
	id := 0
	for _, seat := range seats {
		for place := range s.stacks[seat] {
			for range pieces.From(seat).Mover(place) {
				s.stacks[seat][place] = append(s.stacks[seat][place], id)
				id++
			}
		}
	}
	return s
}

// SceneOf shows a situation, with its first seat at the bottom.
func SceneOf(at situation.Situation) Scene {
	s := View{Setup: at.Setup()}.Begin(at.Pieces)
	if s.Mover, s.Dice = at.Turn, at.Dice; at.Doubled {
		offered, _ := at.Rules.Next(at.Cube) // the double has been checked
		s.Cube = Cube{Value: offered, Offered: true}
	} else if at.Rules.Cube && at.Length != 1 && !at.Crawford {
		s.Cube = Cube{Value: at.Cube, Owner: at.Owner, Owned: at.Owned}
	}
	return s
}

// Then is the next scene, with the pieces in their new places. Steps say which checker
// went where; without them, those that left are paired with those that came.
func (s Scene) Then(pieces match.Pieces, mover cube.Seat, steps []engine.Step) Scene {
	next := Scene{View: s.View, Mover: mover, stacks: s.stacks, came: map[int]spot{}, piles: pieces.Piles, before: s.piles}
	for _, step := range steps {
		next.carry(s, mover, step.From, step.To)
	}
	for _, seat := range seats {
		want := pieces.From(seat)
		for from := engine.Waiting; from >= engine.Off; from-- {
			for to := engine.Waiting; to >= engine.Off; to-- {
				for len(next.stacks[seat][from]) > want.Mover(from) && len(next.stacks[seat][to]) < want.Mover(to) {
					next.carry(s, seat, from, to)
				}
			}
		}
	}
	return next
}

func (s *Scene) carry(before Scene, seat cube.Seat, from, to int) {
	stack := s.stacks[seat][from]
	if len(stack) == 0 {
		return
	}
	id := stack[len(stack)-1]
	if i := slices.Index(before.stacks[seat][from], id); i >= 0 {
		s.came[id] = s.place(seat, from, i, len(before.stacks[seat][from]))
	}
	// Scenes share their stacks, so one is never appended to in place.
	s.stacks[seat][from] = stack[:len(stack)-1]
	s.stacks[seat][to] = append(slices.Clip(s.stacks[seat][to]), id)
}

type checker struct {
	spot
	id   int
	seat cube.Seat
	off  bool
	// count is the height of a stack too tall to count, on its last checker.
	count int
}

func (s Scene) checkers() (all []checker) {
	for _, seat := range seats {
		for place, stack := range s.stacks[seat] {
			for i, id := range stack {
				c := checker{spot: s.place(seat, place, i, len(stack)), id: id, seat: seat, off: place == engine.Off}
				if tall := len(stack) > 5 || place == engine.Bar && len(stack) > 3; tall && i == len(stack)-1 && !c.off {
					c.count = len(stack)
				}
				all = append(all, c)
			}
		}
	}
	return all
}

func (s Scene) cubeSpot() spot {
	switch {
	case s.Cube.Offered:
		return s.throwing(s.Mover.Other())
	case s.Cube.Owned:
		return spot{width / 2, inward(s.Cube.Owner == s.Bottom, 26)}
	}
	return spot{width / 2, height / 2}
}

// pile is a place for pieces in a game without a board.
type pile struct {
	spot
	number, height, taken int
}

func (s Scene) pileLayout() (all []pile) {
	rows, before := s.piles.Rows(), s.before.Rows()
	for r, row := range rows {
		gap := min((width-2*leftHalf+rim)/len(row), 3*pointWidth)
		for i, n := range row {
			at := spot{width/2 + (2*i+1-len(row))*gap/2, margin + (2*r+1)*fieldHeight/(2*len(rows))}
			all = append(all, pile{spot: at, number: len(all) + 1, height: n, taken: before[r][i] - n})
		}
	}
	return all
}
