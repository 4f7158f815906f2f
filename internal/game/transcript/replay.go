package transcript

import (
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
)

// replay holds seated cells against the rules, game by game.
func (d draft) replay(setup match.Setup) (Transcript, error) {
	t := Transcript{Setup: setup, Names: d.names(), Tags: d.tags.occasion()}
	for _, g := range d.games {
		if g.scored && g.names[0] != g.names[1] && g.names == [2]string{t.Names[1], t.Names[0]} {
			g.swapColumns()
		}
	}
	t.Lot = d.lot(setup)
	// A match begun one point from the end does not say whether its first game is the
	// Crawford game, unless there is a double in it.
	if scoring, _ := t.Scoring(); scoring.Crawford() && d.games[0].has(match.Double) {
		t.CrawfordPlayed = true
	}

	crawfordPlayed := t.CrawfordPlayed
	for i, g := range d.games {
		r := referee{t: &t, draft: g, number: i + 1, lax: !d.ours()}
		if _, over := t.Winner(); over {
			if len(g.cells) > 0 {
				r.warn(cell{line: g.line}, "warning.after_the_match")
			}
			break
		}
		if i+1 < len(d.games) && d.games[i+1].scored {
			r.nextScore = &d.games[i+1].score
		}
		if err := r.begin(crawfordPlayed); err != nil {
			return Transcript{}, err
		}
		r.play()
		t.Games = append(t.Games, r.Game)
		crawfordPlayed = crawfordPlayed || r.Crawford && r.Result != nil
	}
	return t, nil
}

func (g *draftGame) has(kind match.Type) bool {
	return slices.ContainsFunc(g.cells, func(c cell) bool { return c.kind == kind })
}

// lot is the seat drawn by lot: the one in the tag, or else the one that the first play shows.
func (d draft) lot(setup match.Setup) cube.Seat {
	if side := slices.Index(columns, d.tags.value("Lot")); side >= 0 {
		return cube.Seat(side)
	}
	cells := d.games[0].cells
	if len(cells) == 0 || setup.Variant.HasBoard() && setup.Variant != engine.American {
		return cube.First
	}
	board := setup.Board()
	dice, _ := engine.ParseDice(cells[0].dice)
	if _, err := board.ParsePlay(board.Start(), dice, cells[0].text); err != nil && setup.Variant.HasBoard() {
		return cells[0].seat.Other()
	}
	return cells[0].seat
}

// referee follows one game. Unlike a [match.State] it cannot refuse: what was
// recorded did happen, so it warns and goes on.
type referee struct {
	Game
	t         *Transcript
	draft     *draftGame
	number    int
	nextScore *[2]int64
	// lax is for a file of another program, which may not name its rules for money play.
	lax        bool
	cubeInPlay bool

	now Turn // the pieces and the cube as they stand
	// offered is the value of a double that waits for its answer, or 0.
	offered int64
	// beforeRaise is the cube before the last beaver or raccoon.
	beforeRaise int64
	sequel      match.Sequel
	played      bool // whether there has been a play, and so a last mover
	mover       cube.Seat
	lost        bool    // whether the position can no longer be followed
	ended       *Result // by the board or the cube, before the file's own word on it
}

func (r *referee) warn(at cell, key string, args ...any) {
	if len(r.t.Warnings) < maxWarnings {
		r.t.Warnings = append(r.t.Warnings, Warning{Game: r.number, Row: at.row, Line: at.line, key: key, args: args})
	}
}

func (r *referee) begin(crawfordPlayed bool) error {
	r.Score = r.t.FinalScore()
	if g := r.draft; g.scored && g.score != r.Score {
		r.warn(cell{line: g.line}, "warning.score_line", "Left", r.Score[0], "Right", r.Score[1])
		r.Score = g.score
	}
	setup := r.t.Setup
	setup.Score, setup.CrawfordPlayed = r.Score, crawfordPlayed
	scoring, err := setup.Scoring()
	if err != nil {
		return refuse(r.draft.line, "error.mat_score")
	}
	r.Crawford, r.cubeInPlay = scoring.Crawford(), scoring.CubeInPlay()

	r.Cube, r.Start = 1, r.t.Start(r.number-1)
	if value, given := r.draft.tags.number("Cube Starts At"); given && value > 1 {
		r.Cube = value
	}
	r.now = Turn{After: r.Start, Cube: r.Cube}
	return nil
}

func (r *referee) play() {
	cells := r.draft.cells
	last := len(cells) - 1
	for last >= 0 && !cells[last].isTurn() {
		last--
	}
	for i, c := range cells[:last+1] {
		if r.ended != nil && c.isTurn() {
			r.warn(c, "warning.after_the_game")
			break
		}
		switch {
		case c.kind == match.Play:
			r.move(c, i == last)
		case c.isTurn():
			r.turnCube(c)
		}
	}
	for _, line := range r.draft.strays {
		r.warn(cell{line: line}, "warning.stray_line")
	}
	r.conclude(cells[last+1:])
}

func (r *referee) record(c cell, turn Turn) {
	turn.Seat, turn.Type = c.seat, c.kind
	r.Turns = append(r.Turns, turn)
}
