// Package account serves a visitor's own pages: signing in, the profile and notices.
package account

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	accountRoutes(rt, env)
	noticeRoutes(rt, env)
	signInRoutes(rt, env)
}
