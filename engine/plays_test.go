package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func boardOf(v engine.Variant, options cube.Options) engine.Board {
	return must(engine.NewBoard(v, must(v.Rules(options))))
}

func position(text string) engine.Position { return must(engine.ParsePosition(text)) }
func dice(text string) engine.Dice         { return must(engine.ParseDice(text)) }

// Each situation lists all its legal plays.
func TestSituations(t *testing.T) {
	for _, c := range []struct {
		name           string
		variant        engine.Variant
		options        cube.Options
		position, dice string
		want           string
	}{
		{name: "two on the bar enter before anything moves", variant: engine.Short,
			position: "bar:2,6:2/6:2,13:2", dice: "63", want: "bar/22"},
		{name: "a closed board passes the turn", variant: engine.Short,
			position: "bar:1,6:2/6:2,5:2,4:2,3:2,2:2,1:2", dice: "11", want: ""},
		{name: "both dice must be played if any order allows", variant: engine.Short,
			position: "24:1,8:1/2:2,8:2,24:2", dice: "61", want: "24/18 8/7"},
		{name: "the larger die where only one can be played", variant: engine.Short,
			position: "24:1/12:2", dice: "65", want: "24/18"},
		{name: "every point on the way must be open", variant: engine.Short,
			position: "24:1/7:2,6:2", dice: "65", want: ""},
		{name: "no bearing off until all are home", variant: engine.Short,
			position: "8:1,1:2/6:2", dice: "11", want: "8/4, 8/5 1/off, 8/6 1/off(2)"},
		{name: "a large die bears off only from the highest point", variant: engine.Short,
			position: "4:1,2:2/6:2", dice: "65", want: "4/off 2/off"},
		{name: "either die may be played first in the bear-off", variant: engine.Short,
			position: "6:1,5:1/24:2", dice: "61", want: "6/5 5/off, 6/off 5/4"},

		{name: "a hitter may not run to its own side", variant: engine.Caucasian,
			position: "6:1,3:2/20:1,24:2,21:2", dice: "21", want: "3/off"},
		{name: "nor bear off", variant: engine.Short, options: cube.Options{Preset: cube.Classic},
			position: "3:1,1:1/23:1", dice: "21", want: "3/1 1/off"},

		{name: "one from the head", variant: engine.Long, position: "24:15/24:15", dice: "65", want: "24/13"},
		{name: "two from the head on a first 6-6", variant: engine.Long, position: "24:15/24:15", dice: "66", want: "24/18(2)"},
		{name: "never two, as an option", variant: engine.Long, options: cube.Options{OneFromHead: true},
			position: "24:15/24:15", dice: "66", want: "24/18"},
		{name: "no wall ahead of every opposing checker, even in passing", variant: engine.Long,
			position: "11:1,6:2,4:2,3:2,2:2,1:2/24:15", dice: "66", want: ""},
		{name: "a wall behind one of them is allowed", variant: engine.Long,
			position: "11:1,6:2,4:2,3:2,2:2,1:2/24:14,12:1", dice: "66", want: "11/5 6/off(2) 5/off"},
		{name: "the opponent's route does not wrap round", variant: engine.Long,
			position: "20:1,15:1,13:1,12:1,11:1,10:1/21:10,20:1,19:1,18:1,17:1,16:1", dice: "66", want: "20/14"},

		{name: "a blot closes its point until one is home", variant: engine.Dutch,
			position: "20:15/11:1,10:1", dice: "65", want: ""},
		{name: "reaching home allows a hit in the same turn", variant: engine.Dutch,
			position: "20:14,11:1/11:1,10:2,20:2,16:2", dice: "65", want: "20/14* 11/6"},

		{name: "a waiting checker enters when its player likes", variant: engine.AceyDeucey,
			position: "wait:1,20:1/wait:15", dice: "66", want: "wait/1, wait/13 20/8, wait/19 20/2, wait/7 20/14"},
		{name: "one that was hit enters first", variant: engine.AceyDeucey,
			position: "wait:1,bar:1/wait:13,6:2", dice: "66", want: ""},
	} {
		b, p := boardOf(c.variant, c.options), position(c.position)
		if err := b.Check(p); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
		var got, want []string
		for _, play := range b.Plays(nil, p, dice(c.dice)) {
			got = append(got, play.Position().String())
		}
		for text := range strings.FieldsFuncSeq(c.want, func(r rune) bool { return r == ',' }) {
			play, err := b.ParsePlay(p, dice(c.dice), text)
			if want = append(want, play.Position().String()); err != nil {
				t.Errorf("%s: %v", c.name, err)
			}
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: got %v, want %s", c.name, b.Plays(nil, p, dice(c.dice)), c.want)
		}
	}
}

func TestTheLastCheckerMayComeOffAtOnce(t *testing.T) {
	var b engine.Board
	if turn, err := b.Turn(position("3:1/6:2"), dice("61")).Step(3, 6); err != nil || !turn.Done() {
		t.Errorf("with nothing to hit: %v", err)
	}
	if _, err := b.Turn(position("3:1/23:1"), dice("61")).Step(3, 6); !errors.Is(err, engine.ErrIllegal) {
		t.Errorf("where both dice must be played, and hit: %v", err)
	}
}

func TestKinds(t *testing.T) {
	for _, c := range []struct {
		variant engine.Variant
		loser   string
		want    cube.Kind
	}{
		{engine.Short, "24:14", cube.Oin}, {engine.Short, "18:15", cube.Mars}, {engine.Short, "19:1,6:14", cube.Koks},
		{engine.Short, "bar:1,6:14", cube.Koks}, {engine.Long, "24:15", cube.Mars}, {engine.Long, "6:14", cube.Oin},
	} {
		if got, won := boardOf(c.variant, cube.Options{}).Won(position("-/" + c.loser)); got != c.want || !won {
			t.Errorf("%s, %s: got %q", c.variant, c.loser, got)
		}
	}
	for text, want := range map[string]cube.Kind{"6:14/24:1": cube.Oin, "7:15/17:1": cube.Mars, "7:15/19:1": cube.Koks, "19:15/1:1": cube.Koks} {
		if got := (engine.Board{}).Worst(position(text)); got != want {
			t.Errorf("the worst of %s: got %s", text, got)
		}
	}
}

func TestStartingPips(t *testing.T) {
	for v, want := range map[engine.Variant][2]int{engine.Short: {167, 167}, engine.Long: {360, 360}, engine.American: {363, 161}, engine.AceyDeucey: {375, 375}} {
		if mover, opponent := boardOf(v, cube.Options{}).Start().Pips(); [2]int{mover, opponent} != want {
			t.Errorf("%s: got %d and %d", v, mover, opponent)
		}
	}
}
