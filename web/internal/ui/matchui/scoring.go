package matchui

import (
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// DoneWithResult goes on to a page that says what the result is, and whether its
// transcript holds anything to look at.
func DoneWithResult(r *kit.Request, path, notice string, e results.Entered) error {
	if e.State != view.Finished {
		return r.GoTo(paths.Sheet(e.ID)) // it waits for the opponent
	}
	text := r.T(notice, "Result", resultLine(r.Ctx(), e.Match))
	if len(e.Warnings) > 0 {
		text += " " + r.T("notice.warnings", "Number", len(e.Warnings), "First", e.Warnings[0])
	}
	r.SetNotice(text)
	return r.GoTo(path)
}

// Scored takes the loser's score, which may be empty or stand for a walkover.
func Scored(winner model.ID, lost string) model.Report {
	report := model.Report{WinnerID: winner, Walkover: lost == WalkoverScore}
	if lost != "" && !report.Walkover {
		report.LoserScore = new(int(kit.Number(lost)))
	}
	return report
}

// WalkoverScore stands in place of the loser's score in the form's score field,
// whose values are as in 0:3: the winner's side, then that score if it is known.
const WalkoverScore = "walkover"
