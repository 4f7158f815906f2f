package model

import "time"

// Practice counts somebody's problems: those never answered, those to be answered again now, and the rest.
type Practice struct {
	New, Due, Resting int
	// NextAt is when the first of the rest comes due.
	NextAt Instant
}

// Rest is how long a problem stays away after that many right answers in a row.
func Rest(streak int) time.Duration {
	const day = 24 * time.Hour
	rests := []time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day, 60 * day, 180 * day}
	return rests[min(streak, len(rests)-1)]
}
