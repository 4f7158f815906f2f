// Package situation is one moment of a game with all that bears on it: the checkers, the dice, the cube, the score and the rules.
// It is written as an address's query, as an XGID, or as GNU Backgammon's pair of IDs.
package situation

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Situation is comparable. Its first seat is drawn at the bottom.
type Situation struct {
	Variant engine.Variant
	Rules   cube.Rules
	// Length is 0 for money, where the score is 0 too.
	Length   int
	Score    [2]int64
	Crawford bool

	Pieces match.Pieces
	Turn   cube.Seat
	// Dice are zero before the throw. Doubled says that the player on turn has offered the cube instead.
	Dice    engine.Dice
	Doubled bool
	// Cube is the value before any such offer. Owner counts if Owned.
	Cube  int64
	Owner cube.Seat
	Owned bool
}

// maxCube is the highest value that GNU Backgammon's Match ID can hold.
const maxCube = 1 << 15

// Start is the starting position of a game with a board, for money under its usual rules.
func Start(v engine.Variant) (Situation, error) {
	if !v.HasBoard() {
		return Situation{}, fault.Invalid("variant", "error.review_needs_board")
	}
	rules, _ := v.Rules(cube.Options{}) // the variant is valid
	s := Situation{Variant: v, Rules: rules, Cube: 1}
	s.Pieces = s.Setup().Start(0)
	return s, nil
}

// Setup is that of a match which begins with this game.
func (s Situation) Setup() match.Setup {
	return match.Setup{Variant: s.Variant, Rules: s.Rules, Length: s.Length, Score: s.Score, CrawfordPlayed: !s.Crawford}
}

// Position is the checkers as the player on turn sees them.
func (s Situation) Position() engine.Position { return s.Pieces.From(s.Turn) }

// Over reports whether a side has borne off every checker.
func (s Situation) Over() bool {
	p := s.Position()
	return p.Mover(engine.Off) == engine.Checkers || p.Opponent(engine.Off) == engine.Checkers
}

// SeenBy has that seat first.
func (s Situation) SeenBy(seat cube.Seat) Situation {
	if seat == cube.Second {
		s.Pieces.Position, s.Turn, s.Score = s.Pieces.Position.Swap(), s.Turn.Other(), [2]int64{s.Score[1], s.Score[0]}
		if s.Owned {
			s.Owner = s.Owner.Other()
		}
	}
	return s
}

// After is the situation once the dice have been played to a position, which the mover sees.
func (s Situation) After(p engine.Position) Situation {
	s.Pieces, s.Turn, s.Dice = match.Seen(s.Turn, p), s.Turn.Other(), engine.Dice{}
	return s
}

// State is a match that has come to this, and can be played on.
func (s Situation) State() (match.State, error) {
	state, err := match.Resume(s.Setup(), s.Pieces, s.Turn, cube.Holding{Value: s.Cube, Owner: s.Owner, Owned: s.Owned})
	switch {
	case err != nil:
		return state, err
	case s.Doubled:
		return state.Apply(match.Action{Seat: s.Turn, Type: match.Double})
	case s.Dice.Valid():
		return state.Apply(match.Action{Seat: s.Turn, Type: match.Roll, Dice: s.Dice})
	}
	return state, nil
}

// Checked refuses what cannot be, and leaves out what has no bearing, so that equal situations compare equal.
func (s Situation) Checked() (Situation, error) {
	s = s.tidied()
	_, badCube := s.Rules.Value(cube.Oin, s.Cube)
	switch {
	case s.Length < 0 || s.Length > cube.MaxLength:
		return s, fault.Invalid("length", "error.position_length", "Max", cube.MaxLength)
	case min(s.Score[0], s.Score[1]) < 0 || s.Length > 0 && max(s.Score[0], s.Score[1]) >= int64(s.Length):
		return s, fault.Invalid("score", "error.position_score")
	case s.Crawford && s.Cube > 1:
		return s, fault.Invalid("cube", "error.position_crawford")
	case badCube != nil || s.Cube > maxCube:
		return s, fault.Invalid("cube", "error.position_cube", "Value", s.Cube)
	case s.Pieces != match.Pieces{} && s.Setup().Board().Check(s.Pieces.Position) != nil: // an empty board is one that has yet to be set up
		return s, errCheckers
	case s.Dice != engine.Dice{} && !s.Dice.Valid():
		return s, errDice
	}
	if _, err := s.State(); err != nil && s.Doubled {
		return s, fault.Invalid("dice", "error.position_double")
	}
	return s, nil
}

var (
	errCheckers = fault.Invalid("position", "error.position_checkers")
	errDice     = fault.Invalid("dice", "error.position_dice")
)

func (s Situation) tidied() Situation {
	if s.Dice = (engine.Dice{max(s.Dice[0], s.Dice[1]), min(s.Dice[0], s.Dice[1])}); s.Doubled {
		s.Dice = engine.Dice{}
	}
	if s.Length == 0 {
		s.Score = [2]int64{}
	} else {
		s.Rules.Jacoby, s.Rules.Beaver = false, false
	}
	matchPoint := int64(s.Length) - 1
	s.Crawford = s.Crawford && (s.Score[0] == matchPoint) != (s.Score[1] == matchPoint)
	if s.Owned = s.Owned && s.Cube > 1; !s.Owned {
		s.Owner = cube.First
	}
	// These rules have done their work by the time that a game is under way.
	usual, _ := s.Variant.Rules(cube.Options{})
	s.Rules.Preset, s.Rules.Raccoon, s.Rules.AutoDoubles, s.Rules.StarterThrowsAfresh = usual.Preset, false, 0, usual.StarterThrowsAfresh
	return s
}
