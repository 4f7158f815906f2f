package chouette

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/chouettes"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// A game's form has one cube for all, and an ending such as box:mars or crew:drop. A player's own field overrides those with a
// value and whoever dropped it, such as 2: or 1:box.

func ownField(player model.ID) string { return "cube_" + string(player) }

func ownValue(value int64, droppedBy cube.Party) string {
	return fmt.Sprintf("%d:%s", value, droppedBy)
}

func gameIn(f ui.Form) chouettes.Game {
	winner, kind, _ := strings.Cut(f.Get("ending"), ":")
	g := chouettes.Game{Winner: cube.Party(winner), Kind: cube.Kind(kind), PartnerID: f.ID("partner")}
	for _, player := range lo.Without(f.Values["crew"], f.Get("partner")) {
		own := chouettes.Cube{PlayerID: model.ID(player), Cube: kit.Number(f.Get("cube"))}
		if value, droppedBy, differs := strings.Cut(f.Get(ownField(own.PlayerID)), ":"); differs {
			own.Cube, own.DroppedBy = kit.Number(value), cube.Party(droppedBy)
		} else if g.Kind == cube.Drop {
			own.DroppedBy = lo.Ternary(g.Winner == cube.Box, cube.Crew, cube.Box)
		}
		g.Cubes = append(g.Cubes, own)
	}
	return g
}

// formOf has the fields of a game that was played, with the first cube that was played out as the one for all.
func formOf(c chouettes.Chouette, g model.ChouetteGame) (fields []string) {
	usual, _ := lo.Find(g.Cubes, func(own cube.CrewCube) bool { return own.DroppedBy == "" })
	usual.Cube = max(usual.Cube, 1)
	for _, own := range g.Cubes {
		if own.DroppedBy != "" || own.Cube != usual.Cube {
			fields = append(fields, ownField(c.Seats[own.Player].PlayerID), ownValue(own.Cube, own.DroppedBy))
		}
	}
	if g.Partner != nil {
		fields = append(fields, "partner", string(c.Seats[*g.Partner].PlayerID))
	}
	return append(fields, "cube", fmt.Sprint(usual.Cube))
}

// cubeValues are the first n that the cube can show, and any others that are given.
func cubeValues(rules cube.Rules, n int, others ...int64) []int64 {
	values := []int64{1}
	for rules.Cube && len(values) < n {
		next, err := rules.Next(values[len(values)-1])
		if err != nil {
			break
		}
		values = append(values, next)
	}
	return slices.Compact(slices.Sorted(slices.Values(append(values, others...))))
}

func ownChoices(ctx context.Context, values []int64) []ui.Choice {
	choices := []ui.Choice{{Label: ui.T(ctx, "chouette.as_others")}}
	for _, by := range []cube.Party{"", cube.Crew, cube.Box} {
		for _, value := range values {
			choices = append(choices, ui.Choice{Value: ownValue(value, by), Label: cubeWords(ctx, value, by)})
		}
	}
	return choices
}

func cubeWords(ctx context.Context, value int64, droppedBy cube.Party) string {
	keys := map[cube.Party]string{"": "chouette.played_at", cube.Crew: "chouette.dropped_at", cube.Box: "chouette.box_dropped_at"}
	return ui.T(ctx, keys[droppedBy], "Cube", value)
}

// endingWords say how a game was played out.
func endingWords(ctx context.Context, g cube.ChouetteGame) string {
	if g.Winner == "" {
		return ui.T(ctx, "chouette.all_dropped")
	}
	return ui.Dotted(ui.T(ctx, lo.Ternary(g.Winner == cube.Box, "chouette.box_wins", "chouette.crew_wins")), ui.T(ctx, "kind."+string(g.Kind)))
}

func signed(points int64) string {
	return strings.Replace(fmt.Sprintf(lo.Ternary(points == 0, "%d", "%+d"), points), "-", "−", 1)
}

func tone(points int64) string {
	return lo.Switch[bool, string](true).Case(points > 0, "gain").Case(points < 0, "loss").Default("")
}
