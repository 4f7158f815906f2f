package checks

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

func (c check) pots(t *conduct.Tournament) error {
	wanted, err := pots.Movements(t)
	if err != nil {
		return err
	}
	return c.posted("tournament", t.ID, wanted)
}

func (c check) stakes() error {
	sheets, err := c.tx.Sheets().List(store.SheetFilter{ClubID: c.club.ID, Staked: true}, model.Page{})
	for i := 0; i < len(sheets) && err == nil; i++ {
		var wanted []model.Movement
		if wanted, err = model.StakeOf(sheets[i]); err == nil {
			err = c.posted("sheet", sheets[i].ID, wanted)
		}
	}
	return err
}

func (c check) chouettes() error {
	all, err := c.tx.Chouettes().List(store.ChouetteFilter{ClubID: c.club.ID}, model.Page{})
	for i := 0; i < len(all) && err == nil; i++ {
		var play model.ChouettePlay
		if play, err = all[i].Play(); err == nil {
			err = c.posted("chouette", all[i].ID, all[i].Movements(play))
		}
	}
	return err
}

func (c check) posted(what string, source model.ID, wanted []model.Movement) error {
	lacking, err := billing.Unposted(c.tx, source, wanted)
	if len(lacking) > 0 {
		c.differs("postings that the ledger lacks for %s %s: %d", what, source, len(lacking))
	}
	return err
}

// ledger looks for postings that are gone or altered.
func (c check) ledger() error {
	postings, err := c.tx.Postings().List(c.club.ID, model.PostingFilter{}, model.Page{})
	last, badLast := c.tx.Postings().Last(c.club.ID)
	if err := cmp.Or(err, badLast); err != nil {
		return err
	}
	if c.Postings += len(postings); int64(len(postings)) != last {
		c.differs("the ledger has numbered %d postings, and holds %d", last, len(postings))
	}
	byID := lo.KeyBy(postings, func(p model.Posting) model.ID { return p.ID })
	for _, p := range slices.Backward(postings) {
		if p.ReversesID != "" && byID[p.ReversesID].Reversal().Movement != p.Movement {
			c.differs("posting %d does not undo the one that it reverses", p.Seq)
		}
	}
	return c.balances()
}

// balances compares the stored balances with the sums of the postings.
func (c check) balances() error {
	sums, err := c.tx.Postings().Sums(c.club.ID)
	if err != nil {
		return err
	}
	players, err := c.tx.Balances().List(c.club.ID, model.Page{})
	if err != nil {
		return err
	}
	totals, err := c.tx.Balances().Totals(c.club.ID)
	if err != nil {
		return err
	}
	stored := slices.Concat(players, []model.Balance{{Holder: model.HolderOf(""), Amount: totals.Club}, {Holder: model.Holder{Kind: model.PotHolder}, Amount: totals.Pots}})
	off := map[model.Holder]int64{}
	for _, b := range stored {
		off[b.Holder] += b.Amount
	}
	for _, b := range sums {
		off[b.Holder] -= b.Amount
	}
	for _, b := range slices.Concat(stored, sums) {
		if off[b.Holder] != 0 {
			c.differs("the stored balance of %s differs from the sum of its postings by %d", cmp.Or(string(b.PlayerID), "the "+string(b.Kind)), off[b.Holder])
			delete(off, b.Holder)
		}
	}
	summed := lo.KeyBy(sums, func(b model.Balance) model.Holder { return b.Holder })
	for _, b := range players {
		if b.Amount == summed[b.Holder].Amount && b.Peers != summed[b.Holder].Peers {
			c.differs("the stored part of %s's balance that is with other players differs from its postings", b.PlayerID)
		}
	}
	wrong, err := c.tx.Balances().WrongBlocks(c.club.ID)
	if wrong > 0 {
		c.differs("blocks of balances whose stored sums are wrong: %d", wrong)
	}
	return err
}
