package txn

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
)

// Change is something that a use case did.
type Change struct {
	Action           string
	Club, Tournament model.ID
	Subject          model.ID
	Details          model.Details
}

// Record writes a change to the audit log, and has it announced to those who
// follow its club and its tournament.
func (tx *Tx) Record(c Change) error {
	if c.Club != "" {
		tx.Announce(live.Club(c.Club))
	}
	if c.Tournament != "" {
		tx.Announce(live.Tournament(c.Tournament))
	}
	return tx.Audit().Add(model.AuditEntry{
		ID: model.NewID(), ClubID: c.Club, TournamentID: c.Tournament, AccountID: tx.Caller.Account.ID,
		Action: c.Action, SubjectID: c.Subject, Details: c.Details, CreatedAt: tx.Now(),
	})
}
