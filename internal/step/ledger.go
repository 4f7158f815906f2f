package step

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
)

// ErrStakesOff refuses what a club without stakes does not have.
var ErrStakesOff = fault.Conflict("error.stakes_off")

// CheckStake refuses what cannot be a stake or a fee.
func CheckStake(field string, points int64) error { return Between(field, points, 0, ledger.MaxStake) }

// NeedStakes refuses a caller without the role, and anybody in a club without stakes.
func (a Access) NeedStakes(role model.Role) error {
	if err := a.Need(role); err != nil || !a.StakesOff {
		return err
	}
	return ErrStakesOff
}

// SeesStakes reports whether the caller may play for points in the club, and see their own part of its ledger.
func (a Access) SeesStakes() bool { return a.May(model.Member) && !a.StakesOff }

// SeesLedger reports whether the caller may see other people's balances, postings and stakes.
func (a Access) SeesLedger() bool {
	return a.SeesStakes() && (a.OpenLedger || a.May(model.Scorekeeper))
}

// NeedLedger refuses a caller who may not see a part of the ledger, which may be their own.
func (a Access) NeedLedger(own bool) error {
	if err := a.NeedStakes(model.Member); err != nil || own || a.SeesLedger() {
		return err
	}
	return fault.Forbidden("error.ledger_private")
}

// Post appends postings to a club's ledger, fills in what the ledger gives them, holds the players to
// the credit limit and tells them. Its lock is the last in the order.
func (tx *Tx) Post(clubID model.ID, postings []model.Posting) error {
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
	if err := tx.checkBalances(club.Club, postings); err != nil {
		return err
	}
	return tx.tellPostings(club, postings)
}

// reconcile makes the standing postings of a tournament or a sheet equal the wanted movements. It
// reverses those that are no longer right, and leaves the rest alone. The source's lock guards them.
func (tx *Tx) reconcile(club, source model.ID, wanted []model.Movement) error {
	postings, err := tx.Unposted(source, wanted)
	if err != nil {
		return err
	}
	return tx.Post(club, postings)
}

// Unposted are the postings that the ledger lacks to show the wanted movements of a tournament or a sheet.
func (tx *Tx) Unposted(source model.ID, wanted []model.Movement) (postings []model.Posting, _ error) {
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
func (tx *Tx) Bill(tournament model.ID) {
	if !slices.Contains(tx.unbilled, tournament) {
		tx.unbilled = append(tx.unbilled, tournament)
	}
}

// BillEntry charges the fee of a new entry in a tournament that has not been drawn. Nothing else about
// the tournament's pots can have changed, so the other entries are not read. It takes the ledger's lock.
func (tx *Tx) BillEntry(t model.Tournament, e model.Entry) error {
	fees, err := (&conduct.Tournament{Tournament: t, Entries: []model.Entry{e}}).Movements()
	if err != nil {
		return err
	}
	return tx.Post(t.ClubID, lo.Map(fees, func(m model.Movement, _ int) model.Posting { return model.Posting{Movement: m} }))
}

func (tx *Tx) bill() error {
	for _, id := range tx.unbilled {
		t, err := tx.Tournaments().Get(id)
		if err != nil {
			return err
		}
		whole, err := tx.ReadTournament(t)
		if err != nil {
			return err
		}
		wanted, err := whole.Movements()
		if err == nil {
			err = tx.reconcile(t.ClubID, id, wanted)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// postStake makes the ledger show what a friendly or a money session has cost its loser.
func (m *Match) postStake() error {
	if m.Sheet.Stake == 0 {
		return nil
	}
	wanted, err := StakeOf(m.Sheet)
	if err != nil {
		return err
	}
	return m.tx.reconcile(m.Sheet.ClubID, m.Sheet.ID, wanted)
}

// StakeOf is what a sheet moves from its loser to its winner, if anything.
func StakeOf(s model.Sheet) ([]model.Movement, error) {
	if !s.Counts {
		return nil, nil
	}
	play, err := s.Play()
	if err != nil {
		return nil, err
	}
	winner, amount := s.Winnings(play)
	if amount <= 0 {
		return nil, nil
	}
	kind := lo.Ternary(s.Session(), model.SessionPosting, model.StakePosting)
	return []model.Movement{{Kind: kind, Debit: model.HolderOf(s.Players()[1-winner]), Credit: model.HolderOf(s.Players()[winner]), Amount: amount, SheetID: s.ID}}, nil
}
