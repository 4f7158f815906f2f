package tournaments

import (
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Preset is settings to start from.
type Preset struct {
	Name string
	// Field is a usual number of players for it.
	Field int
	model.Tournament
}

// Presets are the usual kinds of tournament, the plainest first.
func Presets() []Preset {
	preset := func(name string, field int, format model.Format, length int, adjust func(*model.Plan)) Preset {
		t := setup.Defaults()
		t.Format, t.MatchLength, t.Plan = format, length, model.UsualPlan(format)
		adjust(&t.Plan)
		return Preset{name, field, t}
	}
	usual := func(*model.Plan) {}
	ofTeams := func(p *model.Plan) {
		p.Side, p.Boards, p.TieBreaks = model.Teams, model.UsualBoards, model.UsualTieBreaks(model.RoundRobin, model.Teams)
	}
	return []Preset{
		preset("knockout", 12, model.SingleElimination, 7, usual),
		preset("club-night", 12, model.Consolation, 5, func(p *model.Plan) {
			p.Lengths, p.ConsolationLengths, p.CheckIn = []int{7, 5}, []int{3}, true
		}),
		preset("all-play-all", 6, model.RoundRobin, 3, usual),
		preset("swiss-day", 24, model.Swiss, 5, func(p *model.Plan) { p.CheckIn = true }),
		preset("groups-cup", 16, model.Groups, 5, func(p *model.Plan) { p.Lengths, p.Draw = []int{9, 7}, model.ByRating }),
		preset("weekend-open", 70, model.SwissLives, 7, func(p *model.Plan) {
			p.Playoff, p.Lengths, p.CheckIn = 16, []int{13, 11, 9}, true
		}),
		preset("team-match", 2, model.RoundRobin, 7, ofTeams),
	}
}

// Estimate tells anybody how many matches some settings come to for a field, and about how long.
func Estimate(s setup.Settings, entries int) (conduct.Estimate, error) {
	t := setup.Defaults()
	if err := s.ApplyPlay(&t); err != nil {
		return conduct.Estimate{}, err
	}
	if err := fault.Between("entries", entries, model.LeastField(t.Format), model.GreatestField(t.Format)); err != nil {
		return conduct.Estimate{}, err
	}
	return conduct.EstimateFor(t, entries)
}
