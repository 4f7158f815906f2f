package match

import (
	"errors"
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

// Type is what an action does.
type Type string

// The types of action.
const (
	Open    Type = "open" // the opening throw, a die for each seat
	Roll    Type = "roll"
	Play    Type = "play"  // with no steps, it passes a turn that cannot be played
	Bonus   Type = "bonus" // names the double that 1-2 earns in acey-deucey
	Double  Type = "double"
	Take    Type = "take"
	Drop    Type = "drop"
	Beaver  Type = "beaver"
	Raccoon Type = "raccoon"
	Resign  Type = "resign" // offers one game
	Accept  Type = "accept"
	PlayOn  Type = "play-on"
	Concede Type = "concede" // gives up the match, or leaves a money session
	Flag    Type = "flag"    // records that the seat's time has run out
)

// Action is one thing that a seat does.
type Action struct {
	// Seq is the number of the state that the action answers.
	Seq  int       `json:"seq"`
	Seat cube.Seat `json:"seat"`
	Type Type      `json:"type"`
	// At matters only with a clock.
	At time.Time `json:"at,omitzero"`

	// Dice are for Open, by seat, and for Roll and Bonus.
	Dice engine.Dice `json:"dice,omitzero"`
	// A Play has Steps, of which From and Die are read, or in a game of piles, Pile.
	Steps []engine.Step   `json:"steps,omitempty"`
	Pile  engine.PileMove `json:"pile,omitzero"`
	// A Resign has a Kind, and names its Game, from 1, so that one sent twice cannot
	// lose the next game too.
	Kind cube.Kind `json:"kind,omitempty"`
	Game int       `json:"game,omitempty"`
}

// Reasons for refusing an action, besides those of packages cube and engine.
var (
	ErrStale     = errors.New("match: the action answers an earlier state")
	ErrTurn      = errors.New("match: it is the other seat's turn")
	ErrOutOfTime = errors.New("match: the time has run out")
)

// Actions lists what a seat may do now. The caller adds the dice to Open and Roll.
// A double that could not matter is left out, as is Flag, which time brings.
func (s State) Actions(seat cube.Seat) (actions []Action) {
	if s.Over() {
		return nil
	}
	offer := func(a Action) {
		a.Seq, a.Seat = s.seq, seat
		trial := a
		if a.Type == Open || a.Type == Roll {
			trial.Dice = engine.Dice{1, 2}
		}
		if _, err := s.act(trial); err == nil {
			actions = append(actions, a)
		}
	}
	for _, t := range []Type{Open, Roll, Take, Drop, Beaver, Raccoon, Accept, PlayOn} {
		offer(Action{Type: t})
	}
	if s.score.OffersDouble(seat) {
		offer(Action{Type: Double})
	}
	if s.awaits(seat, moving) == nil {
		actions = append(actions, s.plays()...)
	}
	for die := 1; die <= 6; die++ {
		offer(Action{Type: Bonus, Dice: engine.Dice{die, die}})
	}
	for _, kind := range s.setup.Rules.Kinds() {
		offer(Action{Type: Resign, Kind: kind, Game: s.score.Games() + 1})
		if kind == s.worst(seat) {
			break
		}
	}
	offer(Action{Type: Concede})
	return actions
}

func (s State) plays() (actions []Action) {
	play := Action{Seq: s.seq, Seat: s.turn, Type: Play}
	if !s.setup.Variant.HasBoard() {
		for _, play.Pile = range s.pieces.Piles.Moves() {
			actions = append(actions, play)
		}
		return actions
	}
	for _, legal := range s.setup.Board().Plays(nil, s.pieces.From(s.turn), s.dice) {
		play.Steps = legal.Steps()
		actions = append(actions, play)
	}
	if actions == nil {
		return []Action{play}
	}
	return actions
}
