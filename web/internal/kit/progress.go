package kit

import (
	"fmt"
	"net/http"

	"github.com/a-h/templ"

	"github.com/zaryclub/zary/internal/platform/i18n"
)

// progressHeader marks a request whose script reads the answer as it comes.
const progressHeader = "Zary-Progress"

// Progress gives a function that tells the page's script how far a long request has got. A fraction
// past 1 is unknown. The reports are HTML comments ahead of the page, so they need no second
// request, which might reach another instance.
func (r *Request) Progress() func(words i18n.Phrase, fraction float64) {
	return func(words i18n.Phrase, fraction float64) {
		if r.Request().Header.Get(progressHeader) != "" {
			r.sendComment(fmt.Sprintf("progress %.3f %s", min(fraction, 2), words.In(i18n.From(r.Ctx()))))
		}
	}
}

// SendDraft lets the page's script show a part of the page as it stands so far. It goes ahead of the page, as a report of progress does.
func (r *Request) SendDraft(part templ.Component) {
	if r.Request().Header.Get(progressHeader) == "" {
		return
	}
	if html, err := templ.ToGoHTML(r.Ctx(), part); err == nil {
		r.sendComment("draft " + string(html)) // Escaped text cannot end a comment.
	}
}

func (r *Request) sendComment(text string) {
	control := http.NewResponseController(r.Response())
	if header := r.Response().Header(); !r.Response().Committed {
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("X-Accel-Buffering", "no")
	}
	// A client that has gone ends the request's context, and with it the work.
	_, _ = fmt.Fprintf(r.Response(), "<!--%s-->\n", text)
	_ = control.Flush()
}
