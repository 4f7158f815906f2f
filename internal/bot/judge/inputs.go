package judge

import (
	"math"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// sheet fills in a net's inputs, one group after another. Every position has the same
// groups in the same order, so the inputs need no table of their numbers. A change to
// any group calls for new weights.
type sheet struct {
	in   *neural.Inputs
	next int
}

// amount is a group of one input.
func (s *sheet) amount(value float32) {
	if value != 0 {
		s.in.Set(s.next, value)
	}
	s.next++
}

// count is a group with an input for each number from 1 up to most, which stands for all above it too.
func (s *sheet) count(n, most int) {
	if n > 0 {
		s.in.Set(s.next+min(n, most)-1, 1)
	}
	s.next += most
}

// checkers says what stands on each point and what is off.
func (s *sheet) checkers(me *side) {
	const tall, each = 4, 5
	for held := me.held; held != 0; held &= held - 1 {
		point := held.lowest()
		n, first := int(me.stacks[point]), s.next+(point-1)*each
		s.in.Set(first+min(n, tall)-1, 1)
		if n > tall {
			s.in.Set(first+tall, float32(n-tall)/3)
		}
	}
	s.next += 24 * each
	off := int(me.stacks[engine.Off])
	s.count(off, engine.Checkers-1)
	s.amount(float32(off) / 6)
}

// lead says how the race stands, in about the standard deviations of one that long.
func (s *sheet) lead(mover, opponent *side) {
	const onRoll = 4
	lead := float64(opponent.pips-mover.pips+onRoll) / math.Sqrt(float64(2*(mover.pips+opponent.pips)))
	s.amount(float32(lead / 2))
	s.amount(float32(1.5 * lead / math.Sqrt(1+lead*lead)))
}

// race describes a side that nothing can hinder any more.
func (s *sheet) race(me *side) {
	s.checkers(me)
	s.amount(float32(me.pips-60) / 40)
	s.amount(float32(me.pipsTo(6, allPoints)) / 20)
	s.count(me.last, 24)
	crossings := 0
	for outside := me.held &^ home; outside != 0; outside &= outside - 1 {
		crossings += int(me.stacks[outside.lowest()]) * ((outside.lowest() - 1) / 6)
	}
	s.count(crossings, 12)
	s.amount(float32(crossings) / 6)
}

// short describes a side in a game where blots are hit.
func (s *sheet) short(me, you *side) {
	s.checkers(me)
	bar, waiting := int(me.stacks[engine.Bar]), int(me.stacks[engine.Waiting])
	s.count(bar, 3)
	s.amount(float32(max(bar-3, 0)) / 4)
	s.count(waiting, 3)
	s.amount(float32(max(waiting-3, 0)) / 4)
	s.amount(float32(me.pips-130) / 60)

	blocks := you.made.mirrored()
	hits := shotsAt(you.held.mirrored()&^blocks&below(me.last), me, allPoints&^blocks)
	s.amount(float32(hits.rolls) / 18)
	s.amount(float32(hits.twice) / 18)
	s.amount(float32(hits.pips) / 250)

	s.count(me.last, engine.Bar)
	s.count((me.made >> 12).highest(), 12)
	s.count((me.made&^below(18)>>17).lowest()%32, 7)
	closed := (you.made & home).count()
	s.count(closed, 6)
	s.count(closed*min(bar, 1), 6)
	s.count((blocks & below(me.last)).longest(), 6)

	hindmost := escapesFrom(me.last, blocks)
	s.amount(float32(36-hindmost.moving) / 18)
	s.amount(float32(36-hindmost.clear) / 24)
	fewest := uint8(36)
	for point := 16; point <= 24; point++ {
		fewest = min(fewest, escapesFrom(point, blocks).moving)
	}
	s.amount(float32(36-fewest) / 18)

	// What it takes to pass the opponent, and what can be played meanwhile without giving anything up.
	passed := engine.Bar - you.last
	s.amount(float32(me.pipsTo(passed, allPoints)+(bar+waiting)*you.last) / 100)
	s.amount(float32(min(me.pipsTo(5, below(18)), 80)) / 40)
}

// long describes a side in a game where one checker closes a point.
func (s *sheet) long(me, you *side) {
	const head = 24
	s.checkers(me)
	s.count(int(me.stacks[head]), engine.Checkers)
	s.amount(float32(me.pips-200) / 100)
	s.amount(float32(min(me.pipsTo(6, allPoints), 60)) / 30)
	s.count(me.last, 24)
	s.count(me.held.lowest(), 24)

	blocks := you.held.turned()
	s.count((blocks & below(me.last)).longest(), 7)
	s.count((blocks & below(me.last) &^ below(max(me.last-6, 0))).count(), 6)
	for die := 1; die <= 6; die++ {
		// How few ways there are to play the die, short of moving inside home.
		s.count(3-(me.held&^home&(allPoints&^blocks<<die)).count(), 3)
	}
	fewest, hindered, free := uint8(36), 0, 0
	for outside := me.held &^ home; outside != 0; outside &= outside - 1 {
		point := outside.lowest()
		moving := escapesFrom(point, blocks).moving
		fewest = min(fewest, moving)
		hindered += int(me.stacks[point]) * int(36-moving)
		if point != head && moving >= 12 {
			free += int(me.stacks[point]-1) * (point - 4)
		}
	}
	s.amount(float32(36-escapesFrom(me.last, blocks).moving) / 24)
	s.amount(float32(36-fewest) / 24)
	s.amount(float32(hindered) / 200)
	s.amount(float32(free) / 50)
}
