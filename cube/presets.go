package cube

import "cmp"

// Preset is a named set of rules.
type Preset string

// The presets.
const (
	Standard Preset = "standard" // the variant's own scoring and cube
	OinMars  Preset = "oin-mars" // no koks, with the cube
	Classic  Preset = "classic"  // no koks and no cube; the starter throws afresh
	Dave     Preset = "dave"     // every game is oin, with the cube
)

// Presets lists the presets, the default first.
func Presets() []Preset { return []Preset{Standard, OinMars, Classic, Dave} }

// Custom is how one variant of nardy is customarily played, which is what the
// [Standard] preset gives.
type Custom struct {
	Scoring             Kind
	Cube                bool
	StarterThrowsAfresh bool
	NoHitAndRun         bool
	// ClassicNoHitAndRun is set where the [Classic] preset forbids hit and run.
	ClassicNoHitAndRun bool
}

// Options choose a preset and change single rules of it. The zero value is the
// standard preset. The fields mean what they do in [Rules].
type Options struct {
	Preset              Preset
	Scoring             Kind
	Cube                *bool
	Progression         Progression
	CubeCap             int64
	Jacoby              bool
	Beaver              bool
	Raccoon             bool
	AutoDoubles         int
	StarterThrowsAfresh *bool
	NoHitAndRun         *bool
	OneFromHead         bool
}

// Resolve gives the rules that the options mean for a variant.
func (o Options) Resolve(custom Custom) (Rules, error) {
	preset := cmp.Or(o.Preset, Standard)
	switch preset {
	case Standard:
	case OinMars:
		custom.Scoring, custom.Cube = Mars, true
	case Classic:
		custom.Scoring, custom.Cube = Mars, false
		custom.StarterThrowsAfresh = true
		custom.NoHitAndRun = custom.NoHitAndRun || custom.ClassicNoHitAndRun
	case Dave:
		custom.Scoring, custom.Cube = Oin, true
	default:
		return Rules{}, ErrPreset
	}
	rules := Rules{
		Preset:              preset,
		Scoring:             cmp.Or(o.Scoring, custom.Scoring),
		Cube:                *cmp.Or(o.Cube, &custom.Cube),
		Progression:         cmp.Or(o.Progression, Geometric),
		CubeCap:             o.CubeCap,
		Jacoby:              o.Jacoby,
		Beaver:              o.Beaver,
		Raccoon:             o.Raccoon,
		AutoDoubles:         o.AutoDoubles,
		OneFromHead:         o.OneFromHead,
		StarterThrowsAfresh: *cmp.Or(o.StarterThrowsAfresh, &custom.StarterThrowsAfresh),
		NoHitAndRun:         *cmp.Or(o.NoHitAndRun, &custom.NoHitAndRun),
	}
	if err := rules.check(); err != nil {
		return Rules{}, err
	}
	return rules, nil
}
