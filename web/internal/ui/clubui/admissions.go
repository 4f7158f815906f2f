// Package clubui holds the parts of club pages that several areas show.
package clubui

import (
	"github.com/zaryclub/zary/internal/app/admissions"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// WelcomeMember leads a new member on, by way of the players who may be them if there are any.
func WelcomeMember(r *kit.Request, a admissions.Admissions, slug, next, notice string) error {
	similar, err := a.Similar(r.Ctx(), slug, "")
	if len(similar) > 0 {
		next = paths.Join(slug, next)
	}
	return r.DoneUnless(err, next, notice)
}
