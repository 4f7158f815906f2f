package stakes

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/store"
)

// Till names an event, or else a tournament.
type Till struct{ Event, Tournament model.ID }

// open adds a tournament's event.
func (t *Till) open(tx *txn.Tx, role model.Role) (club access.Club, err error) {
	if t.Tournament == "" {
		_, club, err = access.Find(tx, tx.Events().Get, t.Event, "error.no_event", role)
	} else {
		var cup model.Tournament
		cup, club, err = access.Find(tx, tx.Tournaments().Get, t.Tournament, "error.no_tournament", role)
		t.Event = cup.EventID
	}
	if err != nil {
		return club, err
	}
	return club, club.NeedStakes(role)
}

// Tabs are how players stand in tournaments.
type Tabs []billing.Tab

// Sum adds them up. It has the first one's player.
func (tabs Tabs) Sum() billing.Tab {
	sum := lo.FirstOrEmpty(tabs)
	for _, t := range lo.Drop(tabs, 1) {
		sum.Charged, sum.Won, sum.Paid, sum.PaidOut = sum.Charged+t.Charged, sum.Won+t.Won, sum.Paid+t.Paid, sum.PaidOut+t.PaidOut
		sum.Owing, sum.Due = sum.Owing+t.Owing, sum.Due+t.Due
	}
	return sum
}

// ByPlayer keeps their order.
func (tabs Tabs) ByPlayer() []Tabs {
	return lo.PartitionBy(tabs, func(t billing.Tab) model.ID { return t.PlayerID })
}

// CashBox is the fees, prizes and payments of an event or a tournament.
type CashBox struct {
	Access access.Club
	Tabs
	// Names are those of the tournaments.
	Names map[model.ID]string
}

// CashBox is for a scorekeeper.
func (s Stakes) CashBox(ctx context.Context, of Till) (CashBox, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (box CashBox, err error) {
		if box.Access, err = of.open(tx, model.Scorekeeper); err != nil {
			return box, err
		}
		scope, err := billing.Scope(tx, of.Event, of.Tournament)
		if err != nil {
			return box, err
		}
		tournaments, err := tx.Tournaments().ByIDs(scope)
		if err != nil {
			return box, err
		}
		tabs, err := billing.Tabs(tx, scope)
		box.Names = lo.MapValues(tournaments, func(t model.Tournament, _ model.ID) string { return t.Name })
		box.Tabs = lo.Filter(tabs, func(t billing.Tab, _ int) bool {
			return cmp.Or(of.Tournament, t.TournamentID) == t.TournamentID && (t.Charged != 0 || t.Won != 0 || t.Paid != 0 || t.PaidOut != 0)
		})
		return box, err
	})
}

// Cash is what has been handed over at the desk: all that a player owes there or, with Out, all that is due to them.
type Cash struct {
	PlayerID model.ID
	Out      bool
	// Amount, unless nil, must still be that sum.
	Amount *int64
}

// Pay lets a director record it, and gives the sum. Paying again changes nothing.
func (s Stakes) Pay(ctx context.Context, at Till, c Cash) (int64, error) {
	return txn.Write(ctx, s.env, func(tx *txn.Tx) (int64, error) {
		till := at
		club, err := till.open(tx, model.Director)
		if err != nil {
			return 0, err
		}
		player, err := tx.Players().Get(c.PlayerID)
		if found, err := store.Found(err); err != nil {
			return 0, err
		} else if !found || player.ClubID != club.ID {
			return 0, fault.Invalid("player_id", "error.not_in_roster")
		}
		return billing.Pay(tx, club.ID, billing.Payment{Event: till.Event, Tournament: till.Tournament, Player: player.ID, Out: c.Out, Amount: c.Amount})
	})
}
