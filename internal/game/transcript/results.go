package transcript

import (
	"math"
	"slices"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/game/match"
)

// conclude settles a game's result from the cells after its last turn. The board
// and the cube know best who won, then the next score line, then the columns. The
// points are those stated, since that is what the players went on from.
func (r *referee) conclude(closing []cell) {
	at, stated := cell{line: r.draft.line}, int64(0)
	for _, kind := range []match.Type{loses, wins} {
		if i := slices.IndexFunc(closing, func(c cell) bool { return c.kind == kind }); i >= 0 {
			at = closing[i]
			if points, given := at.figure(); given {
				stated = points
			}
		}
	}

	gainer, gain := r.gain()
	result := r.ended
	switch {
	case result != nil:
	case gain > 0:
		result = &Result{Game: cube.Game{Winner: gainer}, Resigned: true}
	case stated > 0 || at.kind == loses:
		result = &Result{Resigned: true}
		if result.Winner, result.Guessed = r.namedWinner(at, closing, stated); result.Guessed {
			r.warn(at, "warning.winner_guessed")
		}
	default:
		return
	}
	if stated == 0 && gainer == result.Winner {
		stated = gain
	}
	if stated == 0 && result.Resigned {
		stated = r.worth(resignedKind(at.text))
	}
	// Some programs put the word after the winner's last play, whichever column that is.
	afterLastPlay := !at.alone && !result.Resigned && result.Kind != cube.Drop
	if at.kind == wins && r.lined(at) && at.seat != result.Winner && !afterLastPlay {
		r.warn(at, "warning.other_winner")
	}
	result.Cube = r.now.Cube
	r.score(result, stated, at)
	if r.t.Length > 0 && saysMatch(at) && result.Points < r.needs(result.Winner) {
		r.warn(at, "warning.not_the_match")
	}
	r.Result = result
}

func saysMatch(c cell) bool { return strings.Contains(strings.ToLower(c.text), "match") }

func resignedKind(text string) cube.Kind {
	switch text = strings.ToLower(text); {
	case strings.Contains(text, "backgammon"):
		return cube.Koks
	case strings.Contains(text, "gammon"):
		return cube.Mars
	}
	return cube.Oin
}

// lined reports whether the columns are aligned well enough to tell whose cell it is.
func (r *referee) lined(c cell) bool {
	return !c.alone || r.draft.spaced && (c.row > 0 || c.column > 0)
}

// gain is the player whose score is higher on the next score line, if only one is.
func (r *referee) gain() (cube.Seat, int64) {
	for _, seat := range []cube.Seat{cube.First, cube.Second} {
		if next := r.nextScore; next != nil && next[seat] > r.Score[seat] && next[seat.Other()] == r.Score[seat.Other()] {
			return seat, next[seat] - r.Score[seat]
		}
	}
	return cube.First, 0
}

// namedWinner is the winner of a resigned game, by the closing cells.
func (r *referee) namedWinner(at cell, closing []cell, stated int64) (_ cube.Seat, guessed bool) {
	switch first := closing[0]; {
	case at.kind == wins && r.lined(at):
		return at.seat, false
	case first.kind == loses && first.row > 0 && (r.lined(first) || len(r.Turns) > 0):
		return first.seat.Other(), false
	case len(r.Turns) > 0 && r.Turns[len(r.Turns)-1].Legality == Unplayed:
		return r.mover.Other(), false
	}
	// The columns cannot be trusted, so guess from who could have won the match this way, and from who leads the race.
	ends := func(seat cube.Seat) bool { return r.capped(seat, stated) == r.needs(seat) }
	left, right := r.now.After.Position.Pips()
	leftWins := left <= right
	if saysMatch(at) && ends(cube.First) != ends(cube.Second) {
		leftWins = ends(cube.First)
	}
	if leftWins {
		return cube.First, true
	}
	return cube.Second, true
}

func (r *referee) needs(seat cube.Seat) int64 {
	if r.t.Length == 0 {
		return math.MaxInt64 - r.Score[seat]
	}
	return int64(r.t.Length) - r.Score[seat]
}

func (r *referee) capped(seat cube.Seat, points int64) int64 { return min(points, r.needs(seat)) }

// worth is what a kind of game is worth now, or 0 if that cannot be said.
func (r *referee) worth(kind cube.Kind) int64 {
	if r.t.Rules.Jacoby && !r.now.Owned {
		kind = cube.Oin
	}
	value, _ := r.t.Rules.Value(kind, r.now.Cube)
	return value
}

// score gives a result its points, and the kind that they stand for.
func (r *referee) score(result *Result, stated int64, at cell) {
	kinds := []cube.Kind{result.Kind}
	switch {
	case result.Resigned:
		kinds = []cube.Kind{cube.Oin, cube.Mars, cube.Koks}
	case r.lax && r.t.Length == 0 && !r.now.Owned:
		kinds = append(kinds, cube.Oin) // the Jacoby rule, which the file need not name
	}
	if stated == 0 {
		stated = max(r.worth(kinds[0]), 1)
	}
	result.Points, result.Kind = r.capped(result.Winner, stated), ""
	if i := slices.IndexFunc(kinds, func(k cube.Kind) bool { return r.capped(result.Winner, r.worth(k)) == result.Points }); i >= 0 {
		result.Kind = counted(kinds[i], r.t.Rules.Scoring)
	}
	// Programs state the whole value, or cut it to the length or to the points that were
	// needed. A resigned match gives those whatever the game was worth.
	fits := slices.ContainsFunc(kinds, func(k cube.Kind) bool { return r.capped(result.Winner, r.worth(k)) <= stated && stated <= r.worth(k) })
	conceded := result.Resigned && r.needs(result.Winner) <= stated && stated <= int64(r.t.Length)
	if !fits && !conceded {
		r.warn(at, "warning.points", "Points", stated)
	}
}

// counted is the kind of game as the rules score it.
func counted(kind, scoring cube.Kind) cube.Kind {
	if kind == cube.Koks || kind == cube.Mars && scoring == cube.Oin {
		return scoring
	}
	return kind
}
