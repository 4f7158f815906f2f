package web_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/learn"
	"github.com/zaryclub/zary/internal/platform/i18n"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestEveryLessonIsShownInBothLanguages(t *testing.T) {
	s := NewSite(t, SQLite(t))
	for _, language := range i18n.Languages() {
		v := visit(t, s, s.Guest(), string(language))
		Equal(t, "Study leads to the course", strings.Contains(v.get("/study").html, `href="/learn"`), true)
		course := v.get("/learn")
		for _, lesson := range learn.Lessons(language) {
			page := v.get("/learn/" + lesson.Slug)
			Equal(t, lesson.Slug, page.status, 200)
			Equal(t, lesson.Slug+" is listed", strings.Contains(course.html, `href="/learn/`+lesson.Slug+`"`), true)
			Equal(t, lesson.Slug+" has its title", strings.Contains(page.text(), ">"+lesson.Title+"</h1>"), true)
			Equal(t, lesson.Slug+" has a board", strings.Contains(page.html, `role="img"`), lesson.Slug != "glossary")
			Equal(t, lesson.Slug+" defines its shapes", strings.Count(page.html, `id="checker-0"`), 1)
			Equal(t, lesson.Slug+" leads on", strings.Contains(page.html, `rel="next"`), lesson.Next != nil)
			Equal(t, lesson.Slug+" leads back", strings.Contains(page.html, `rel="prev"`), lesson.Previous != nil)
		}
		Equal(t, "our choice", strings.Contains(v.get("/learn/kubo").text(), language.T("learn.our_choice")), true)
		Equal(t, "no such lesson", v.get("/learn/chess").status, 404)
	}
}

func TestAnExerciseGivesItsVerdict(t *testing.T) {
	s := NewSite(t, SQLite(t))
	v := visit(t, s, s.Guest(), "en")
	verdicts := func(page shown) [2]bool {
		return [2]bool{strings.Contains(page.html, "<b>Right.</b>"), strings.Contains(page.html, "<b>Not this one.")}
	}
	for _, lesson := range learn.Lessons(i18n.English) {
		for _, e := range lesson.Exercises() {
			answer := func(choice string) shown {
				return v.get("/learn/" + lesson.Slug + "?" + url.Values{e.Name: {choice}}.Encode())
			}
			Equal(t, lesson.Slug+" with no such answer", verdicts(answer("24/1")), [2]bool{})
			for _, a := range e.Answers {
				page, what := answer(a.Choice), lesson.Slug+" "+a.Choice
				white, _, _ := strings.Cut(a.After.Position.String(), "/")
				Equal(t, what, verdicts(page), [2]bool{a.Right, !a.Right})
				Equal(t, what+" has its reason", strings.Contains(page.text(), string(a.Caption)), true)
				Equal(t, what+" has its board", strings.Contains(page.text(), "White: "+white), true)
			}
		}
	}
}
