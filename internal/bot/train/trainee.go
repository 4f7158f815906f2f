package train

import (
	"math"
	"math/rand/v2"

	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/bot/neural"
)

// remembered is how many of the latest examples a learner draws from.
const remembered = 400_000

// trainee is one net with the examples that it learns from.
type trainee struct {
	learner  *neural.Learner
	examples []example // a ring
	// seen counts all examples so far, and taught those for which training batches have been run.
	seen, taught int
}

func (c *trainee) remember(e example) {
	if len(c.examples) < remembered {
		c.examples = append(c.examples, e)
	} else {
		c.examples[c.seen%remembered] = e
	}
	c.seen++
}

// learn shows a few examples for each new one, and returns the root of the mean square of its misses in equity.
func (c *trainee) learn(j *judge.Judge, worth judge.Worth, random *rand.Rand, p pace) float64 {
	batches := (c.seen - c.taught) * p.reuse / batch
	c.taught += batches * batch / p.reuse
	var squares float64
	for range batches {
		for range batch {
			e := &c.examples[random.IntN(len(c.examples))]
			miss := float64(worth.Of(j.Teach(c.learner, e.position, e.chances)) - worth.Of(e.chances))
			squares += miss * miss
		}
		c.learner.Step(p.rate)
	}
	return math.Sqrt(squares / float64(max(batches*batch, 1)))
}
