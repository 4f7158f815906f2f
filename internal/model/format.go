package model

import (
	"slices"

	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/tournament"
)

// LeastField is the fewest entries that a format can be drawn with.
func LeastField(format Format) int {
	if format == Consolation {
		return 3
	}
	return 2
}

// GreatestField is the most entries that a format takes.
func GreatestField(format Format) int {
	if format == RoundRobin {
		return tournament.MaxRoundRobin
	}
	return tournament.MaxField
}

// PrizeSections are those in which a format's prizes may be.
func PrizeSections(format Format) []string {
	if format == Consolation {
		return []string{tournament.Overall, string(tournament.MainFlight), string(tournament.ConsolationFlight), string(LastChanceStage)}
	}
	return []string{tournament.Overall}
}

// Limits of the settings.
const (
	MaxRounds    = 50
	MaxLives     = 10
	MaxGroupSize = 64
	MaxRebuys    = 10
	MaxTables    = tournament.MaxField / 2
)

var (
	bracketFormats = []Format{SingleElimination, Consolation, DoubleElimination}
	pointFormats   = []Format{RoundRobin, Groups, Swiss, SwissLives}
	playoffFormats = []Format{Groups, Swiss, SwissLives}
	anyFormat      = append(Formats(), Ladder)
)

// usedBy has the formats of some settings, by their names in the API. Every other setting
// is for all formats with a draw.
var usedBy = map[string][]Format{
	"lengths":             slices.Concat(bracketFormats, playoffFormats),
	"consolation_lengths": {Consolation, DoubleElimination},
	"round_lengths":       pointFormats,
	"third_place":         slices.Concat([]Format{SingleElimination}, playoffFormats),
	"reset":               {DoubleElimination},
	"two_cycles":          {RoundRobin, Groups},
	"rounds":              {Swiss},
	"lives":               {SwissLives},
	"playoff":             {Swiss, SwissLives},
	"group_size":          {Groups},
	"qualifiers":          {Groups},
	"tie_breaks":          pointFormats,
	"rebuys":              bracketFormats,
	"last_chance":         {Consolation},
	"manual_rounds":       playoffFormats,
	"reach":               {Ladder},
	"rest_days":           {Ladder},
	"clock_minutes":       anyFormat,
	"clock_per_point":     anyFormat,
	"clock_delay":         anyFormat,
	"online":              anyFormat,
	"capacity":            anyFormat,
	"min_rating":          anyFormat,
	"max_rating":          anyFormat,
	"needs_number":        anyFormat,
	"needs_dues":          anyFormat,
	"category":            anyFormat,
	"federation_ratings":  anyFormat,
	"window_days":         anyFormat,
}

// FormatsWith lists the formats that have a setting, given by its name in the API.
func FormatsWith(setting string) []Format {
	if formats, some := usedBy[setting]; some {
		return formats
	}
	return Formats()
}

func FormatHas(format Format, setting string) bool {
	return slices.Contains(FormatsWith(setting), format)
}

// UsualPlan is a format's plan before a director changes it.
func UsualPlan(format Format) Plan {
	plan := Plan{Draw: AtRandom, Reset: format == DoubleElimination}
	switch format {
	case Groups:
		plan.GroupSize, plan.Qualifiers = 4, 2
		fallthrough
	case RoundRobin:
		plan.TieBreaks = []tournament.TieBreak{tournament.HeadToHead, tournament.SonnebornBerger}
	case SwissLives:
		plan.Lives = 3
		fallthrough
	case Swiss:
		plan.TieBreaks = []tournament.TieBreak{tournament.Buchholz, tournament.SonnebornBerger, tournament.HeadToHead}
	}
	return plan
}

// UsualTieBreaks are those of a format before a director changes them.
func UsualTieBreaks(format Format, side SideKind) []tournament.TieBreak {
	if side == Teams && FormatHas(format, "tie_breaks") {
		return []tournament.TieBreak{tournament.BoardsWon, tournament.HeadToHead}
	}
	return UsualPlan(format).TieBreaks
}

// TieBreaksFor lists those that may be chosen. A tie has boards, where a match has a score.
func TieBreaksFor(side SideKind) []tournament.TieBreak {
	return lo.Without(tournament.TieBreaks(), lo.Ternary(side == Teams, tournament.PointDifference, tournament.BoardsWon))
}

// DrawsStand reports whether a level tie in a stage of that kind is a draw, and needs no deciding match.
func (t Tournament) DrawsStand(kind StageKind) bool {
	return t.Plan.Side == Teams && (kind == RoundRobinStage || kind == SwissStage && t.Format == Swiss)
}

// A ladder is a tournament that runs from its first day, with one stage whose fixtures are
// the challenges.

// Defaults and limits of a ladder.
const (
	UsualReach    = 3
	UsualRestDays = 7
	MaxReach      = 100
)

// Limits and defaults of a timetable.
const (
	// RoundGap is the least time between two rounds.
	RoundGap = 10 * time.Minute
	// UsualWindowDays is how long a match has where the schedule gives it no deadline.
	UsualWindowDays = 7
	MaxWindowDays   = 365
)

// OrMatchLength is a list of match lengths from the plan or, if that is empty, the tournament's own length alone.
func (t Tournament) OrMatchLength(lengths []int) []int {
	if len(lengths) == 0 {
		return []int{t.MatchLength}
	}
	return lengths
}

// Lengths are the match lengths that a tournament's settings have, in no order.
func (t Tournament) Lengths() (lengths []int) {
	if FormatHas(t.Format, "round_lengths") {
		lengths = t.OrMatchLength(t.Plan.RoundLengths)
	}
	if lengths == nil || t.Plan.Qualifiers > 0 || t.Plan.Playoff > 0 {
		lengths = slices.Concat(lengths, t.OrMatchLength(t.Plan.Lengths))
	}
	if FormatHas(t.Format, "consolation_lengths") {
		lengths = slices.Concat(lengths, t.OrMatchLength(t.Plan.ConsolationLengths))
	}
	return lengths
}

// Pace is the median of some of its matches' times for each point, once there are a few. Until then it is what its clock allows.
func (t Tournament) Pace(paces []time.Duration) time.Duration {
	// A result entered straight after the call says nothing about the match.
	paces = lo.Filter(paces, func(pace time.Duration, _ int) bool { return pace >= time.Minute })
	if len(paces) < 3 {
		const turnsAPoint = 25 // a rule of thumb, by which the usual clock gives 9 minutes with the change of tables
		length := max(t.MatchLength, 1)
		c := t.Clock(length)
		return max(2*c.Bank/time.Duration(length)+turnsAPoint*c.Delay, time.Minute)
	}
	slices.Sort(paces)
	return paces[len(paces)/2]
}
