package model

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

// Throttle counts attempts at something until its window ends.
type Throttle struct {
	Name     string `gorm:"primaryKey"`
	Hits     int
	ResetsAt Instant
}
