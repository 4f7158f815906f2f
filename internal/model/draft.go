package model

// Draft is a long change to a club that is being stored in batches. What it stores is not shown until it is published.
// A club has at most one.
type Draft struct {
	ID, ClubID ID
	// HeldUntil is when the draft counts as dead unless it is renewed. It is zero once the draft has been given up.
	HeldUntil Instant
}

// Holds reports whether somebody is still working on the draft.
func (d Draft) Holds(now Instant) bool { return d.HeldUntil.After(now.Time) }
