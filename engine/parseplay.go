package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// ParsePlay finds the legal play that a notation means. It reads what programs
// write: 25 or bar, 0 or off, steps joined or apart and in any order, hits marked
// or not. Empty text passes the turn.
//
// With ErrIllegal it also returns the play as it was written, so that a record of
// it can be followed. The steps of such a play have no dice.
func (b Board) ParsePlay(p Position, dice Dice, text string) (Play, error) {
	hops, err := parseHops(text)
	if err != nil {
		return Play{}, err
	}
	written, err := b.force(p, hops)
	if err != nil {
		return Play{}, err
	}
	legal := b.Plays(make([]Play, 0, 32), p, dice)
	if len(legal) == 0 && len(hops) == 0 {
		return written, nil
	}

	// A joined move does not say which way it went. Take the way with no hit that
	// was not written, unless a star has nothing to hit where it stands.
	struck := p.opponent.occupied() &^ written.after.opponent.occupied()
	var starred places
	for _, h := range hops {
		if h.starred {
			starred |= only(b.Across(h.to))
		}
	}
	hits := (struck | starred).count()
	misfit := func(play Play) int {
		extra := play.after.opponent.at(Bar) - p.opponent.at(Bar) - hits
		return max(2*extra, -extra)
	}
	legal = slices.DeleteFunc(legal, func(play Play) bool {
		return play.after.mover != written.after.mover || play.after.opponent.occupied()&struck != 0
	})
	if len(legal) == 0 {
		return written, fmt.Errorf("%w: %s: %s", ErrIllegal, dice, cmp.Or(written.String(), "no move"))
	}
	return slices.MinFunc(legal, func(x, y Play) int { return misfit(x) - misfit(y) }), nil
}

// force moves checkers as it is told, whatever the dice and the rules.
func (b Board) force(p Position, hops []hop) (play Play, err error) {
	// From the back forwards, so that a checker has arrived before it goes on.
	slices.SortStableFunc(hops, func(x, y hop) int { return y.from - x.from })
	for _, h := range hops {
		if h.from == Bar && p.mover.at(Bar) == 0 {
			h.from = Waiting // as programs without the word write an entry
		}
		if p.mover.at(h.from) == 0 {
			return Play{}, fmt.Errorf("%w: there is no checker to move to %s", ErrNoChecker, placeNames[h.to])
		}
		p.mover.remove(h.from)
		hit := false
		if h.to != Off {
			across := b.Across(h.to)
			if hit = p.opponent.at(across) == 1 && !b.definition().chase; hit {
				p.opponent.remove(across)
				p.opponent.add(Bar)
			}
			p.mover.add(h.to)
		}
		if play.n == len(play.steps) {
			return Play{}, fmt.Errorf("%w: it has more than four steps", ErrNoChecker)
		}
		play.steps[play.n] = newStep(h.from, h.to, 0, hit)
		play.n++
	}
	if play.after = p; b.Check(p) != nil {
		return Play{}, fmt.Errorf("%w: it ends on the opponent's point", ErrNoChecker)
	}
	return play, nil
}
