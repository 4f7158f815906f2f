package checks

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

func (c check) pots(t *conduct.Tournament) error {
	wanted, err := t.Movements()
	return cmp.Or(err, c.posted("tournament", t.ID, wanted))
}

func (c check) stakes() error {
	sheets, err := c.tx.Sheets().List(store.SheetFilter{ClubID: c.club.ID, Staked: true}, store.Page{})
	for i := 0; i < len(sheets) && err == nil; i++ {
		var wanted []store.Movement
		if wanted, err = step.StakeOf(sheets[i]); err == nil {
			err = c.posted("sheet", sheets[i].ID, wanted)
		}
	}
	return err
}

func (c check) posted(what string, source store.ID, wanted []store.Movement) error {
	lacking, err := c.tx.Unposted(source, wanted)
	if len(lacking) > 0 {
		c.differs("postings that the ledger lacks for %s %s: %d", what, source, len(lacking))
	}
	return err
}

// ledger looks for postings that are gone or altered. A balance is never stored: it is always the sum of them.
func (c check) ledger() error {
	postings, err := c.tx.Postings().List(c.club.ID, "", store.Page{})
	last, badLast := c.tx.Postings().Last(c.club.ID)
	if err := cmp.Or(err, badLast); err != nil {
		return err
	}
	if c.Postings += len(postings); int64(len(postings)) != last {
		c.differs("the ledger has numbered %d postings, and holds %d", last, len(postings))
	}
	byID := sift.Index(postings, func(p store.Posting) store.ID { return p.ID })
	for _, p := range slices.Backward(postings) {
		if p.ReversesID != "" && byID[p.ReversesID].Reversal().Movement != p.Movement {
			c.differs("posting %d does not undo the one that it reverses", p.Seq)
		}
	}
	return nil
}
