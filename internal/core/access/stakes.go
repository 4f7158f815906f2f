package access

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// NeedStakes refuses a caller without the role, and anybody in a club without stakes.
func (a Club) NeedStakes(role model.Role) error {
	if err := a.Need(role); err != nil || !a.StakesOff {
		return err
	}
	return model.ErrStakesOff
}

// SeesStakes reports whether the caller may play for points in the club, and see their own part of its ledger.
func (a Club) SeesStakes() bool { return a.May(model.Member) && !a.StakesOff }

// SeesLedger reports whether the caller may see other people's balances, postings and stakes.
func (a Club) SeesLedger() bool {
	return a.SeesStakes() && (a.OpenLedger || a.May(model.Scorekeeper))
}

// NeedLedger refuses a caller who may not see a part of the ledger, which may be their own.
func (a Club) NeedLedger(own bool) error {
	if err := a.NeedStakes(model.Member); err != nil || own || a.SeesLedger() {
		return err
	}
	return fault.Forbidden("error.ledger_private")
}
