package page

import (
	"context"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/tournament"
)

// placeReason says what decides a line's place, beyond the columns of its table. Entries are the
// tournament's, and points says that the table shows scores.
func placeReason(ctx context.Context, s conduct.Standing, entries []model.Entry, points bool) string {
	switch {
	case s.Unplayed:
		return t(ctx, "reason.unplayed")
	case s.OutIn != nil:
		return t(ctx, "reason.out_in", "Round", naming.Round(*s.OutIn))
	case !points && (s.StagePlace == 0 || s.Qualified):
		return ""
	}
	var parts []string
	if !points && s.Group > 0 {
		parts = append(parts, t(ctx, "reason.group_place", "Group", naming.Group(s.Group).In(i18n.From(ctx)), "Place", s.StagePlace))
	} else if !points {
		parts = append(parts, t(ctx, "reason.swiss_place", "Place", s.StagePlace))
	}
	for _, v := range s.TieBreaks {
		parts = append(parts, tieBreakWords(ctx, v, entries))
	}
	return dotted(parts...)
}

func tieBreakWords(ctx context.Context, v tournament.TieBreakValue, entries []model.Entry) string {
	if v.TieBreak != tournament.DecidingMatch {
		return t(ctx, "tiebreak."+string(v.TieBreak)) + " " + strconv.Itoa(v.Value)
	}
	opponent := slices.IndexFunc(entries, func(e model.Entry) bool { return e.ID == model.ID(v.Terms[0].Opponent) })
	switch {
	case opponent < 0:
		return t(ctx, "reason.decider_waited")
	case v.Value > 0:
		return t(ctx, "reason.decider_won", "Name", entries[opponent].Name)
	case v.Value == 0:
		return t(ctx, "reason.decider_lost", "Name", entries[opponent].Name)
	}
	return t(ctx, "reason.decider_missed")
}

// decisiveReason is the last step of [placeReason], for the wall, which has room for no more.
func decisiveReason(ctx context.Context, s conduct.Standing, entries []model.Entry, points bool) string {
	s.TieBreaks = s.TieBreaks[max(len(s.TieBreaks)-1, 0):]
	return placeReason(ctx, s, entries, points)
}

// tieBreaksUsed are those that some lines needed, each once.
func tieBreaksUsed(lines []conduct.Standing) []tournament.TieBreak {
	return lo.Filter(append(tournament.TieBreaks(), tournament.DecidingMatch), func(by tournament.TieBreak, _ int) bool {
		return slices.ContainsFunc(lines, func(s conduct.Standing) bool {
			return slices.ContainsFunc(s.TieBreaks, func(v tournament.TieBreakValue) bool { return v.TieBreak == by })
		})
	})
}
