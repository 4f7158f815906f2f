package scoresheet_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func begin(t *testing.T, length int, options cube.Options) cube.Match {
	rules, err := engine.Short.Rules(options)
	Check(t, err)
	m, err := cube.NewSession(rules)
	if length > 0 {
		m, err = cube.NewMatch(rules, length)
	}
	Check(t, err)
	return m
}

// taps reads words such as double:0 and win:1:mars.
func taps(text string) (all []scoresheet.Tap) {
	for word := range strings.FieldsSeq(text) {
		parts := append(strings.Split(word, ":"), "", "")
		all = append(all, scoresheet.Tap{Type: scoresheet.Type(parts[0]), Side: map[string]cube.Seat{"1": cube.Second}[parts[1]], Kind: cube.Kind(parts[2])})
	}
	return all
}

func TestTaps(t *testing.T) {
	money := cube.Options{Jacoby: true, Beaver: true, Raccoon: true, AutoDoubles: 1}
	for _, c := range []struct {
		length  int
		options cube.Options
		taps    string
		score   [2]int64
		refused error
	}{
		{7, cube.Options{}, "double:0 double:1 win:0:oin win:1:drop", [2]int64{4, 1}, nil},
		{7, cube.Options{}, "double:0 win:1:drop", [2]int64{0, 2}, nil},
		{7, cube.Options{}, "double:0 win:0:mars undo undo win:1:koks", [2]int64{0, 3}, nil},
		{7, cube.Options{}, "double:0 double:0", [2]int64{}, cube.ErrNotOwner},
		{7, cube.Options{}, "double:0 win:0:drop", [2]int64{}, cube.ErrNotOwner},
		{7, cube.Options{}, "double:0 beaver:1", [2]int64{}, cube.ErrNotNow},
		{7, cube.Options{}, "undo", [2]int64{}, cube.ErrNotNow},
		{3, cube.Options{}, "win:0:mars double:1", [2]int64{2, 0}, cube.ErrCrawford},
		{3, cube.Options{}, "win:0:mars win:1:oin double:1 win:1:oin finish", [2]int64{2, 3}, nil},
		{3, cube.Options{}, "win:0:mars finish", [2]int64{2, 0}, cube.ErrUnfinished},
		{0, money, "win:0:mars", [2]int64{1, 0}, nil},
		{0, money, "tie win:0:mars", [2]int64{2, 0}, nil},
		{0, money, "tie tie", [2]int64{}, cube.ErrNotNow},
		{0, money, "double:0 tie", [2]int64{}, cube.ErrNotNow},
		{0, money, "double:0 beaver:1 raccoon:0 double:1 win:1:mars finish", [2]int64{0, 32}, nil},
		{0, money, "double:0 beaver:0", [2]int64{}, cube.ErrNotNow},
		{0, money, "double:0 beaver:1 raccoon:1", [2]int64{}, cube.ErrNotNow},
		{0, cube.Options{CubeCap: 2}, "double:0 double:1", [2]int64{}, cube.ErrCap},
		{0, cube.Options{Preset: cube.Dave, Progression: cube.Arithmetic}, "double:0 double:1 win:1:mars", [2]int64{0, 3}, nil},
	} {
		s, err := scoresheet.Replay(begin(t, c.length, c.options), taps(c.taps))
		if s.Score() != c.score || !errors.Is(err, c.refused) {
			t.Errorf("%s: got %v and %v, want %v and %v", c.taps, s.Score(), err, c.score, c.refused)
		}
	}
}

func TestOnlyWhatCanCountIsOffered(t *testing.T) {
	s, err := scoresheet.Replay(begin(t, 3, cube.Options{Preset: cube.Dave}), taps("double:0 win:0:oin win:1:oin"))
	Check(t, err)
	Equal(t, "after the Crawford game", s.Offers(), taps("win:0:oin win:1:oin double:1 win:1:drop undo"))
	Equal(t, "doubles", s.Doubles(), [2]scoresheet.Doubles{{Offered: 1, Taken: 1}, {}})
}

func TestAnyOfferedTapsMakeASheetThatTheRulesAccept(t *testing.T) {
	dice := rand.New(rand.NewPCG(6, 5))
	for range 300 {
		start := begin(t, 1+dice.IntN(9), cube.Options{Preset: cube.Presets()[dice.IntN(4)], CubeCap: dice.Int64N(9)})
		s := scoresheet.Sheet{Match: start}
		for _, over := s.Winner(); !over; _, over = s.Winner() {
			offers := s.Offers()
			var err error
			s, err = s.Apply(offers[dice.IntN(len(offers))])
			Check(t, err)
		}
		whole, err := start.RecordSheet(s.Played())
		Check(t, err)
		Equal(t, "the score", whole.Score(), s.Score())
	}
}

func TestTheStatesAheadAreWhereTapsLead(t *testing.T) {
	dice := rand.New(rand.NewPCG(6, 5))
	for i := range 60 {
		s := scoresheet.Sheet{Match: begin(t, 5, cube.Options{})}
		if i%2 == 0 {
			s.Match = begin(t, 0, cube.Options{Jacoby: true, Beaver: true, Raccoon: true, AutoDoubles: 2})
		}
		ahead, _ := s.Ahead(400, 5)
		for at, steps := 0, 0; at >= 0 && steps < 20; steps++ {
			offers := slices.DeleteFunc(s.Offers(), func(tap scoresheet.Tap) bool { return tap.Type == scoresheet.Undo })
			Equal(t, "foreseen", []any{ahead[at].Score(), ahead[at].Cube(), len(ahead[at].Next)}, []any{s.Score(), s.Cube(), len(offers)})
			tap := offers[dice.IntN(len(offers))]
			s, _ = s.Apply(tap)
			at = ahead[at].Next[tap]
		}
	}
}
