package bot

import (
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/match"
)

// Act chooses the action of the seat that a match waits for. The caller adds the dice to a roll.
func (b Bot) Act(s match.State) match.Action {
	seat, _ := s.Waiting()
	t := turn{Bot: b, s: s, seat: seat, listed: s.Actions(seat)}
	var chosen match.Action
	if b.variant.HasBoard() {
		t.stakes = b.analyst.Stakes(equity.GameOf(s.Score(), seat))
		chosen = t.onBoard()
	} else {
		chosen = t.onPiles()
	}
	chosen.Seq, chosen.Seat = s.Seq(), seat
	return chosen
}

// turn is one thing for a bot to decide.
type turn struct {
	Bot
	s      match.State
	seat   cube.Seat
	listed []match.Action
	stakes equity.Stakes
}

func (t *turn) may(kind match.Type) bool {
	return slices.ContainsFunc(t.listed, func(a match.Action) bool { return a.Type == kind })
}

func either(so bool, yes, no match.Type) match.Action {
	if so {
		return match.Action{Type: yes}
	}
	return match.Action{Type: no}
}

func (t *turn) onPiles() match.Action {
	piles := t.s.Pieces().Piles
	moverWins := t.level == Strongest && wins(t.variant, piles)
	switch {
	case t.may(match.Take):
		return either(moverWins, match.Drop, match.Take)
	case t.may(match.Double) && moverWins:
		return match.Action{Type: match.Double}
	}
	return match.Action{Type: match.Play, Pile: t.Take(piles)}
}

func (t *turn) onBoard() match.Action {
	p := t.s.Pieces().From(t.seat)
	switch {
	case t.may(match.Accept):
		return either(t.fairOffer(), match.Accept, match.PlayOn)
	case t.may(match.Take):
		return t.answerDouble()
	case t.may(match.Bonus):
		double, _ := t.analyst.judge.Name(p, t.stakes.Worth())
		return match.Action{Type: match.Bonus, Dice: double}
	case t.may(match.Play):
		play, _ := t.play(p, throwOf(t.s), t.stakes)
		return match.Action{Type: match.Play, Steps: play.Steps()}
	}
	if resignation, lost := t.lost(); lost {
		return resignation
	}
	if !t.may(match.Double) || !t.stakes.MayDouble() {
		return match.Action{Type: match.Roll}
	}
	d := t.analyst.Doubling(p, t.stakes, t.level == Strongest)
	// Doubling here neither gains nor costs anything, and it ends a game that is as good as won.
	return either(d.Close() && d.Doubled()+t.noise()/2 > d.Hold-1e-4, match.Double, match.Roll)
}

// throwOf is the dice that wait to be played in a match.
func throwOf(s match.State) judge.Throw {
	dice, _ := s.Dice()
	return judge.Throw{Dice: dice, Named: s.Named()}
}

func (t *turn) answerDouble() match.Action {
	doubler := t.stakes.Swap()
	if !doubler.MayDouble() { // he wins the match by this game anyway
		return match.Action{Type: match.Take}
	}
	d := t.analyst.Doubling(t.s.Pieces().From(t.seat.Other()), doubler, t.level == Strongest)
	if d.Taken < 0 && t.may(match.Beaver) {
		return match.Action{Type: match.Beaver}
	}
	// Dropping is no choice if it loses the match.
	last := t.s.Setup().Length > 0 && doubler.Win(0) == 1
	return either(last || d.Taken+t.noise()/2 < 1, match.Take, match.Drop)
}

// lost finds the resignation that needs no consent, once a race holds no hope of anything better.
// The lower levels leave a beginner the pleasure of bearing off.
func (t *turn) lost() (_ match.Action, lost bool) {
	const hopeless = 1e-4
	p := t.s.Pieces().From(t.seat)
	if t.level < Strongest-1 || t.analyst.judge.Stage(p) == judge.Contact {
		return match.Action{}, false
	}
	l := beforeThrow(p)
	t.analyst.deepen(&l, t.stakes)
	chances := l.chances()
	for _, a := range t.listed {
		if a.Type != match.Resign {
			continue
		}
		after, _ := t.s.Score().Resign(t.seat, a.Kind, t.s.Setup().Board().Worst(p))
		cost := -t.stakes.Swap().Win(slices.Index(judge.Kinds[:], a.Kind))
		if after.Games() > t.s.Score().Games() && chances.Win() < hopeless && t.stakes.Points(t.stakes.Dead(chances)) < t.stakes.Points(cost)+hopeless {
			return a, true
		}
	}
	return match.Action{}, false
}

// fairOffer reports whether a resignation gives as much as playing on would.
func (t *turn) fairOffer() bool {
	const slack = 0.005
	mover, stakes, sign := t.s.Turn(), t.stakes, 1.0
	if mover != t.seat {
		stakes, sign = stakes.Swap(), -1
	}
	l := beforeThrow(t.s.Pieces().From(mover))
	if _, thrown := t.s.Dice(); thrown {
		l.Result = t.analyst.judge.Best(l.Position, throwOf(t.s), stakes.Worth())
	}
	t.analyst.deepen(&l, stakes)
	_, kind, _ := t.s.Score().Resignation()
	return t.stakes.Points(t.stakes.Win(slices.Index(judge.Kinds[:], kind))) >= t.stakes.Points(sign*l.value(stakes))-slack
}
