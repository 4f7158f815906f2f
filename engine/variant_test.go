package engine_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

func ExampleVariant_Rules() {
	for _, variant := range engine.Variants() {
		rules, _ := variant.Rules(cube.Options{})
		fmt.Printf("%s: up to %s, cube %v, rated %v\n", variant, rules.Scoring, rules.Cube, variant.Rated())
	}
	// Output:
	// short: up to koks, cube true, rated true
	// long: up to mars, cube true, rated true
	// caucasian: up to mars, cube false, rated true
	// american: up to koks, cube true, rated false
	// dutch: up to mars, cube false, rated true
	// acey-deucey: up to oin, cube false, rated true
	// kayles: up to oin, cube false, rated false
	// kubo: up to oin, cube false, rated false
}

func TestClassicForbidsHitAndRunInShortOnly(t *testing.T) {
	for variant, want := range map[engine.Variant]bool{engine.Short: true, engine.Caucasian: true, engine.Long: false, engine.Dutch: false} {
		rules, err := variant.Rules(cube.Options{Preset: cube.Classic})
		if err != nil || rules.NoHitAndRun != want || !rules.StarterThrowsAfresh || rules.Cube {
			t.Errorf("%s: %+v, %v", variant, rules, err)
		}
	}
}

func TestASingleOptionOverridesThePreset(t *testing.T) {
	rules, err := engine.Short.Rules(cube.Options{Preset: cube.Classic, Cube: new(true), NoHitAndRun: new(false)})
	if err != nil || !rules.Cube || rules.NoHitAndRun || rules.Scoring != cube.Mars {
		t.Errorf("%+v, %v", rules, err)
	}
}

func TestAnUnknownVariantHasNoRules(t *testing.T) {
	if _, err := engine.Variant("chess").Rules(cube.Options{}); !errors.Is(err, engine.ErrVariant) {
		t.Error(err)
	}
}
