package board

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// Handling is what a script needs to move a scene's checkers by itself. Its lists are indexed by seat, then by place.
type Handling struct {
	// Stacks are the ids of the checkers, the lowest first.
	Stacks [2][engine.Waiting + 1][]int `json:"stacks"`
	Rails  [2][engine.Waiting + 1]Rail  `json:"rails"`
	// Across is each point by the other seat's numbering.
	Across [engine.Bar]int `json:"across"`
	// Came is where the checkers that have just moved stood, by id.
	Came map[int][2]int `json:"came"`
}

// Rail is the line that a place's checkers stand on. They are Pitch apart, until they must close up to fit its Reach.
type Rail struct {
	X     int `json:"x"`
	Y     int `json:"y"`
	Pitch int `json:"pitch"`
	Reach int `json:"reach"`
}

// Handling is nil in a game of piles.
func (s Scene) Handling() *Handling {
	if !s.Setup.Variant.HasBoard() {
		return nil
	}
	h := &Handling{Stacks: s.stacks, Came: map[int][2]int{}}
	for _, seat := range seats {
		for place := range h.Rails[seat] {
			first := s.place(seat, place, 0, 1)
			h.Rails[seat][place] = Rail{first.x, first.y, s.place(seat, place, 1, 2).y - first.y, s.place(seat, place, engine.Checkers-1, engine.Checkers).y - first.y}
		}
	}
	for point := 1; point < engine.Bar; point++ {
		h.Across[point] = s.Setup.Board().Across(point)
	}
	for id, from := range s.came {
		h.Came[id] = [2]int{from.x, from.y}
	}
	return h
}

// zone is the area in which a tap means a place, or a pile.
type zone struct {
	spot
	place, width, height int
}

func (s Scene) zones(places []int) (all []zone) {
	if !s.Setup.Variant.HasBoard() {
		piles := s.pileLayout()
		half := min((piles[1].x-piles[0].x)/2, diameter)
		return lo.Map(piles, func(p pile, _ int) zone { return zone{spot{p.x - half, p.y - 92}, p.number, 2 * half, 156} })
	}
	return lo.Map(places, func(place int, _ int) zone { return s.zone(s.Mover, place) })
}

func (s Scene) zone(seat cube.Seat, place int) zone {
	first := s.place(seat, place, 0, 1)
	z := zone{spot{first.x - pointWidth/2, margin}, place, pointWidth, fieldHeight/2 - 26}
	if first.y > height/2 {
		z.y = inward(true, z.height)
	}
	return z
}

// TopPlaces is added to the top seat's places among the [SetUpZones].
const TopPlaces = 100

// setUpZones are the points by the bottom seat's numbering, and each seat's places beside them.
func (s Scene) setUpZones() (all []zone) {
	beside := []int{engine.Off}
	if s.Setup.Variant != engine.Long {
		beside = append(beside, engine.Bar)
	}
	if s.Setup.Board().Start().Mover(engine.Waiting) > 0 {
		beside = append(beside, engine.Waiting)
	}
	for point := 1; point < engine.Bar; point++ {
		all = append(all, s.zone(s.Bottom, point))
	}
	for _, place := range beside {
		top := s.zone(s.Bottom.Other(), place)
		top.place += TopPlaces
		all = append(all, s.zone(s.Bottom, place), top)
	}
	return all
}
