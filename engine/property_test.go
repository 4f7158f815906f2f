package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// everyBoard has each variant, and each option where it applies.
func everyBoard() map[string]engine.Board {
	boards := map[string]engine.Board{"long, one from the head": boardOf(engine.Long, cube.Options{OneFromHead: true})}
	for _, v := range engine.Variants() {
		if v.HasBoard() {
			boards[string(v)] = boardOf(v, cube.Options{})
			boards[string(v)+", no hit and run"] = boardOf(v, cube.Options{NoHitAndRun: new(true)})
		}
	}
	return boards
}

type situation struct {
	position engine.Position
	dice     engine.Dice
}

// playAtRandom gives the first n situations of seeded random games.
func playAtRandom(b engine.Board, n int) (all []situation) {
	random := rand.New(rand.NewPCG(6, 5))
	for p := b.Start(); len(all) < n; p = p.Swap() {
		d := engine.Dice{1 + random.IntN(6), 1 + random.IntN(6)}
		all = append(all, situation{p, d})
		if plays := b.Plays(nil, p, d); len(plays) > 0 {
			p = plays[random.IntN(len(plays))].Position()
		}
		if _, won := b.Won(p); won {
			p = b.Start()
		}
	}
	return all
}

// checkPlays holds the two ways of finding plays against each other: Plays, which
// takes short cuts, and Turn, which tries every order of steps.
func checkPlays(t *testing.T, b engine.Board, p engine.Position, d engine.Dice) {
	t.Helper()
	where := fmt.Sprint(p, " ", d)
	stepwise, seen := map[engine.Position]bool{}, map[engine.Turn]bool{}
	var walk func(engine.Turn)
	walk = func(turn engine.Turn) {
		next := turn.Next()
		if turn.Done() != (len(next) == 0) {
			t.Fatalf("%s: after %s the turn is stuck or overruns", where, turn.Play())
		}
		if turn.Done() && turn.Play().Len() > 0 {
			stepwise[turn.Play().Position()] = true
		}
		for _, step := range next {
			if after := must(turn.Step(step.From, step.Die)); !seen[after] {
				seen[after] = true
				walk(after)
			}
		}
	}
	walk(b.Turn(p, d))

	listed := map[engine.Position]bool{}
	for _, play := range b.Plays(nil, p, d) {
		after, turn := play.Position(), b.Turn(p, d)
		for _, step := range play.Steps() {
			turn = must(turn.Step(step.From, step.Die))
		}
		read, err := b.ParsePlay(p, d, play.String())
		switch {
		case listed[after]:
			t.Fatalf("%s: %s is listed twice", where, play)
		case turn.Play() != play || !turn.Done():
			t.Fatalf("%s: the steps of %s lead elsewhere", where, play)
		case err != nil || read.Position() != after:
			t.Fatalf("%s: %s reads back as %s, %v", where, play, read, err)
		case b.Check(after) != nil || after.Opponent(engine.Off) != p.Opponent(engine.Off) || after.Mover(engine.Off) < p.Mover(engine.Off):
			t.Fatalf("%s: %s leads to %s", where, play, after)
		}
		listed[after] = true
	}
	if !maps.Equal(listed, stepwise) {
		t.Fatalf("%s: %d plays are listed, and %d can be made step by step", where, len(listed), len(stepwise))
	}
}

func TestPlaysAgreeWithStepByStepPlay(t *testing.T) {
	for name, b := range everyBoard() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range playAtRandom(b, 600) {
				checkPlays(t, b, s.position, s.dice)
				if id, err := s.position.ID(); err == nil && must(engine.ParsePositionID(id)) != s.position {
					t.Fatalf("%s does not survive its id", s.position)
				}
			}
		})
	}
}

func TestAReusedBufferNeedsNoAllocation(t *testing.T) {
	buffer := make([]engine.Play, 0, 4096)
	for name, b := range everyBoard() {
		situations := playAtRandom(b, 300)
		if n := testing.AllocsPerRun(1, func() {
			for _, s := range situations {
				buffer = b.Plays(buffer[:0], s.position, s.dice)
			}
		}); n > 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}

func BenchmarkPlays(b *testing.B) {
	for _, v := range engine.Variants() {
		if !v.HasBoard() {
			continue
		}
		b.Run(string(v), func(b *testing.B) {
			board := boardOf(v, cube.Options{})
			situations, buffer, plays := playAtRandom(board, 10000), make([]engine.Play, 0, 4096), 0
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				s := situations[i%len(situations)]
				buffer = board.Plays(buffer[:0], s.position, s.dice)
				plays += len(buffer)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "positions/s")
			b.ReportMetric(float64(plays)/float64(b.N), "plays/position")
		})
	}
}
