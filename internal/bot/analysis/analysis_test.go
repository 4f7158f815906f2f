package analysis_test

import (
	"math"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/game/situation"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func always() bool { return true }

func at(text string) situation.Situation { return lo.Must(situation.Parse(text)) }

func rolledOut(text string, games int) (last analysis.Rollout) {
	analysis.RollOut(at(text), games, always, func(r analysis.Rollout) { last = r })
	return last
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %v, not %v", what, got, want)
	}
}

// Each has four checkers on the ace point. The first wins unless he throws no double and the second does.
const twoRolls, twoRollsWon = "position=1:4/1:4", 31. / 36

func TestAnEndingThatCanBeWorkedOut(t *testing.T) {
	a, r := analysis.Of(at(twoRolls), always), rolledOut(twoRolls, 72)
	for _, got := range [][3]float64{{a.Odds.Win, a.Cube.Hold, a.Cube.Taken}, {r.Choices[0].Odds.Win, r.Choices[0].Equity, r.Choices[1].Equity}} {
		near(t, "the chance", got[0], twoRollsWon, 1e-3)
		near(t, "holding", got[1], 2*twoRollsWon-1, 1e-3)
		near(t, "a double that is taken", got[2], 2*(2*twoRollsWon-1), 2e-3)
	}
	Equal(t, "the actions", []any{string(a.Cube.Action), string(a.Cube.Answer)}, []any{"double", "drop"})
	Equal(t, "with the opponent's cube", analysis.Of(at(twoRolls+"&cube=2&owner=top"), always).Cube, nil)
	Equal(t, "in the Crawford game", analysis.Of(at(twoRolls+"&length=3&top=2&crawford=on"), always).Cube, nil)
}

func TestPlaysAreRanked(t *testing.T) {
	a := analysis.Of(at(Opening), always)
	Equal(t, "the best, the number, and the cube", []any{a.Plays[0].Play, len(a.Plays), a.Cube == nil, a.Odds}, []any{"8/5 6/5", 16, true, a.Plays[0].Odds})
	near(t, "its chance", a.Odds.Win, 0.55, 0.015)
	Equal(t, "from the other side", analysis.Of(at(Opening).SeenBy(1), always), a)

	const shutOut = "position=bar:1/6:2,5:2,4:2,3:2,2:2,1:2&dice=65"
	Equal(t, "a throw with no play", []int{len(analysis.Of(at(shutOut), always).Plays), len(rolledOut(shutOut, 2).Choices)}, []int{0, 1})
	near(t, "a play that wins", analysis.Of(at("position=1:2/6:1&dice=21"), always).Odds.Win, 1, 0)
}

func TestARolloutAgreesWithTheAnalysisWithinItsError(t *testing.T) {
	for _, text := range []string{
		"position=13:2,8:2,6:4,5:3,4:2,3:2/18:2,13:2,8:2,6:3,5:2,4:2,3:2&cube=2&owner=top",
		"variant=long&position=12:2,9:1,8:2,6:4,5:3,4:2,3:1/11:1,9:2,8:2,6:3,5:3,4:2,3:2",
	} {
		r := rolledOut(text, 72)
		near(t, text, r.Choices[0].Odds.Win, analysis.Of(at(text), always).Odds.Win, 0.02)
		if margin := r.Choices[0].Margin; r.Games != 72 || margin <= 0 || margin > 0.06 {
			t.Errorf("%s: ± %v after %d games", text, margin, r.Games)
		}
	}
}

func BenchmarkAnalysis(b *testing.B) {
	const middle = "position=24:2,13:4,8:3,6:4,5:2/21:2,13:4,8:3,6:4,4:2"
	for name, text := range map[string]string{"cube": middle, "plays": middle + "&dice=43", "long": "variant=long&position=24:11,19:1,18:1,14:1,9:1/24:11,20:1,18:1,15:1,8:1"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				analysis.Of(at(text), always)
			}
		})
	}
	b.Run("rollout of 36", func(b *testing.B) {
		for b.Loop() {
			rolledOut(middle, 36)
		}
	})
}
