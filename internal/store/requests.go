package store

// Request is a request that came with a key and has written something.
type Request struct {
	// ID is a hash of the caller and the key.
	ID string
	// Attempt tells apart the sends of one request. Only the attempt that stored the row may write.
	Attempt ID
	// Fingerprint is a keyed hash of what was asked.
	Fingerprint string
	// Answer is encrypted. It is empty while the attempt is under way, and stays so if that was interrupted.
	Answer    string
	CreatedAt Instant
}

// Requests are kept in the database so that every instance recognises a repeat.
type Requests Tx

// Requests leads to the requests.
func (tx Tx) Requests() Requests { return Requests(tx) }

// Claim stores a request unless it is there already, and returns the attempt that holds it. It waits for
// a transaction that has claimed the same request and not yet ended.
func (s Requests) Claim(r Request) (holder ID, err error) {
	return value[ID](s.db, `
		INSERT INTO requests (id, attempt, fingerprint, answer, created_at) VALUES (?, ?, ?, '', ?)
		ON CONFLICT (id) DO UPDATE SET attempt = requests.attempt
		RETURNING attempt`, r.ID, r.Attempt, r.Fingerprint, r.CreatedAt)
}

// Get finds a request.
func (s Requests) Get(id string) (Request, error) { return one[Request](s.db.Where("id = ?", id)) }

// SetAnswer stores the answer of a request.
func (s Requests) SetAnswer(id, answer string) error {
	return s.db.Exec("UPDATE requests SET answer = ? WHERE id = ?", answer, id).Error
}

// Delete frees a request's key.
func (s Requests) Delete(id string) error { return s.db.Where("id = ?", id).Delete(&Request{}).Error }

// Purge removes the requests that were made before a time.
func (s Requests) Purge(before Instant) error {
	return s.db.Where("created_at < ?", before).Delete(&Request{}).Error
}
