package web

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/web/internal/page"
)

// ruleFields are the fields that the rules of a match follow from.
var ruleFields = []string{"variant", "preset", "progression", "cube_cap", "throws_afresh", "no_hit_and_run", "one_from_head"}

// proposal reads the fields that say what a match is played under.
func proposal(f page.Form, lengthField string) step.Proposal {
	return step.Proposal{
		Variant: engine.Variant(f.Get("variant")),
		Length:  int(number(f.Get(lengthField))),
		Rules: cube.Options{
			Preset:              cube.Preset(f.Get("preset")),
			Progression:         cube.Progression(f.Get("progression")),
			CubeCap:             number(cmp.Or(f.Get("cube_cap"), "0")),
			StarterThrowsAfresh: yesOrNo(f.Get("throws_afresh")),
			NoHitAndRun:         yesOrNo(f.Get("no_hit_and_run")),
			OneFromHead:         f.Has("one_from_head"),
			Jacoby:              f.Has("jacoby"),
			Beaver:              f.Has("beaver"),
			Raccoon:             f.Has("raccoon"),
			AutoDoubles:         numberOrZero(f.Get("auto_doubles")),
		},
		Rated: yesOrNo(f.Get("rated")),
	}
}

// yesOrNo is nil for what is usual.
func yesOrNo(value string) *bool {
	if value == "" {
		return nil
	}
	return new(value == "yes")
}

// number is -1, which every use case refuses, for what is not a whole number.
func number(text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return -1
	}
	return n
}
