// Package help serves the manual's pages for players and directors.
package help

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router) {
	rt.Page("/help", func(r *kit.Request) error { return r.Show(contentsPage(manuals[i18n.From(r.Ctx())]())) })
	rt.Page("/help/:reader/:page", func(r *kit.Request) error {
		found, ok := lo.Find(manuals[i18n.From(r.Ctx())](), func(a article) bool { return a.name == r.Param("reader")+"/"+r.Param("page") })
		if !ok {
			return fault.NotFound("refusal.no_help")
		}
		return r.Show(articlePage(found))
	})
}
