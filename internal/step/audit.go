package step

import (
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/store"
)

// Change is something that a use case did.
type Change struct {
	Action           string
	Club, Tournament store.ID
	Subject          store.ID
	Details          store.Details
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
	return tx.Audit().Add(store.AuditEntry{
		ID: store.NewID(), ClubID: c.Club, TournamentID: c.Tournament, AccountID: tx.Caller.Account.ID,
		Action: c.Action, SubjectID: c.Subject, Details: c.Details, CreatedAt: tx.Now(),
	})
}
