// Package learn serves the lessons.
package learn

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/learn"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, _ txn.Env) {
	rt.Page("/learn", func(r *kit.Request) error { return r.Show(coursePage(learn.Lessons(i18n.From(r.Ctx())))) })
	rt.Page("/learn/:lesson", func(r *kit.Request) error {
		lesson, err := learn.Find(i18n.From(r.Ctx()), r.Param("lesson"))
		return r.ShowUnless(err, lessonPage(lesson))
	})
}
