package judge

import (
	"math"
	"slices"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// wander yields the positions of games played at random.
func wander(board engine.Board, games uint64, each func(engine.Position)) {
	for game := range games {
		random := Seeded(game)
		for p, over := board.Start(), false; !over; p = p.Swap() {
			each(p)
			if plays := board.Plays(nil, p, Cast(random)); len(plays) > 0 {
				p = plays[random.IntN(len(plays))].Position()
			}
			_, over = board.Won(p)
		}
	}
}

func parse(t *testing.T, text string) engine.Position {
	t.Helper()
	p, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The vector code would read past the weights otherwise.
func TestEveryPositionHasTheSameInputs(t *testing.T) {
	for _, variant := range slices.DeleteFunc(engine.Variants(), func(v engine.Variant) bool { return !v.HasBoard() }) {
		j := New(variant, cube.Rules{}, Nets{})
		inputs := [...]int{j.Inputs(Contact), j.Inputs(Race)}
		wander(j.board, 60, func(p engine.Position) {
			stage := min(j.Stage(p), Race)
			if mover, opponent := p.Pips(); j.sides[0].pips != mover || j.sides[1].pips != opponent {
				t.Fatalf("%s %s: pips %d and %d", variant, p, j.sides[0].pips, j.sides[1].pips)
			}
			if n := j.describe(stage); n != inputs[stage] || j.pass.Inputs().Highest() >= n {
				t.Fatalf("%s %s: input %d of %d, not of %d", variant, p, j.pass.Inputs().Highest(), n, inputs[stage])
			}
		})
	}
}

func TestShotsAreThoseOfTheEngine(t *testing.T) {
	j := New(engine.Short, cube.Rules{}, Nets{})
	positions, wrong := 0, 0
	wander(j.board, 40, func(p engine.Position) {
		want := 0
		for roll := range 36 {
			plays := j.board.Plays(nil, p, engine.Dice{roll/6 + 1, roll%6 + 1})
			if slices.ContainsFunc(plays, func(play engine.Play) bool { return play.Position().Opponent(engine.Bar) > p.Opponent(engine.Bar) }) {
				want++
			}
		}
		j.Stage(p)
		blocks := j.sides[1].made.mirrored()
		if positions++; shotsAt(j.sides[1].held.mirrored()&^blocks, &j.sides[0], allPoints&^blocks).rolls != want {
			wrong++
		}
	})
	// A hit can be ruled out by the duty to play the whole roll.
	if wrong*100 > positions {
		t.Errorf("%d of %d counts differ", wrong, positions)
	}
}

func TestTheBearOffTableHasEveryPosition(t *testing.T) {
	all := allBearings()
	if len(all) != 54264 || len(bearOffs()) != 54264 {
		t.Fatalf("%d positions", len(all))
	}
	for i, b := range all {
		var total float32
		for _, chance := range bearOffs()[i] {
			total += chance
		}
		if b.index() != i || math.Abs(float64(total)-1) > 1e-5 {
			t.Fatalf("position %d, %v, has the number %d and chances of %v in all", i, b, b.index(), total)
		}
	}
}

func TestTheBearOffTablePlaysAsTheEngineAllows(t *testing.T) {
	mean := func(p engine.Position) (rolls float64) {
		stacks, _ := p.Stacks()
		for n, chance := range bearOffs()[bearing(stacks[1:]).index()] {
			rolls += float64(n) * float64(chance)
		}
		return rolls
	}
	var board engine.Board
	wander(board, 60, func(p engine.Position) {
		if stacks, _ := p.Stacks(); slices.Max(stacks[7:]) > 0 || p.Opponent(engine.Bar) > 0 {
			return
		}
		if _, theirs := p.Stacks(); slices.Max(theirs[19:]) > 0 {
			return
		}
		want := 1.0
		for _, roll := range Rolls {
			fewest := math.Inf(1)
			for _, play := range board.Plays(nil, p, roll.Dice) {
				fewest = min(fewest, mean(play.Position()))
			}
			want += float64(roll.Chance) * fewest
		}
		if math.Abs(mean(p)-want) > 1e-4 {
			t.Fatalf("%s: %v rolls, and %v by the engine", p, mean(p), want)
		}
	})
}

func TestLastRolls(t *testing.T) {
	j := New(engine.Short, cube.Rules{}, Nets{})
	for position, rolls := range map[string]float64{"6:1/1:1": 27, "5:1,2:1/1:1": 19, "2:2/1:2": 26, "6:2/1:1": 4, "1:4/1:1": 6} {
		if got := j.Chances(parse(t, position)); math.Abs(float64(got.Win())-rolls/36) > 1e-6 {
			t.Errorf("%s: %v, want %v of 36", position, got, rolls)
		}
	}
}
