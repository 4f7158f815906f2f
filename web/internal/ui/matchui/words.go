// Package matchui holds the words and parts that describe a match.
package matchui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/ui"
)

// RuleWords are the rules of a match, a few words for each. Where no match is longer than one
// point, neither the cube nor a mars can matter.
func RuleWords(ctx context.Context, rules cube.Rules, longest int) []string {
	if longest == 1 {
		rules.Cube, rules.Scoring = false, cube.Oin
	}
	words := []string{ui.T(ctx, "scoring."+string(rules.Scoring))}
	add := func(holds bool, key string, args ...any) {
		if holds {
			words = append(words, ui.T(ctx, key, args...))
		}
	}
	add(!rules.Cube, "rule.no_cube")
	add(rules.Cube && rules.Progression == cube.Geometric, "rule.cube")
	add(rules.Cube && rules.Progression == cube.Arithmetic, "rule.arithmetic_cube")
	add(rules.Cube && rules.CubeCap > 0, "rule.cube_cap", "Cap", rules.CubeCap)
	add(rules.Jacoby, "rule.jacoby")
	add(rules.Beaver, "rule.beaver")
	add(rules.Raccoon, "rule.raccoon")
	add(rules.AutoDoubles > 0, "rule.auto_doubles", "Number", rules.AutoDoubles)
	add(rules.StarterThrowsAfresh, "rule.throws_afresh")
	add(rules.NoHitAndRun, "rule.no_hit_and_run")
	add(rules.OneFromHead, "rule.one_from_head")
	return words
}

// RoundName names the round of a match that has a fixture.
func RoundName(ctx context.Context, m view.Match) string {
	return naming.Round(*m.Fixture).In(i18n.From(ctx))
}

// OutcomeMark stands between the names of a match that has ended.
func OutcomeMark(ctx context.Context, m view.Match, first, second *view.Side) string {
	switch {
	case m.Outcome() == tournament.Walkover && !m.IsTie():
		return ui.T(ctx, "match.walkover_mark")
	case first.Score != nil && second.Score != nil:
		return ui.Record(*first.Score, *second.Score)
	}
	return ""
}

func WinnerFirst(m view.Match) (winner, loser *view.Side) {
	if m.Sides[1].Won {
		return m.Sides[1], m.Sides[0]
	}
	return m.Sides[0], m.Sides[1]
}

// resultLine says in one sentence how a match ended.
func resultLine(ctx context.Context, m view.Match) string {
	if m.Outcome() == tournament.DoubleNoShow {
		return ui.T(ctx, "match.neither_came", "First", m.Sides[0].Name, "Second", m.Sides[1].Name)
	}
	if m.Outcome() == tournament.Drawn {
		return Versus(ctx, m) + " (" + OutcomeMark(ctx, m, m.Sides[0], m.Sides[1]) + ")"
	}
	winner, loser := WinnerFirst(m)
	line := ui.T(ctx, "match.beat", "Winner", winner.Name, "Loser", loser.Name)
	if mark := OutcomeMark(ctx, m, winner, loser); mark != "" {
		line += " (" + mark + ")"
	}
	return line
}

// PlayerName puts the name of a guest or of the computer into the visitor's language.
func PlayerName(ctx context.Context, name, guest string) string {
	switch level := model.ComputerLevel(guest); {
	case level > 0:
		return ui.T(ctx, "computer.name", "Level", level)
	case guest != "":
		return ui.T(ctx, "online.guest", "Mark", strings.ToUpper(guest[:4]))
	}
	return name
}

// SideName is a side's name, or what stands in its place.
func SideName(ctx context.Context, m view.Match, side int) string {
	switch {
	case m.Sides[side] != nil && m.Sides[side].PlayerID == "" && m.Fixture != nil && m.Fixture.IsBoard():
		return ui.T(ctx, "match.nobody")
	case m.Sides[side] != nil:
		return PlayerName(ctx, m.Sides[side].Name, m.Sides[side].Guest)
	case m.Fixture.Slots[side].Empty && m.State == view.Bye:
		return ui.T(ctx, "match.bye")
	case m.Outcome() == tournament.Missed:
		return ui.T(ctx, "match.missed")
	case m.Fixture.Slots[side].Empty:
		return ui.T(ctx, "match.nobody")
	}
	return ui.T(ctx, "match.pending")
}

// Opponents are the names of a match's two players, told apart if they are alike.
func Opponents(ctx context.Context, sides model.Sides) [2]string {
	names := sides.Names()
	if usertext.NameKey(names[0]) != usertext.NameKey(names[1]) {
		return names
	}
	for side, s := range sides {
		mark := strconv.Itoa(side + 1)
		if txn.CallerOf(ctx).Is(s.AccountID) {
			mark = ui.T(ctx, "match.you")
		} else if s.AccountID != "" && sides[1-side].AccountID == "" {
			mark = ui.T(ctx, "roster.has_account")
		}
		names[side] += " (" + mark + ")"
	}
	return names
}

// Versus names both sides of a match.
func Versus(ctx context.Context, m view.Match) string {
	return SideName(ctx, m, 0) + " — " + SideName(ctx, m, 1)
}

// TableName is empty for a match with no table.
func TableName(ctx context.Context, m view.Match) string {
	if m.Fixture == nil || m.Fixture.Table == 0 {
		return ""
	}
	return ui.T(ctx, "match.table", "Table", m.Fixture.Table)
}

// SealedMark is empty unless a line-up that is still secret may change who plays.
func SealedMark(ctx context.Context, m view.Match) string {
	return lo.Ternary(m.Fixture != nil && m.Fixture.Sealed, ui.T(ctx, "tie.sealed_mark"), "")
}

// MatchMarks are a board's teams, and what is unusual about a match that is to be played.
func MatchMarks(ctx context.Context, m view.Match) string {
	var teams, penalty, rematch string
	if m.Fixture != nil && m.Fixture.IsBoard() && m.Sides[0].Team != "" {
		teams = ui.Dotted(m.Sides[0].Team+" — "+m.Sides[1].Team, SealedMark(ctx, m))
	}
	if start := m.HeadStart(); start != [2]int{} {
		ahead := slices.Index(start[:], max(start[0], start[1]))
		penalty = ui.T(ctx, "match.head_start", "Name", m.Sides[ahead].Name, "Score", ui.Record(start[ahead], 0))
	}
	if m.Fixture != nil && m.Fixture.Rematch {
		rematch = ui.T(ctx, "match.rematch")
	}
	if m.Fixture != nil && (m.Fixture.Disputed || m.Fixture.Suspended) {
		return ui.T(ctx, lo.Ternary(m.Fixture.Disputed, "match.disputed", "match.suspended"))
	}
	return ui.Dotted(teams, penalty, rematch)
}

// CallLine says in a line where a tournament's match stands.
func CallLine(ctx context.Context, m view.Match) string {
	if m.State == view.Finished {
		return resultLine(ctx, m)
	}
	return ui.Dotted(Versus(ctx, m), TableName(ctx, m), MatchMarks(ctx, m))
}

// Occasion is the tournament and round of a match, or what it was instead.
func Occasion(ctx context.Context, m view.Match) string {
	switch {
	case m.Fixture != nil:
		return ui.Dotted(m.Tournament.Name, RoundName(ctx, m))
	case m.Tournament != nil:
		return ui.Dotted(m.Tournament.Name, ui.T(ctx, "match.voided"))
	case m.Result != nil && m.Result.ImportID != "":
		return ui.T(ctx, "match.imported")
	case m.Sides[1] != nil && model.ComputerLevel(m.Sides[1].Guest) > 0:
		return ui.T(ctx, "computer.occasion")
	}
	return ui.T(ctx, "match.friendly")
}

// LongestMatch is the greatest length that a tournament plays to.
func LongestMatch(cup model.Tournament) int { return slices.Max(cup.Lengths()) }
