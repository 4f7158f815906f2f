package model

import (
	"cmp"
	"math"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// Screening holds some players to a tournament's conditions of entry.
type Screening struct {
	Policy   Policy
	RatingOf func(player ID) float64
	// Registered are those of the players who are in the register. It is nil where that is not asked.
	Registered map[ID]Registrant
	// Day is today, and Year the tournament's.
	Day  string
	Year int
	// Closed, if set, is why nobody more can be held to the conditions.
	Closed error
}

// Admit is [Screening.Check] for those who ask to enter.
func (s Screening) Admit(people ...Person) error { return cmp.Or(s.Closed, s.Check(people...)) }

// Check refuses the first of some people who may not play. Ratings are taken as the leaderboard rounds them.
func (s Screening) Check(people ...Person) error {
	p := s.Policy
	for _, who := range people {
		person, registered := s.Registered[who.PlayerID]
		switch rounded := int(math.Round(s.RatingOf(who.PlayerID))); {
		case p.MinRating > 0 && rounded < p.MinRating:
			return fault.Conflict("error.rating_too_low", "Name", who.Name, "Rating", rounded, "Limit", p.MinRating)
		case p.MaxRating > 0 && rounded > p.MaxRating:
			return fault.Conflict("error.rating_too_high", "Name", who.Name, "Rating", rounded, "Limit", p.MaxRating)
		case s.Registered == nil || !p.AsksRegister():
		case !registered:
			return fault.Conflict("error.needs_number", "Name", who.Name)
		case p.NeedsDues && person.DuesUntil < s.Day || !p.Category.Holding(s.Year)(person.Particulars):
			// A director reads this, and is not to learn which it is.
			return fault.Conflict("error.conditions_unmet", "Name", who.Name)
		}
	}
	return nil
}
