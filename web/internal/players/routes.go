// Package players serves a club's roster and its players' pages.
package players

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	identityRoutes(rt, env)
	playerRoutes(rt, env)
}
