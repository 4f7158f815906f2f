package cli

import (
	"encoding/json"
	"fmt"

	"github.com/zaryclub/zary/internal/bot/analysis"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/game/situation"
)

type analyseCommand struct {
	JSON bool `name:"json" help:"Print a line of JSON for each position."`
}

func (analyseCommand) Help() string {
	return `Each line of standard input is an XGID, GNU Backgammon's Position ID and Match ID, or the address of an analysis board:

    XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10

A line that cannot be read gets the reason as its answer.`
}

func (c analyseCommand) Run(t Terminal) error {
	return eachLine(t, func(answer []byte, line string) ([]byte, error) {
		var weighed analysis.Analysis
		s, err := situation.Parse(line)
		if err == nil {
			err = analysis.Check(s)
		}
		if err == nil {
			weighed = analysis.Of(s, func() bool { return true })
		}
		switch {
		case err != nil && c.JSON:
			return json.Marshal(map[string]string{"error": err.Error()})
		case err != nil:
			return fmt.Append(answer, err), nil
		case c.JSON:
			return json.Marshal(weighed)
		}
		return appendAnalysis(answer, weighed), nil
	})
}

func appendAnalysis(text []byte, a analysis.Analysis) []byte {
	const playsShown = 6
	text = fmt.Append(text, oddsText(a.Odds))
	if c := a.Cube; c != nil {
		text = fmt.Appendf(text, "\n  %s, %s: no double %+.3f, double and take %+.3f, double and drop +1.000", cubeWords[c.Action], cubeWords[c.Answer], c.Hold, c.Taken)
	}
	for _, play := range a.Plays[:min(len(a.Plays), playsShown)] {
		text = fmt.Appendf(text, "\n  %+.3f  %-28s%s", play.Equity, play.Play, oddsText(play.Odds))
	}
	return text
}

func oddsText(o review.Odds) string {
	return fmt.Sprintf("wins %.1f%% (mars %.1f, koks %.1f), loses %.1f%% (mars %.1f, koks %.1f)",
		100*o.Win, 100*o.WinMars, 100*o.WinKoks, 100*(1-o.Win), 100*o.LoseMars, 100*o.LoseKoks)
}
