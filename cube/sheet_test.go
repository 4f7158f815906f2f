package cube_test

import (
	"errors"
	"math"
	"testing"

	"github.com/zaryclub/zary/cube"
)

var backgammon = cube.Usual{Scoring: cube.Koks, Cube: true}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// start begins a match, or a money session for length 0.
func start(options cube.Options, length int) cube.Match {
	rules := must(options.Resolve(backgammon))
	if length == 0 {
		return must(cube.NewSession(rules))
	}
	return must(cube.NewMatch(rules, length))
}

// inEitherSeat runs a case twice, with the seats swapped.
func inEitherSeat(t *testing.T, run func(t *testing.T, me, you cube.Seat)) {
	t.Helper()
	t.Run("first", func(t *testing.T) { run(t, cube.First, cube.Second) })
	t.Run("second", func(t *testing.T) { run(t, cube.Second, cube.First) })
}

func scoreOf(me cube.Seat, mine, yours int64) (score [2]int64) {
	score[me], score[me.Other()] = mine, yours
	return score
}

func TestSheets(t *testing.T) {
	type line struct {
		mine bool
		kind cube.Kind
		cube int64
	}
	const me, you = true, false
	toSix := []line{{me, cube.Mars, 2}, {me, cube.Drop, 2}}
	cases := map[string]struct {
		options cube.Options
		length  int
		lines   []line
		score   [2]int64
		err     error
		game    int
	}{
		"the cube is back after the Crawford game": {length: 7, score: [2]int64{7, 5},
			lines: append(toSix[:2:2], line{you, cube.Oin, 1}, line{you, cube.Mars, 2}, line{me, cube.Oin, 2})},
		"a second player one away gets no Crawford game": {length: 3, score: [2]int64{2, 3},
			lines: []line{{me, cube.Mars, 1}, {you, cube.Mars, 1}, {you, cube.Oin, 2}}},
		"koks on 64 ends the match and wraps nothing": {length: 7, score: [2]int64{7, 0}, lines: []line{{me, cube.Koks, 64}}},
		"koks on the highest cube ends a match":       {length: 7, score: [2]int64{7, 0}, lines: []line{{me, cube.Koks, 1 << 62}}},
		"koks on 64 is 192 for money":                 {score: [2]int64{192, 0}, lines: []line{{me, cube.Koks, 64}}},
		"the cube goes past 64":                       {score: [2]int64{256, 0}, lines: []line{{me, cube.Mars, 128}}},
		"oin-mars scores koks as mars":                {options: cube.Options{Preset: cube.OinMars}, score: [2]int64{4, 0}, lines: []line{{me, cube.Koks, 2}}},
		"dave scores every game as oin":               {options: cube.Options{Preset: cube.Dave}, score: [2]int64{2, 1}, lines: []line{{me, cube.Koks, 2}, {you, cube.Mars, 1}}},
		"Jacoby waits for a turned cube":              {options: cube.Options{Jacoby: true}, score: [2]int64{1, 4}, lines: []line{{me, cube.Mars, 1}, {you, cube.Mars, 2}}},
		"an arithmetic cube shows 3":                  {options: cube.Options{Progression: cube.Arithmetic}, score: [2]int64{6, 0}, lines: []line{{me, cube.Mars, 3}}},

		"a cube in the Crawford game": {length: 7, err: cube.ErrCrawford, game: 3, lines: append(toSix[:2:2], line{me, cube.Oin, 2})},
		"a drop in the Crawford game": {length: 7, err: cube.ErrCrawford, game: 3, lines: append(toSix[:2:2], line{you, cube.Drop, 1})},
		"an unfinished match":         {length: 7, err: cube.ErrUnfinished, game: 2, lines: toSix},
		"a game after the end":        {length: 1, err: cube.ErrOver, game: 2, lines: []line{{me, cube.Oin, 1}, {me, cube.Oin, 1}}},
		"a cube in a one-point match": {length: 1, err: cube.ErrNoCube, game: 1, lines: []line{{me, cube.Oin, 2}}},
		"a cube in classic":           {options: cube.Options{Preset: cube.Classic}, length: 5, err: cube.ErrNoCube, game: 1, lines: []line{{me, cube.Drop, 1}}},
		"a geometric cube on 3":       {length: 7, err: cube.ErrValue, game: 1, lines: []line{{me, cube.Oin, 3}}},
		"a cube on 0":                 {length: 7, err: cube.ErrValue, game: 1, lines: []line{{me, cube.Oin, 0}}},
		"the lowest int64":            {length: 7, err: cube.ErrValue, game: 1, lines: []line{{me, cube.Oin, math.MinInt64}}},
		"a cube past its cap":         {options: cube.Options{CubeCap: 4}, err: cube.ErrCap, game: 1, lines: []line{{me, cube.Oin, 8}}},
		"a drop of a capped cube":     {options: cube.Options{CubeCap: 4}, err: cube.ErrCap, game: 1, lines: []line{{me, cube.Drop, 4}}},
		"an unknown kind":             {length: 7, err: cube.ErrKind, game: 1, lines: []line{{me, "gammon", 1}}},
		"a game too large for money":  {err: cube.ErrOverflow, game: 1, lines: []line{{me, cube.Koks, 1 << 62}}},
		"a sum too large for money":   {err: cube.ErrOverflow, game: 2, lines: []line{{me, cube.Oin, 1 << 62}, {me, cube.Oin, 1 << 62}}},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			inEitherSeat(t, func(t *testing.T, me, you cube.Seat) {
				var games []cube.Game
				for _, l := range c.lines {
					games = append(games, cube.Game{Winner: map[bool]cube.Seat{true: me, false: you}[l.mine], Kind: l.kind, Cube: l.cube})
				}
				m, err := start(c.options, c.length).RecordSheet(games)
				if !errors.Is(err, c.err) {
					t.Fatalf("got %v, want %v", err, c.err)
				}
				if sheet, ok := errors.AsType[*cube.SheetError](err); ok && sheet.Game != c.game {
					t.Errorf("blames game %d, want %d", sheet.Game, c.game)
				}
				if want := scoreOf(me, c.score[0], c.score[1]); m.Score() != want {
					t.Errorf("score %v, want %v", m.Score(), want)
				}
			})
		})
	}
}

func TestLengthsOutOfRangeAreRefused(t *testing.T) {
	rules := start(cube.Options{}, 0).Rules()
	for _, length := range []int{0, -1, 300, cube.MaxLength + 1, math.MaxInt} {
		if _, err := cube.NewMatch(rules, length); !errors.Is(err, cube.ErrLength) {
			t.Errorf("length %d: %v", length, err)
		}
	}
}

func TestOptionsThatMakeNoSense(t *testing.T) {
	for want, options := range map[error]cube.Options{
		cube.ErrPreset:      {Preset: "house"},
		cube.ErrScoring:     {Scoring: cube.Drop},
		cube.ErrProgression: {Progression: "fibonacci"},
		cube.ErrLimit:       {CubeCap: -1},
		cube.ErrRaccoon:     {Raccoon: true},
	} {
		if _, err := options.Resolve(backgammon); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", options, err, want)
		}
	}
	if _, err := cube.NewMatch(start(cube.Options{Jacoby: true}, 0).Rules(), 5); !errors.Is(err, cube.ErrMoneyOnly) {
		t.Errorf("Jacoby in a match: %v", err)
	}
}

func TestStartingAtAScore(t *testing.T) {
	inEitherSeat(t, func(t *testing.T, me, _ cube.Seat) {
		m := start(cube.Options{}, 3)
		if !must(m.StartAt(scoreOf(me, 2, 0), false)).Crawford() {
			t.Error("a penalty that leaves one point to go must bring the Crawford game")
		}
		if !must(m.StartAt(scoreOf(me, 2, 1), true)).CubeInPlay() {
			t.Error("the cube must be back after the Crawford game")
		}
		if _, err := m.StartAt(scoreOf(me, 3, 0), false); !errors.Is(err, cube.ErrScore) {
			t.Errorf("a won match: %v", err)
		}
	})
}

func TestKindOf(t *testing.T) {
	got := [3]cube.Kind{cube.KindOf(1, true), cube.KindOf(0, false), cube.KindOf(0, true)}
	if want := [3]cube.Kind{cube.Oin, cube.Mars, cube.Koks}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
