package access

import (
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// NeedRoom refuses n more of something if they would take an account or a club past its limit. Site administrators and the
// scheduler are exempt. It takes no lock, so it works on a snapshot too.
func NeedRoom(tx *txn.Tx, holder model.ID, quota model.Quota, n int) error {
	if n == 0 || tx.Caller.Admin() {
		return nil
	}
	usage, err := tx.Limits().Usage(holder, quota, tx.Now())
	if err != nil {
		return err
	}
	if usage.Used+n > usage.Most {
		return fault.Conflict("error.limit_reached", "Quota", i18n.Key("quota."+string(quota)), "Limit", usage.Most)
	}
	return nil
}
