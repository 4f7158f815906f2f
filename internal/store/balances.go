package store

import (
	"fmt"
	"maps"
	"slices"

	"gorm.io/gorm"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Balances are the sums of the postings, which [Postings.Add] keeps so that no reader has to add them up.
type Balances Tx

// Balances gives the queries for the stored balances.
func (tx Tx) Balances() Balances { return Balances(tx) }

// balanceRow is a player's balance. Number is their place in the order of settling up.
type balanceRow struct {
	PlayerID model.ID `gorm:"primaryKey"`
	ClubID   model.ID
	Number   int64
	Amount   int64
	// Peers and Mutual are as in [model.Balance].
	Peers, Mutual int64
}

func (balanceRow) TableName() string { return "balances" }

// blockSize is how many numbers one block sums up. It is part of the stored format.
const blockSize = 64

// balanceBlock lets a reader find one player's place among all mutual debts or claims without reading them all.
type balanceBlock struct{ Block, Debts, Claims int64 }

// side is the block's debts for a negative sign, and its claims for a positive one.
func (b balanceBlock) side(sign int64) int64 { return lo.Ternary(sign < 0, b.Debts, b.Claims) }

// onSide is a condition that the partial indexes match, which a parameter would not.
func onSide(sign int64) string { return fmt.Sprint("amount <> 0 AND sign(mutual) = ", sign) }

func (s Balances) named() *gorm.DB {
	return s.db.Table("balances").Select("'player' AS kind, player_id, (SELECT name FROM players WHERE id = player_id) AS name, amount, peers")
}

// Of finds the balances of those of some players whom the ledger names.
func (s Balances) Of(players ...model.ID) (map[model.ID]model.Balance, error) {
	return mapByIDs(s.named(), "player_id", players, func(b model.Balance) model.ID { return b.PlayerID })
}

// List is the balances of a club's players, the largest first.
func (s Balances) List(club model.ID, page model.Page) ([]model.Balance, error) {
	return all[model.Balance](paged(page, s.named().Where("club_id = ?", club).Order("amount DESC, number")))
}

// Totals finds the balances of a club itself and of its prize pots.
func (s Balances) Totals(club model.ID) (model.Totals, error) {
	return rawOne[model.Totals](s.db, "SELECT coalesce(max(club_balance), 0) AS club, coalesce(max(pots_balance), 0) AS pots FROM ledgers WHERE club_id = ?", club)
}

// FirstOpen lists a club's first n who owe other players, its first n who are owed by them, and its first n whose balance is only
// with the club, each in the order of settling up. Zero means all.
func (s Balances) FirstOpen(club model.ID, n int) (found []model.Balance, _ error) {
	for _, sign := range []int64{-1, 1, 0} {
		side, err := all[model.Balance](paged(model.Page{Limit: n}, s.named().Where("club_id = ? AND "+onSide(sign), club).Order("number")))
		if err != nil {
			return nil, err
		}
		found = append(found, side...)
	}
	return found, nil
}

// Facing lists enough creditors to settle a debtor's mutual balance, or the reverse, in the order of settling up.
// Ahead is how much of their balances goes to those who come before the player, and has the player's sign.
func (s Balances) Facing(player model.ID) (run []model.Balance, ahead int64, _ error) {
	own, err := one[balanceRow](s.db.Where("player_id = ?", player))
	if err != nil {
		return nil, 0, err
	}
	sign, ownBlock := lo.Ternary[int64](own.Mutual < 0, -1, 1), own.Number/blockSize
	ahead, err = rawOne[int64](s.db, "SELECT CAST(coalesce(sum(abs(mutual)), 0) AS BIGINT) FROM balances WHERE club_id = ? AND number >= ? AND number < ? AND "+onSide(sign),
		own.ClubID, ownBlock*blockSize, own.Number)
	if err != nil {
		return nil, 0, err
	}
	blocks, err := rawAll[balanceBlock](s.db, "SELECT block, debts, claims FROM balance_blocks WHERE club_id = ? ORDER BY block", own.ClubID)
	if err != nil {
		return nil, 0, err
	}
	for _, b := range blocks {
		if b.Block < ownBlock {
			ahead += b.side(sign)
		}
	}
	for len(blocks) > 0 && blocks[0].side(-sign) <= ahead {
		ahead, blocks = ahead-blocks[0].side(-sign), blocks[1:]
	}
	if len(blocks) == 0 {
		return nil, sign * ahead, nil
	}
	last := 0
	for covered := blocks[0].side(-sign); covered < ahead+sign*own.Mutual && last+1 < len(blocks); covered += blocks[last].side(-sign) {
		last++
	}
	run, err = all[model.Balance](s.named().Order("number").
		Where("club_id = ? AND number >= ? AND number < ? AND "+onSide(-sign), own.ClubID, blocks[0].Block*blockSize, (blocks[last].Block+1)*blockSize))
	return run, sign * ahead, err
}

// change adds amounts to the balances of a club's holders, who may be listed more than once.
func (s Balances) change(club model.ID, changes []model.Balance) error {
	var totals model.Totals
	var players []model.ID
	by := map[model.ID]model.Balance{}
	for _, c := range changes {
		switch c.Kind {
		case model.ClubHolder:
			totals.Club += c.Amount
		case model.PotHolder:
			totals.Pots += c.Amount
		default:
			if _, listed := by[c.PlayerID]; !listed {
				players = append(players, c.PlayerID)
			}
			by[c.PlayerID] = model.Balance{Amount: by[c.PlayerID].Amount + c.Amount, Peers: by[c.PlayerID].Peers + c.Peers}
		}
	}
	if totals != (model.Totals{}) {
		const add = "UPDATE ledgers SET club_balance = club_balance + ?, pots_balance = pots_balance + ? WHERE club_id = ?"
		if err := s.db.Exec(add, totals.Club, totals.Pots, club).Error; err != nil {
			return err
		}
	}
	rows, err := s.rowsOf(club, players)
	if err != nil {
		return err
	}
	blocks := map[int64]balanceBlock{}
	for i, was := range rows {
		now := model.Balance{Amount: was.Amount + by[was.PlayerID].Amount, Peers: was.Peers + by[was.PlayerID].Peers}
		b := blocks[was.Number/blockSize]
		b.Debts += max(-now.Mutual(), 0) - max(-was.Mutual, 0)
		b.Claims += max(now.Mutual(), 0) - max(was.Mutual, 0)
		rows[i].Amount, rows[i].Peers, rows[i].Mutual, blocks[was.Number/blockSize] = now.Amount, now.Peers, now.Mutual(), b
	}
	for _, block := range slices.Sorted(maps.Keys(blocks)) {
		const add = `INSERT INTO balance_blocks (club_id, block, debts, claims) VALUES (?, ?, ?, ?) ON CONFLICT (club_id, block)
			DO UPDATE SET debts = balance_blocks.debts + excluded.debts, claims = balance_blocks.claims + excluded.claims`
		if err := s.db.Exec(add, club, block, blocks[block].Debts, blocks[block].Claims).Error; err != nil {
			return err
		}
	}
	return upsert(s.db, []string{"player_id"}, []string{"amount", "peers", "mutual"}, rows...)
}

// rowsOf finds the players' rows, and numbers a new one for each who has none.
func (s Balances) rowsOf(club model.ID, players []model.ID) ([]balanceRow, error) {
	stored, err := mapByIDs(s.db, "player_id", players, func(r balanceRow) model.ID { return r.PlayerID })
	var last int64
	if err == nil && len(stored) < len(players) {
		last, err = rawOne[int64](s.db, "SELECT coalesce(max(number), 0) FROM balances WHERE club_id = ?", club)
	}
	return lo.Map(players, func(id model.ID, _ int) balanceRow {
		if row, found := stored[id]; found {
			return row
		}
		last++
		return balanceRow{PlayerID: id, ClubID: club, Number: last}
	}), err
}

// Recount makes some players' balances the sums of their postings again, after postings have been
// moved between them. The players are of one club, whose ledger must be locked.
func (s Balances) Recount(players ...model.ID) error {
	sums, err := Postings(s).sums("SIDE_player_id IN ?", players)
	if err != nil {
		return err
	}
	stored, err := byIDs[balanceRow](s.db, "player_id", players)
	if err != nil || len(stored) == 0 {
		return err
	}
	changes := slices.Clone(sums)
	var unnamed []model.ID
	for _, row := range stored {
		changes = append(changes, model.Balance{Holder: model.HolderOf(row.PlayerID), Amount: -row.Amount, Peers: -row.Peers})
		if !slices.ContainsFunc(sums, func(b model.Balance) bool { return b.PlayerID == row.PlayerID }) {
			unnamed = append(unnamed, row.PlayerID)
		}
	}
	if err := s.change(stored[0].ClubID, changes); err != nil {
		return err
	}
	return removeBy[balanceRow](s.db, "player_id", unnamed)
}

// WrongBlocks counts the blocks of a club that are not the sums of their balances.
func (s Balances) WrongBlocks(club model.ID) (int, error) {
	return rawOne[int](s.db, `SELECT count(*) FROM (SELECT block FROM (
			SELECT block, debts, claims FROM balance_blocks WHERE club_id = ?
			UNION ALL SELECT number / ?, CASE WHEN mutual < 0 THEN mutual ELSE 0 END, CASE WHEN mutual > 0 THEN -mutual ELSE 0 END FROM balances WHERE club_id = ?
		) AS terms GROUP BY block HAVING sum(debts) <> 0 OR sum(claims) <> 0) AS wrong`, club, blockSize, club)
}
