package model

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/rating"
)

// Formula is how a federation rates.
type Formula string

const (
	FIBS   Formula = "fibs"
	Danish Formula = "danish"
)

func Formulas() []Formula { return []Formula{FIBS, Danish} }

// Federation is what a club that is one has besides. They share their id.
type Federation struct {
	ID      ID
	Formula Formula
	// Categories are those by which anybody may filter its list. With any other, a guest could find out a birth year.
	Categories []Category `gorm:"serializer:json"`
	// Revision counts the changes to its register and its list.
	Revision int64
	// RunID is the run that may write its list, which nobody takes over before HeldUntil.
	RunID     ID
	HeldUntil Instant
}

func (f Federation) RatingOptions() rating.Options {
	if f.Formula == Danish {
		return rating.Options{Start: rating.DanishStart, Danish: true}
	}
	return rating.Options{}
}

// Affiliation is in force once both sides have agreed.
type Affiliation struct {
	FederationID                 ID `gorm:"primaryKey"`
	ClubID                       ID `gorm:"primaryKey"`
	ClubAgreed, FederationAgreed bool
}

func (a Affiliation) InForce() bool { return a.ClubAgreed && a.FederationAgreed }

// Sanction has a tournament count in a federation.
type Sanction struct {
	TournamentID         ID `gorm:"primaryKey"`
	FederationID, ClubID ID
	// RuleID is the standing rule that made it, if an officer has not changed it since.
	RuleID ID
	Weight float64
	// Approved is the officer's word, and Consented the director's. Only a private club's director has to be asked.
	Approved, Consented bool
}

func (s Sanction) InForce() bool { return s.Approved && s.Consented }

// SanctionRule sanctions all of a club's tournaments, or of one of its series.
type SanctionRule struct {
	ID, FederationID, ClubID, SeriesID ID
	Weight                             float64
}

// Covers leaves out ladders, which never end.
func (r SanctionRule) Covers(t Tournament) bool {
	return t.Format != Ladder && (r.SeriesID == "" || r.SeriesID == t.SeriesID)
}

// MaxWeight is the most that an event may weigh.
const MaxWeight = 100

// CheckWeight refuses what a sanctioned event cannot weigh.
func CheckWeight(weight float64) error {
	if weight >= 0.01 && weight <= MaxWeight {
		return nil
	}
	return fault.Invalid("weight", "error.between", "Min", 0.01, "Max", MaxWeight)
}

// OutsideEvent is a tournament that was run elsewhere.
type OutsideEvent struct {
	ID, FederationID ID
	Name             string
	Variant          engine.Variant
	Weight           float64
	HeldAt           Instant
	// MatchesID and PlacesID are the imports that brought those, if any has.
	MatchesID, PlacesID ID
}

// OutsideMatch is between two people of the register.
type OutsideMatch struct {
	EventID           ID
	Seq               int
	WinnerID, LoserID ID
	Length            int
	Rated             bool
	PlayedAt          Instant
}

type OutsidePlace struct {
	EventID, PersonID ID
	Place             int
}

// RankedEvent is a tournament or an [OutsideEvent], as ranking points and a federation's calendar see it.
type RankedEvent struct {
	ID ID
	// ClubID is empty for an event that was run elsewhere.
	ClubID  ID
	Name    string
	Variant engine.Variant
	State   State
	// HeldAt is when it was drawn or is to be, and zero if that is not known.
	HeldAt Instant
	Weight float64
	Plan   Plan `gorm:"serializer:json"`
}

// Finish is where somebody came in an event: a club's player or, in one that was run elsewhere, a person.
type Finish struct {
	EventID, WhoID ID
	Place          int
	Unplayed       bool
}

// Win is a match that was played out in an event, between those of a [Finish].
type Win struct {
	EventID                            ID
	WinnerID, LoserID, WinnerPartnerID ID
	Length                             int
	PlayedAt                           Instant
}

// FederationChange says that a federation's rating may be wrong from some time on.
type FederationChange struct {
	ID, FederationID ID
	// Variant is empty for all, and Since is zero for from the start.
	Variant engine.Variant
	Since   Instant
}
