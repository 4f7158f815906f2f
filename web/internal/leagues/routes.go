// Package leagues serves the pages of leagues and seasons.
package leagues

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	leagueRoutes(rt, env)
	seasonRoutes(rt, env)
}
