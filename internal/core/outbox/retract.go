package outbox

import (
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Retract deletes the notices about some subjects for which spent is true, from inboxes and from the outbox. Kinds narrows the
// search, unless it is nil. Posts to webhooks stay, since a program wants a log of all that happened.
func Retract(tx *txn.Tx, subjects []model.ID, kinds []model.NoticeKind, spent func(model.Notice) bool) error {
	notices, err := tx.Notices().About(subjects, kinds)
	if err != nil {
		return err
	}
	var ids []model.ID
	for _, n := range lo.Filter(notices, func(n model.Notice, _ int) bool { return spent(n) }) {
		ids = append(ids, n.ID)
		tx.Announce(live.Account(n.AccountID))
	}
	return tx.Notices().Delete(ids)
}

func RetractAll(tx *txn.Tx, subject model.ID, kinds ...model.NoticeKind) error {
	return Retract(tx, []model.ID{subject}, kinds, func(model.Notice) bool { return true })
}

// retractReplaced retracts the notices that a new message replaces.
func retractReplaced(tx *txn.Tx, club model.ID, t Message) error {
	replaced := t.Kind.Replaces()
	if len(replaced) == 0 {
		return nil
	}
	// News of an event outdates what was said of it even to those who no longer attend.
	return Retract(tx, []model.ID{t.subject()}, replaced, func(n model.Notice) bool {
		return n.ClubID == club && (t.Facts.Event != "" || slices.Contains(t.To, n.AccountID))
	})
}
