package setupui

import (
	"cmp"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// yesOrNo reads a choice of yes or no. It is nil if the default was left.
func yesOrNo(value string) *bool {
	if value == "" {
		return nil
	}
	return new(value == "yes")
}

// RuleFields are the fields that the rules of a match follow from.
var RuleFields = []string{"variant", "preset", "progression", "cube_cap", "throws_afresh", "no_hit_and_run", "one_from_head"}

// TermsIn reads the fields that say what a match is played under.
func TermsIn(f ui.Form, lengthField string) model.TermsRequest {
	return model.TermsRequest{
		Variant: engine.Variant(f.Get("variant")),
		Length:  int(kit.Number(f.Get(lengthField))),
		Rules: cube.Options{
			Preset:              cube.Preset(f.Get("preset")),
			Progression:         cube.Progression(f.Get("progression")),
			CubeCap:             kit.Number(cmp.Or(f.Get("cube_cap"), "0")),
			StarterThrowsAfresh: yesOrNo(f.Get("throws_afresh")),
			NoHitAndRun:         yesOrNo(f.Get("no_hit_and_run")),
			OneFromHead:         f.Has("one_from_head"),
			Jacoby:              f.Has("jacoby"),
			Beaver:              f.Has("beaver"),
			Raccoon:             f.Has("raccoon"),
			AutoDoubles:         kit.NumberOrZero(f.Get("auto_doubles")),
		},
		Rated: yesOrNo(f.Get("rated")),
	}
}
