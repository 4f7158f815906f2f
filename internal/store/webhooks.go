package store

import "github.com/zaryclub/zary/internal/model"

// Webhooks are the clubs' webhooks.
type Webhooks Tx

func (tx Tx) Webhooks() Webhooks { return Webhooks(tx) }

// Put stores a new webhook, or one that has been locked.
func (s Webhooks) Put(w model.Webhook) error { return put(s.db, []string{"id"}, w) }

// Delete removes a webhook, with its notices.
func (s Webhooks) Delete(id model.ID) error { return remove[model.Webhook](s.db, []model.ID{id}) }

func (s Webhooks) Get(id model.ID) (model.Webhook, error) {
	return one[model.Webhook](s.db.Where("id = ?", id))
}

// Lock finds a webhook and holds it until the transaction ends.
func (s Webhooks) Lock(id model.ID) (model.Webhook, error) {
	return one[model.Webhook](locked(s.db).Where("id = ?", id))
}

// OfClub lists a club's webhooks by age.
func (s Webhooks) OfClub(club model.ID) ([]model.Webhook, error) {
	return all[model.Webhook](s.db.Where("club_id = ?", club).Order("created_at, id"))
}
