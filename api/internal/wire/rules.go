package wire

import "github.com/zaryclub/zary/cube"

// RuleOptions are a preset and any single rules that differ from it.
type RuleOptions struct {
	Preset              cube.Preset      `json:"preset,omitempty" enum:"standard,oin-mars,classic,dave"`
	Scoring             cube.Kind        `json:"scoring,omitempty" enum:"oin,mars,koks" doc:"The highest kind of win that counts."`
	Cube                *bool            `json:"cube,omitempty"`
	Progression         cube.Progression `json:"progression,omitempty" enum:"geometric,arithmetic"`
	CubeCap             int64            `json:"cube_cap,omitempty" doc:"The highest value of the cube, or 0 for no cap."`
	Jacoby              bool             `json:"jacoby,omitempty" doc:"For money sessions only."`
	Beaver              bool             `json:"beaver,omitempty" doc:"For money sessions only."`
	Raccoon             bool             `json:"raccoon,omitempty" doc:"For money sessions only."`
	AutoDoubles         int              `json:"auto_doubles,omitempty" doc:"For money sessions only."`
	StarterThrowsAfresh *bool            `json:"starter_throws_afresh,omitempty"`
	NoHitAndRun         *bool            `json:"no_hit_and_run,omitempty"`
	OneFromHead         bool             `json:"one_from_head,omitempty" doc:"In long nardy, never let two checkers leave the head."`
}

// Rules are what a match is played under. None is left out, so they mean the same when sent back as [RuleOptions].
type Rules struct {
	Preset              cube.Preset      `json:"preset" doc:"Where the rules started from. It has no effect of its own."`
	Scoring             cube.Kind        `json:"scoring" doc:"The highest kind of win that counts."`
	Cube                bool             `json:"cube"`
	Progression         cube.Progression `json:"progression"`
	CubeCap             int64            `json:"cube_cap" doc:"The highest value of the cube, or 0 for no cap."`
	Jacoby              bool             `json:"jacoby"`
	Beaver              bool             `json:"beaver"`
	Raccoon             bool             `json:"raccoon"`
	AutoDoubles         int              `json:"auto_doubles"`
	StarterThrowsAfresh bool             `json:"starter_throws_afresh"`
	NoHitAndRun         bool             `json:"no_hit_and_run"`
	OneFromHead         bool             `json:"one_from_head"`
}
