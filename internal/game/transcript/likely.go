package transcript

import (
	"slices"

	"github.com/zaryclub/zary/engine"
)

// LikelyVariant is the game that a file is really of, given how it has been read.
// That is another only if every game leaves the rules within its first few turns,
// and under the other's rules none does. One illegal play proves nothing.
func LikelyVariant(file []byte, read Transcript) engine.Variant {
	if sound, broken := read.openings(); sound > 0 || broken == 0 {
		return read.Variant
	}
	for _, v := range engine.Variants() {
		if other, err := Read(file, Defaults{Variant: v}); err == nil {
			if _, broken := other.openings(); broken == 0 {
				return other.Variant
			}
		}
	}
	return read.Variant
}

// openings counts the games that begin by the rules, and those that do not. One that
// ends too soon to tell is neither.
func (t Transcript) openings() (sound, broken int) {
	const opening = 8
	for _, g := range t.Games {
		turns := g.Turns[:min(opening, len(g.Turns))]
		if slices.ContainsFunc(turns, func(turn Turn) bool { return turn.Legality == Illegal || turn.Legality == Unknown }) {
			broken++
		} else if len(turns) == opening {
			sound++
		}
	}
	return sound, broken
}
