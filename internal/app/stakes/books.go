package stakes

import (
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
)

// Transfer is a payment that settling up suggests. The club, which has no player's id, stands for the pots too.
type Transfer = ledger.Transfer[model.Balance]

// Books are a page of as much of a club's ledger as the caller may see: all of it, or their own part.
type Books struct {
	Access access.Club
	// Players are those whom the ledger names, the largest balance first.
	Players []model.Balance
	// Totals is nil for a caller who sees only their own balance. With all the players' they add up to zero.
	Totals *model.Totals
	// SettleUp would clear the players' balances.
	SettleUp []Transfer
}

// Balances lists for a member those that they may see, the largest first.
func (s Stakes) Balances(ctx context.Context, slug string, page model.Page) ([]model.Balance, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) ([]model.Balance, error) {
		club, err := enter(tx, slug, model.Member)
		if err != nil {
			return nil, err
		}
		if club.SeesLedger() {
			return tx.Balances().List(club.ID, page)
		}
		own, err := ownBalance(tx, club.ID)
		return model.Cut(own, page), err
	})
}

// ownBalance is a list of one, or of none if the ledger does not name the caller.
func ownBalance(tx *txn.Tx, club model.ID) ([]model.Balance, error) {
	player, err := ownPlayer(tx, club)
	if err != nil {
		return nil, err
	}
	balances, err := tx.Balances().Of(player)
	if own, named := balances[player]; named {
		return []model.Balance{own}, nil
	}
	return nil, err
}

// Books is for members.
func (s Stakes) Books(ctx context.Context, slug string, page model.Page) (Books, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (b Books, err error) {
		if b.Access, err = enter(tx, slug, model.Member); err != nil {
			return b, err
		}
		if b.Access.SeesLedger() {
			err = b.readWhole(tx, page)
		} else {
			err = b.readOwn(tx)
		}
		b.SettleUp = model.Cut(b.SettleUp, page)
		return b, err
	})
}

func (b *Books) readWhole(tx *txn.Tx, page model.Page) (err error) {
	if b.Players, err = tx.Balances().List(b.Access.ID, page); err != nil {
		return err
	}
	totals, err := tx.Balances().Totals(b.Access.ID)
	if err != nil {
		return err
	}
	// The first n transfers need only the first balances of each kind: a transfer between players clears at most one on each side.
	open, err := tx.Balances().FirstOpen(b.Access.ID, page.FromStart().Limit)
	b.Totals, b.SettleUp = &totals, settleUp(open)
	return err
}

func (b *Books) readOwn(tx *txn.Tx) (err error) {
	if b.Players, err = ownBalance(tx, b.Access.ID); err != nil || len(b.Players) == 0 || b.Players[0].Amount == 0 {
		return err
	}
	own, parties := b.Players[0], b.Players
	if own.Mutual() != 0 {
		others, ahead, err := tx.Balances().Facing(own.PlayerID)
		if err != nil {
			return err
		}
		parties = slices.Concat(others, []model.Balance{{Amount: ahead, Peers: ahead}, own})
	}
	b.SettleUp = lo.Filter(settleUp(parties), func(t Transfer, _ int) bool { return t.From.Holder == own.Holder || t.To.Holder == own.Holder })
	return nil
}

// settleUp has players pay one another only what they have won of one another. Each settles the rest with the club, so that
// nobody is sent to pay another's prize. The parties of its transfers have names, but no balances.
func settleUp(players []model.Balance) []Transfer {
	party := func(p model.Balance) model.Balance { return model.Balance{Holder: p.Holder, Name: p.Name} }
	transfers := ledger.SettleUp(lo.Map(players, func(p model.Balance, _ int) ledger.Balance[model.Balance] {
		return ledger.Balance[model.Balance]{Party: party(p), Amount: p.Mutual()}
	}))
	settled, club := map[model.Holder]int64{}, model.Balance{Holder: model.HolderOf("")}
	for _, t := range transfers {
		settled[t.From.Holder] -= t.Amount
		settled[t.To.Holder] += t.Amount
	}
	for _, p := range players {
		if rest := p.Amount - settled[p.Holder]; rest < 0 {
			transfers = append(transfers, Transfer{From: party(p), To: club, Amount: -rest})
		} else if rest > 0 {
			transfers = append(transfers, Transfer{From: club, To: party(p), Amount: rest})
		}
	}
	return transfers
}
