// Package train teaches a variant's nets by self-play, from nothing but the rules.
//
// A position's target is what the nets themselves make of the best play from it: at first after
// the one throw that the game had, and later on average over all 21, which is slower and has no
// luck in it. The learners draw batches from the most recent positions. While they learn from
// one round of games the next is played, with the nets as they stood before.
//
// A plan decides the result, whatever the number of cores and however often it is resumed.
// Processors with and without fused multiplication round differently, and so part ways.
package train

import (
	"math"
	"math/rand/v2"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// Plan is a whole course of training.
type Plan struct {
	Variant engine.Variant
	Seed    uint64
	// Width is that of the first hidden layer of the contact net, a multiple of eight.
	Width int32
	// Games learn from their own throws, and then LookAhead more from all throws.
	Games, LookAhead int
	// Backgames is the percentage of games that begin as a backgame, or with a checker to contain. It is for short nardy.
	Backgames int
	// From are the weights to go on from, as [judge.Nets.Write] stored them. If it is empty, the nets begin knowing nothing.
	From string
}

const (
	gamesInRound = 50
	batch        = 256
	secondWidth  = 64
	raceWidth    = 64
)

// Course is a plan being carried out.
type Course struct {
	plan     Plan
	rules    cube.Rules
	played   int
	trainees [judge.BearOff]trainee
}

// Begin starts a plan for a variant that has a board.
func Begin(plan Plan) (c *Course, err error) {
	c = &Course{plan: plan}
	c.rules, _ = plan.Variant.Rules(cube.Options{})
	var from judge.Nets
	if plan.From != "" {
		if from, err = judge.ReadNets(strings.NewReader(plan.From), plan.Variant); err != nil {
			return nil, err
		}
	}
	for stage, width := range [...]int32{judge.Contact: plan.Width, judge.Race: raceWidth} {
		shape := neural.Shape{Inputs: int32(c.judge(judge.Nets{}).Inputs(judge.Stage(stage))), First: width, Second: secondWidth} //nolint:gosec // a few hundred
		net := neural.New(shape, c.random(forWeights, stage))
		if from[stage] != nil {
			net = from[stage].Widen(width, c.random(forWeights, stage))
		}
		c.trainees[stage].learner = neural.NewLearner(net)
	}
	return c, nil
}

// Played is the number of games so far.
func (c *Course) Played() int { return c.played }

// Done reports whether all the plan's games have been played.
func (c *Course) Done() bool { return c.played >= c.plan.Games+c.plan.LookAhead }

// Nets are copies of the nets as they stand.
func (c *Course) Nets() (nets judge.Nets) {
	for stage := range nets {
		nets[stage] = c.trainees[stage].learner.Net.Clone()
	}
	return nets
}

// Round plays a few games and learns from those before, on all cores. It returns the root of
// the mean square by which the contact net missed its targets, in points.
func (c *Course) Round() (miss float64) {
	pace := c.pace()
	nets, games := c.Nets(), make([][]example, min(gamesInRound, c.plan.Games+c.plan.LookAhead-c.played))
	var (
		misses [judge.BearOff]float64
		work   errgroup.Group
	)
	work.SetLimit(runtime.GOMAXPROCS(0))
	for stage := range c.trainees {
		work.Go(func() error {
			random := c.random(forBatches, c.played*len(c.trainees)+stage)
			misses[stage] = c.trainees[stage].learn(c.judge(nets), judge.Points(c.rules.Scoring), random, pace)
			return nil
		})
	}
	for i := range games {
		work.Go(func() error {
			games[i] = selfPlay(c.judge(nets), judge.Points(c.rules.Scoring), c.random(forGames, c.played+i), pace)
			return nil
		})
	}
	_ = work.Wait() // none of them fails
	sorter := c.judge(nets)
	for _, game := range games {
		for _, e := range game {
			c.trainees[sorter.Stage(e.position)].remember(e)
		}
	}
	c.played += len(games)
	return misses[judge.Contact]
}

// pace is how a round is played and learned from.
type pace struct {
	lookAhead bool
	// trace is the lambda of TD(lambda): the share of the next turn's correction that a target takes.
	trace float32
	rate  float64
	// reuse is how often a position is shown, on average.
	reuse int
	// rare is the percentage of games with a [rareStart].
	rare int
}

func (c *Course) pace() pace {
	falling := func(from, to float64, done, of int) float64 {
		return to + (from-to)*(1+math.Cos(math.Pi*float64(done)/float64(of)))/2
	}
	// Nets that already play well are changed more gently. Their games are good enough to carry an error further back.
	firstRate, firstTrace, lastTrace := 1e-3, float32(0.9), float32(0.5)
	if c.plan.From != "" {
		firstRate, firstTrace, lastTrace = 4e-4, 0.6, 0.75
	}
	if done, of := c.played, c.plan.Games; done < of {
		left := 1 - float32(done)/float32(of)
		return pace{trace: firstTrace * left * left, rate: falling(firstRate, 2e-4, done, of), reuse: 2, rare: c.plan.Backgames}
	}
	rate := falling(3e-4, 8e-6, c.played-c.plan.Games, c.plan.LookAhead)
	return pace{lookAhead: true, trace: lastTrace, rate: rate, reuse: 20, rare: c.plan.Backgames}
}

func (c *Course) judge(nets judge.Nets) *judge.Judge { return judge.New(c.plan.Variant, c.rules, nets) }

// These are the purposes of random numbers. Each has a source of its own.
const (
	forWeights = iota
	forBatches
	forGames
)

func (c *Course) random(purpose uint64, number int) *rand.Rand {
	return judge.Seeded(c.plan.Seed, purpose, uint64(number)) //nolint:gosec // not negative
}
