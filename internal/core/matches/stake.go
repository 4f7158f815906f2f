package matches

import (
	"github.com/zaryclub/zary/internal/core/billing"
	"github.com/zaryclub/zary/internal/model"
)

// CheckCredit refuses, before play that both have agreed to, a stake that either could not lose even once.
func (m *Locked) CheckCredit() error {
	return billing.NeedCredit(m.tx, m.Club.Club, m.Sheet.Stake, m.Sides.Players().List()...)
}

// CheckKnownCredit is [Locked.CheckCredit] for the balances that the caller may see. A refusal about any
// other would let a member find that balance out by trying stakes.
func (m *Locked) CheckKnownCredit() error {
	if side := m.Side(); side >= 0 && !m.Club.SeesLedger() {
		return billing.NeedCredit(m.tx, m.Club.Club, m.Sheet.Stake, m.Sides[side].PlayerID)
	}
	return m.CheckCredit()
}

// postStake makes the ledger show what a friendly or a money session has cost its loser.
func (m *Locked) postStake() error {
	if m.Sheet.Stake == 0 {
		return nil
	}
	wanted, err := model.StakeOf(m.Sheet)
	if err != nil {
		return err
	}
	return billing.Reconcile(m.tx, m.Sheet.ClubID, m.Sheet.ID, wanted)
}
