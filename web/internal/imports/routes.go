// Package imports serves the pages that import tables, and every export.
package imports

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

// Routes adds the area's routes.
func Routes(rt kit.Router, env txn.Env) {
	dataRoutes(rt, env)
	importRoutes(rt, env)
}
