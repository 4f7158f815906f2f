// Package tournaments serves the pages of a tournament or a ladder, apart from its desk.
package tournaments

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	oneEntryRoutes(rt, env)
	ladderRoutes(rt, env)
	tournamentRoutes(rt, env)
	followingRoutes(rt, env)
	entryRoutes(rt, env)
}
