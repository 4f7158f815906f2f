package chouettes

import (
	"context"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// maxUnfinished is how many chouettes of one member's making may be unsettled in a club.
const maxUnfinished = 20

// Plan is what the players of a chouette have agreed on.
type Plan struct {
	Variant     engine.Variant
	Rules       cube.Options
	BreakEven   bool
	PartnerFrom int
	Stake       int64
	// Players are in order from the box, unless ByLot.
	Players []Who
	ByLot   bool
	// Games are those of a chouette that is over already.
	Games []Game
}

// Who is a player as somebody picked or typed them. A director may name one who is new to the roster.
type Who struct {
	ID    model.ID
	Name  string
	Field string // to blame if there is no such player
}

func (who Who) find(tx *txn.Tx, club access.Club) (model.Player, error) {
	if who.Name == "" || who.ID != "" {
		return roster.Player(tx, club.ID, who.Field, who.ID)
	}
	player, _, err := roster.PlayerNamed(tx, club, who.Field, who.Name)
	return player, err
}

// Begin lets one of the players, or a scorekeeper, start a chouette. With games it also ends it, as [Chouettes.End] does.
func (c Chouettes) Begin(ctx context.Context, slug string, p Plan) (Chouette, error) {
	return access.WriteLocked(ctx, c.env, slug, model.Member, func(tx *txn.Tx, club access.Club) (Chouette, error) {
		if err := needRoom(tx, club); err != nil {
			return Chouette{}, err
		}
		stored, err := p.agree(tx, club)
		if err != nil {
			return Chouette{}, err
		}
		shown, err := seen(tx, stored, club)
		if err != nil {
			return Chouette{}, err
		}
		if !club.Keeps(shown.Own) {
			return Chouette{}, tx.Caller.Refuse("error.not_your_chouette")
		}
		s := &sheet{shown, tx}
		if err := s.begin(p.Games); err != nil {
			return Chouette{}, err
		}
		return get(tx, s.ID)
	})
}

func needRoom(tx *txn.Tx, club access.Club) error {
	if err := club.NeedStakes(model.Member); err != nil {
		return err
	}
	if err := access.NeedRoom(tx, club.ID, model.PostingQuota, 1); err != nil || club.May(model.Scorekeeper) {
		return err
	}
	n, err := tx.Chouettes().Count(store.ChouetteFilter{ClubID: club.ID, CreatedBy: tx.Caller.Account.ID, Unfinished: true})
	if err == nil && n >= maxUnfinished {
		return fault.Conflict("error.too_many_sheets", "Max", maxUnfinished)
	}
	return err
}

func (p Plan) agree(tx *txn.Tx, club access.Club) (c model.Chouette, _ error) {
	terms, badTerms := model.TermsRequest{Variant: p.Variant, Rules: p.Rules, Session: true}.Terms("")
	players, badPlayers := p.findPlayers(tx, club)
	if err := fault.Join(badTerms, badPlayers, model.CheckStake("stake", p.Stake), fault.Between("partner_from", p.PartnerFrom, 0, cube.ChouetteMost)); err != nil {
		return c, err
	}
	terms.Rules.Jacoby = terms.Rules.Jacoby && terms.Rules.Cube // or no mars would ever count
	c = model.Chouette{
		ID: model.NewID(), ClubID: club.ID, Variant: terms.Variant, Stake: p.Stake, Starters: len(players), State: model.SheetOpen,
		Rules:     cube.ChouetteRules{Rules: terms.Rules, BreakEven: p.BreakEven, PartnerFrom: p.PartnerFrom},
		CreatedBy: tx.Caller.Account.ID, CreatedAt: tx.Now(),
	}
	if p.ByLot {
		lot := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(tx.Env.Seed())))) //nolint:gosec // the seed is secret
		lot.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	}
	for _, player := range players {
		c.Seat(player)
	}
	return c, nil
}

func (p Plan) findPlayers(tx *txn.Tx, club access.Club) (players []model.Player, _ error) {
	switch {
	case len(p.Players) < cube.ChouetteLeast || len(p.Players) > cube.ChouetteMost:
		return nil, fault.Invalid("player_ids", "error.chouette_players", "Min", cube.ChouetteLeast, "Max", cube.ChouetteMost)
	case p.ByLot && len(p.Games) > 0:
		return nil, fault.Invalid("by_lot", "error.lot_after_play")
	}
	for _, who := range p.Players {
		player, err := who.find(tx, club)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(players, func(other model.Player) bool { return other.ID == player.ID }) {
			return nil, fault.Invalid(who.Field, "error.seated_twice", "Name", player.Name)
		}
		players = append(players, player)
	}
	return players, nil
}

func (s *sheet) begin(games []Game) error {
	for _, g := range games {
		if err := s.AddGame(&s.Play, g.seated(s.Chouette.Chouette)); err != nil {
			return err
		}
	}
	if err := s.save("chouette-opened"); err != nil {
		return err
	}
	if len(games) > 0 {
		return s.end()
	}
	return s.checkCredit(s.Seats...)
}

// checkCredit refuses those who could not lose the stake even once. It asks only about the balances that the caller may see,
// since a refusal would give any other away.
func (s *sheet) checkCredit(seats ...model.ChouetteSeat) error {
	return billing.NeedCredit(s.tx, s.Access.Club, s.Stake, lo.FilterMap(seats, func(seat model.ChouetteSeat, _ int) (model.ID, bool) {
		return seat.PlayerID, s.Access.SeesLedger() || seat.Number == s.Own
	})...)
}
