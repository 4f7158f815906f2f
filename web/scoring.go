package web

import (
	"maps"
	"strings"

	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/web/internal/page"
)

// showScoring shows a page on which a result is entered. A score sheet is kept in
// the address, so that it needs no script, survives a reload, and Back is undo.
func (r *request) showScoring(s page.Scoring, in func(page.Scoring) templ.Component) error {
	s.Path, s.Query, s.Form = r.Request().URL.Path, maps.Clone(r.QueryParams()), r.form
	if !s.Query.Has("sheet") {
		return r.show(in(s))
	}
	games := page.DecodeSheet(s.Query.Get("sheet"))
	adding := s.Query.Has("game")
	if adding {
		games = append(games, page.DecodeSheet(s.Query.Get("game")+"-"+s.Query.Get("cube"))...)
	}
	s.Query.Del("game")
	s.Query.Del("cube")

	start, err := s.Match()
	if err != nil {
		return err
	}
	sheet, err := scoresheet.OfGames(start, games)
	s.Sheet = sheet.Progress()
	if err != nil {
		s.Form.Fault = fault.Invalid("", "refusal.game_not_allowed")
	}
	if adding && err == nil {
		return r.goTo(s.SheetURL(s.Games()))
	}
	return r.show(in(s))
}

// claim reads what a scoring page posted.
func (r *request) claim(players model.Opponents) results.Claim {
	if r.upload == nil {
		return results.Claim{Report: r.report(players)}
	}
	return results.Claim{Upload: &results.Upload{File: r.upload, Left: playerOn(r.form.Get("left_id"), players)}}
}

func playerOn(side string, players model.Opponents) model.ID {
	return map[string]model.ID{"0": players[0], "1": players[1]}[side]
}

// entered goes on to a page that says what the result is, and whether its
// transcript holds anything to look at.
func (r *request) entered(path, notice string, e results.Entered) error {
	if e.State != view.Finished {
		return r.goTo(page.SheetPath(e.ID)) // it waits for the opponent
	}
	text := r.t(notice, "Result", page.ResultLine(r.ctx(), e.Match))
	if len(e.Warnings) > 0 {
		text += " " + r.t("notice.warnings", "Number", len(e.Warnings), "First", e.Warnings[0])
	}
	r.setNotice(text)
	return r.goTo(path)
}

func (r *request) report(players model.Opponents) model.Report {
	if r.form.Has("sheet") {
		return model.SheetReport(players, page.DecodeSheet(r.form.Get("sheet")))
	}
	if r.form.Get("score") == page.NoShowScore {
		return model.Report{DoubleNoShow: true}
	}
	side, lost, _ := strings.Cut(r.form.Get("score"), ":")
	return scored(playerOn(side, players), lost)
}

// scored takes the loser's score, which may be empty or stand for a walkover.
func scored(winner model.ID, lost string) model.Report {
	report := model.Report{WinnerID: winner, Walkover: lost == page.WalkoverScore}
	if lost != "" && !report.Walkover {
		report.LoserScore = new(int(number(lost)))
	}
	return report
}
