package learn

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pelletier/go-toml/v2"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

// Diagram is a position, and perhaps a play made in it. The reader has the white
// checkers and the first seat.
type Diagram struct {
	Name  string
	Setup match.Setup
	// Before and After are the same where there is no play.
	Before, After match.Pieces
	Dice          engine.Dice // zero for none
	// Play is in the engine's notation.
	Play  string
	Steps []engine.Step
	// Illegal marks an example of what the rules forbid, and Advised a play that the text recommends.
	Illegal, Advised bool
	Cube             CubePlace
	Caption          Text

	// aim is the point that White hopes to make next turn.
	aim int
}

// CubePlace is where the cube lies, if a diagram has one.
type CubePlace string

// Black's double is the only one that diagrams show.
const (
	CubeInMiddle CubePlace = "middle"
	CubeOffered  CubePlace = "offered"
	CubeTaken    CubePlace = "taken"
)

// sketch is a diagram or an exercise as diagrams.toml has it.
type sketch struct {
	Variant              engine.Variant
	Position, Dice, Play string
	Illegal, Advised     bool
	Cube                 CubePlace
	Aim                  int

	Answers []string
	Right   string

	// Forced and Wins are what the text claims about the play, for the tests to check.
	Forced bool
	Wins   cube.Kind
}

// sketches are a lesson's, by name.
type sketches map[string]sketch

func readDiagrams(from fs.FS, folder string) (all sketches, err error) {
	err = readTOML(from, folder+"diagrams.toml", &all)
	return all, err
}

// readTOML refuses a key that has no field.
func readTOML(from fs.FS, path string, into any) error {
	text, err := fs.ReadFile(from, path)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return fmt.Errorf("unknown keys in %s", unknown.String())
	}
	return err
}

// draw has the engine set up the named position and make its play.
func (all sketches) draw(name string) (Diagram, error) {
	s, ok := all[name]
	if !ok {
		return Diagram{}, fmt.Errorf("no diagram %q", name)
	}
	d, err := s.setUp()
	if err == nil && s.Play != "" {
		d, err = d.with(s.Play)
	}
	if d.Name = name; err != nil {
		return d, fmt.Errorf("diagram %s: %w", name, err)
	}
	return d, nil
}

func (s sketch) setUp() (d Diagram, err error) {
	d = Diagram{Illegal: s.Illegal, Advised: s.Advised, Cube: s.Cube, aim: s.Aim}
	d.Setup.Variant = cmp.Or(s.Variant, engine.Short)
	if d.Setup.Rules, err = d.Setup.Variant.Rules(cube.Options{}); err != nil {
		return d, err
	}
	if s.Position == "" {
		d.Before = d.Setup.Start(0)
	} else {
		d.Before, err = d.Setup.Read(s.Position)
	}
	if d.After = d.Before; err == nil && s.Dice != "" {
		d.Dice, err = engine.ParseDice(s.Dice)
	}
	return d, err
}

// with is the diagram after a play.
func (d Diagram) with(notation string) (Diagram, error) {
	d.Play = notation
	if !d.Setup.Variant.HasBoard() {
		take, err := d.Before.Piles.ParseMove(notation)
		if err == nil {
			d.After.Piles, err = d.Before.Piles.Move(take)
		}
		return d, err
	}
	play, err := d.Setup.Board().ParsePlay(d.Before.Position, d.Dice, notation)
	if d.Illegal && errors.Is(err, engine.ErrIllegal) {
		err = nil
	}
	d.After.Position, d.Steps = play.Position(), play.Steps()
	return d, err
}
