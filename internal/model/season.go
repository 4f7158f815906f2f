package model

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/recur"
)

// League plays seasons in divisions, each of which is a tournament.
type League struct {
	ID, ClubID         ID
	Name, About        string
	DivisionSize, Swap int
	// BreakDays is how long after a season the next one starts, or nil if a director starts it.
	BreakDays  *int
	Tournament Template `gorm:"serializer:json"`
	// Season is the latest that has started, and Playing says that it has not been seen to end.
	Season  int
	Playing bool
	// StartsAt is when the next season starts, if that is known.
	StartsAt, CreatedAt Instant
}

// Listing is a player or a team on a league's list, with the names of both.
type Listing struct {
	PlayerID       ID
	League, Player string
}

// Season adds up points from a club's tournaments between two dates.
type Season struct {
	ID, ClubID          ID
	Name                string
	FirstDate, LastDate string
	// Best is how many of each person's tournaments count, or 0 for all.
	Best int
	// Variant and SeriesID narrow the tournaments, unless they are empty.
	Variant  engine.Variant
	SeriesID ID
	// Pairs has tournaments of pairs count too, for each partner. Those of teams never do.
	Pairs     bool
	CreatedAt Instant
}

// Series makes a club's events from a schedule, in the club's time zone.
type Series struct {
	ID, ClubID ID
	Gathering
	Schedule recur.Schedule `gorm:"serializer:json"`
	// FirstDate and LastDate bound the occurrences, unless they are empty.
	FirstDate, LastDate string
	// LeadHours is how long before an event its tournament opens for entries.
	LeadHours int
	// Tournament is nil for events without one.
	Tournament         *Template `gorm:"serializer:json"`
	EndedAt, CreatedAt Instant
}

// TableName is for GORM.
func (Series) TableName() string { return "series" }
