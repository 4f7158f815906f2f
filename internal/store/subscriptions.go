package store

import "github.com/zaryclub/zary/internal/model"

// Subscriptions are the browsers that take pushes.
type Subscriptions Tx

func (tx Tx) Subscriptions() Subscriptions { return Subscriptions(tx) }

// Put stores one in place of any with its endpoint, whoever had that. The id stays the first one's.
func (s Subscriptions) Put(sub model.Subscription) (model.Subscription, error) {
	if err := upsert(s.db, []string{"endpoint"}, []string{"account_id", "credential_id", "public_key", "secret", "site", "created_at"}, sub); err != nil {
		return sub, err
	}
	return one[model.Subscription](s.db.Where("endpoint = ?", sub.Endpoint))
}

// OfAccount lists those whose session has not expired, the newest first.
func (s Subscriptions) OfAccount(account model.ID, now model.Instant) ([]model.Subscription, error) {
	const expired = "EXISTS (SELECT 1 FROM credentials c WHERE c.id = credential_id AND c.expires_at <= ?)"
	return all[model.Subscription](s.db.Where("account_id = ? AND NOT "+expired, account, now).Order("created_at DESC, id DESC"))
}

func (s Subscriptions) Delete(ids ...model.ID) error { return remove[model.Subscription](s.db, ids) }
