package api

import (
	"cmp"
	"context"

	"github.com/zaryclub/zary/api/internal/wire"
	"github.com/zaryclub/zary/internal/learn"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

func lessonRoutes(r router) {
	type course struct {
		wire.InLanguage
		wire.Paging
	}
	answer(r, operation{id: "list-lessons", route: "GET /lessons", summary: "The lessons, in the order of reading", public: true},
		func(ctx context.Context, in *course) (wire.List[wire.LessonSummary], error) {
			return wire.ListAll(in.Paging, learn.Lessons(cmp.Or(in.Language, i18n.From(ctx))), nil, wire.LessonSummaryOf)
		})
	type oneLesson struct {
		Slug string `path:"slug"`
		wire.InLanguage
	}
	answer(r, operation{id: "get-lesson", route: "GET /lessons/{slug}", summary: "A lesson, with its diagrams and exercises", public: true},
		func(ctx context.Context, in *oneLesson) (wire.Lesson, error) {
			return as(wire.LessonOf)(learn.Find(cmp.Or(in.Language, i18n.From(ctx)), in.Slug))
		})
}
