package study

import (
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func (h pages) clubRoutes(rt kit.Router) {
	back := func(r *kit.Request, err error) error {
		if err != nil {
			return err
		}
		return r.GoTo(paths.Club(r.Slug(), "study"))
	}
	rt.Form("/clubs/:slug/study", func(r *kit.Request) error {
		c, err := h.study.Club(r.Ctx(), r.Slug())
		return r.ShowUnless(err, clubPage(c, r.Form))
	}, kit.Actions(map[string]kit.Handler{
		"answer": kit.NeedButton(func(r *kit.Request) error {
			return back(r, h.study.AnswerPosition(r.Ctx(), r.Slug(), r.Form.Get("answer")))
		}, "answer"),
		"remove":   func(r *kit.Request) error { return back(r, h.study.RemovePosition(r.Ctx(), r.Slug())) },
		"show":     func(r *kit.Request) error { return back(r, h.study.ShowPRs(r.Ctx(), r.Slug(), true)) },
		"hide":     func(r *kit.Request) error { return back(r, h.study.ShowPRs(r.Ctx(), r.Slug(), false)) },
		"agree":    func(r *kit.Request) error { return back(r, h.study.Agree(r.Ctx(), r.Slug(), true)) },
		"disagree": func(r *kit.Request) error { return back(r, h.study.Agree(r.Ctx(), r.Slug(), false)) },
	}))
	rt.Form("/clubs/:slug/study/position", kit.InClub(h.clubs, model.Director, func(r *kit.Request, club access.Club) error {
		return r.Show(positionPage(club, r.Form.Or("id", r.QueryParam("id"))))
	}), func(r *kit.Request) error {
		return back(r, h.study.SetPosition(r.Ctx(), r.Slug(), r.Form.Get("id"), r.Form.Get("note")))
	})
}
