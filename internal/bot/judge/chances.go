package judge

import "github.com/zaryclub/zary/cube"

// Kinds are the ways in which a game is played out, in the order of [Chances].
var Kinds = [3]cube.Kind{cube.Oin, cube.Mars, cube.Koks}

// Chances are those of the six endings of a game that is played out: a player wins an oin,
// a mars or a koks, or loses one. They add up to one.
type Chances [6]float32

// Win is the chance of any win.
func (c Chances) Win() float32 { return c[0] + c[1] + c[2] }

// Swap is the chances of the opponent.
func (c Chances) Swap() Chances { return Chances{c[3], c[4], c[5], c[0], c[1], c[2]} }

func (c *Chances) Add(other Chances, share float32) {
	for i := range c {
		c[i] += share * other[i]
	}
}

// Normalised turns a sum of estimates, in which a rare ending may have come out below zero, into chances.
func (c Chances) Normalised() (shares Chances) {
	var total float32
	for i := range c {
		c[i] = max(c[i], 0)
		total += c[i]
	}
	shares.Add(c, 1/total)
	return shares
}

// Worth is what each of the six endings is worth to a player.
type Worth [6]float32

// Points is the worth of a game with no cube, in which no kind counts higher than scoring.
func Points(scoring cube.Kind) (w Worth) {
	for i := range Kinds {
		points := float32(min(i, rank(scoring)) + 1)
		w[i], w[3+i] = points, -points
	}
	return w
}

// Of is the equity of the chances.
func (w *Worth) Of(c Chances) float32 {
	return w[0]*c[0] + w[1]*c[1] + w[2]*c[2] + w[3]*c[3] + w[4]*c[4] + w[5]*c[5]
}

func rank(kind cube.Kind) int {
	switch kind {
	case cube.Mars:
		return 1
	case cube.Koks:
		return 2
	}
	return 0
}
