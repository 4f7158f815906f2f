// Package search serves the site's one search.
package search

import (
	"github.com/zaryclub/zary/internal/app/search"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	rt.Page("/search", func(r *kit.Request) error {
		found, err := search.New(env).Find(r.Ctx(), r.QueryParam("q"))
		return r.ShowUnless(err, searchPage(r.QueryParam("q"), found))
	})
}
