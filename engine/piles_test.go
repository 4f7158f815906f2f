package engine_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/engine"
)

// solve finds for every position that can arise whether its mover wins.
func solve[P comparable](p P, moves func(P) []P, wins map[P]bool) bool {
	if _, known := wins[p]; !known {
		won := false
		for _, next := range moves(p) {
			won = !solve(next, moves, wins) || won
		}
		wins[p] = won
	}
	return wins[p]
}

func takes(p engine.Piles) (next []engine.Piles) {
	for _, take := range p.Moves() {
		next = append(next, must(p.Move(take)))
	}
	return next
}

// rewriting gives the moves of a game as replacements in its notation, with no
// help from the engine.
func rewriting(rules ...string) func(string) []string {
	return func(text string) (next []string) {
		for _, rule := range rules {
			from, to, _ := strings.Cut(rule, ">")
			for i := range text {
				if rest, ok := strings.CutPrefix(text[i:], from); ok {
					next = append(next, text[:i]+to+rest)
				}
			}
		}
		return next
	}
}

func TestPilesAgreeWithBruteForce(t *testing.T) {
	for _, c := range []struct {
		variant engine.Variant
		start   string
		moves   func(string) []string
	}{
		{engine.Kayles, "11111111111/1", rewriting("1>0", "11>00")},
		{engine.Kubo, "000/333/333", rewriting("3>2", "3>1", "3>0", "2>1", "2>0", "1>0")}, // two rows keep it quick
	} {
		byEngine, byText, want := map[engine.Piles]bool{}, map[string]bool{}, map[string]bool{}
		solve(must(engine.ParsePiles(c.variant, c.start)), takes, byEngine)
		solve(c.start, c.moves, want)
		for p, wins := range byEngine {
			if byText[p.String()] = wins; len(p.Moves()) != len(c.moves(p.String())) {
				t.Fatalf("%s: %v", p, p.Moves())
			}
		}
		if !maps.Equal(byText, want) {
			t.Errorf("%s: the solutions differ", c.variant)
		}
	}
}

func TestWinningFirstMoves(t *testing.T) {
	winning := func(v engine.Variant, wins func(engine.Piles) bool) (moves []string) {
		start := must(engine.NewPiles(v))
		for _, take := range start.Moves() {
			if !wins(must(start.Move(take))) {
				moves = append(moves, take.String())
			}
		}
		return moves
	}
	known := map[engine.Piles]bool{}
	if got := winning(engine.Kayles, func(p engine.Piles) bool { return solve(p, takes, known) }); !slices.Equal(got, []string{"x4", "x8"}) {
		t.Errorf("Kayles: %v", got)
	}

	// In Kubo the order of the stacks does not matter, so sorted ones stand for all.
	sorted := func(p engine.Piles) engine.Piles {
		digits := slices.Sorted(slices.Values([]byte(strings.ReplaceAll(p.String(), "/", ""))))
		return must(engine.ParsePiles(engine.Kubo, string(digits[:3])+"/"+string(digits[3:6])+"/"+string(digits[6:])))
	}
	sortedTakes := func(p engine.Piles) []engine.Piles {
		next := takes(p)
		for i := range next {
			next[i] = sorted(next[i])
		}
		return next
	}
	got := winning(engine.Kubo, func(p engine.Piles) bool { return solve(sorted(p), sortedTakes, known) })
	if strings.Join(got, " ") != "x1(3) x2(3) x3(3) x4(3) x5(3) x6(3) x7(3) x8(3) x9(3)" {
		t.Errorf("Kubo: %v", got)
	}
}

func TestBadPiles(t *testing.T) {
	for text, want := range map[string]error{"": engine.ErrNotation, "111111111111/": engine.ErrNotation, "21111111111/1": engine.ErrPosition} {
		if _, err := engine.ParsePiles(engine.Kayles, text); !errors.Is(err, want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
	if _, err := must(engine.NewPiles(engine.Kayles)).ParseMove("x11-12"); !errors.Is(err, engine.ErrIllegal) {
		t.Errorf("a take across two rows: %v", err)
	}
}
