package step

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/ledger"
	"github.com/zaryclub/zary/internal/live"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// ErrStakesOff refuses what a club without stakes does not have.
var ErrStakesOff = fault.Conflict("error.stakes_off")

// CheckStake refuses what cannot be a stake or a fee.
func CheckStake(field string, points int64) error { return Between(field, points, 0, ledger.MaxStake) }

// NeedStakes refuses a caller without the role, and anybody in a club without stakes.
func (a Access) NeedStakes(role store.Role) error {
	if err := a.Need(role); err != nil || !a.StakesOff {
		return err
	}
	return ErrStakesOff
}

// SeesStakes reports whether the caller may see the club's ledger, and what its members play for.
func (a Access) SeesStakes() bool { return a.May(store.Member) && !a.StakesOff }

// HoldToCredit holds players to their club's credit limit for the rest of the transaction. It is for what
// they, or somebody for them, have chosen. A correction or a place from the waiting list is never refused.
func (tx *Tx) HoldToCredit(players ...store.ID) { tx.limited = append(tx.limited, players...) }

// Post appends postings to a club's ledger, and fills in what the ledger gives them. Its lock is
// the last in the order.
func (tx *Tx) Post(clubID store.ID, postings []store.Posting) error {
	if len(postings) == 0 {
		return nil
	}
	seq, err := tx.Postings().Lock(clubID, len(postings))
	if err != nil {
		return err
	}
	now, change := tx.Now(), map[store.ID]int64{}
	for i := range postings {
		p := &postings[i]
		p.ID, p.ClubID, p.Seq, p.AccountID, p.CreatedAt = store.NewID(), clubID, seq+int64(i), tx.Caller.Account.ID, now
		change[p.Debit.PlayerID] -= p.Amount
		change[p.Credit.PlayerID] += p.Amount
	}
	if err := tx.Postings().Add(postings...); err != nil {
		return err
	}
	tx.Announce(live.Club(clubID))
	return tx.checkBalances(clubID, change)
}

func (tx *Tx) checkBalances(clubID store.ID, change map[store.ID]int64) error {
	club, err := tx.Clubs().Get(clubID)
	if err != nil {
		return err
	}
	balances, err := tx.Postings().BalancesOf(slices.Collect(maps.Keys(change)), math.MaxInt64)
	for _, b := range balances {
		if max(b.Amount, -b.Amount) > ledger.MaxBalance {
			return fault.Conflict("error.balance_too_large", "Name", b.Name, "Max", ledger.MaxBalance)
		}
		if change[b.PlayerID] < 0 && slices.Contains(tx.limited, b.PlayerID) {
			err = cmp.Or(err, withinCredit(club, b.Name, b.Amount))
		}
	}
	return err
}

func withinCredit(club store.Club, name string, balance int64) error {
	if club.CreditLimit != nil && balance < -*club.CreditLimit {
		return fault.Conflict("error.credit_limit", "Name", name, "Limit", *club.CreditLimit)
	}
	return nil
}

// CheckCredit refuses, before play, a stake that either player could not lose even once.
func (m *Match) CheckCredit() error {
	if m.Sheet.Stake == 0 {
		return nil
	}
	players, badPlayers := m.tx.Players().ByIDs(m.Players[:])
	balances, badBalances := m.tx.Postings().BalancesOf(m.Players[:], math.MaxInt64)
	has, err := map[store.ID]int64{}, cmp.Or(badPlayers, badBalances)
	for _, b := range balances {
		has[b.PlayerID] = b.Amount
	}
	for _, id := range m.Players {
		err = cmp.Or(err, withinCredit(m.Club.Club, players[id].Name, has[id]-m.Sheet.Stake))
	}
	return err
}

// reconcile makes the standing postings of a tournament or a sheet equal the wanted movements. It
// reverses those that are no longer right, and leaves the rest alone. The source's lock guards them.
func (tx *Tx) reconcile(club, source store.ID, wanted []store.Movement) error {
	postings, err := tx.Unposted(source, wanted)
	if err != nil {
		return err
	}
	return tx.Post(club, postings)
}

// Unposted are the postings that the ledger lacks to show the wanted movements of a tournament or a sheet.
func (tx *Tx) Unposted(source store.ID, wanted []store.Movement) (postings []store.Posting, _ error) {
	standing, err := tx.Postings().Standing(source)
	if err != nil {
		return nil, err
	}
	missing := make(map[store.Movement]bool, len(wanted))
	for _, m := range wanted {
		missing[m] = true
	}
	for _, p := range standing {
		if !missing[p.Movement] {
			postings = append(postings, p.Reversal())
		}
		delete(missing, p.Movement)
	}
	for _, m := range sift.Where(wanted, func(m store.Movement) bool { return missing[m] }) {
		postings = append(postings, store.Posting{Movement: m})
	}
	return postings, nil
}

// Bill has a locked tournament's fees and payouts brought up to date just before the commit, when
// every other lock has been taken.
func (tx *Tx) Bill(tournament store.ID) {
	if !slices.Contains(tx.unbilled, tournament) {
		tx.unbilled = append(tx.unbilled, tournament)
	}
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
func StakeOf(s store.Sheet) ([]store.Movement, error) {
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
	kind := sift.If(s.Session(), store.SessionPosting, store.StakePosting)
	return []store.Movement{{Kind: kind, Debit: store.HolderOf(s.Players()[1-winner]), Credit: store.HolderOf(s.Players()[winner]), Amount: amount, SheetID: s.ID}}, nil
}
