package match

import "github.com/zaryclub/zary/cube"

// GivesUp reports whether an action gives the match away: a concession, or a drop or a resignation worth all the
// points that the opponent needs. A resignation counts as accepted.
func (s State) GivesUp(a Action) bool {
	var after cube.Match
	var err error
	switch a.Type {
	case Concede:
		return true
	case Drop:
		after, err = s.score.Drop()
	case Resign:
		after, err = s.score.Resign(a.Seat, a.Kind, a.Kind)
	default:
		return false
	}
	_, over := after.Winner()
	return err == nil && over
}
