package match

import (
	"slices"

	"github.com/zaryclub/zary/cube"
)

func (s State) turnCube(a Action) (_ State, err error) {
	if waiting, _ := s.Waiting(); a.Seat != waiting {
		return s, ErrTurn
	}
	switch a.Type {
	case Double:
		s.score, err = s.score.Double(a.Seat)
	case Take:
		s.score, err = s.score.Take()
	case Drop:
		s.score, err = s.score.Drop()
	case Beaver:
		s.score, err = s.score.Beaver()
	default:
		s.score, err = s.score.Raccoon()
	}
	return s, err
}

func (s State) worst(seat cube.Seat) cube.Kind {
	if !s.setup.Variant.HasBoard() {
		return cube.Oin
	}
	return s.setup.Board().Worst(s.pieces.From(seat))
}

// rising lists the kinds of resignation from lowest to highest. The empty kind comes first, and means no offer.
var rising = []cube.Kind{"", cube.Oin, cube.Mars, cube.Koks}

// Refused is a seat's resignation that has been turned down since the last play, or empty.
func (s State) Refused(seat cube.Seat) cube.Kind { return s.refused[seat] }

// resign takes only a better offer than one just refused, so that a player cannot
// run the opponent's clock down with offers.
func (s State) resign(a Action) (_ State, err error) {
	switch offered := slices.Index(rising, a.Kind); {
	case a.Game != s.score.Games()+1:
		return s, ErrStale
	case offered < 1:
		return s, cube.ErrKind
	case offered <= slices.Index(rising, s.refused[a.Seat]):
		return s, cube.ErrNotNow
	}
	s.score, err = s.score.Resign(a.Seat, a.Kind, s.worst(a.Seat))
	return s, err
}

func (s State) answerResignation(a Action) (_ State, err error) {
	resigner, kind, offered := s.score.Resignation()
	switch {
	case !offered:
		return s, cube.ErrNotNow
	case a.Seat == resigner:
		return s, ErrTurn
	case a.Type == Accept:
		s.score, err = s.score.Accept()
	default:
		s.refused[resigner] = kind
		s.score, err = s.score.PlayOn()
	}
	return s, err
}

// forfeit ends the match against a seat. A money session has no match to lose, so
// there it costs the most that the game in progress could.
func (s State) forfeit(seat cube.Seat) (_ State, err error) {
	s.forfeited, s.loser = true, seat
	if s.setup.Length > 0 || s.phase == opening || s.pieces == s.setup.Start(s.score.Games()) && !s.setup.Variant.HasBoard() {
		return s, nil
	}
	if _, _, offered := s.score.Resignation(); offered {
		s.score, _ = s.score.PlayOn()
	}
	if doubler, offered := s.score.Doubler(); offered && doubler != seat {
		s.score, err = s.score.Drop()
		return s, err
	}
	// A player who has doubled is refused here until the opponent has answered.
	s.score, err = s.score.Resign(seat, s.worst(seat), s.worst(seat))
	return s, err
}
