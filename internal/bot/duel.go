package bot

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/game/match"
)

// These two baseline players are weaker than every level. The heuristic is for long nardy only.
const (
	Random    Level = 0
	Heuristic Level = -1
)

// Duel is a series of games for money with no cube. They come in pairs, in the second of which
// each side has the place and the dice that the other had in the first.
type Duel struct {
	Variant engine.Variant
	Sides   [2]Level
	// Nets, if set, take the place of the first side's built-in ones.
	Nets  judge.Nets
	Pairs int
	Seed  uint64
}

// Tally is the first side's average result per game.
type Tally struct {
	Won, Points Estimate
	// Thought is each side's mean time over a throw with more than one play.
	Thought [2]time.Duration
}

// Estimate is a mean, and the half-width of its 95% confidence interval.
type Estimate struct{ Mean, Margin float64 }

// EstimateOf is that of the samples' mean.
func EstimateOf(samples []float64) (e Estimate) {
	n, squares := float64(len(samples)), 0.0
	for _, sample := range samples {
		e.Mean += sample / n
	}
	for _, sample := range samples {
		squares += (sample - e.Mean) * (sample - e.Mean)
	}
	e.Margin = 1.96 * math.Sqrt(squares/max(n-1, 1)/n)
	return e
}

// Run plays on all cores.
func (d Duel) Run(ctx context.Context) (Tally, error) {
	var (
		won, points = make([]float64, d.Pairs), make([]float64, d.Pairs)
		watches     [2]stopwatch
		work        errgroup.Group
	)
	work.SetLimit(runtime.GOMAXPROCS(0))
	for pair := 0; pair < d.Pairs && ctx.Err() == nil; pair++ {
		work.Go(func() error {
			for _, first := range []cube.Seat{cube.First, cube.Second} {
				gain := d.game(uint64(pair), first, &watches) //nolint:gosec // not negative
				if points[pair] += gain / 2; gain > 0 {
					won[pair] += 0.5
				}
			}
			return nil
		})
	}
	err := cmp.Or(work.Wait(), ctx.Err())
	return Tally{EstimateOf(won), EstimateOf(points), [2]time.Duration{watches[0].mean(), watches[1].mean()}}, err
}

// game gives the points of the first side, which has that seat.
func (d Duel) game(pair uint64, first cube.Seat, watches *[2]stopwatch) float64 {
	rules, _ := d.Variant.Rules(cube.Options{Cube: new(false)})
	s, _ := match.New(match.Setup{Variant: d.Variant, Rules: rules, Lot: cube.Seat(pair % 2)})
	var bots [2]Bot
	var cups [2]*rand.Rand
	for side, level := range d.Sides {
		cups[side] = judge.Seeded(d.Seed, pair, uint64(side))
		bots[side] = New(level, d.Variant, rules, judge.Seeded(d.Seed, pair, uint64(2+side), uint64(first))) //nolint:gosec // 0 or 1
	}
	if d.Nets != (judge.Nets{}) {
		bots[0].analyst = newAnalyst(d.Variant, rules, d.Nets)
	}
	for s.Score().Games() == 0 {
		seat, waiting := s.Waiting()
		a, side := match.Action{Seq: s.Seq(), Type: match.Open}, seat^first
		if waiting {
			a = bots[side].duelAction(s, &watches[side])
		}
		if a.Type == match.Open || a.Type == match.Roll {
			a.Dice = judge.Cast(cups[a.Seat])
		}
		var err error
		if s, err = s.Apply(a); err != nil {
			panic(err) // a bot has chosen what was not listed
		}
	}
	return float64(s.Score().Score()[first] - s.Score().Score()[first.Other()])
}

func (b Bot) duelAction(s match.State, watch *stopwatch) match.Action {
	seat, _ := s.Waiting()
	listed := slices.DeleteFunc(s.Actions(seat), func(a match.Action) bool { return a.Type == match.Resign || a.Type == match.Concede })
	switch {
	case len(listed) == 1:
		return listed[0]
	case b.level == Random:
		return listed[b.random.IntN(len(listed))]
	}
	defer watch.add(time.Now())
	if b.level != Heuristic {
		return b.Act(s)
	}
	plays := s.Setup().Board().Plays(nil, s.Pieces().From(seat), throwOf(s).Dice)
	listed[0].Steps = slices.MaxFunc(plays, func(a, b engine.Play) int {
		return cmp.Compare(longHeuristic(a.Position()), longHeuristic(b.Position()))
	}).Steps()
	return listed[0]
}

type stopwatch struct {
	mu    sync.Mutex
	total time.Duration
	laps  int64
}

func (w *stopwatch) add(since time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.total += time.Since(since)
	w.laps++
}

func (w *stopwatch) mean() time.Duration { return w.total / time.Duration(max(w.laps, 1)) }
