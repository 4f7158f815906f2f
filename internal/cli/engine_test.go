package cli_test

import (
	"strings"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestMoves(t *testing.T) {
	got := run(t, "long\t24:15/24:15\t65\tignored\r\n"+
		"short\tbar:1/6:2\t66\n"+
		"short 4HPwATDgc/ABMA 55\n"+
		"kayles\t00000000011/0", "moves")
	lines := strings.Split(got.out, "\n")
	Equal(t, "long", lines[0], "24:14,13:1/24:15")
	Equal(t, "no legal play", lines[1], "")
	Equal(t, "from a Position ID", len(strings.Fields(lines[2])), 4)
	Equal(t, "Kayles", lines[3:], []string{"00000000001/0 00000000000/0 00000000010/0", ""})

	for line, want := range map[string]string{
		"chess\t6:1/6:1\t65":       "line 2: unknown variant",
		"short\t6:16/6:1\t65":      "line 2: impossible position: a side has more than 15",
		"short\t6:1/19:1\t65":      "line 2: impossible position: both players",
		"short\t6:1/6:1\t70":       "line 2: dice must be",
		strings.Repeat("x", 2<<20): "line 2: longer than 1 MiB",
	} {
		refused := run(t, "short\t1:1/1:1\t21\n"+line, "moves")
		Contains(t, refused.err, want)
		Equal(t, "what came before, and the exit code", []any{refused.out, refused.code}, []any{"-/1:1\n", 1})
	}
}

func TestMatchCheck(t *testing.T) {
	got := run(t, Transcript("Анна", "Boris"), "match", "check", "--json", "missing.mat", "-")
	lines := strings.Split(got.out, "\n")
	Contains(t, lines[0], `{"file":"missing.mat","error":"`)
	Equal(t, "the next file", lines[1], `{"file":"-","variant":"short","players":["Анна","Boris"],"length":3,"games":2,"score":[1,3],"finished":true}`)
	Equal(t, "exit code", got.code, 1)

	asLong := run(t, Transcript("Анна", "Boris"), "match", "check", "--variant", "long", "-")
	Contains(t, asLong.out, "Анна 1–3 Boris (long, match to 3", "warning: Game 1, row 2")
	Equal(t, "exit code with warnings", asLong.code, 0)
}
