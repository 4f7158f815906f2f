package store

// AuditEntry records who changed what.
type AuditEntry struct {
	ID           ID
	ClubID       ID
	TournamentID ID
	AccountID    ID // empty for the scheduler and the command line
	Action       string
	SubjectID    ID
	// Details name people by id only.
	Details   map[string]any `gorm:"serializer:json"`
	CreatedAt Instant
}

// Audit is the record of changes.
type Audit Tx

// Audit leads to the audit log.
func (tx Tx) Audit() Audit { return Audit(tx) }

// Add appends an entry.
func (s Audit) Add(e AuditEntry) error { return insert(s.db, e) }

// OfClub lists a club's entries, the newest first.
func (s Audit) OfClub(club ID, page Page) ([]AuditEntry, error) {
	return all[AuditEntry](page.of(s.db.Where("club_id = ?", club).Order("created_at DESC, id DESC")))
}
