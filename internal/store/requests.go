package store

import "github.com/zaryclub/zary/internal/model"

// Requests are kept in the database so that every instance recognises a repeat.
type Requests Tx

func (tx Tx) Requests() Requests { return Requests(tx) }

// Claim stores a request unless it is there already, and returns the attempt that holds it. It waits for
// a transaction that has claimed the same request and not yet ended.
func (s Requests) Claim(r model.Request) (holder model.ID, err error) {
	return rawOne[model.ID](s.db, `
		INSERT INTO requests (id, attempt, fingerprint, answer, created_at) VALUES (?, ?, ?, '', ?)
		ON CONFLICT (id) DO UPDATE SET attempt = requests.attempt
		RETURNING attempt`, r.ID, r.Attempt, r.Fingerprint, r.CreatedAt)
}

func (s Requests) Get(id string) (model.Request, error) {
	return one[model.Request](s.db.Where("id = ?", id))
}

func (s Requests) SetAnswer(id, answer string) error {
	return s.db.Exec("UPDATE requests SET answer = ? WHERE id = ?", answer, id).Error
}

// Delete frees a request's key.
func (s Requests) Delete(id string) error {
	return s.db.Where("id = ?", id).Delete(&model.Request{}).Error
}

// Purge removes the requests that were made before a time.
func (s Requests) Purge(before model.Instant) error {
	return s.db.Where("created_at < ?", before).Delete(&model.Request{}).Error
}
