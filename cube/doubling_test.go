package cube_test

import (
	"errors"
	"testing"

	"github.com/zaryclub/zary/cube"
)

// turnOf plays a throw and brings seat to the moment before his own.
func turnOf(m cube.Match, seat cube.Seat) cube.Match { return must(must(m.Throw()).BeginTurn(seat)) }

func doubledBy(m cube.Match, seat cube.Seat) cube.Match { return must(turnOf(m, seat).Double(seat)) }

func TestADroppedDoubleCostsTheValueBeforeTheOffer(t *testing.T) {
	inEitherSeat(t, func(t *testing.T, tove, _ cube.Seat) {
		m := must(start(cube.Options{}, 7).StartAt(scoreOf(tove, 1, 4), false))
		if got, want := must(doubledBy(m, tove).Drop()).Score(), scoreOf(tove, 2, 4); got != want {
			t.Errorf("score %v, want %v", got, want)
		}
	})
}

func TestWhoMayDouble(t *testing.T) {
	inEitherSeat(t, func(t *testing.T, me, you cube.Seat) {
		fresh := start(cube.Options{}, 7)
		taken := must(doubledBy(fresh, me).Take())
		capped := must(doubledBy(start(cube.Options{CubeCap: 2}, 7), you).Take())
		for name, c := range map[string]struct {
			match cube.Match
			err   error
		}{
			"from the middle":        {turnOf(fresh, me), nil},
			"as the owner":           {turnOf(must(doubledBy(fresh, you).Take()), me), nil},
			"on the opening throw":   {fresh, cube.ErrNotNow},
			"after throwing":         {must(turnOf(fresh, me).Throw()), cube.ErrNotNow},
			"on the opponent's turn": {turnOf(fresh, you), cube.ErrNotNow},
			"without the cube":       {turnOf(taken, me), cube.ErrNotOwner},
			"at the cap":             {turnOf(capped, me), cube.ErrCap},
			"in the Crawford game":   {turnOf(must(fresh.StartAt(scoreOf(me, 0, 6), false)), me), cube.ErrCrawford},
		} {
			after, err := c.match.Double(me)
			if !errors.Is(err, c.err) || c.match.OffersDouble(me) != (c.err == nil) || err != nil && after != c.match {
				t.Errorf("%s: got %v, want %v", name, err, c.err)
			}
		}
	})
}

func TestAPointlessDoubleIsLegalButNotOffered(t *testing.T) {
	inEitherSeat(t, func(t *testing.T, me, _ cube.Seat) {
		m := turnOf(must(start(cube.Options{}, 7).StartAt(scoreOf(me, 6, 3), true)), me)
		if _, err := m.Double(me); err != nil || m.OffersDouble(me) {
			t.Errorf("error %v, offered %v", err, m.OffersDouble(me))
		}
	})
}

func TestRedoublesStopShortOfOverflow(t *testing.T) {
	m, seat := start(cube.Options{}, 0), cube.First
	for range 62 {
		m, seat = must(doubledBy(m, seat).Take()), seat.Other()
	}
	if _, err := turnOf(m, seat).Double(seat); m.Cube() != 1<<62 || !errors.Is(err, cube.ErrOverflow) {
		t.Errorf("cube %d, error %v", m.Cube(), err)
	}
}

func TestBeaverAndRaccoonLeaveTheCubeWithTheTaker(t *testing.T) {
	inEitherSeat(t, func(t *testing.T, me, you cube.Seat) {
		beavered := must(doubledBy(start(cube.Options{Beaver: true, Raccoon: true}, 0), me).Beaver())
		for value, m := range map[int64]cube.Match{4: beavered, 8: must(beavered.Raccoon())} {
			if owner, owned := m.Owner(); m.Cube() != value || !owned || owner != you {
				t.Errorf("cube %d with seat %d, want %d with the taker", m.Cube(), owner, value)
			}
		}
		if _, err := doubledBy(start(cube.Options{}, 0), me).Beaver(); err == nil {
			t.Error("a beaver that the rules do not allow")
		}
		if _, err := must(doubledBy(start(cube.Options{Beaver: true}, 0), me).Beaver()).Raccoon(); err == nil {
			t.Error("a raccoon that the rules do not allow")
		}
	})
}

func TestAutomaticDoublesStopAtTheLimitAndDoNotTurnTheCube(t *testing.T) {
	m := start(cube.Options{AutoDoubles: 2, Jacoby: true}, 0)
	for range 3 {
		m = must(m.Tie())
	}
	if _, owned := m.Owner(); m.Cube() != 4 || owned {
		t.Fatalf("cube %d, owned %v", m.Cube(), owned)
	}
	if got := must(must(m.Throw()).Win(cube.First, cube.Mars)).Score(); got != [2]int64{4, 0} {
		t.Errorf("score %v: under Jacoby this mars is an oin", got)
	}
}

func TestResigning(t *testing.T) {
	inEitherSeat(t, func(t *testing.T, me, _ cube.Seat) {
		playing := must(must(doubledBy(start(cube.Options{}, 7), me).Take()).Throw())
		offered := must(playing.Resign(me, cube.Oin, cube.Mars))
		if _, _, waits := offered.Resignation(); !waits || must(offered.PlayOn()) != playing {
			t.Error("an oin, with a mars still possible, must wait for consent")
		}
		if _, err := offered.Win(me, cube.Oin); !errors.Is(err, cube.ErrNotNow) {
			t.Errorf("play during an offer: %v", err)
		}
		if got := must(offered.Accept()).Score(); got != scoreOf(me, 0, 2) {
			t.Errorf("accepted oin: %v", got)
		}
		if got := must(playing.Resign(me, cube.Mars, cube.Mars)).Score(); got != scoreOf(me, 0, 4) {
			t.Errorf("the most that can be lost needs no consent: %v", got)
		}
		lastPoint := must(start(cube.Options{}, 7).StartAt(scoreOf(me, 2, 6), false))
		if got := must(lastPoint.Resign(me, cube.Oin, cube.Koks)).Score(); got != scoreOf(me, 2, 7) {
			t.Errorf("an oin that loses the match needs no consent: %v", got)
		}
	})
}
