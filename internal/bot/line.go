package bot

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

// line is a play and what is foreseen after it. Its methods take the stakes of the player who made
// it, and answer from his side. The plays in it are chosen once, and then weighed under any cube.
type line struct {
	judge.Result
	// next has the best play of each of [judge.Rolls] for whoever throws next, or is nil.
	next []line
	// plies is how many throws ahead it has been followed.
	plies int
}

// beforeThrow is the line in which a player is about to throw. Deepen it before asking it anything.
func beforeThrow(p engine.Position) line { return line{Result: judge.Result{Position: p, Again: true}} }

// thrower turns stakes and values between the line's player and whoever throws next.
func (l *line) thrower(stakes equity.Stakes) (_ equity.Stakes, sign float64) {
	if l.Again {
		return stakes, 1
	}
	return stakes.Swap(), -1
}

// deepen follows a line one throw further.
func (a Analyst) deepen(l *line, stakes equity.Stakes) {
	next, _ := l.thrower(stakes)
	switch l.plies {
	case 0:
		l.branch(stakes, func(dice engine.Dice, worth *judge.Worth) judge.Result {
			return a.judge.Best(l.Next(), judge.Throw{Dice: dice}, worth)
		})
		return
	case 1:
		a.habits.Forget()
		for i := range l.next {
			l.next[i].branch(next, func(dice engine.Dice, worth *judge.Worth) judge.Result {
				return a.judge.BestByHabit(l.next[i].Next(), dice, worth, a.habits)
			})
		}
	default:
		for i := 0; i < len(l.next) && a.yield(); i++ {
			a.deepen(&l.next[i], next)
		}
	}
	l.plies++
}

// branch gives a line that has none the best play of each next throw.
func (l *line) branch(stakes equity.Stakes, best func(engine.Dice, *judge.Worth) judge.Result) {
	if l.Won {
		return
	}
	stakes, _ = l.thrower(stakes)
	worth := stakes.Worth()
	l.next, l.plies = make([]line, len(judge.Rolls)), 1
	for i, roll := range judge.Rolls {
		l.next[i].Result = best(roll.Dice, worth)
	}
}

// value has whoever throws next turn the cube first, if that is best.
func (l *line) value(stakes equity.Stakes) float64 {
	next, sign := l.thrower(stakes)
	switch {
	case l.Won:
		return stakes.Dead(l.Chances)
	case l.next == nil && l.Again:
		return next.Equity(l.Chances)
	case l.next == nil:
		return -next.Equity(l.Chances.Swap())
	case next.MayDouble():
		return sign * max(l.afterThrow(next), min(l.afterThrow(next.Taken()), next.Win(0)))
	}
	return sign * l.afterThrow(next)
}

// afterThrow is the average value of the next throw, to its thrower and at his stakes.
func (l *line) afterThrow(stakes equity.Stakes) (value float64) {
	for i, roll := range judge.Rolls {
		value += float64(roll.Chance) * l.next[i].value(stakes)
	}
	return value
}

func (l *line) chances() (c judge.Chances) {
	if l.next == nil {
		return l.Chances
	}
	for i, roll := range judge.Rolls {
		c.Add(l.next[i].chances(), roll.Chance)
	}
	if !l.Again {
		return c.Swap()
	}
	return c
}
