package chouettes

import (
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Ref names a chouette, and its seq as the caller last saw it. A change to any other is refused, so two phones that
// enter the same game store it once, and nobody confirms totals that they have not seen.
type Ref struct {
	ID  model.ID
	Seq int
}

// Game is a [cube.ChouetteGame] that names its players by id.
type Game struct {
	Winner    cube.Party
	Kind      cube.Kind
	PartnerID model.ID
	Cubes     []Cube
}

// Cube is where one player's cube ended.
type Cube struct {
	PlayerID  model.ID
	Cube      int64
	DroppedBy cube.Party
}

func (g Game) seated(c model.Chouette) cube.ChouetteGame {
	game := cube.ChouetteGame{Winner: g.Winner, Kind: g.Kind, Cubes: lo.Map(g.Cubes, func(own Cube, _ int) cube.CrewCube {
		return cube.CrewCube{Player: c.SeatOf(own.PlayerID), Cube: own.Cube, DroppedBy: own.DroppedBy}
	})}
	if lo.EveryBy(g.Cubes, func(own Cube) bool { return own.DroppedBy != "" }) {
		game.Winner, game.Kind = "", ""
	}
	if g.PartnerID != "" {
		game.Partner = new(c.SeatOf(g.PartnerID))
	}
	return game
}

// sheet is a chouette whose club is locked.
type sheet struct {
	Chouette
	tx *txn.Tx
}

// change runs fn on a locked chouette if the caller has a power over it, and shows it as it then stands.
func (c Chouettes) change(ctx context.Context, ref Ref, allowed func(Powers) bool, fn func(*sheet) error) (Chouette, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (Chouette, error) {
		shown, err := get(tx, ref.ID)
		if err == nil {
			_, err = tx.Clubs().Lock(shown.ClubID)
		}
		if err == nil {
			shown, err = get(tx, ref.ID)
		}
		switch {
		case err != nil:
		case !shown.Access.Keeps(shown.Own):
			err = tx.Caller.Refuse("error.not_your_chouette")
		case ref.Seq != shown.Seq:
			err = fault.Conflict("error.sheet_moved_on")
		case !allowed(shown.May):
			err = fault.Conflict("error.chouette_not_now")
		default:
			err = fn(&sheet{shown, tx})
		}
		if err != nil {
			return Chouette{}, err
		}
		return get(tx, ref.ID)
	})
}

// keep is [Chouettes.change] for a player or a scorekeeper who writes on the open sheet.
func (c Chouettes) keep(ctx context.Context, ref Ref, action string, write func(*sheet) error) (Chouette, error) {
	return c.change(ctx, ref, func(may Powers) bool { return may.Keep }, func(s *sheet) error {
		steps := len(s.Steps)
		if err := write(s); err != nil {
			return err
		}
		if len(s.Steps) > max(steps, model.MaxChouetteSteps) {
			return fault.Conflict("error.chouette_full", "Max", model.MaxChouetteSteps)
		}
		return s.save(action)
	})
}

// save judges the sheet again, and stores it under the next seq.
func (s *sheet) save(action string) (err error) {
	if s.Play, err = s.Chouette.Chouette.Play(); err != nil {
		return err
	}
	s.Seq++
	return s.store(action)
}

func (s *sheet) store(action string) error {
	s.tx.Announce(live.Sheet(s.ID))
	if err := s.tx.Chouettes().Put(s.Chouette.Chouette); err != nil {
		return err
	}
	return s.tx.Record(txn.Change{Action: action, Club: s.ClubID, Subject: s.ID})
}

// AddGame enters the next game.
func (c Chouettes) AddGame(ctx context.Context, ref Ref, g Game) (Chouette, error) {
	return c.keep(ctx, ref, "chouette-game-entered", func(s *sheet) error {
		err := s.AddGame(&s.Play, g.seated(s.Chouette.Chouette))
		s.Steps[len(s.Steps)-1].At = s.tx.Now().Time
		return err
	})
}

// No game is played out sooner than this.
const quickestGame = 20 * time.Second

// MayRepeat reports whether a game that is entered now may well be the last one again, from another phone or a second tap.
// The seq cannot tell, since a phone follows the sheet faster than its owner looks.
func (c Chouette) MayRepeat(now time.Time) bool {
	last, _, _ := lo.FindLastIndexOf(c.Steps, func(s model.ChouetteStep) bool { return s.Game != nil })
	return now.Sub(last.At) < quickestGame
}

// CorrectGame replaces the figures of a game, counted from 1.
func (c Chouettes) CorrectGame(ctx context.Context, ref Ref, number int, g Game) (Chouette, error) {
	return c.keep(ctx, ref, "chouette-game-corrected", func(s *sheet) error { return s.CorrectGame(s.Play, number, g.seated(s.Chouette.Chouette)) })
}

// Undo takes the last game away.
func (c Chouettes) Undo(ctx context.Context, ref Ref) (Chouette, error) {
	return c.keep(ctx, ref, "chouette-game-undone", func(s *sheet) error { return s.UndoGame(s.Play) })
}

// SetPresence has a player join, sit out, come back or leave.
func (c Chouettes) SetPresence(ctx context.Context, ref Ref, who Who, p cube.Presence) (Chouette, error) {
	if err := fault.Among("presence", p, cube.Playing, cube.SittingOut, cube.Left); err != nil {
		return Chouette{}, err
	}
	return c.keep(ctx, ref, "chouette-players-changed", func(s *sheet) error {
		player, err := who.find(s.tx, s.Access)
		if err != nil {
			return err
		}
		seat := s.SeatOf(player.ID)
		switch {
		case seat < 0 && p != cube.Playing:
			return fault.Invalid(who.Field, "error.not_seated", "Name", player.Name)
		case seat < 0:
			seat = len(s.Seats)
			s.Seat(player)
		case s.Play.Presences()[seat] == p:
			return nil
		}
		if s.SetPresence(seat, p); p != cube.Playing {
			return nil
		}
		return s.checkCredit(s.Seats[seat])
	})
}
