package matchui

import (
	"context"
	"fmt"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/ui"
)

func sheetTitle(ctx context.Context, s results.Sheet) string {
	switch {
	case s.Tournament != nil:
		return s.Tournament.Name
	case s.Session():
		return ui.T(ctx, "session.title")
	}
	return ui.T(ctx, "match.friendly")
}

// SheetLength is what a sheet is played to, or for.
func SheetLength(ctx context.Context, s results.Sheet) string {
	switch {
	case s.Session():
		return ui.T(ctx, "session.per_point", "Stake", ui.Amount(ctx, s.Access.Club, s.Stake))
	case s.Stake > 0:
		return ui.MatchTo(ctx, s.Length) + ", " + ui.T(ctx, "session.for_stake", "Stake", ui.Amount(ctx, s.Access.Club, s.Stake))
	}
	return ui.MatchTo(ctx, s.Length)
}

// ClaimLine says in one sentence how a sheet stands, or was reported to have ended.
func ClaimLine(ctx context.Context, s results.Sheet) string {
	winner, _ := s.Winnings(s.Play)
	line := fmt.Sprintf("%s %d–%d %s", s.Sides[0].Name, s.Play.Score()[0], s.Play.Score()[1], s.Sides[1].Name)
	switch score := s.Score; {
	case score == nil:
	case score.DoubleNoShow:
		return ui.T(ctx, "match.neither_came", "First", s.Sides[0].Name, "Second", s.Sides[1].Name)
	default:
		if line = ui.T(ctx, "match.beat", "Winner", s.Sides[winner].Name, "Loser", s.Sides[1-winner].Name); score.Walkover {
			line += " (" + ui.T(ctx, "match.walkover_mark") + ")"
		} else if score.LoserScore != nil {
			line += " (" + ui.Record(s.Length, *score.LoserScore) + ")"
		}
	}
	return line
}

// WinningsLine says who pays whom, if anybody does.
func WinningsLine(ctx context.Context, s results.Sheet) string {
	if winner, won := s.Winnings(s.Play); won > 0 {
		return ui.T(ctx, "session.winnings", "Winner", s.Sides[winner].Name, "Loser", s.Sides[1-winner].Name, "Amount", ui.Amount(ctx, s.Access.Club, won))
	}
	return ""
}

// sheetStatus says who has yet to confirm or settle a sheet.
func sheetStatus(ctx context.Context, s results.Sheet) string {
	key := "sheet_state." + string(s.State)
	switch {
	case s.State != model.SheetReported:
	case s.May.Confirm:
		key = "sheet_state.yours"
	case s.Counts:
		key = "sheet_state.counts"
	case len(s.Sides[1-s.ReportedSide].Accounts()) == 0:
		key = "sheet_state.no_account"
	}
	reporter := max(s.ReportedSide, 0)
	return ui.T(ctx, key, "Reporter", s.Sides[reporter].Name, "Opponent", s.Sides[1-reporter].Name)
}
