package store

import "github.com/zaryclub/zary/internal/model"

// Audit is the record of changes.
type Audit Tx

// Audit gives the queries for the audit log.
func (tx Tx) Audit() Audit { return Audit(tx) }

// Add appends an entry.
func (s Audit) Add(e model.AuditEntry) error { return insert(s.db, e) }

// OfTournament lists a tournament's entries, the newest first.
func (s Audit) OfTournament(tournament model.ID, page model.Page) ([]model.AuditEntry, error) {
	return all[model.AuditEntry](paged(page, s.db.Where("tournament_id = ?", tournament).Order("created_at DESC, id DESC")))
}
