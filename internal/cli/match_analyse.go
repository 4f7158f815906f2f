package cli

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
)

type matchAnalyseCommand struct {
	transcriptFiles
}

type analysedMatch struct {
	checkedMatch
	Performances [2]review.Performance `json:"performances"`
	Turns        []review.Verdict      `json:"turns"`
	games        []transcript.Game
}

func (c matchAnalyseCommand) Run(ctx context.Context, t Terminal) error {
	limiter := bot.NewLimiter(runtime.GOMAXPROCS(0))
	return c.each(t, func(checked checkedMatch, read transcript.Transcript) (fmt.Stringer, error) {
		if err := review.Check(read); err != nil {
			return nil, err
		}
		verdicts, err := review.Weigh(ctx, limiter, read, 0, review.MaxTurns)
		return analysedMatch{checked, review.Performances(verdicts), verdicts, read.Games}, err
	})
}

var cubeWords = map[match.Type]string{match.Roll: "no double", match.Double: "double", match.Take: "take", match.Drop: "drop"}

func (m analysedMatch) String() string {
	var text strings.Builder
	text.WriteString(m.checkedMatch.String())
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nPlayer\tPR\tError rate\tDecisions\tSlips\tMistakes\tBlunders\tLuck")
	names := [2]string{cmp.Or(m.Players[0], "left"), cmp.Or(m.Players[1], "right")}
	for side, f := range m.Performances {
		rate := "-\t-"
		if f.Decisions() > 0 {
			rate = fmt.Sprintf("%.1f\t%.1f", f.PR, f.ErrorRate)
		}
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%d\t%d\t%+.2f\n", names[side], rate, f.Decisions(), f.Slips, f.Mistakes, f.Blunders, f.Luck)
	}
	fmt.Fprintln(table, "\nGame\tRow\tPlayer\tLoss\tGrade\tMade\tBetter")
	for _, v := range m.Turns {
		row := func(loss float64, made, better string) {
			if grade := review.GradeOf(loss); grade != review.Sound {
				fmt.Fprintf(table, "%d\t%d\t%s\t%.3f\t%s\t%s\t%s\n", v.Game, m.games[v.Game-1].RowOf(v.Move), names[v.Side], loss, grade, made, better)
			}
		}
		if v.Cube != nil {
			row(v.Cube.Loss, cubeWords[v.Cube.Made], cubeWords[v.Cube.Best])
		}
		if turn := m.games[v.Game-1].Turns[v.Move-1]; v.Play != nil {
			row(v.Play.Loss, turn.Dice.String()+": "+turn.Notation, v.Play.Choices[0].Play)
		}
	}
	_ = table.Flush() // a builder does not fail
	return text.String() + "\n"
}
