package train

import (
	"math/rand/v2"

	"github.com/zaryclub/zary/engine"
)

// rareStart is a position of short nardy from a kind of game that self-play seldom reaches by itself.
func rareStart(random *rand.Rand) engine.Position {
	l := layout{random: random}
	if random.IntN(4) == 0 {
		l.containment()
	} else {
		l.backgame()
	}
	p, _ := engine.NewPosition(l.sides[behind], l.sides[ahead]) // put keeps count
	return p
}

// The two sides of a layout: the one that plays for a hit, and the one that leads the race.
const behind, ahead = 0, 1

// layout is a position that is being set up at random.
type layout struct {
	random *rand.Rand
	sides  [2]engine.Stacks
	placed [2]int
}

// put adds checkers for as long as the side has any left, unless the point is the opponent's.
func (l *layout) put(side, place, n int) {
	if place != engine.Off && place != engine.Bar && l.sides[1-side][engine.Bar-place] > 0 {
		return
	}
	for ; n > 0 && l.placed[side] < engine.Checkers; n-- {
		l.sides[side][place]++
		l.placed[side]++
	}
}

func (l *layout) between(low, high int) int { return low + l.random.IntN(high-low+1) }

// scatter puts all of a side's other checkers on points in a range, one or two at a time.
func (l *layout) scatter(side, low, high int) {
	for l.placed[side] < engine.Checkers {
		l.put(side, l.between(low, high), l.between(1, 2))
	}
}

// backgame gives one side two or three anchors, mostly deep ones, and a few more checkers back.
func (l *layout) backgame() {
	anchors := 2 + l.random.IntN(6)/5
	for l.placed[behind] < 2*anchors {
		if point := max(l.between(20, 24), l.between(20, 23)); l.sides[behind][point] == 0 {
			l.put(behind, point, 2)
		}
	}
	for range min(l.between(0, 5), l.between(0, 5)) {
		l.put(behind, l.between(20, engine.Bar), 1)
	}
	l.put(behind, 6, l.between(2, 3))
	l.put(ahead, 6, l.between(2, 4))
	l.put(ahead, 8, l.between(2, 3))
	if l.random.IntN(3) == 0 {
		l.put(ahead, l.between(20, 24), l.between(1, 2))
	}
	for range l.between(0, 4) {
		if point := l.between(3, 7); l.sides[ahead][point] == 0 {
			l.put(ahead, point, 2)
		}
	}
	l.put(ahead, 13, l.between(0, 4))
	l.put(behind, 13, l.between(0, 4))
	l.scatter(ahead, 6, l.between(9, 16))
	l.scatter(behind, 3, l.between(8, 16))
}

// containment has a side hit late in its bear-off, and the other with some of a prime to hold it behind.
func (l *layout) containment() {
	l.put(ahead, engine.Bar, min(l.between(1, 3), l.between(1, 3)))
	l.put(ahead, engine.Off, l.between(0, 13))
	l.scatter(ahead, 1, l.between(2, 5))
	front := min(l.between(2, 13), l.between(2, 13))
	for i := range l.between(2, 6) {
		l.put(behind, front+i, 2)
	}
	l.scatter(behind, 3, 24)
}
