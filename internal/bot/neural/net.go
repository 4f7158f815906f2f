// Package neural is a small neural network: sparse inputs, two hidden layers of rectifiers,
// and a softmax over a few outcomes. Most inputs and most hidden units are zero at any time,
// so every layer adds up only the rows of weights of those that are not.
package neural

import (
	"math"
	"math/rand/v2"
	"slices"
)

//go:generate go run -C ../../../tools/avo . -pkg neural -out ../../internal/bot/neural/avx2_amd64.s -stubs ../../internal/bot/neural/avx2_amd64.go

const (
	// Outcomes is how many chances a net can give.
	Outcomes = 8
	// MaxWidth is the most units in a hidden layer.
	MaxWidth = 512
)

// Shape is the number of a net's inputs, and of the units of its hidden layers, which are multiples of eight.
type Shape struct{ Inputs, First, Second int32 }

// layers gives the rows and the width of each matrix. Its last row is the bias.
func (s Shape) layers() [3][2]int32 {
	return [3][2]int32{{s.Inputs + 1, s.First}, {s.First + 1, s.Second}, {s.Second + 1, Outcomes}}
}

func (s Shape) size() (weights int) {
	for _, layer := range s.layers() {
		weights += int(layer[0] * layer[1])
	}
	return weights
}

// Net is a network's weights. Many goroutines may read one, each with a [Pass] of its own.
type Net struct {
	shape    Shape
	weights  []float32
	matrices [3][]float32 // parts of weights
}

func blank(shape Shape) *Net {
	n := &Net{shape: shape, weights: make([]float32, shape.size())}
	rest := n.weights
	for i, layer := range shape.layers() {
		n.matrices[i], rest = rest[:layer[0]*layer[1]], rest[layer[0]*layer[1]:]
	}
	return n
}

// New is a net that knows nothing yet.
func New(shape Shape, random *rand.Rand) *Net {
	n := blank(shape)
	for i, deviation := range [3]float64{0.06, math.Sqrt(2 / float64(shape.First)), 0.05} {
		for j := range n.matrices[i] {
			n.matrices[i][j] = float32(deviation * random.NormFloat64())
		}
	}
	return n
}

// Shape is the net's size.
func (n *Net) Shape() Shape { return n.shape }

// Clone is a copy that later learning leaves alone.
func (n *Net) Clone() *Net {
	clone := blank(n.shape)
	copy(clone.weights, n.weights)
	return clone
}

// Widen is a copy with more units in its first hidden layer. Nothing listens to the new ones yet, so it gives the same chances.
func (n *Net) Widen(first int32, random *rand.Rand) *Net {
	was, second := n.shape.First, int(n.shape.Second)
	wide := New(Shape{n.shape.Inputs, max(first, was), n.shape.Second}, random)
	for row := range n.shape.Inputs + 1 {
		copy(rowOf(wide.matrices[0], row, int(wide.shape.First)), rowOf(n.matrices[0], row, int(was)))
	}
	clear(wide.matrices[1])
	copy(wide.matrices[1], n.matrices[1][:int(was)*second])
	copy(rowOf(wide.matrices[1], wide.shape.First, second), rowOf(n.matrices[1], was, second))
	copy(wide.matrices[2], n.matrices[2])
	return wide
}

// Inputs are the inputs of a layer that are not zero, at most [MaxWidth] of them.
type Inputs struct {
	rows   [MaxWidth + 8]int32
	values [MaxWidth + 8]float32
	n      int
}

// Reset empties the list.
func (in *Inputs) Reset() { in.n = 0 }

// Set lists an input. The vector code does not check that the net has it.
func (in *Inputs) Set(input int, value float32) {
	in.rows[in.n], in.values[in.n] = int32(input), value //nolint:gosec // a net has a few hundred
	in.n++
}

// Highest is the highest input in the list.
func (in *Inputs) Highest() int { return int(slices.Max(in.rows[:in.n])) }

// Pass is the working memory of one pass through a net.
type Pass struct {
	layers [3]Inputs
	sums   [MaxWidth]float32
}

// Inputs is the list to fill before [Net.Chances].
func (p *Pass) Inputs() *Inputs { return &p.layers[0] }

// Chances gives the chance of each outcome that is possible, a bit for each. They add up to one.
func (n *Net) Chances(p *Pass, possible uint8) (chances [Outcomes]float32) {
	var sums []float32
	for i, layer := range n.shape.layers() {
		in := &p.layers[i]
		if i > 0 {
			in.n = loops.rectify(in.rows[:], in.values[:], sums)
		}
		in.rows[in.n], in.values[in.n] = layer[0]-1, 1
		sums = p.sums[:layer[1]]
		loops.mix(sums, n.matrices[i], in.rows[:in.n+1], in.values[:in.n+1])
	}
	var total float32
	for i := range chances {
		if possible>>i&1 != 0 {
			chances[i] = exp(sums[i])
			total += chances[i]
		}
	}
	scale := 1 / total
	for i := range chances {
		chances[i] *= scale
	}
	return chances
}

// exp is within a few parts in a million, and several times as fast as [math.Exp].
// Far from zero it levels off, so that a sum of a few neither overflows nor vanishes.
func exp(x float32) float32 {
	const limit, bias = 100, 127
	x *= math.Log2E
	switch {
	case x > limit:
		x = limit
	case x < -limit:
		x = -limit
	}
	whole := int32(x + (bias + 0.5))
	r := (x - float32(whole-bias)) * math.Ln2
	power := math.Float32frombits(uint32(whole) << 23) //nolint:gosec // positive, by the limit
	return power * (1 + r*(1+r*(1./2+r*(1./6+r*(1./24+r*(1./120))))))
}
