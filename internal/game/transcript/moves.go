package transcript

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

var (
	cannotMove = regexp.MustCompile(`(?i)^\(?(?:can(?:no|')t\s+move|no\s+(?:legal\s+)?(?:move|play)s?|dances?|fans?)\)?\.?$`)
	unrecorded = regexp.MustCompile(`^\?+$`)
	// Analysts' marks, and the word that some programs put beside an illegal play.
	remarks = regexp.MustCompile(`(?i)[?!]+|\(?\billegal(?:\s+(?:play|move))?\)?`)
)

// move follows a play. Last says that no turn comes after it.
func (r *referee) move(c cell, last bool) {
	if r.offered > 0 {
		r.warn(c, "warning.no_answer")
		r.turnCube(cell{kind: match.Take, seat: r.Turns[len(r.Turns)-1].Seat.Other()})
	}
	if r.played && !r.lost && (c.seat == r.mover) != (r.sequel != match.Passes) {
		r.warn(c, "warning.out_of_turn")
	}
	r.played, r.mover = true, c.seat

	turn := r.now
	var err error
	if turn.Dice, err = engine.ParseDice(c.dice); err == nil {
		turn.Dice = engine.Dice{max(turn.Dice[0], turn.Dice[1]), min(turn.Dice[0], turn.Dice[1])}
	}
	if first := len(r.Turns) == 0; first && err == nil && turn.Dice.Double() && r.t.Variant == engine.Short && !r.t.Rules.StarterThrowsAfresh {
		r.warn(c, "warning.opening_double")
	}
	switch {
	case r.lost:
		turn.Legality = Unknown
	case !r.t.Variant.HasBoard():
		turn.Dice, err = engine.Dice{}, r.take(c, &turn)
	case err != nil:
	case last && unrecorded.MatchString(c.text):
		turn.Legality = Unplayed
	default:
		err = r.moveCheckers(c, &turn, last)
	}
	if err != nil && !r.lost {
		r.warn(c, "warning.unfollowed", "Move", quote(c))
		r.lost, turn.Legality = true, Unknown
	}
	if turn.Legality == Unknown {
		turn.Notation = keepable(c.text)
	}
	r.now.After = turn.After
	r.record(c, turn)
}

func quote(c cell) string { return usertext.Excerpt(strings.TrimPrefix(c.dice+": "+c.text, ": ")) }

var plainMove = regexp.MustCompile(`(?i)^(?:(?:\d{1,2}|bar|off|wait|x)[/* -]*(?:\(\d\))? ?){0,16}$`)

// keepable returns the text of a move that cannot be replayed, provided that it looks like a move.
func keepable(text string) string {
	if plainMove.MatchString(text) && !throw.MatchString(text) {
		return text
	}
	return unplayed
}

func (r *referee) take(c cell, turn *Turn) error {
	take, err := turn.After.Piles.ParseMove(c.text)
	if err != nil {
		return err
	}
	turn.Notation = take.String()
	if turn.After.Piles, err = turn.After.Piles.Move(take); turn.After.Piles.Empty() {
		r.ended = &Result{Game: cube.Game{Winner: c.seat, Kind: cube.Oin}}
	}
	return err
}

func (r *referee) moveCheckers(c cell, turn *Turn, last bool) error {
	board, before := r.t.Board(), turn.After.From(c.seat)
	text := c.text
	switch {
	case c.after != nil:
		text = strings.Join(difference(before, *c.after), " ")
	case unrecorded.MatchString(text):
		return engine.ErrNotation
	case cannotMove.MatchString(text):
		text = ""
	case strings.Contains(text, ";"):
		text = movesTo(text, before)
	}
	text = remarks.ReplaceAllString(text, "")

	play, err := board.ParsePlay(before, turn.Dice, text)
	switch {
	case errors.Is(err, engine.ErrIllegal) && last && c.text == "" && c.after == nil:
		turn.Legality = Unplayed
		return nil
	case errors.Is(err, engine.ErrIllegal):
		r.warn(c, "warning.illegal", "Move", strings.TrimSpace(turn.Dice.String()+": "+play.String()))
		turn.Legality = Illegal
	case err != nil:
		return err
	}
	turn.Notation, turn.Steps = play.String(), play.Steps()
	turn.After = match.Seen(c.seat, play.Position())

	named := r.sequel == match.NamesDouble
	if named && !turn.Dice.Double() {
		r.warn(c, "warning.no_bonus")
	}
	r.sequel = match.After(board, turn.Dice, named, play)
	if kind, won := board.Won(play.Position()); won {
		r.ended = &Result{Game: cube.Game{Winner: c.seat, Kind: kind}}
	}
	return nil
}

// movesTo reads "Illegal play (…)", in which Snowie and eXtreme Gammon give the
// position after the play, and writes the moves that lead there. Its fields 12 to 37
// run from one bar to the other, positive for one player, by that player's
// numbering. Which of the two that is, the nearer position shows.
func movesTo(text string, before engine.Position) string {
	fields := strings.Split(text, ";")
	if len(fields) < 38 {
		return text
	}
	var sides [2][engine.Bar + 1]int
	for i, field := range fields[12:38] {
		switch n, _ := strconv.Atoi(strings.TrimSpace(field)); {
		case i == engine.Bar || i > 0 && n > 0:
			sides[0][i] = min(max(n, -n), engine.Checkers)
		default:
			sides[1][engine.Bar-i] = min(max(n, -n), engine.Checkers)
		}
	}
	changes := func(mover int) int {
		return len(difference(before, sides[mover])) + len(difference(before.Swap(), sides[1-mover]))
	}
	if changes(1) < changes(0) {
		return strings.Join(difference(before, sides[1]), " ")
	}
	return strings.Join(difference(before, sides[0]), " ")
}

// difference pairs the checkers that have left with those that have come, from the back.
func difference(before engine.Position, after [engine.Bar + 1]int) (moves []string) {
	var left, came []int
	for place := engine.Bar; place > engine.Off; place-- {
		for range before.Mover(place) - after[place] {
			left = append(left, place)
		}
		for range after[place] - before.Mover(place) {
			came = append(came, place)
		}
	}
	for i, from := range left {
		to := engine.Off
		if i < len(came) {
			to = came[i]
		}
		moves = append(moves, fmt.Sprint(from, "/", to))
	}
	return moves
}
