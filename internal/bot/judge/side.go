package judge

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/zaryclub/zary/engine"
)

// points is a set of points, a bit for each.
type points uint32

const (
	allPoints points = 1<<25 - 2
	home      points = 1<<7 - 2
)

func (p points) count() int  { return bits.OnesCount32(uint32(p)) }
func (p points) lowest() int { return bits.TrailingZeros32(uint32(p)) }

// highest is 0 for no points. A float's exponent gives it faster than a bit scan does on AMD's processors.
func (p points) highest() int { return int(math.Float64bits(float64(p|1))>>52&0x7ff) - 1023 }

// mirrored and turned renumber points from the other side: in short, and in long.
func (p points) mirrored() points { return points(bits.Reverse32(uint32(p))) >> 6 }
func (p points) turned() points   { return (p<<12 | p>>12) & allPoints }

// longest is the most points in a row.
func (p points) longest() (n int) {
	for ; p != 0; p &= p >> 1 {
		n++
	}
	return n
}

func below(place int) points { return 1<<(place&31) - 1 }

// side is one player's checkers, by his own numbering.
type side struct {
	stacks     engine.Stacks
	held, made points // with a checker, and with two
	// last is the place of the hindmost checker, where those waiting count as on the bar.
	last int
	pips int
}

func (s *side) survey() {
	const tops, everyByte = 0x8080808080808080, 0x0101010101010101
	gather := func(x uint64) points { return points((x & tops) * 0x0002040810204081 >> 56) }
	out := int(s.stacks[engine.Bar] + s.stacks[engine.Waiting])
	s.held, s.made, s.pips = 0, 0, engine.Bar*out
	for first := 1; first < engine.Bar; first += 8 {
		eight := binary.LittleEndian.Uint64(s.stacks[first:])
		s.held |= gather(eight+0x7f*everyByte) << first
		s.made |= gather(eight+0x7e*everyByte) << first
		// The top byte of each product is a sum over all eight: plain, and weighted by place.
		s.pips += first*int(eight*everyByte>>56) + int(eight*0x0001020304050607>>56)
	}
	if s.last = s.held.highest(); out > 0 {
		s.last = engine.Bar
	}
}

// pipsTo is what it takes to bring the checkers on some points down to a place.
func (s *side) pipsTo(place int, among points) (pips int) {
	for from := s.held & among &^ below(place+1); from != 0; from &= from - 1 {
		pips += int(s.stacks[from.lowest()]) * (from.lowest() - place)
	}
	return pips
}
