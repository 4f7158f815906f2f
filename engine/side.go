package engine

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// side is one player's checkers: four bits for each place from 1 to Waiting.
// Those borne off are whatever is missing from fifteen.
type side [2]uint64

func (s *side) at(place int) int { return int(s[place>>4&1] >> (place & 15 * 4) & 15) }
func (s *side) add(place int)    { s[place>>4&1] += 1 << (place & 15 * 4) }
func (s *side) remove(place int) { s[place>>4&1] -= 1 << (place & 15 * 4) }

func (s side) total() int {
	const lowNibbles, everyByte = 0x0f0f0f0f0f0f0f0f, 0x0101010101010101
	sums := s[0]&lowNibbles + s[0]>>4&lowNibbles + s[1]&lowNibbles + s[1]>>4&lowNibbles
	return int(sums * everyByte >> 56)
}

func (s side) pips() (sum int) {
	for place := range s.occupied().descending() {
		sum += min(place, Bar) * s.at(place)
	}
	return sum
}

func (s side) unpack(to *Stacks) {
	binary.LittleEndian.PutUint64(to[0:], widen(s[0]))
	binary.LittleEndian.PutUint64(to[8:], widen(s[0]>>32))
	binary.LittleEndian.PutUint64(to[16:], widen(s[1]))
	to[24], to[Bar], to[Waiting] = uint8(s[1]>>32&15), uint8(s[1]>>36&15), uint8(s[1]>>40&15)
	to[Off] = uint8((Checkers - s.total()) & 15)
}

// widen gives each of the lowest eight nibbles a byte.
func widen(x uint64) uint64 {
	x &= 0xffffffff
	x = (x | x<<16) & 0x0000ffff0000ffff
	x = (x | x<<8) & 0x00ff00ff00ff00ff
	return (x | x<<4) & 0x0f0f0f0f0f0f0f0f
}

// occupied is the places with a checker, and stacked those with more than one.
func (s side) occupied() places { return gather(s[0]) | gather(s[1])<<16 | s.stacked() }

func (s side) stacked() places {
	return gather(s[0]>>1|s[0]>>2|s[0]>>3) | gather(s[1]>>1|s[1]>>2|s[1]>>3)<<16
}

// gather packs the lowest bit of each of sixteen nibbles.
func gather(x uint64) places {
	x &= 0x1111111111111111
	x = (x | x>>3) & 0x0303030303030303
	x = (x | x>>6) & 0x000f000f000f000f
	x = (x | x>>12) & 0x000000ff000000ff
	return places((x | x>>24) & 0xffff)
}

// places is a set of places, a bit for each.
type places uint32

const (
	allPoints places = 1<<25 - 2
	home      places = 1<<7 - 2
)

func only(place int) places { return 1 << (place & 31) }

func (p places) has(place int) bool { return p&only(place) != 0 }
func (p places) count() int         { return bits.OnesCount32(uint32(p)) }
func (p places) highest() int       { return bits.Len32(uint32(p)) - 1 }
func (p places) lowest() int        { return bits.TrailingZeros32(uint32(p)) }

func (p places) descending() iter.Seq[int] {
	return func(yield func(int) bool) {
		for p != 0 && yield(p.highest()) {
			p &^= only(p.highest())
		}
	}
}

// mirrored and turned renumber points from the other side: where the players go
// opposite ways, and where they go the same way.
func (p places) mirrored() places { return places(bits.Reverse32(uint32(p&allPoints))) >> 6 }

func (p places) turned() places {
	p &= allPoints
	return (p<<12 | p>>12) & allPoints
}
