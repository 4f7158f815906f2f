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

// Usual is how one variant of nardy is usually played, which is what the
// [Standard] preset gives.
type Usual struct {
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
func (o Options) Resolve(usual Usual) (Rules, error) {
	preset := cmp.Or(o.Preset, Standard)
	switch preset {
	case Standard:
	case OinMars:
		usual.Scoring, usual.Cube = Mars, true
	case Classic:
		usual.Scoring, usual.Cube = Mars, false
		usual.StarterThrowsAfresh = true
		usual.NoHitAndRun = usual.NoHitAndRun || usual.ClassicNoHitAndRun
	case Dave:
		usual.Scoring, usual.Cube = Oin, true
	default:
		return Rules{}, ErrPreset
	}
	rules := Rules{
		Preset:              preset,
		Scoring:             cmp.Or(o.Scoring, usual.Scoring),
		Cube:                *cmp.Or(o.Cube, &usual.Cube),
		Progression:         cmp.Or(o.Progression, Geometric),
		CubeCap:             o.CubeCap,
		Jacoby:              o.Jacoby,
		Beaver:              o.Beaver,
		Raccoon:             o.Raccoon,
		AutoDoubles:         o.AutoDoubles,
		OneFromHead:         o.OneFromHead,
		StarterThrowsAfresh: *cmp.Or(o.StarterThrowsAfresh, &usual.StarterThrowsAfresh),
		NoHitAndRun:         *cmp.Or(o.NoHitAndRun, &usual.NoHitAndRun),
	}
	if err := rules.check(); err != nil {
		return Rules{}, err
	}
	return rules, nil
}
