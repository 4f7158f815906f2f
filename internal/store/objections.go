package store

// Objection is somebody's complaint to the directors about what a notice told them.
type Objection struct {
	ID, ClubID, AccountID ID
	// NoticeID may be gone. Kind and Facts are copied from it.
	NoticeID ID
	Kind     NoticeKind
	Facts    Facts `gorm:"serializer:json"`

	Text, Answer          string
	AnsweredAt, CreatedAt Instant
}

// Open reports whether the objection waits for a director.
func (o Objection) Open() bool { return o.AnsweredAt.IsZero() }

// Objections are the clubs' objections.
type Objections Tx

// Objections leads to the objections.
func (tx Tx) Objections() Objections { return Objections(tx) }

// Create fails with ErrDuplicate if its notice has an objection already.
func (s Objections) Create(o Objection) error { return insertNew(s.db, o) }

// Update stores an answer. Hold the objection's lock.
func (s Objections) Update(o Objection) error { return update(s.db, o) }

// Lock finds an objection and holds it until the transaction ends.
func (s Objections) Lock(id ID) (Objection, error) {
	return one[Objection](locked(s.db).Where("id = ?", id))
}

// ByIDs finds many objections.
func (s Objections) ByIDs(ids []ID) (map[ID]Objection, error) {
	return keyed(s.db, "id", ids, func(o Objection) ID { return o.ID })
}

// ToNotices finds the objections to some notices, by the notice's id.
func (s Objections) ToNotices(notices ...ID) (map[ID]Objection, error) {
	return keyed(s.db, "notice_id", notices, func(o Objection) ID { return o.NoticeID })
}

// List is a club's objections, or one account's among them: the open ones first, and then the newest.
func (s Objections) List(club, account ID, page Page) ([]Objection, error) {
	query := s.db.Where("club_id = ?", club)
	if account != "" {
		query = query.Where("account_id = ?", account)
	}
	return all[Objection](page.of(query.Order("(answered_at IS NULL) DESC, created_at DESC, id DESC")))
}

// OfAccount lists an account's objections in every club, the oldest first.
func (s Objections) OfAccount(account ID) ([]Objection, error) {
	return all[Objection](s.db.Where("account_id = ?", account).Order("created_at, id"))
}
