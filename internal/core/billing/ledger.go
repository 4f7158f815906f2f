// Package billing posts to a club's ledger. It keeps fees, prizes and stakes in line with the tournaments and sheets that
// cause them, and holds players to the credit limit.
package billing

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/conduct/pots"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/view"
)

// Post appends postings to a club's ledger, fills in what the ledger gives them, holds the players to
// the credit limit and tells them. Its lock is the last in the order.
func Post(tx *txn.Tx, clubID model.ID, postings []model.Posting) error {
	if len(postings) == 0 {
		return nil
	}
	seq, err := tx.Postings().Lock(clubID, len(postings))
	if err != nil {
		return err
	}
	now := tx.Now()
	for i := range postings {
		p := &postings[i]
		p.ID, p.ClubID, p.Seq, p.AccountID, p.CreatedAt = model.NewID(), clubID, seq+int64(i), tx.Caller.Account.ID, now
	}
	if err := tx.Postings().Add(postings...); err != nil {
		return err
	}
	tx.Announce(live.Club(clubID))
	club, err := tx.Clubs().Visit(clubID, tx.Caller.Account.ID)
	if err != nil {
		return err
	}
	if err := checkBalances(tx, club.Club, postings); err != nil {
		return err
	}
	return tellPostings(tx, club, postings)
}

// Reconcile makes the standing postings of a tournament, a sheet or a chouette equal the wanted movements. It
// reverses those that are no longer right, and leaves the rest alone. The source's lock guards them.
func Reconcile(tx *txn.Tx, club, source model.ID, wanted []model.Movement) error {
	postings, err := Unposted(tx, source, wanted)
	if err != nil {
		return err
	}
	return Post(tx, club, postings)
}

// Unposted are the postings that the ledger lacks to show the wanted movements of a tournament, a sheet or a chouette.
func Unposted(tx *txn.Tx, source model.ID, wanted []model.Movement) (postings []model.Posting, _ error) {
	standing, err := tx.Postings().Standing(source)
	if err != nil {
		return nil, err
	}
	missing := make(map[model.Movement]bool, len(wanted))
	for _, m := range wanted {
		missing[m] = true
	}
	for _, p := range standing {
		if !missing[p.Movement] {
			postings = append(postings, p.Reversal())
		}
		delete(missing, p.Movement)
	}
	for _, m := range lo.Filter(wanted, func(m model.Movement, _ int) bool { return missing[m] }) {
		postings = append(postings, model.Posting{Movement: m})
	}
	return postings, nil
}

// Bill has a locked tournament's fees and payouts brought up to date just before the commit, when
// every other lock has been taken.
func Bill(tx *txn.Tx, tournament model.ID) {
	if p := txn.Local[pending](tx); !slices.Contains(p.billed, tournament) {
		p.billed = append(p.billed, tournament)
		tx.BeforeCommit(func() error { return bill(tx, tournament) })
	}
}

// pending is what a transaction has asked of the ledger so far.
type pending struct {
	// billed are the tournaments to bill before the commit, and limited the players held to the credit limit.
	billed, limited []model.ID
}

// BillEntry charges the fee of a new entry in a tournament that has not been drawn. Nothing else about
// the tournament's pots can have changed, so the other entries are not read. It takes the ledger's lock.
func BillEntry(tx *txn.Tx, t model.Tournament, e model.Entry) error {
	fees, err := pots.Movements((&conduct.Tournament{Tournament: t, Entries: []model.Entry{e}}))
	if err != nil {
		return err
	}
	return Post(tx, t.ClubID, lo.Map(fees, func(m model.Movement, _ int) model.Posting { return model.Posting{Movement: m} }))
}

// bill reads the tournament again, since the use case may have changed its entries or players after saving it.
func bill(tx *txn.Tx, tournament model.ID) error {
	t, err := tx.Tournaments().Get(tournament)
	if err != nil {
		return err
	}
	whole, err := view.ReadTournament(tx.Tx, tx.Now(), t)
	if err != nil {
		return err
	}
	wanted, err := pots.Movements(whole)
	if err != nil {
		return err
	}
	return Reconcile(tx, t.ClubID, t.ID, wanted)
}
