// Package calendar serves a club's calendar, events, series and announcements.
package calendar

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	calendarRoutes(rt, env)
	eventRoutes(rt, env)
	seriesRoutes(rt, env)
}
