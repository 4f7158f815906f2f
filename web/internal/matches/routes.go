// Package matches serves the pages of a match: its result, time, transcript, replay and review.
package matches

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	appointmentRoutes(rt, env)
	callRoutes(rt, env)
	friendlyRoutes(rt, env)
	matchRoutes(rt, env)
	reviewRoutes(rt, env)
	transcriptRoutes(rt, env)
}
