package conduct

import (
	"slices"

	"github.com/zaryclub/zary/internal/model"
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
	brackets  = []model.Format{model.SingleElimination, model.Consolation, model.DoubleElimination}
	points    = []model.Format{model.RoundRobin, model.Groups, model.Swiss, model.SwissLives}
	playoffs  = []model.Format{model.Groups, model.Swiss, model.SwissLives}
	anyFormat = append(model.Formats(), model.Ladder)
)

// usedBy has the formats of some settings, by their names in the API. Every other setting
// is for all formats with a draw.
var usedBy = map[string][]model.Format{
	"lengths":             slices.Concat(brackets, playoffs),
	"consolation_lengths": {model.Consolation, model.DoubleElimination},
	"round_lengths":       points,
	"third_place":         slices.Concat([]model.Format{model.SingleElimination}, playoffs),
	"reset":               {model.DoubleElimination},
	"two_cycles":          {model.RoundRobin, model.Groups},
	"rounds":              {model.Swiss},
	"lives":               {model.SwissLives},
	"playoff":             {model.Swiss, model.SwissLives},
	"group_size":          {model.Groups},
	"qualifiers":          {model.Groups},
	"tie_breaks":          points,
	"rebuys":              brackets,
	"last_chance":         {model.Consolation},
	"manual_rounds":       playoffs,
	"reach":               {model.Ladder},
	"rest_days":           {model.Ladder},
	"online":              anyFormat,
	"capacity":            anyFormat,
	"min_rating":          anyFormat,
	"max_rating":          anyFormat,
	"window_days":         anyFormat,
}

// FormatsWith lists the formats that have a setting, given by its name in the API.
func FormatsWith(setting string) []model.Format {
	if formats, some := usedBy[setting]; some {
		return formats
	}
	return model.Formats()
}

// Has reports whether a format has a setting.
func Has(format model.Format, setting string) bool {
	return slices.Contains(FormatsWith(setting), format)
}

// Lengths are the match lengths that a tournament's settings have, in no order.
func Lengths(t model.Tournament) []int {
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
func UsualPlan(format model.Format) model.Plan {
	plan := model.Plan{Draw: model.AtRandom, Reset: format == model.DoubleElimination}
	switch format {
	case model.Groups:
		plan.GroupSize, plan.Qualifiers = 4, 2
		fallthrough
	case model.RoundRobin:
		plan.TieBreaks = []tournament.TieBreak{tournament.HeadToHead, tournament.SonnebornBerger}
	case model.SwissLives:
		plan.Lives = 3
		fallthrough
	case model.Swiss:
		plan.TieBreaks = []tournament.TieBreak{tournament.Buchholz, tournament.SonnebornBerger, tournament.HeadToHead}
	}
	return plan
}
