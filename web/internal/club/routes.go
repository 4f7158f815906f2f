// Package club serves a club's own pages: its overview, settings, members and leaderboard.
package club

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	admissionRoutes(rt, env)
	clubRoutes(rt, env)
	leaderboardRoutes(rt, env)
	objectionRoutes(rt, env)
	settingsRoutes(rt, env)
	webhookRoutes(rt, env)
}
