package engine_test

import (
	"errors"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

func TestPlaysAsProgramsWriteThem(t *testing.T) {
	p := position("bar:1,13:2,8:2,6:2/18:1,20:1,6:2")
	for _, c := range []struct{ dice, text, want string }{
		{"21", "Bar/23 8/7*", "bar/23 8/7*"},
		{"21", "8/7 25/23", "bar/23 8/7*"},
		{"21", "23-22, 25-23", "bar/22"},
		{"11", "bar/24 6/5(2)* 5/4", "bar/24 6/5 6/5*/4"},
		{"11", "bar/24 8/7*(2) 6/5", "bar/24 8/7*(2) 6/5*"},
		{"11", "bar/24 8/5", "bar/24 8/7*/5*"},
	} {
		if play, err := (engine.Board{}).ParsePlay(p, dice(c.dice), c.text); err != nil || play.String() != c.want {
			t.Errorf("%s: got %q, %v", c.text, play, err)
		}
	}
}

func TestAJoinedMoveHitsOnlyIfItSaysSo(t *testing.T) {
	p := position("13:1,6:2/18:1,6:2")
	for text, want := range map[string]int{"13/2": 0, "13/2*": 1, "13/7/2": 1, "13/8 8/2": 0} {
		if got := must(engine.Board{}.ParsePlay(p, dice("65"), text)).Position().Opponent(engine.Bar); got != want {
			t.Errorf("%s: %d on the bar", text, got)
		}
	}
}

func TestBadPlays(t *testing.T) {
	var b engine.Board
	for text, want := range map[string]error{
		"24/18": engine.ErrIllegal, "": engine.ErrIllegal, "13/9 13/8": engine.ErrIllegal,
		"23/17 13/8": engine.ErrNoChecker, "24/19 24/18": engine.ErrNoChecker, "13/8(4) 6/5": engine.ErrNoChecker,
		"13": engine.ErrNotation, "off/6": engine.ErrNotation, "13/8(9)": engine.ErrNotation, "6/bar": engine.ErrNotation,
	} {
		if _, err := b.ParsePlay(b.Start(), dice("65"), text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
	if play, _ := b.ParsePlay(b.Start(), dice("65"), "13/9 13/8"); play.Position().Mover(9) != 1 {
		t.Error("an illegal play does not come back as it was written")
	}
}

func TestImpossiblePositions(t *testing.T) {
	for _, c := range []struct {
		variant engine.Variant
		text    string
		want    error
	}{
		{engine.Short, "6:5", engine.ErrNotation}, {engine.Short, "26:1/6:1", engine.ErrNotation}, {engine.Short, "6:-1/6:1", engine.ErrNotation},
		{engine.Short, "6:16/6:1", engine.ErrPosition}, {engine.Short, "6:8,5:8/6:1", engine.ErrPosition}, {engine.Short, "6:1,6:1/6:1", engine.ErrPosition},
		{engine.Short, "6:1/19:1", engine.ErrPosition}, {engine.Short, "wait:1/6:1", engine.ErrPosition}, {engine.Short, "-/-", engine.ErrPosition},
		{engine.Long, "12:1/24:1", engine.ErrPosition}, {engine.Long, "bar:1/24:1", engine.ErrPosition},
	} {
		p, err := engine.ParsePosition(c.text)
		if err == nil {
			err = boardOf(c.variant, cube.Options{}).Check(p)
		}
		if !errors.Is(err, c.want) {
			t.Errorf("%s in %s: got %v", c.text, c.variant, err)
		}
	}
}

// The ids are those that GNU Backgammon 1.07 shows.
func TestPositionID(t *testing.T) {
	for id, text := range map[string]string{
		"4HPwATDgc/ABMA": "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5",
		"sGfwATDgc/ABMA": "24:2,13:5,8:3,6:5/24:2,13:5,8:2,6:4,5:2",
	} {
		if got := must(position(text).ID()); got != id || must(engine.ParsePositionID(id)).String() != text {
			t.Errorf("%s: got %s", text, got)
		}
	}
	for _, id := range []string{"", "4HPwATDgc/ABM", "/////////////w", "AAAAAAAAAAAAgA"} {
		if _, err := engine.ParsePositionID(id); err == nil {
			t.Errorf("%q was accepted", id)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("wait:2,bar:1,13:5/6:3", "bar/24 13/8*(2)", 5, 1)
	f.Add("4HPwATDgc/ABMA", "24/13", 6, 5)
	f.Fuzz(func(t *testing.T, text, play string, first, second int) {
		p, err := engine.ParsePosition(text)
		if err != nil {
			p, _ = engine.ParsePositionID(text)
		}
		if again := position(p.String()); again != p {
			t.Fatalf("%s reads back as %s", p, again)
		}
		for _, b := range everyBoard() {
			if d := (engine.Dice{first, second}); b.Check(p) == nil {
				checkPlays(t, b, p, d)
				if made, err := b.ParsePlay(p, d, play); (err == nil || errors.Is(err, engine.ErrIllegal)) && b.Check(made.Position()) != nil {
					t.Fatalf("%s leads to %s", play, made.Position())
				}
			}
		}
	})
}
