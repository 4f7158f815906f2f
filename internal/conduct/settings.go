package conduct

import (
	"slices"

	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/tournament"
)

// Limits of the settings.
const (
	MaxRounds    = 50
	MaxLives     = 10
	MaxGroupSize = 64
	MaxRebuys    = 10
	MaxTables    = tournament.MaxField / 2
)

var (
	brackets  = []store.Format{store.SingleElimination, store.Consolation, store.DoubleElimination}
	points    = []store.Format{store.RoundRobin, store.Groups, store.Swiss, store.SwissLives}
	playoffs  = []store.Format{store.Groups, store.Swiss, store.SwissLives}
	anyFormat = append(store.Formats(), store.Ladder)
)

// usedBy has the formats of some settings, by their names in the API. Every other setting
// is for all formats with a draw.
var usedBy = map[string][]store.Format{
	"lengths":             slices.Concat(brackets, playoffs),
	"consolation_lengths": {store.Consolation, store.DoubleElimination},
	"round_lengths":       points,
	"third_place":         slices.Concat([]store.Format{store.SingleElimination}, playoffs),
	"reset":               {store.DoubleElimination},
	"two_cycles":          {store.RoundRobin, store.Groups},
	"rounds":              {store.Swiss},
	"lives":               {store.SwissLives},
	"playoff":             {store.Swiss, store.SwissLives},
	"group_size":          {store.Groups},
	"qualifiers":          {store.Groups},
	"tie_breaks":          points,
	"rebuys":              brackets,
	"last_chance":         {store.Consolation},
	"manual_rounds":       playoffs,
	"reach":               {store.Ladder},
	"rest_days":           {store.Ladder},
	"online":              anyFormat,
	"capacity":            anyFormat,
	"min_rating":          anyFormat,
	"max_rating":          anyFormat,
	"window_days":         anyFormat,
}

// FormatsWith lists the formats that have a setting, given by its name in the API.
func FormatsWith(setting string) []store.Format {
	if formats, some := usedBy[setting]; some {
		return formats
	}
	return store.Formats()
}

// Has reports whether a format has a setting.
func Has(format store.Format, setting string) bool {
	return slices.Contains(FormatsWith(setting), format)
}

// Lengths are the match lengths that a tournament's settings have, in no order.
func Lengths(t store.Tournament) []int {
	c := Tournament{Tournament: t}
	var lengths []int
	if Has(t.Format, "round_lengths") {
		lengths = c.orMatchLength(t.Plan.RoundLengths)
	}
	if lengths == nil || c.places() > 0 {
		lengths = slices.Concat(lengths, c.orMatchLength(t.Plan.Lengths))
	}
	if Has(t.Format, "consolation_lengths") {
		lengths = slices.Concat(lengths, c.orMatchLength(t.Plan.ConsolationLengths))
	}
	return lengths
}

// UsualPlan is a format's plan before a director changes it.
func UsualPlan(format store.Format) store.Plan {
	plan := store.Plan{Draw: store.AtRandom, Reset: format == store.DoubleElimination}
	switch format {
	case store.Groups:
		plan.GroupSize, plan.Qualifiers = 4, 2
		fallthrough
	case store.RoundRobin:
		plan.TieBreaks = []tournament.TieBreak{tournament.HeadToHead, tournament.SonnebornBerger}
	case store.SwissLives:
		plan.Lives = 3
		fallthrough
	case store.Swiss:
		plan.TieBreaks = []tournament.TieBreak{tournament.Buchholz, tournament.SonnebornBerger, tournament.HeadToHead}
	}
	return plan
}
