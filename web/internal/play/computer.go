package play

import (
	"fmt"

	"github.com/zaryclub/zary/internal/app/online"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui/paths"
	"github.com/zaryclub/zary/web/internal/ui/setupui"
)

func computerRoutes(rt kit.Router, env txn.Env) {
	rt.Form(paths.Computer, func(r *kit.Request) error {
		usual := r.Form.Or("level", fmt.Sprint(online.UsualLevel), "length", "3", "pace", string(match.Untimed), "variant", r.QueryParam("variant"))
		return r.Show(computerPage(usual))
	}, kit.NeedButton(func(r *kit.Request) error {
		f := r.Form
		s := online.Seek{TermsRequest: setupui.TermsIn(f, "length"), Pace: match.Pace(f.Get("pace")), Opponent: online.Computer, Level: bot.Level(kit.NumberOrZero(f.Get("level")))}
		m, err := online.New(env).Seek(asPlayer(r), s, r.Client().Address)
		return toBoard(r, m, err)
	}, "variant"))
	rt.Button("/study/play", func(r *kit.Request) error {
		start, err := situation.Parse(r.Form.Get("id"))
		if err != nil {
			return err
		}
		m, err := online.New(env).Seek(asPlayer(r), online.Seek{Start: &start, Level: bot.Level(kit.NumberOrZero(r.Form.Get("level")))}, r.Client().Address)
		return toBoard(r, m, err)
	})
}
