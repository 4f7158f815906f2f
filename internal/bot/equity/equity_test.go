package equity

import (
	"fmt"
	"math"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/judge"
)

var usual = judge.Chances{0.365, 0.129, 0.006, 0.365, 0.129, 0.006}

func table(t *testing.T, options cube.Options) *Table {
	t.Helper()
	rules, err := engine.Short.Rules(options)
	if err != nil {
		t.Fatal(err)
	}
	return NewTable(engine.Long, rules, usual)
}

func race(win float32) judge.Chances { return judge.Chances{0: win, 3: 1 - win} }

// takePoint is the least chance in a race with which the opponent should take.
func takePoint(s Stakes) float32 {
	low, high := float32(0), float32(1)
	for range 20 {
		if middle := (low + high) / 2; s.Taken().Equity(race(1-middle)) < s.Win(0) {
			high = middle
		} else {
			low = middle
		}
	}
	return low
}

func TestTakePoints(t *testing.T) {
	geometric, money := table(t, cube.Options{}), Game{Cube: 1}
	for name, c := range map[string]struct {
		stakes Stakes
		want   float64
	}{
		"for money":             {geometric.Stakes(money), 0.5 / (2 + liveness/2)},
		"with the cube capped":  {table(t, cube.Options{CubeCap: 2}).Stakes(money), 0.25},
		"from 2 to 3, the last": {table(t, cube.Options{Progression: cube.Arithmetic, CubeCap: 3}).Stakes(Game{Cube: 2, Owner: Mine}), 1. / 6},
		"at two away each":      {geometric.Stakes(Game{Needs: [2]int{2, 2}, Cube: 1}), geometric.Chance(2, 1, false)},
	} {
		if got := float64(takePoint(c.stakes)); math.Abs(got-c.want) > 0.002 {
			t.Errorf("%s: %.4f, want %.4f", name, got, c.want)
		}
	}
}

func TestJacobyCountsAMarsOnlyOnceTheCubeIsTurned(t *testing.T) {
	s, mars := table(t, cube.Options{Jacoby: true}).Stakes(Game{Cube: 1}), judge.Chances{1: 1}
	if s.Dead(mars) != 1 || s.Taken().Dead(mars) != 4 {
		t.Errorf("%v before and %v after", s.Dead(mars), s.Taken().Dead(mars))
	}
}

func TestNobodyDoublesWithNothingToGain(t *testing.T) {
	tab := table(t, cube.Options{})
	for _, g := range []Game{{Needs: [2]int{3, 1}, Crawford: true, Cube: 1}, {Needs: [2]int{2, 5}, Cube: 2, Owner: Mine}, {Cube: 2, Owner: Yours}, Cubeless} {
		if tab.Stakes(g).MayDouble() {
			t.Errorf("%+v", g)
		}
	}
	if s := tab.Stakes(Game{Needs: [2]int{3, 1}, Cube: 1}); !s.MayDouble() || s.Swap().MayDouble() {
		t.Error("after the Crawford game only the trailer doubles")
	}
}

func TestAPointIsNeverWorthLessThanNothing(t *testing.T) {
	for _, preset := range cube.Presets() {
		tab := table(t, cube.Options{Preset: preset})
		for mine := 1; mine < 25; mine++ {
			for yours := 1; yours < 25; yours++ {
				here := tab.Chance(mine, yours, false)
				if here <= 0 || here >= 1 || here < tab.Chance(mine+1, yours, false)-1e-9 || math.Abs(here+tab.Chance(yours, mine, false)-1) > 1e-9 {
					t.Fatalf("%s, %d away against %d: %v", preset, mine, yours, here)
				}
			}
		}
	}
}

func TestExtremesStayFinite(t *testing.T) {
	tab := table(t, cube.Options{})
	for _, g := range []Game{{Needs: [2]int{1, 99}, Cube: 1}, {Needs: [2]int{99, 2}, Cube: 1}, {Needs: [2]int{99, 99}, Cube: 1 << 62, Owner: Mine}, {Cube: 1 << 62, Owner: Yours}} {
		for _, c := range []judge.Chances{race(0), race(1), usual, {5: 1}} {
			s := tab.Stakes(g)
			if points := s.Points(s.Equity(c)); math.IsNaN(points) || math.Abs(points) > 1e6 {
				t.Errorf("%+v %v: %v", g, c, points)
			}
		}
	}
}

func TestShortNardyGoesByThePublishedTable(t *testing.T) {
	rules, _ := engine.Short.Rules(cube.Options{})
	table := NewTable(engine.Short, rules, usual)
	got := fmt.Sprintf("%.4f", []float64{table.Chance(1, 2, false), table.Chance(2, 1, true), table.Chance(3, 2, false), table.Chance(1, 25, true)})
	if got != "[0.6774 0.4880 0.4005 0.9988]" {
		t.Error(got)
	}
	if inside, past := table.Chance(20, 25, false), table.Chance(20, 26, false); past <= inside || past > inside+0.05 {
		t.Errorf("at its edge it goes from %v to %v", inside, past)
	}
}
