package tournaments

import (
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/ui/tournamentui"
)

// decisiveReason is the last step of [placeReason], for the wall, which has room for no more.
func decisiveReason(ctx context.Context, s conduct.Standing, entries []model.Entry, points bool) string {
	s.TieBreaks = s.TieBreaks[max(len(s.TieBreaks)-1, 0):]
	return tournamentui.PlaceReason(ctx, s, entries, points)
}

// tieBreaksUsed are those that some lines needed, each once.
func tieBreaksUsed(lines []conduct.Standing) []tournament.TieBreak {
	return lo.Filter(append(tournament.TieBreaks(), tournament.DecidingMatch), func(by tournament.TieBreak, _ int) bool {
		return slices.ContainsFunc(lines, func(s conduct.Standing) bool {
			return slices.ContainsFunc(s.TieBreaks, func(v tournament.TieBreakValue) bool { return v.TieBreak == by })
		})
	})
}
