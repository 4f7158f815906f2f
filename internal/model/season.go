package model

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/tournament"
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

// Season adds up points between two dates: from a club's tournaments or, in a federation, from all that it has sanctioned.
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
	Pairs       bool
	Scheme      tournament.Scheme
	PointsTable []float64 `gorm:"serializer:json"`
	// Weights take the place of the tournaments' own, and 0 leaves one out. ByHand leaves out all that they do not name.
	Weights map[ID]float64 `gorm:"serializer:json"`
	ByHand  bool
	// Category narrows a federation's table to some of its people.
	Category  Category
	CreatedAt Instant
}

// WeightOf is what an event weighs in the season, and 0 if it does not count.
func (s Season) WeightOf(e RankedEvent) float64 {
	if weight, named := s.Weights[e.ID]; named || s.ByHand {
		return weight
	}
	return e.Weight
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
