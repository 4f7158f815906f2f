// Package engine names the games of nardy and how each is customarily scored.
package engine

import (
	"errors"
	"slices"

	"github.com/zaryclub/zary/cube"
)

// Variant is one game of nardy, by its key.
type Variant string

// The variants.
const (
	Short      Variant = "short" // backgammon
	Long       Variant = "long"
	Caucasian  Variant = "caucasian"
	American   Variant = "american"
	Dutch      Variant = "dutch"
	AceyDeucey Variant = "acey-deucey"
	Kayles     Variant = "kayles"
	Kubo       Variant = "kubo"
)

// ErrVariant is returned for a key that names no variant.
var ErrVariant = errors.New("engine: unknown variant")

type definition struct {
	variant Variant
	custom  cube.Custom
	unrated bool
}

var definitions = []definition{
	{variant: Short, custom: cube.Custom{Scoring: cube.Koks, Cube: true, ClassicNoHitAndRun: true}},
	{variant: Long, custom: cube.Custom{Scoring: cube.Mars, Cube: true}},
	{variant: Caucasian, custom: cube.Custom{Scoring: cube.Mars, StarterThrowsAfresh: true, NoHitAndRun: true}},
	{variant: American, custom: cube.Custom{Scoring: cube.Koks, Cube: true}, unrated: true},
	{variant: Dutch, custom: cube.Custom{Scoring: cube.Mars}},
	{variant: AceyDeucey, custom: cube.Custom{Scoring: cube.Oin}},
	{variant: Kayles, custom: cube.Custom{Scoring: cube.Oin}, unrated: true},
	{variant: Kubo, custom: cube.Custom{Scoring: cube.Oin}, unrated: true},
}

// Variants lists every variant, the most played first.
func Variants() []Variant {
	all := make([]Variant, len(definitions))
	for i, d := range definitions {
		all[i] = d.variant
	}
	return all
}

func (v Variant) definition() (definition, bool) {
	i := slices.IndexFunc(definitions, func(d definition) bool { return d.variant == v })
	if i < 0 {
		return definition{}, false
	}
	return definitions[i], true
}

// Valid reports whether v names a variant.
func (v Variant) Valid() bool {
	_, ok := v.definition()
	return ok
}

// Rated reports whether matches of v are rated unless the organiser says otherwise.
func (v Variant) Rated() bool {
	d, ok := v.definition()
	return ok && !d.unrated
}

// Rules gives the rules that the options mean in v.
func (v Variant) Rules(options cube.Options) (cube.Rules, error) {
	d, ok := v.definition()
	if !ok {
		return cube.Rules{}, ErrVariant
	}
	return options.Resolve(d.custom)
}
