package judge

import (
	"math"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// encoder fills in a net's inputs, one group after another. Every position has the same
// groups in the same order, so the inputs need no table of their numbers. A change to
// any group calls for new weights.
type encoder struct {
	in   *neural.Inputs
	next int
}

// amount is a group of one input.
func (e *encoder) amount(value float32) {
	if value != 0 {
		e.in.Set(e.next, value)
	}
	e.next++
}

// count is a group with an input for each number from 1 up to most, which stands for all above it too.
func (e *encoder) count(n, most int) {
	if n > 0 {
		e.in.Set(e.next+min(n, most)-1, 1)
	}
	e.next += most
}

// checkers says what stands on each point and what is off.
func (e *encoder) checkers(me *side) {
	const tall, each = 4, 5
	for held := me.held; held != 0; held &= held - 1 {
		point := held.lowest()
		n, first := int(me.stacks[point]), e.next+(point-1)*each
		e.in.Set(first+min(n, tall)-1, 1)
		if n > tall {
			e.in.Set(first+tall, float32(n-tall)/3)
		}
	}
	e.next += 24 * each
	off := int(me.stacks[engine.Off])
	e.count(off, engine.Checkers-1)
	e.amount(float32(off) / 6)
}

// lead says how the race stands, in about the standard deviations of one that long.
func (e *encoder) lead(mover, opponent *side) {
	const onRoll = 4
	lead := float64(opponent.pips-mover.pips+onRoll) / math.Sqrt(float64(2*(mover.pips+opponent.pips)))
	e.amount(float32(lead / 2))
	e.amount(float32(1.5 * lead / math.Sqrt(1+lead*lead)))
}

// race describes a side that nothing can hinder any more.
func (e *encoder) race(me *side) {
	e.checkers(me)
	e.amount(float32(me.pips-60) / 40)
	e.amount(float32(me.pipsTo(6, allPoints)) / 20)
	e.count(me.last, 24)
	crossings := 0
	for outside := me.held &^ home; outside != 0; outside &= outside - 1 {
		crossings += int(me.stacks[outside.lowest()]) * ((outside.lowest() - 1) / 6)
	}
	e.count(crossings, 12)
	e.amount(float32(crossings) / 6)
}

// short describes a side in a game where blots are hit.
func (e *encoder) short(me, you *side) {
	e.checkers(me)
	bar, waiting := int(me.stacks[engine.Bar]), int(me.stacks[engine.Waiting])
	e.count(bar, 3)
	e.amount(float32(max(bar-3, 0)) / 4)
	e.count(waiting, 3)
	e.amount(float32(max(waiting-3, 0)) / 4)
	e.amount(float32(me.pips-130) / 60)

	blocks := you.made.mirrored()
	hits := shotsAt(you.held.mirrored()&^blocks&below(me.last), me, allPoints&^blocks)
	e.amount(float32(hits.rolls) / 18)
	e.amount(float32(hits.twice) / 18)
	e.amount(float32(hits.pips) / 250)

	e.count(me.last, engine.Bar)
	e.count((me.made >> 12).highest(), 12)
	e.count((me.made&^below(18)>>17).lowest()%32, 7)
	closed := (you.made & home).count()
	e.count(closed, 6)
	e.count(closed*min(bar, 1), 6)
	e.count((blocks & below(me.last)).longest(), 6)

	hindmost := escapesFrom(me.last, blocks)
	e.amount(float32(36-hindmost.moving) / 18)
	e.amount(float32(36-hindmost.clear) / 24)
	fewest := uint8(36)
	for point := 16; point <= 24; point++ {
		fewest = min(fewest, escapesFrom(point, blocks).moving)
	}
	e.amount(float32(36-fewest) / 18)

	// What it takes to pass the opponent, and what can be played meanwhile without giving anything up.
	passed := engine.Bar - you.last
	e.amount(float32(me.pipsTo(passed, allPoints)+(bar+waiting)*you.last) / 100)
	e.amount(float32(min(me.pipsTo(5, below(18)), 80)) / 40)
}

// long describes a side in a game where one checker closes a point.
func (e *encoder) long(me, you *side) {
	const head = 24
	e.checkers(me)
	e.count(int(me.stacks[head]), engine.Checkers)
	e.amount(float32(me.pips-200) / 100)
	e.amount(float32(min(me.pipsTo(6, allPoints), 60)) / 30)
	e.count(me.last, 24)
	e.count(me.held.lowest(), 24)

	blocks := you.held.turned()
	e.count((blocks & below(me.last)).longest(), 7)
	e.count((blocks & below(me.last) &^ below(max(me.last-6, 0))).count(), 6)
	for die := 1; die <= 6; die++ {
		// This input is how few ways there are to play the die, not counting moves inside home.
		e.count(3-(me.held&^home&(allPoints&^blocks<<die)).count(), 3)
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
	e.amount(float32(36-escapesFrom(me.last, blocks).moving) / 24)
	e.amount(float32(36-fewest) / 24)
	e.amount(float32(hindered) / 200)
	e.amount(float32(free) / 50)
}
