package cube

import "math"

// Progression is how the cube grows.
type Progression string

// The progressions.
const (
	Geometric  Progression = "geometric"  // 1, 2, 4, 8
	Arithmetic Progression = "arithmetic" // 1, 2, 3, 4
)

// Rules are what two players have agreed on, with nothing left to a default.
// Get them from [Options.Resolve]. Their JSON form is stable.
type Rules struct {
	// Preset is where the rules started from. It has no effect of its own.
	Preset Preset `json:"preset"`
	// Scoring is the highest kind that counts; higher ones are scored as it.
	Scoring     Kind        `json:"scoring"`
	Cube        bool        `json:"cube"`
	Progression Progression `json:"progression"`
	// CubeCap is the highest value that the cube may show, or 0 for no cap.
	CubeCap int64 `json:"cube_cap,omitempty"`

	// Jacoby counts mars and koks only once a player has turned the cube.
	Jacoby bool `json:"jacoby,omitempty"`
	// Beaver lets the taker redouble at once and keep the cube.
	Beaver bool `json:"beaver,omitempty"`
	// Raccoon lets the doubler answer a beaver likewise.
	Raccoon bool `json:"raccoon,omitempty"`
	// AutoDoubles is how many tied opening throws raise the cube in one game.
	AutoDoubles int `json:"auto_doubles,omitempty"`

	// The rest are rules of the board, which package engine applies. They are here
	// because presets set them; scoring ignores them.
	StarterThrowsAfresh bool `json:"starter_throws_afresh,omitempty"`
	NoHitAndRun         bool `json:"no_hit_and_run,omitempty"`
	// OneFromHead never lets two checkers leave the head in long nardy.
	OneFromHead bool `json:"one_from_head,omitempty"`
}

func (r Rules) check() error {
	switch {
	case r.Scoring.multiplier() == 0:
		return ErrScoring
	case r.Progression != Geometric && r.Progression != Arithmetic:
		return ErrProgression
	case r.CubeCap < 0 || r.AutoDoubles < 0:
		return ErrLimit
	case r.Raccoon && !r.Beaver:
		return ErrRaccoon
	}
	return nil
}

func (r Rules) forMoney() bool { return r.Jacoby || r.Beaver || r.AutoDoubles > 0 }

// Kinds are the wins that count, from oin up to [Rules.Scoring].
func (r Rules) Kinds() []Kind { return []Kind{Oin, Mars, Koks}[:r.Scoring.multiplier()] }

// Next is the value of the cube one turn after value. It fails with [ErrCap] or
// [ErrOverflow].
func (r Rules) Next(value int64) (int64, error) {
	step := value
	if r.Progression == Arithmetic {
		step = 1
	}
	if value > math.MaxInt64-step {
		return 0, ErrOverflow
	}
	if r.CubeCap > 0 && value+step > r.CubeCap {
		return 0, ErrCap
	}
	return value + step, nil
}

// shows reports why the cube can never stand at value, if it cannot.
func (r Rules) shows(value int64) error {
	switch {
	case value < 1, r.Progression == Geometric && value&(value-1) != 0:
		return ErrValue
	case r.CubeCap > 0 && value > r.CubeCap:
		return ErrCap
	}
	return nil
}

// multiplier is what a kind counts for under these rules.
func (r Rules) multiplier(kind Kind, turned bool) int64 {
	if kind == Drop || r.Jacoby && !turned {
		return 1
	}
	return min(kind.multiplier(), r.Scoring.multiplier())
}
