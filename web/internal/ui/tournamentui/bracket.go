package tournamentui

import (
	"context"
	"slices"
	"strconv"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/ui"
)

// SideClass is the CSS class of a side's name.
func SideClass(m view.Match, side int) string {
	switch {
	case m.Sides[side] == nil:
		return "vacant"
	case m.State != view.Finished || m.Outcome() == tournament.Drawn:
		return "undecided"
	case m.Sides[side].Won:
		return "victor"
	}
	return "beaten"
}

// SideMark is a side's score, or what stands for one.
func SideMark(ctx context.Context, m view.Match, side int) (mark string) {
	switch s := m.Sides[side]; {
	case m.IsTie() && s != nil && s.Score != nil:
		mark = strconv.Itoa(*s.Score)
	case m.State != view.Finished:
		return ""
	case m.Outcome() != tournament.Played && !s.Won:
		mark = ui.T(ctx, "match.absent_mark")
	case s.Score != nil && m.Sides[1-side].Score != nil:
		mark = strconv.Itoa(*s.Score)
	case s.Won:
		mark = "✓"
	}
	if m.Fixture != nil && m.Fixture.RecordOnly && m.Sides[side].Won {
		mark += "*"
	}
	return mark
}

// HasSheets reports whether any of the matches is drawn in a bracket.
func HasSheets(matches []view.Match) bool {
	return slices.ContainsFunc(matches, func(m view.Match) bool { return m.Fixture.Kind.Bracket() })
}

func SideOfEntry(m view.Match, entry model.ID) int {
	return slices.IndexFunc(m.Sides[:], func(s *view.Side) bool { return s != nil && s.EntryID == entry })
}
