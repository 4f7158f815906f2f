package page

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/model"
)

// SheetPath is the address of a live score sheet, or of one below it.
func SheetPath(id model.ID, below ...string) string { return under("/sheets/"+string(id), below) }

func sheetNames(ctx context.Context, s results.Sheet) [2]string {
	return Opponents(ctx, s.Sides)
}

func sheetTitle(ctx context.Context, s results.Sheet) string {
	switch {
	case s.Tournament != nil:
		return s.Tournament.Name
	case s.Session():
		return t(ctx, "session.title")
	}
	return t(ctx, "match.friendly")
}

// sheetLength is what a sheet is played to, or for.
func sheetLength(ctx context.Context, s results.Sheet) string {
	switch {
	case s.Session():
		return t(ctx, "session.per_point", "Stake", amount(ctx, s.Stake))
	case s.Stake > 0:
		return matchTo(ctx, s.Length) + ", " + t(ctx, "session.for_stake", "Stake", amount(ctx, s.Stake))
	}
	return matchTo(ctx, s.Length)
}

// claimLine says in one sentence how a sheet stands, or was reported to have ended.
func claimLine(ctx context.Context, s results.Sheet) string {
	winner, _ := s.Winnings(s.Play)
	line := fmt.Sprintf("%s %d–%d %s", s.Sides[0].Name, s.Play.Score()[0], s.Play.Score()[1], s.Sides[1].Name)
	switch score := s.Score; {
	case score == nil:
	case score.DoubleNoShow:
		return t(ctx, "match.neither_came", "First", s.Sides[0].Name, "Second", s.Sides[1].Name)
	default:
		if line = t(ctx, "match.beat", "Winner", s.Sides[winner].Name, "Loser", s.Sides[1-winner].Name); score.Walkover {
			line += " (" + t(ctx, "match.walkover_mark") + ")"
		} else if score.LoserScore != nil {
			line += " (" + record(s.Length, *score.LoserScore) + ")"
		}
	}
	return line
}

// winningsLine says who pays whom, if anybody does.
func winningsLine(ctx context.Context, s results.Sheet) string {
	if winner, won := s.Winnings(s.Play); won > 0 {
		return t(ctx, "session.winnings", "Winner", s.Sides[winner].Name, "Loser", s.Sides[1-winner].Name, "Amount", amount(ctx, won))
	}
	return ""
}

// sheetStatus says whose word a sheet waits for.
func sheetStatus(ctx context.Context, s results.Sheet) string {
	key := "sheet_state." + string(s.State)
	switch {
	case s.State != model.SheetReported:
	case s.May.Confirm:
		key = "sheet_state.yours"
	case s.Counts:
		key = "sheet_state.counts"
	case s.Sides[1-s.ReportedSide].AccountID == "":
		key = "sheet_state.no_account"
	}
	reporter := max(s.ReportedSide, 0)
	return t(ctx, key, "Reporter", s.Sides[reporter].Name, "Opponent", s.Sides[1-reporter].Name)
}

// clockReading is a clock for the page's script, in milliseconds.
func clockReading(ctx context.Context, c model.Clock) string {
	text, _ := json.Marshal(map[string]any{ // plain data
		"seq": c.Seq, "left": [2]int64{c.Left[0].Milliseconds(), c.Left[1].Milliseconds()}, "delay": c.Delay.Milliseconds(),
		"running": c.Running, "ago": max(Now(ctx).Sub(c.At.Time).Milliseconds(), 0),
	})
	return string(text)
}
