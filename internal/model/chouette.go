package model

import (
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// MaxChouetteSteps is the most games, arrivals and departures that a chouette takes.
const MaxChouetteSteps = 1000

// Chouette is a money session of several players on one board. It is never disputed: whoever disagrees opens it again.
type Chouette struct {
	ID, ClubID ID
	Variant    engine.Variant
	Rules      cube.ChouetteRules `gorm:"serializer:json"`
	// Stake is for each point.
	Stake int64
	// Starters is how many of the seats were taken at the start.
	Starters int
	Steps    []ChouetteStep `gorm:"serializer:json"`
	State    SheetState
	// Seq counts its changes, so that each can say what it was made to.
	Seq       int
	CreatedBy ID
	CreatedAt Instant

	// Seats are by the numbers that the steps use, so that a merge of players leaves those alone.
	Seats []ChouetteSeat `gorm:"-"`
}

// ChouetteSeat is a player's part in a chouette.
type ChouetteSeat struct {
	ChouetteID ID  `gorm:"primaryKey"`
	Number     int `gorm:"primaryKey;autoIncrement:false"`
	PlayerID   ID
	// Confirmed says that the player has accepted the totals as they are.
	Confirmed bool

	// Name and AccountID are the player's.
	Name      string `gorm:"->"`
	AccountID ID     `gorm:"->"`
}

// ChouetteStep is a game with the rotation that followed it, or a change in a seat's presence. The tags are part of the stored format.
type ChouetteStep struct {
	Game     *cube.ChouetteGame `json:"game,omitempty"`
	Rotation cube.Rotation      `json:"rotation,omitempty"`
	Seat     int                `json:"seat,omitempty"`
	Presence cube.Presence      `json:"presence,omitempty"`
	// At is when a game was written on the open sheet.
	At time.Time `json:"at,omitzero"`
}

// ChouettePlay is a chouette as it stands, with the games that led there.
type ChouettePlay struct {
	cube.Chouette
	Games []ChouetteGame
}

// ChouetteGame is a game that has been played.
type ChouetteGame struct {
	cube.ChouetteGame
	// Before is the chouette as the game began.
	Before cube.Chouette
	// Points are by seat, of those that there were by then.
	Points []int64
	step   int
}

func (c Chouette) InClub() ID { return c.ClubID }

// SeatOf is a player's seat, or -1.
func (c Chouette) SeatOf(player ID) int {
	return slices.IndexFunc(c.Seats, func(s ChouetteSeat) bool { return s.PlayerID == player })
}

// SeatOfAccount is an account's seat, or -1.
func (c Chouette) SeatOfAccount(account ID) int {
	return slices.IndexFunc(c.Seats, func(s ChouetteSeat) bool { return account != "" && s.AccountID == account })
}

// Play replays the steps. It refuses one that the rules forbid, and totals past the limit.
func (c Chouette) Play() (p ChouettePlay, err error) {
	p.Chouette, err = cube.NewChouette(c.Rules, c.Starters)
	for i := 0; i < len(c.Steps) && err == nil; i++ {
		step := c.Steps[i]
		if step.Game == nil {
			p.Chouette, err = p.Set(step.Seat, step.Presence)
			continue
		}
		game := ChouetteGame{ChouetteGame: *step.Game, Before: p.Chouette, step: i}
		if game.Points, _, err = p.Score(*step.Game); err == nil {
			p.Chouette, err = p.Record(*step.Game, step.Rotation)
		}
		p.Games = append(p.Games, game)
	}
	if err == nil && slices.ContainsFunc(p.Totals(), func(total int64) bool { return max(total, -total) > ledger.MaxAmount/max(c.Stake, 1) }) {
		return p, fault.Invalid("games", "error.game_too_large", "Game", len(p.Games), "Max", ledger.MaxAmount)
	}
	return p, chouetteFault(len(p.Games), err)
}

func chouetteFault(game int, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, cube.ErrPlayers):
		return fault.Invalid("player_ids", "error.chouette_players", "Min", cube.ChouetteLeast, "Max", cube.ChouetteMost)
	}
	return cubeFault("games", &cube.SheetError{Game: game, Err: err})
}

// AddGame enters the next game of a chouette that stands at p, and brings p up to date.
func (c *Chouette) AddGame(p *ChouettePlay, g cube.ChouetteGame) error {
	game := ChouetteGame{ChouetteGame: g, Before: p.Chouette, step: len(c.Steps)}
	points, rotation, err := p.Score(g)
	if err == nil {
		p.Chouette, err = p.Record(g, rotation)
	}
	game.Points = points
	c.Steps, p.Games = append(c.Steps, ChouetteStep{Game: &g, Rotation: rotation}), append(p.Games, game)
	return chouetteFault(len(p.Games), err)
}

// CorrectGame replaces the figures of a game, counted from 1. The order that was played stands, so only the last game turns it anew.
func (c *Chouette) CorrectGame(p ChouettePlay, number int, g cube.ChouetteGame) error {
	if number < 1 || number > len(p.Games) {
		return fault.NotFound("error.no_chouette_game")
	}
	was := p.Games[number-1]
	_, rotation, err := was.Before.Score(g)
	if c.Steps[was.step].Game = &g; number == len(p.Games) {
		c.Steps[was.step].Rotation = rotation
	}
	return chouetteFault(number, err)
}

// UndoGame takes the last game away. Those who have come or gone since stay so.
func (c *Chouette) UndoGame(p ChouettePlay) error {
	last, played := lo.Last(p.Games)
	if !played {
		return fault.Conflict("error.no_chouette_game")
	}
	c.Steps = slices.Delete(c.Steps, last.step, last.step+1)
	return nil
}

// Seat gives a player the next number.
func (c *Chouette) Seat(p Player) {
	c.Seats = append(c.Seats, ChouetteSeat{ChouetteID: c.ID, Number: len(c.Seats), PlayerID: p.ID, Name: p.Name, AccountID: p.AccountID})
}

// SetPresence has a seat's player join, sit out, come back or leave.
func (c *Chouette) SetPresence(seat int, p cube.Presence) {
	c.Steps = append(c.Steps, ChouetteStep{Seat: seat, Presence: p})
}

// Awaited are the seats that have lost, and have not confirmed it.
func (c Chouette) Awaited(p ChouettePlay) []ChouetteSeat {
	totals := p.Totals()
	return lo.Filter(c.Seats, func(s ChouetteSeat, i int) bool { return totals[i] < 0 && !s.Confirmed })
}

// Payments take each loser's total to the winners.
func (c Chouette) Payments(p ChouettePlay) []ledger.Transfer[ChouetteSeat] {
	return ledger.SettleUp(lo.Map(p.Totals(), func(total int64, i int) ledger.Balance[ChouetteSeat] {
		return ledger.Balance[ChouetteSeat]{Party: c.Seats[i], Amount: total * c.Stake}
	}))
}

// Movements are all that the ledger should show for the chouette.
func (c Chouette) Movements(p ChouettePlay) []Movement {
	if c.State != SheetSettled {
		return nil
	}
	return lo.Map(c.Payments(p), func(t ledger.Transfer[ChouetteSeat], _ int) Movement {
		return Movement{Kind: ChouettePosting, Debit: HolderOf(t.From.PlayerID), Credit: HolderOf(t.To.PlayerID), Amount: t.Amount, ChouetteID: c.ID}
	})
}
