package neural

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
)

// Learner improves a net by Adam, on the cross-entropy of batches of examples.
type Learner struct {
	Net *Net

	gradient     *Net
	mean, square []float32 // of recent gradients
	steps        int64
	errs         [2][MaxWidth]float32
	// shown counts the batch's examples, and fired those in which each hidden unit was positive.
	shown int
	fired [2][MaxWidth]int
}

// NewLearner begins to teach a net.
func NewLearner(n *Net) *Learner {
	return &Learner{Net: n, gradient: blank(n.shape), mean: make([]float32, len(n.weights)), square: make([]float32, len(n.weights))}
}

// Show adds to the batch an example, whose inputs the pass holds. It returns what the net makes of it.
func (l *Learner) Show(p *Pass, possible uint8, want [Outcomes]float32) [Outcomes]float32 {
	got := l.Net.Chances(p, possible)
	l.shown++
	errs := l.errs[0][:Outcomes]
	for i := range errs {
		errs[i] = got[i] - want[i]
	}
	for i := len(p.layers) - 1; ; i-- {
		in := &p.layers[i]
		loops.spread(l.gradient.matrices[i], errs, in.rows[:in.n+1], in.values[:in.n+1])
		if i == 0 {
			return got
		}
		for _, unit := range in.rows[:in.n] {
			l.fired[i-1][unit]++
		}
		back := l.errs[1-i%2][:l.Net.shape.layers()[i-1][1]]
		clear(back)
		loops.dots(back, l.Net.matrices[i], errs, in.rows[:in.n])
		errs = back
	}
}

// Step changes the weights by what the batch has shown, and begins the next.
func (l *Learner) Step(rate float64) {
	const meanKeeps, squareKeeps, least, decay = 0.9, 0.999, 1e-5, 0.002
	l.steps++
	t := float64(l.steps)
	size := float32(rate * math.Sqrt(1-math.Pow(squareKeeps, t)) / (1 - math.Pow(meanKeeps, t)))
	keep := float32(1 - rate*decay)
	gradient := l.gradient.weights
	weights, mean, square := l.Net.weights[:len(gradient)], l.mean[:len(gradient)], l.square[:len(gradient)]
	for i, g := range gradient {
		// An input that was zero throughout the batch has no gradient, so its weights are left alone.
		if g == 0 {
			continue
		}
		mean[i] = meanKeeps*mean[i] + (1-meanKeeps)*g
		square[i] = squareKeeps*square[i] + (1-squareKeeps)*g*g
		weights[i] = keep*weights[i] - size*mean[i]/(float32(math.Sqrt(float64(square[i])))+least)
	}
	clear(gradient)
	l.wake(float32(rate))
}

// wake raises the bias of each unit that seldom fires. One that never does learns nothing, and
// without this most of the second layer ends so.
func (l *Learner) wake(by float32) {
	const seldom = 12 // one example in this many
	for i, layer := range l.Net.shape.layers() {
		if i == len(l.fired) {
			break
		}
		biases := rowOf(l.Net.matrices[i], layer[0]-1, int(layer[1]))
		for unit := range biases {
			if l.fired[i][unit]*seldom < l.shown {
				biases[unit] += by
			}
		}
	}
	l.shown, l.fired = 0, [2][MaxWidth]int{}
}

// Write stores the learner between batches.
func (l *Learner) Write(w io.Writer) error {
	err := l.Net.Write(w)
	for _, part := range []any{l.steps, l.mean, l.square} {
		err = errors.Join(err, binary.Write(w, binary.LittleEndian, part))
	}
	return err
}

// ReadLearner reads what [Learner.Write] stored, for a net with that many inputs.
func ReadLearner(r io.Reader, inputs int) (*Learner, error) {
	n, err := Read(r, inputs)
	if err != nil {
		return nil, err
	}
	l := NewLearner(n)
	for _, part := range []any{&l.steps, l.mean, l.square} {
		if err := binary.Read(r, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	return l, nil
}
