package outbox

import (
	"errors"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// FileObjection stores an objection, and tells the club's directors. The open club has none, so there it tells the site's
// administrators.
func FileObjection(tx *txn.Tx, o model.Objection) error {
	if err := access.Throttle(tx, access.Limit{Name: "object " + string(o.AccountID), Most: 20, Window: time.Hour}); err != nil {
		return err
	}
	if err := tx.Objections().Create(o); errors.Is(err, store.ErrDuplicate) {
		return fault.Conflict("error.changed_meanwhile")
	} else if err != nil {
		return err
	}
	judges, err := tx.Memberships().Holders(o.ClubID, model.Director)
	if err == nil && len(judges) == 0 {
		judges, err = tx.Accounts().Admins()
	}
	if err != nil {
		return err
	}
	tx.Announce(live.Club(o.ClubID), live.Account(o.AccountID))
	return Send(tx, o.ClubID, Message{Kind: model.Objected, To: judges, Facts: model.Facts{Objection: o.ID, Actor: o.AccountID}})
}
