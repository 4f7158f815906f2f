package learn

import (
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// loss is what the computer thinks that a diagram's play gives up, for money with no cube.
func loss(d Diagram) float64 {
	a := bot.NewAnalyst(d.Setup.Variant, d.Setup.Rules)
	stakes := a.Stakes(equity.Cubeless)
	options := a.Options(d.Before.Position, judge.Throw{Dice: d.Dice}, stakes)
	a.Study(options, stakes, d.After.Position)
	return options[0].Equity - options[slices.IndexFunc(options, func(o bot.Option) bool { return o.Play.Position() == d.After.Position })].Equity
}

func TestTheComputerAgreesWithTheAdvice(t *testing.T) {
	for _, lesson := range Lessons(i18n.English) {
		for _, d := range diagrams(lesson) {
			if d.Advised && d.Setup.Variant.HasBoard() && loss(d) > 0.02 {
				t.Errorf("%s: %s gives up %.3f", lesson.Slug, d.Play, loss(d))
			}
		}
		for _, e := range lesson.Exercises() {
			for _, a := range e.Answers {
				if e.Dice.Valid() && (a.Right && loss(a.Diagram) > 0 || !a.Right && loss(a.Diagram) < 0.05) {
					t.Errorf("%s: %s gives up %.3f", lesson.Slug, a.Choice, loss(a.Diagram))
				}
			}
			if e.Cube != CubeOffered {
				continue
			}
			a := bot.NewAnalyst(e.Setup.Variant, e.Setup.Rules)
			if d := a.Doubling(e.Before.Position.Swap(), a.Stakes(equity.Game{Cube: 1}), true); (d.Taken < 1) != (e.solution().Choice == "take") {
				t.Errorf("%s: taken, the double is worth %.3f", lesson.Slug, d.Taken)
			}
		}
	}
}
