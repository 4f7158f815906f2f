package bot

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/equity"
	"github.com/zaryclub/zary/internal/bot/judge"
)

type decision struct {
	engine.Position
	judge.Throw
}

// decisions are the throws with more than one play in 100 games that level 4 plays against itself.
func decisions(variant engine.Variant) (all []decision) {
	random := judge.Seeded(1)
	b := New(4, variant, standard(variant), random)
	board := b.analyst.judge.Board()
	for range 100 {
		for p, over := board.Start(), false; !over; p = p.Swap() {
			throw := judge.Throw{Dice: judge.Cast(random)}
			if len(board.Plays(nil, p, throw.Dice)) > 1 {
				all = append(all, decision{p, throw})
			}
			if play, legal := b.Play(p, throw); legal {
				p = play.Position()
			}
			_, over = board.Won(p)
		}
	}
	return all
}

// BenchmarkEvaluation goes from a position to its chances, by the contact net. With ZARY_TEST_GNUBG set it runs that program's own measure too.
func BenchmarkEvaluation(b *testing.B) {
	for _, variant := range []engine.Variant{engine.Short, engine.Long} {
		b.Run(string(variant), func(b *testing.B) {
			j := NewAnalyst(variant, standard(variant)).judge
			var positions []engine.Position
			for _, d := range decisions(variant) {
				if j.Stage(d.Position) == judge.Contact {
					positions = append(positions, d.Position)
				}
			}
			for i := 0; b.Loop(); i++ {
				j.Chances(positions[i%len(positions)])
			}
			ours := float64(b.N) / b.Elapsed().Seconds()
			b.ReportMetric(ours, "evaluations/s")
			if gnubg := os.Getenv("ZARY_TEST_GNUBG"); gnubg != "" {
				theirs := calibrate(b, gnubg)
				b.ReportMetric(theirs, "gnubg's/s")
				b.ReportMetric(ours/theirs, "times")
			}
		})
	}
}

func calibrate(b *testing.B, gnubg string) float64 {
	command := exec.CommandContext(b.Context(), gnubg, "--tty", "--quiet", "--no-rc") //nolint:gosec // whoever runs the benchmark names it
	command.Stdin, command.Env = strings.NewReader("set threads 1\ncalibrate 200\n"), []string{"HOME=" + b.TempDir()}
	out, err := command.Output()
	found := regexp.MustCompile(`result: (\d+) static`).FindSubmatch(out)
	if found == nil {
		b.Fatalf("%v: %s", err, out)
	}
	rate, _ := strconv.ParseFloat(string(found[1]), 64)
	return rate
}

// BenchmarkDecision is one of level 5, for money. A play is chosen with any cube in the middle.
func BenchmarkDecision(b *testing.B) {
	for _, variant := range slices.DeleteFunc(engine.Variants(), func(v engine.Variant) bool { return !v.HasBoard() }) {
		all, bot := decisions(variant), New(Strongest, variant, standard(variant), nil)
		stakes := bot.analyst.Stakes(equity.Game{Cube: 1})
		for name, decide := range map[string]func(decision){
			"play": func(d decision) { bot.play(d.Position, d.Throw, stakes) },
			"cube": func(d decision) { bot.analyst.Doubling(d.Position, stakes, true) },
		} {
			if name == "cube" && !standard(variant).Cube {
				continue
			}
			b.Run(string(variant)+"/"+name, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					decide(all[i*7919%len(all)])
				}
			})
		}
	}
}
