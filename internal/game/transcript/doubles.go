package transcript

import (
	"cmp"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/match"
)

// turnCube follows a cube action.
func (r *referee) turnCube(c cell) {
	previous := Turn{}
	if len(r.Turns) > 0 {
		previous = r.Turns[len(r.Turns)-1]
	}
	raised := previous.Type == match.Beaver || previous.Type == match.Raccoon
	// Programs also write these as doubles, and a raccoon as a second beaver.
	switch {
	case c.kind == match.Double && r.offered > 0:
		c.kind = match.Beaver
	case (c.kind == match.Double || c.kind == match.Beaver) && raised:
		c.kind = match.Raccoon
	}

	switch {
	case c.kind == match.Double:
		r.double(c)
		return
	case c.kind == match.Take && raised:
		return
	case c.kind == match.Drop && (r.offered > 0 || raised):
		if raised { // the beaver is what was dropped
			r.now.Cube = r.beforeRaise
		}
		r.ended = &Result{Game: cube.Game{Winner: c.seat.Other(), Kind: cube.Drop}}
	case c.kind == match.Take && r.offered > 0:
		r.now.Cube, r.now.Owner, r.now.Owned = r.offered, c.seat, true
	case c.kind == match.Beaver && r.offered > 0:
		r.now.Cube, r.now.Owner, r.now.Owned = r.offered, c.seat, true
		r.raise(c, r.t.Rules.Beaver)
	case c.kind == match.Raccoon && raised:
		r.raise(c, r.t.Rules.Raccoon)
	default:
		r.warn(c, "warning.no_double")
		return
	}
	r.offered = 0
	r.record(c, r.now)
}

func (r *referee) double(c cell) {
	stated, _ := c.figure()
	// Other programs show automatic doubles only in the value of the first offer.
	if r.lax && r.t.Length == 0 && !r.now.Owned && stated > 2 && stated&(stated-1) == 0 {
		r.Cube, r.now.Cube = stated/2, stated/2
		for i := range r.Turns {
			r.Turns[i].Cube = r.Cube
		}
	}
	switch {
	case r.Crawford:
		r.warn(c, "warning.crawford")
	case !r.cubeInPlay || !r.played || r.now.Owned && r.now.Owner != c.seat:
		r.warn(c, "warning.may_not_double")
	}
	offer := r.now
	r.offered = r.next(c)
	offer.Cube = r.offered
	r.record(c, offer)
}

func (r *referee) raise(c cell, allowed bool) {
	if !allowed && (!r.lax || r.t.Length > 0) {
		r.warn(c, "warning.may_not_double")
	} else {
		r.t.Rules.Beaver, r.t.Rules.Raccoon = true, r.t.Rules.Raccoon || c.kind == match.Raccoon
	}
	r.beforeRaise, r.now.Cube = r.now.Cube, r.next(c)
}

// next is the value to which a cell turns the cube: the one that it states, if any.
func (r *referee) next(c cell) int64 {
	due, err := r.t.Rules.Next(r.now.Cube)
	stated, _ := c.figure()
	if err != nil || stated > 0 && stated != due {
		r.warn(c, "warning.cube_value", "Cube", r.now.Cube)
	}
	return cmp.Or(stated, due, r.now.Cube)
}
