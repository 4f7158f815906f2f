package web

import (
	"net/url"
	"strings"

	"github.com/zaryclub/zary/web/internal/page"
)

// questionHeader tells a page's script that the answer is a question, and that nothing has been done.
const questionHeader = "Zary-Question"

// ask has the visitor confirm a form that gives something up. The key names the question's message.
func ask(key string, submit handler) handler {
	return askWith(func(r *request) (string, error) { return r.t(key), nil }, submit)
}

// askWith shows a question, with a button that sends the form again as confirmed. An empty question lets the form through.
func askWith(question func(*request) (string, error), submit handler) handler {
	return func(r *request) error {
		if r.form.Has(page.SureField) {
			return submit(r)
		}
		words, err := question(r)
		if err != nil {
			return err
		}
		if words == "" {
			return submit(r)
		}
		if err := r.caller().NeedAccount(); err != nil && r.caller().Guest == "" {
			return err
		}
		r.Response().Header().Set(questionHeader, "1")
		return r.show(page.Question(words, r.cameFrom(), r.form))
	}
}

// cameFrom is the page that sent a form or, if the browser does not say, the form's own address.
func (r *request) cameFrom() string {
	from, err := url.Parse(r.Request().Referer())
	if err != nil || !strings.HasPrefix(r.Request().Referer(), r.client().Origin+"/") || strings.HasPrefix(from.Path, "//") {
		from = r.Request().URL
	}
	return from.RequestURI()
}
