// Package admin serves the site administrator's pages, and the limits that they set.
package admin

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	adminRoutes(rt, env)
	limitRoutes(rt, env)
	workRoutes(rt, env)
}
