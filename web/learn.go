package web

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/learn"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/page"
)

func learnRoutes(rt router, _ txn.Env) {
	rt.page("/learn", func(r *request) error { return r.show(page.Course(learn.Lessons(i18n.From(r.ctx())))) })
	rt.page("/learn/:lesson", func(r *request) error {
		lesson, err := learn.Find(i18n.From(r.ctx()), r.Param("lesson"))
		if err != nil {
			return err
		}
		return r.show(page.Lesson(lesson))
	})
}
