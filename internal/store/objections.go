package store

import "github.com/zaryclub/zary/internal/model"

// Objections are the clubs' objections.
type Objections Tx

func (tx Tx) Objections() Objections { return Objections(tx) }

// Create fails with ErrDuplicate if its notice has an objection already.
func (s Objections) Create(o model.Objection) error { return insertNew(s.db, o) }

// Update stores an answer. Hold the objection's lock.
func (s Objections) Update(o model.Objection) error { return update(s.db, o) }

// Lock finds an objection and holds it until the transaction ends.
func (s Objections) Lock(id model.ID) (model.Objection, error) {
	return one[model.Objection](locked(s.db).Where("id = ?", id))
}

func (s Objections) ByIDs(ids []model.ID) (map[model.ID]model.Objection, error) {
	return mapByIDs(s.db, "id", ids, func(o model.Objection) model.ID { return o.ID })
}

func (s Objections) ToNotices(notices ...model.ID) (map[model.ID]model.Objection, error) {
	return mapByIDs(s.db, "notice_id", notices, func(o model.Objection) model.ID { return o.NoticeID })
}

// List is a club's objections, or one account's among them: the open ones first, and then the newest.
func (s Objections) List(club, account model.ID, page model.Page) ([]model.Objection, error) {
	query := s.db.Where("club_id = ?", club)
	if account != "" {
		query = query.Where("account_id = ?", account)
	}
	return all[model.Objection](paged(page, query.Order("(answered_at IS NULL) DESC, created_at DESC, id DESC")))
}

// OfAccount lists an account's objections in every club, the oldest first.
func (s Objections) OfAccount(account model.ID) ([]model.Objection, error) {
	return all[model.Objection](s.db.Where("account_id = ?", account).Order("created_at, id"))
}
