package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// pileRules are the rules of a game in which the players take pieces by turns, and
// whoever takes the last one wins.
type pileRules struct {
	// start has a digit for each pile, and a / between rows.
	start string
	// most is how many pieces a move takes from one pile, and across how many
	// neighbouring piles of a row it may reach.
	most, across int
}

// Piles is a position of Kayles or Kubo. Piles are numbered from 1. It is the same
// for both players, and is comparable.
type Piles struct {
	rules   *pileRules
	heights [12]uint8
}

// PileMove is a move: Count pieces from each of Width piles, starting at Pile.
type PileMove struct {
	Pile  int `json:"pile"`
	Width int `json:"width"`
	Count int `json:"count"`
}

// NewPiles is the starting position of a variant that has no board.
func NewPiles(v Variant) (Piles, error) {
	d, ok := v.definition()
	if !ok || d.piles == nil {
		return Piles{}, fmt.Errorf("%w: %.20q is not a game of piles", ErrVariant, v)
	}
	p := Piles{rules: d.piles}
	for i, digit := range []byte(strings.ReplaceAll(d.piles.start, "/", "")) {
		p.heights[i] = digit - '0'
	}
	return p, nil
}

// ParsePiles reads what [Piles.String] writes.
func ParsePiles(v Variant, text string) (Piles, error) {
	p, err := NewPiles(v)
	if err != nil {
		return p, err
	}
	start, pile := p.rules.start, 0
	for i := range max(len(text), len(start)) {
		switch {
		case len(text) != len(start) || (text[i] == '/') != (start[i] == '/'):
			return Piles{}, fmt.Errorf("%w: a position of %s has the shape of %s", ErrNotation, v, start)
		case text[i] == '/':
		case text[i] < '0' || text[i] > start[i]:
			return Piles{}, fmt.Errorf("%w: pile %d must hold from 0 to %c", ErrPosition, pile+1, start[i])
		default:
			p.heights[pile] = text[i] - '0'
			pile++
		}
	}
	return p, nil
}

// Rows are the heights of the piles, row by row.
func (p Piles) Rows() (rows [][]int) {
	if p.rules == nil {
		return nil
	}
	pile := 0
	for digits := range strings.SplitSeq(p.rules.start, "/") {
		row := make([]int, len(digits))
		for i := range row {
			row[i] = int(p.heights[pile])
			pile++
		}
		rows = append(rows, row)
	}
	return rows
}

// String has a digit for the height of each pile, and a / between rows.
func (p Piles) String() string {
	var text []byte
	for _, row := range p.Rows() {
		for _, height := range row {
			text = strconv.AppendInt(text, int64(height), 10)
		}
		text = append(text, '/')
	}
	return strings.TrimSuffix(string(text), "/")
}

// Empty reports whether the last piece has been taken, which wins the game.
func (p Piles) Empty() bool { return p.heights == Piles{}.heights }

// Moves lists the legal moves.
func (p Piles) Moves() (moves []PileMove) {
	first := 1
	for _, row := range p.Rows() {
		for i := range row {
			for width := 1; width <= min(p.rules.across, len(row)-i); width++ {
				for count := 1; count <= min(p.rules.most, slices.Min(row[i:i+width])); count++ {
					moves = append(moves, PileMove{Pile: first + i, Width: width, Count: count})
				}
			}
		}
		first += len(row)
	}
	return moves
}

// Move makes a move. It fails with ErrIllegal unless [Piles.Moves] has it.
func (p Piles) Move(t PileMove) (Piles, error) {
	if !slices.Contains(p.Moves(), t) {
		return p, fmt.Errorf("%w: %s", ErrIllegal, t)
	}
	for i := range t.Width {
		p.heights[t.Pile-1+i] -= uint8(t.Count & 3)
	}
	return p, nil
}

// String is x4 for a piece of pile 4, x4-5 for one of piles 4 and 5, and x4(2) for
// two of pile 4.
func (t PileMove) String() string {
	text := "x" + strconv.Itoa(t.Pile)
	if t.Width != 1 {
		text += "-" + strconv.Itoa(t.Pile+t.Width-1)
	}
	if t.Count != 1 {
		text += "(" + strconv.Itoa(t.Count) + ")"
	}
	return text
}

// ParseMove finds the legal move that [PileMove.String] writes so.
func (p Piles) ParseMove(text string) (PileMove, error) {
	for _, t := range p.Moves() {
		if strings.EqualFold(t.String(), text) {
			return t, nil
		}
	}
	return PileMove{}, fmt.Errorf("%w: %.20q", ErrIllegal, text)
}
