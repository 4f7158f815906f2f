package store

import "github.com/zaryclub/zary/internal/platform/i18n"

// Webhook is an address to which a club's notices are posted.
type Webhook struct {
	ID, ClubID  ID
	URL, Secret string
	Language    i18n.Language
	Topics      []Topic `gorm:"serializer:json"`
	Active      bool
	// Failure is empty if the last try, at TriedAt, got through.
	TriedAt   Instant
	Failure   string
	CreatedAt Instant
}

// Webhooks are the clubs' webhooks.
type Webhooks Tx

// Webhooks leads to the webhooks.
func (tx Tx) Webhooks() Webhooks { return Webhooks(tx) }

// Put stores a new webhook, or one that has been locked.
func (s Webhooks) Put(w Webhook) error { return put(s.db, []string{"id"}, w) }

// Delete removes a webhook, with its notices.
func (s Webhooks) Delete(id ID) error { return remove[Webhook](s.db, []ID{id}) }

// Get finds a webhook.
func (s Webhooks) Get(id ID) (Webhook, error) { return one[Webhook](s.db.Where("id = ?", id)) }

// Lock finds a webhook and holds it until the transaction ends.
func (s Webhooks) Lock(id ID) (Webhook, error) { return one[Webhook](locked(s.db).Where("id = ?", id)) }

// OfClub lists a club's webhooks by age.
func (s Webhooks) OfClub(club ID) ([]Webhook, error) {
	return all[Webhook](s.db.Where("club_id = ?", club).Order("created_at, id"))
}
