package teams

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

func tieRoutes(rt kit.Router, env txn.Env) {
	c := tournaments.New(env)
	rt.Form("/ties/:id", func(r *kit.Request) error {
		tie, err := c.Tie(r.Ctx(), r.ID())
		return r.ShowUnless(err, tiePage(tie, r.Form))
	}, kit.Actions(map[string]kit.Handler{
		"line-up": func(r *kit.Request) error {
			players := lo.Map(r.Form.Values["board"], func(id string, _ int) model.ID { return model.ID(id) })
			_, err := c.HandIn(r.Ctx(), r.ID(), tournaments.LineUp{TeamID: r.Form.ID("team"), Players: players, DeciderID: r.Form.ID("decider")})
			return r.DoneUnless(err, paths.Tie(r.ID()), "notice.line_up")
		},
		"call": func(r *kit.Request) error {
			_, err := c.Call(r.Ctx(), r.Form.ID("match"), 0)
			return r.DoneUnless(err, paths.Tie(r.ID()), "notice.saved")
		},
	}))
}

// chosen is who stands in a team's form for each board, and then for a deciding match: as it was sent, if it has just been refused.
func chosen(team tournaments.TieTeam, f ui.Form) []string {
	if sent := f.Values["board"]; f.ID("team") == team.TeamID && len(sent) == len(team.LineUp)-1 {
		return append(slices.Clone(sent), f.Get("decider"))
	}
	return lo.Map(team.LineUp, func(id model.ID, _ int) string { return string(id) })
}

func fieldID(team tournaments.TieTeam, board int) string {
	return "b" + strconv.Itoa(board) + "-" + string(team.ID)
}
