package web

import (
	"slices"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/web/internal/page"
)

var errNoButton = fault.Invalid("", "refusal.no_button")

// pressed tells, for the routes that would read a missing button as one of their answers, whether the form says which was
// pressed. A script in an old browser can leave that out, which would turn a walkover into a rated win. The field "do" needs
// no entry where [chosen] reads it.
var pressed = map[string]func(*request) bool{
	"/account/tokens":      has("label", "revoke"),
	"/clubs/:slug/join":    has("do"),
	"/clubs/:slug/session": has("live"),
	"/clubs/:slug/members": func(r *request) bool {
		return has("do")(r) || has("account_id")(r) && (has("role")(r) || r.caller().Is(r.form.ID("account_id")))
	},
	"/events/:id":                func(r *request) bool { return !does("answer")(r) || has("answer")(r) },
	"/play":                      has("opponent"),
	"/play/:id":                  func(r *request) bool { return !does("act")(r) || has("action")(r) },
	page.ComputerPath:            has("variant"),
	"/sheets/:id":                func(r *request) bool { return !does("tap")(r) || has("tap")(r) },
	"/tournaments/:id/challenge": has("defender"),
	"/tournaments/:id/desk": func(r *request) bool {
		return (!does("result")(r) || has("lost")(r)) && (!does("tie")(r) || has("by")(r))
	},
}

// has holds for a form with any of the fields, even an empty one.
func has(fields ...string) func(*request) bool {
	return func(r *request) bool { return slices.ContainsFunc(fields, r.form.Has) }
}

func does(action string) func(*request) bool {
	return func(r *request) bool { return r.form.Get("do") == action }
}

// withButton refuses a form that lacks its button.
func withButton(submit handler) handler {
	return func(r *request) error {
		if told, listed := pressed[r.Path()]; listed && !told(r) {
			return errNoButton
		}
		return submit(r)
	}
}
