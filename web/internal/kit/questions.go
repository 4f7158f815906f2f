package kit

import (
	"net/url"
	"strings"

	"github.com/zaryclub/zary/web/internal/ui"
)

// questionHeader tells a page's script that the answer is a question, and that nothing has been done.
const questionHeader = "Zary-Question"

// Ask has the visitor confirm a form that gives something up. The key names the question's message.
func Ask(key string, submit Handler) Handler {
	return AskWith(func(r *Request) (string, error) { return r.T(key), nil }, submit)
}

// AskWith shows a question, with a button that sends the form again as confirmed. An empty question lets the form through.
func AskWith(question func(*Request) (string, error), submit Handler) Handler {
	return func(r *Request) error {
		if r.Form.Has(ui.SureField) {
			return submit(r)
		}
		words, err := question(r)
		if err != nil {
			return err
		}
		if words == "" {
			return submit(r)
		}
		if err := r.Caller().NeedAccount(); err != nil && r.Caller().Guest == "" {
			return err
		}
		r.Response().Header().Set(questionHeader, "1")
		return r.Show(ui.QuestionPage(words, r.cameFrom(), r.Form))
	}
}

// cameFrom is the page that sent a form or, if the browser does not say, the form's own address.
func (r *Request) cameFrom() string {
	from, err := url.Parse(r.Request().Referer())
	if err != nil || !strings.HasPrefix(r.Request().Referer(), r.Client().Origin+"/") || strings.HasPrefix(from.Path, "//") {
		from = r.Request().URL
	}
	return from.RequestURI()
}
