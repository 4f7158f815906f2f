package page

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

func t(ctx context.Context, key string, args ...any) string { return i18n.From(ctx).T(key, args...) }

func variantName(ctx context.Context, v engine.Variant) string { return t(ctx, "variant."+string(v)) }

func matchTo(ctx context.Context, length int) string { return t(ctx, "match.to", "Count", length) }

// dotted joins the parts of a line of small print.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func date(ctx context.Context, at time.Time, club model.Club) string {
	return i18n.From(ctx).Date(at.In(club.Zone()))
}

func dateTime(ctx context.Context, at time.Time, club model.Club) string {
	return i18n.Moment(at.In(club.Zone())).In(i18n.From(ctx))
}

func clockTime(at time.Time, club model.Club) string { return at.In(club.Zone()).Format("15:04") }

// duration is in hours and minutes.
func duration(ctx context.Context, d time.Duration) string {
	hours, minutes := int(d/time.Hour), int(d%time.Hour/time.Minute)
	switch {
	case hours == 0:
		return t(ctx, "date.minutes", "Minutes", max(minutes, 0))
	case minutes == 0:
		return t(ctx, "date.hours", "Hours", hours)
	}
	return t(ctx, "date.hours", "Hours", hours) + " " + t(ctx, "date.minutes", "Minutes", minutes)
}

// Numbers writes a list such as "11, 9, 7".
func Numbers(list []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(list), "[]"), " ", ", ")
}

func wholeRating(rating float64) string { return strconv.Itoa(int(math.Round(rating))) }

func tenths(ctx context.Context, value float64) string { return decimals(ctx, value, 1) }

func decimals(ctx context.Context, value float64, places int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', places, 64), ".", t(ctx, "number.point"), 1)
}

func signed(ctx context.Context, delta float64) string {
	if delta < 0 {
		return "−" + tenths(ctx, -delta)
	}
	return "+" + tenths(ctx, delta)
}

func record(wins, losses int) string { return fmt.Sprintf("%d–%d", wins, losses) }

// ruleWords are the rules of a match, a few words for each. Where no match is longer than one
// point, neither the cube nor a mars can matter.
func ruleWords(ctx context.Context, rules cube.Rules, longest int) []string {
	if longest == 1 {
		rules.Cube, rules.Scoring = false, cube.Oin
	}
	words := []string{t(ctx, "scoring."+string(rules.Scoring))}
	add := func(holds bool, key string, args ...any) {
		if holds {
			words = append(words, t(ctx, key, args...))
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

// roundName names the round of a match that has a fixture.
func roundName(ctx context.Context, m view.Match) string {
	return naming.Round(*m.Fixture).In(i18n.From(ctx))
}

// outcomeMark stands between the names of a match that has ended.
func outcomeMark(ctx context.Context, m view.Match, first, second *view.Side) string {
	switch {
	case m.Outcome() == tournament.Walkover:
		return t(ctx, "match.walkover_mark")
	case first.Score != nil && second.Score != nil:
		return record(*first.Score, *second.Score)
	}
	return ""
}

// winnerFirst is the sides of a match that has a winner.
func winnerFirst(m view.Match) (winner, loser *view.Side) {
	if m.Sides[1].Won {
		return m.Sides[1], m.Sides[0]
	}
	return m.Sides[0], m.Sides[1]
}

// ResultLine says in one sentence how a match ended.
func ResultLine(ctx context.Context, m view.Match) string {
	if m.Outcome() == tournament.DoubleNoShow {
		return t(ctx, "match.neither_came", "First", m.Sides[0].Name, "Second", m.Sides[1].Name)
	}
	winner, loser := winnerFirst(m)
	line := t(ctx, "match.beat", "Winner", winner.Name, "Loser", loser.Name)
	if mark := outcomeMark(ctx, m, winner, loser); mark != "" {
		line += " (" + mark + ")"
	}
	return line
}

// playerName puts the name of a guest or of the computer into the visitor's language.
func playerName(ctx context.Context, name, guest string) string {
	switch level := model.ComputerLevel(guest); {
	case level > 0:
		return t(ctx, "computer.name", "Level", level)
	case guest != "":
		return t(ctx, "online.guest", "Mark", strings.ToUpper(guest[:4]))
	}
	return name
}

// sideName is a side's name, or what stands in its place.
func sideName(ctx context.Context, m view.Match, side int) string {
	switch {
	case m.Sides[side] != nil:
		return playerName(ctx, m.Sides[side].Name, m.Sides[side].Guest)
	case m.Fixture.Slots[side].Empty && m.State == view.Bye:
		return t(ctx, "match.bye")
	case m.Outcome() == tournament.Missed:
		return t(ctx, "match.missed")
	case m.Fixture.Slots[side].Empty:
		return t(ctx, "match.nobody")
	}
	return t(ctx, "match.pending")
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
			mark = t(ctx, "match.you")
		} else if s.AccountID != "" && sides[1-side].AccountID == "" {
			mark = t(ctx, "roster.has_account")
		}
		names[side] += " (" + mark + ")"
	}
	return names
}

func versus(ctx context.Context, m view.Match) string {
	return sideName(ctx, m, 0) + " — " + sideName(ctx, m, 1)
}

func tableName(ctx context.Context, m view.Match) string {
	if m.Fixture == nil || m.Fixture.Table == 0 {
		return ""
	}
	return t(ctx, "match.table", "Table", m.Fixture.Table)
}

// matchMarks are what is unusual about a match that is to be played.
func matchMarks(ctx context.Context, m view.Match) string {
	var penalty, rematch string
	if start := m.HeadStart(); start != [2]int{} {
		ahead := slices.Index(start[:], max(start[0], start[1]))
		penalty = t(ctx, "match.head_start", "Name", m.Sides[ahead].Name, "Score", record(start[ahead], 0))
	}
	if m.Fixture != nil && m.Fixture.Rematch {
		rematch = t(ctx, "match.rematch")
	}
	if m.Fixture != nil && (m.Fixture.Disputed || m.Fixture.Suspended) {
		return t(ctx, lo.Ternary(m.Fixture.Disputed, "match.disputed", "match.suspended"))
	}
	return dotted(penalty, rematch)
}

// CallLine says in a line where a tournament's match stands.
func CallLine(ctx context.Context, m view.Match) string {
	if m.State == view.Finished {
		return ResultLine(ctx, m)
	}
	return dotted(versus(ctx, m), tableName(ctx, m), matchMarks(ctx, m))
}

// named reports whether a name holds what somebody is looking for, with its words in any order.
func named(name, sought string) bool {
	return strings.Contains(usertext.NameKey(name), usertext.NameKey(sought)) || usertext.Abbreviates(sought, name)
}

// occasion is the tournament and round of a match, or what it was instead.
func occasion(ctx context.Context, m view.Match) string {
	switch {
	case m.Fixture != nil:
		return dotted(m.Tournament.Name, roundName(ctx, m))
	case m.Tournament != nil:
		return dotted(m.Tournament.Name, t(ctx, "match.voided"))
	case m.Result != nil && m.Result.ImportID != "":
		return t(ctx, "match.imported")
	case m.Sides[1] != nil && model.ComputerLevel(m.Sides[1].Guest) > 0:
		return t(ctx, "computer.occasion")
	}
	return t(ctx, "match.friendly")
}

func longestMatch(cup model.Tournament) int { return slices.Max(conduct.Lengths(cup)) }
