package neural

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func with(k kernels, run func()) {
	was := loops
	defer func() { loops = was }()
	loops = k
	run()
}

func fill(p *Pass, shape Shape, random *rand.Rand) {
	p.Inputs().Reset()
	for _, input := range random.Perm(int(shape.Inputs))[:random.IntN(int(shape.Inputs))] {
		p.Inputs().Set(input, float32(random.NormFloat64()))
	}
}

func near(a, b []float32, within float64) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) <= within })
}

func TestTheVectorLoopsAgreeWithThePortableOnes(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		shape := Shape{1 + random.Int32N(100), 8 + 8*random.Int32N(MaxWidth/8), 8 + 8*random.Int32N(12)}
		net, pass := New(shape, random), new(Pass)
		fill(pass, shape, random)
		var (
			chances   [2][Outcomes]float32
			gradients [2][]float32
		)
		for i, k := range []kernels{portable, fastest()} {
			learner := NewLearner(net)
			with(k, func() { chances[i] = learner.Show(pass, 0b111011, [Outcomes]float32{0.25, 0, 0, 0.75}) })
			gradients[i] = learner.gradient.weights
		}
		if !near(chances[0][:], chances[1][:], 1e-5) || !near(gradients[0], gradients[1], 1e-4) {
			t.Fatalf("shape %v: chances %v, or the gradients differ", shape, chances)
		}
		if chances[0][2] != 0 {
			t.Fatalf("an impossible outcome has the chance %v", chances[0][2])
		}
	}
}

func TestTheGradientIsThatOfTheLoss(t *testing.T) {
	random, shape := rand.New(rand.NewPCG(1, 2)), Shape{12, 16, 8}
	learner, pass := NewLearner(New(shape, random)), new(Pass)
	fill(pass, shape, random)
	learner.Show(pass, 0b111, [Outcomes]float32{1: 1})
	const nudge = 0.001
	for i, gradient := range learner.gradient.weights {
		nudged := learner.Net.Clone()
		nudged.weights[i] += nudge
		slope := math.Log(float64(learner.Net.Chances(pass, 0b111)[1]/nudged.Chances(pass, 0b111)[1])) / nudge
		if math.Abs(slope-float64(gradient)) > 0.003 {
			t.Errorf("weight %d: the gradient is %v and the slope %v", i, gradient, slope)
		}
	}
}

func TestANetLearnsExclusiveOr(t *testing.T) {
	learner, pass := NewLearner(New(Shape{2, 16, 16}, rand.New(rand.NewPCG(3, 4)))), new(Pass)
	var worst float32
	for range 300 {
		worst = 1
		for n := range 4 {
			pass.Inputs().Reset()
			pass.Inputs().Set(0, float32(n&1))
			pass.Inputs().Set(1, float32(n>>1))
			var want [Outcomes]float32
			want[n&1^n>>1] = 1
			worst = min(worst, learner.Show(pass, 0b11, want)[n&1^n>>1])
		}
		learner.Step(0.01)
	}
	if worst < 0.95 {
		t.Errorf("it gives a right answer only %v", worst)
	}
}

func TestExp(t *testing.T) {
	for x := -60.0; x < 60; x += 0.37 {
		if got := float64(exp(float32(x))); math.Abs(got/math.Exp(x)-1) > 2e-5 {
			t.Errorf("exp(%v) = %v", x, got)
		}
	}
}

func TestFiles(t *testing.T) {
	net := New(Shape{5, 8, 8}, rand.New(rand.NewPCG(5, 6)))
	var file bytes.Buffer
	if err := net.Write(&file); err != nil {
		t.Fatal(err)
	}
	if read, err := Read(bytes.NewReader(file.Bytes()), 5); err != nil || !slices.Equal(read.weights, net.weights) {
		t.Errorf("it reads back otherwise: %v", err)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()), 6); !errors.Is(err, errFile) {
		t.Errorf("for other inputs: %v", err)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()[:100]), 5); !errors.Is(err, errFile) {
		t.Errorf("cut short: %v", err)
	}
}
