package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/chouettes"
	"github.com/zaryclub/zary/internal/model"
)

// NewChouette is one that is about to be played or, with games, has been.
type NewChouette struct {
	Variant     Variant        `json:"variant"`
	Rules       ChouetteRules  `json:"rules,omitzero" required:"false"`
	Stake       int64          `json:"stake" doc:"For each point, up to 100,000,000."`
	PlayerIDs   []model.ID     `json:"player_ids" doc:"From 3 to 12: the box, the captain, and then the queue."`
	ByLot       bool           `json:"by_lot,omitempty" doc:"Draws the first order."`
	BreakEven   bool           `json:"break_even,omitempty" doc:"A box who beats the captain but loses on the game goes last."`
	PartnerFrom int            `json:"partner_from,omitempty" doc:"How many must be playing for the box to take a partner. Never unless set."`
	Games       []ChouetteGame `json:"games,omitempty" maxItems:"1000" doc:"With any, the chouette is also ended."`
}

// ChouetteRules are [RuleOptions] in which Jacoby is on unless said otherwise.
type ChouetteRules struct {
	RuleOptions
	Jacoby *bool `json:"jacoby,omitempty" doc:"On unless set, where there is a cube."`
}

func (c NewChouette) Plan() chouettes.Plan {
	rules := cube.Options(c.Rules.RuleOptions)
	rules.Jacoby = lo.FromPtrOr(c.Rules.Jacoby, true)
	return chouettes.Plan{
		Variant: engine.Variant(c.Variant), Rules: rules, BreakEven: c.BreakEven, PartnerFrom: c.PartnerFrom, Stake: c.Stake, ByLot: c.ByLot,
		Players: lo.Map(c.PlayerIDs, func(id model.ID, _ int) chouettes.Who { return chouettes.Who{ID: id, Field: "player_ids"} }),
		Games:   lo.Map(c.Games, func(g ChouetteGame, _ int) chouettes.Game { return g.Game() }),
	}
}

// ChouetteGame is one game of a chouette.
type ChouetteGame struct {
	Winner    cube.Party `json:"winner,omitempty" enum:"box,crew" doc:"Of the game as it was played out. Not needed if every cube was dropped."`
	Kind      cube.Kind  `json:"kind,omitempty" enum:"oin,mars,koks" doc:"Likewise."`
	PartnerID model.ID   `json:"partner_id,omitempty" doc:"The box's partner, who has no cube."`
	Cubes     []CrewCube `json:"cubes" maxItems:"11" doc:"One for each of the crew."`
}

// CrewCube is where one player's cube ended.
type CrewCube struct {
	PlayerID  model.ID `json:"player_id"`
	Cube      int64    `json:"cube" doc:"For a drop, the value before the offer."`
	DroppedBy string   `json:"dropped_by,omitempty" enum:"box,player" doc:"Whoever refused a double, and pays."`
}

var droppers = map[string]cube.Party{"box": cube.Box, "player": cube.Crew}

func (g ChouetteGame) Game() chouettes.Game {
	return chouettes.Game{Winner: g.Winner, Kind: g.Kind, PartnerID: g.PartnerID, Cubes: lo.Map(g.Cubes, func(c CrewCube, _ int) chouettes.Cube {
		return chouettes.Cube{PlayerID: c.PlayerID, Cube: c.Cube, DroppedBy: droppers[c.DroppedBy]}
	})}
}

// Seen says what a change to a chouette was made to.
type Seen struct {
	Seq int `json:"seq" doc:"The chouette's seq as you last saw it. It is 409 if that has moved on."`
}

// EnteredGame is a game for a chouette's sheet.
type EnteredGame struct {
	Seen
	ChouetteGame
}

// NewPresence says whether a player is in the next game.
type NewPresence struct {
	Seen
	PlayerID model.ID      `json:"player_id"`
	Presence cube.Presence `json:"presence" enum:"playing,sitting-out,left" doc:"A newcomer goes last. Whoever sits out keeps their place."`
}

// Chouette is a money session of several players on one board.
type Chouette struct {
	ID          model.ID         `json:"id"`
	Club        string           `json:"club" doc:"The club's slug."`
	Variant     Variant          `json:"variant"`
	Rules       Rules            `json:"rules"`
	BreakEven   bool             `json:"break_even"`
	PartnerFrom int              `json:"partner_from"`
	Stake       int64            `json:"stake"`
	State       model.SheetState `json:"state" enum:"open,reported,settled,void"`
	Seq         int              `json:"seq"`
	Order       []model.ID       `json:"order" doc:"Those who play the next game: the box, the captain, and then the queue."`
	Players     []ChouettePlayer `json:"players"`
	Games       []PlayedGame     `json:"games"`
	CreatedAt   time.Time        `json:"created_at"`
}

// ChouettePlayer is how a player stands in a chouette.
type ChouettePlayer struct {
	PlayerID  model.ID      `json:"player_id"`
	Name      string        `json:"name"`
	Presence  cube.Presence `json:"presence" enum:"playing,sitting-out,left"`
	Points    int64         `json:"points"`
	Amount    int64         `json:"amount" doc:"The points times the stake."`
	Confirmed bool          `json:"confirmed"`
}

// PlayedGame is a game on a chouette's sheet.
type PlayedGame struct {
	ChouetteGame
	Order  []model.ID         `json:"order" doc:"As it was played."`
	Points map[model.ID]int64 `json:"points" doc:"By player."`
}

func ChouetteOf(c chouettes.Chouette) Chouette {
	id := func(seat, _ int) model.ID { return c.Seats[seat].PlayerID }
	totals, presences, dropper := c.Play.Totals(), c.Play.Presences(), lo.Invert(droppers)
	return Chouette{
		ID: c.ID, Club: c.Access.Slug, Variant: Variant(c.Variant), Rules: Rules(c.Rules.Rules), BreakEven: c.Rules.BreakEven, PartnerFrom: c.Rules.PartnerFrom,
		Stake: c.Stake, State: c.State, Seq: c.Seq, Order: lo.Map(c.Play.Order(), id), CreatedAt: c.CreatedAt.Time,
		Players: lo.Map(c.Seats, func(s model.ChouetteSeat, i int) ChouettePlayer {
			return ChouettePlayer{s.PlayerID, s.Name, presences[i], totals[i], totals[i] * c.Stake, s.Confirmed}
		}),
		Games: lo.Map(c.Play.Games, func(g model.ChouetteGame, _ int) PlayedGame {
			order := g.Before.Order()
			shown := PlayedGame{
				ChouetteGame{Winner: g.Winner, Kind: g.Kind, Cubes: lo.Map(g.Cubes, func(own cube.CrewCube, _ int) CrewCube {
					return CrewCube{id(own.Player, 0), own.Cube, dropper[own.DroppedBy]}
				})},
				lo.Map(order, id), lo.Associate(order, func(seat int) (model.ID, int64) { return id(seat, 0), g.Points[seat] }),
			}
			if g.Partner != nil {
				shown.PartnerID = id(*g.Partner, 0)
			}
			return shown
		}),
	}
}
