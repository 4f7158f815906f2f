package account

import (
	"cmp"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/federations"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/web/internal/kit"
)

func meRoutes(rt kit.Router, env txn.Env) {
	rt.Page("/me", func(r *kit.Request) error {
		if !r.Caller().SignedIn() {
			return r.Show(strangerPage())
		}
		mine, err := clubs.New(env).Mine(r.Ctx())
		registered, failure := federations.New(env).Mine(r.Ctx())
		return r.ShowUnless(cmp.Or(err, failure), mePage(r.Caller().Account, mine, registered))
	})
}
