package study

import (
	"net/url"

	"github.com/zaryclub/zary/web/internal/kit"
)

func (h pages) practice(r *kit.Request) error {
	r.Response().Header().Set("Cache-Control", "no-store") // Going back must not bring up a problem that has been answered.
	p, err := h.study.Practice(r.Ctx())
	return r.ShowUnless(err, practicePage(p))
}

func (h pages) answer(r *kit.Request) error {
	solved, err := h.study.Answer(r.Ctx(), r.ID(), r.Form.Get("answer"))
	if err != nil {
		return err
	}
	return r.GoTo("/study/practice/" + string(solved.ID) + "?answer=" + url.QueryEscape(solved.Answer.Text))
}

func (h pages) solution(r *kit.Request) error {
	solved, err := h.study.Solution(r.Ctx(), r.ID(), r.QueryParam("answer"))
	return r.ShowUnless(err, solutionPage(solved))
}
