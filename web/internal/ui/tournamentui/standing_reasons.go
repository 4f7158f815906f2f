package tournamentui

import (
	"context"
	"slices"
	"strconv"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/ui"
)

// PlaceReason says what decides a line's place, beyond the columns of its table. Entries are the
// tournament's, and points says that the table shows scores.
func PlaceReason(ctx context.Context, s model.Standing, entries []model.Entry, points bool) string {
	switch {
	case s.Unplayed:
		return ui.T(ctx, "reason.unplayed")
	case s.OutIn != nil:
		return ui.T(ctx, "reason.out_in", "Round", naming.Round(*s.OutIn))
	case !points && (s.StagePlace == 0 || s.Qualified):
		return ""
	}
	var parts []string
	if !points && s.Group > 0 {
		parts = append(parts, ui.T(ctx, "reason.group_place", "Group", naming.Group(s.Group).In(i18n.From(ctx)), "Place", s.StagePlace))
	} else if !points {
		parts = append(parts, ui.T(ctx, "reason.swiss_place", "Place", s.StagePlace))
	}
	for _, v := range s.TieBreaks {
		parts = append(parts, tieBreakWords(ctx, v, entries))
	}
	return ui.Dotted(parts...)
}

func tieBreakWords(ctx context.Context, v tournament.TieBreakValue, entries []model.Entry) string {
	if v.TieBreak != tournament.DecidingMatch {
		return ui.T(ctx, "tiebreak."+string(v.TieBreak)) + " " + strconv.Itoa(v.Value)
	}
	opponent := slices.IndexFunc(entries, func(e model.Entry) bool { return e.ID == model.ID(v.Terms[0].Opponent) })
	switch {
	case opponent < 0:
		return ui.T(ctx, "reason.decider_waited")
	case v.Value > 0:
		return ui.T(ctx, "reason.decider_won", "Name", entries[opponent].Name)
	case v.Value == 0:
		return ui.T(ctx, "reason.decider_lost", "Name", entries[opponent].Name)
	}
	return ui.T(ctx, "reason.decider_missed")
}
