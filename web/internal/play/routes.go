// Package play serves online play: the lobby, the board and the computer.
package play

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	computerRoutes(rt, env)
	onlineRoutes(rt, env)
}
