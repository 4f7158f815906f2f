package account

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

func meRoutes(rt kit.Router, env txn.Env) {
	rt.Page("/me", func(r *kit.Request) error {
		if !r.Caller().SignedIn() {
			return r.Show(strangerPage())
		}
		mine, err := clubs.New(env).Mine(r.Ctx())
		return r.ShowUnless(err, mePage(r.Caller().Account, mine))
	})
}
