// Package transcript reads and writes match transcripts in the .mat text format, which
// began with Jellyfish and which every program writes a little differently. It also reads
// the matches that eXtreme Gammon and GNU Backgammon save for themselves.
//
// Reading has three passes: parse finds the games and their cells, seat gives each
// cell to a player, and replay holds them against the rules.
package transcript

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// Transcript is a match as it was recorded. The first seat is the left column.
type Transcript struct {
	match.Setup
	Names [2]string
	// Tags say where and when it was played. Those that name people are left out.
	Tags     []Tag
	Games    []Game
	Warnings []Warning
}

// Tag is a line such as ; [Event "Open"].
type Tag struct{ Name, Value string }

// Game is one game of a transcript.
type Game struct {
	// Score is that before the game.
	Score    [2]int64
	Crawford bool
	// Cube is above 1 after automatic doubles.
	Cube  int64
	Start match.Pieces
	Turns []Turn
	// Result is nil for a game that was not finished.
	Result *Result
}

// Turn is a play or a cube action.
type Turn struct {
	Seat cube.Seat
	// Type is Play, Double, Take, Drop, Beaver or Raccoon.
	Type match.Type
	// After is the pieces after any type of turn.
	After match.Pieces
	// Dice, Notation and Steps are those of a Play. The notation is empty for a turn that passed.
	Dice     engine.Dice
	Notation string
	Steps    []engine.Step
	Legality Legality
	// Cube is the value after the turn; for a Double, the value offered.
	Cube int64
	// Owner means something only if Owned.
	Owner cube.Seat
	Owned bool
}

// Legality is how far a recorded play can be trusted.
type Legality string

const (
	Legal   Legality = ""
	Illegal Legality = "illegal" // but it could be made, and the game went on from it
	// Unplayed is a throw after which the game was resigned.
	Unplayed Legality = "unplayed"
	// Unknown is a play that could not be followed, and every one after it. The
	// pieces stay as they were last known.
	Unknown Legality = "unknown"
)

// Result is how a game ended.
type Result struct {
	// Game has no Kind if none would give the points.
	cube.Game
	// Points do not count past the length.
	Points   int64
	Resigned bool
	// Guessed says that the file does not show who won.
	Guessed bool
}

// Warning is something in a transcript that is against the rules or does not add up.
type Warning struct {
	// Game counts from 1. Row is the number in the file, or 0 where there is none.
	Game, Row, Line int
	key             string
	args            []any
}

// In says where it is and what is wrong.
func (w Warning) In(l i18n.Language) string {
	key := "warning.at_row"
	switch {
	case w.Line == 0 && w.Row == 0:
		key = "warning.at_game"
	case w.Line == 0:
		key = "warning.at_turn"
	case w.Row == 0:
		key = "warning.at_line"
	}
	return l.T(key, "Game", w.Game, "Row", w.Row, "Line", w.Line, "Cause", l.T(w.key, w.args...))
}

// FinalScore is the score at the end of the transcript.
func (t Transcript) FinalScore() [2]int64 {
	if len(t.Games) == 0 {
		return t.Score
	}
	return t.Games[len(t.Games)-1].ScoreAfter()
}

// ScoreAfter is the score with the game's result.
func (g Game) ScoreAfter() [2]int64 {
	if g.Result != nil {
		g.Score[g.Result.Winner] += g.Result.Points
	}
	return g.Score
}

// Rows pair the turns as a file does. They hold each turn's number, from 1, or 0 for an empty cell.
func (g Game) Rows() (rows [][2]int) {
	for i, turn := range g.Turns {
		if i == 0 || turn.Seat == cube.First || g.Turns[i-1].Seat == cube.Second {
			rows = append(rows, [2]int{})
		}
		rows[len(rows)-1][turn.Seat] = i + 1
	}
	return rows
}

// RowOf is the row that a turn stands in. Both count from 1.
func (g Game) RowOf(turn int) int { return len(Game{Turns: g.Turns[:turn]}.Rows()) }

// Winner is who reached the length. A money session has none.
func (t Transcript) Winner() (cube.Seat, bool) {
	score := t.FinalScore()
	if score[cube.Second] > score[cube.First] {
		return cube.Second, t.Length > 0 && score[cube.Second] >= int64(t.Length)
	}
	return cube.First, t.Length > 0 && score[cube.First] >= int64(t.Length)
}

// Sheet lists the games that have a result.
func (t Transcript) Sheet() (games []cube.Game) {
	for _, g := range t.Games {
		if g.Result != nil {
			games = append(games, g.Result.Game)
		}
	}
	return games
}

// Defaults are the terms of a file that does not name its own.
type Defaults struct {
	// Variant is short unless set.
	Variant engine.Variant
	// Rules go with that variant. Unless set they are its usual ones.
	Rules cube.Rules
	// Binding makes those rules apply whatever the file's tags say, as they must for a match with rules of its own.
	Binding bool
}

// Limits on a file.
const (
	MaxBytes    = 2 << 20
	maxCells    = 50000
	maxWarnings = 100
)
