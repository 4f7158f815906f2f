package model

import (
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Stakes are what a tournament is played for, in the club's unit. The tags are part of the stored format.
type Stakes struct {
	Pot
	// RegistrationFee goes to the club, and stays outside the pot.
	RegistrationFee int64 `json:"registration_fee,omitempty"`
	// RebuyFee is nil where a re-buy costs the fee.
	RebuyFee  *int64 `json:"rebuy_fee,omitempty"`
	Added     int64  `json:"added,omitempty"`
	SidePools []Pot  `json:"side_pools,omitempty"`
}

// Pot is the terms of a tournament's own pot, which has no name, or of a side pool.
type Pot struct {
	Name string `json:"name,omitempty"`
	Fee  int64  `json:"fee,omitempty"`
	// Retention is the percent of the income that the club keeps.
	Retention int `json:"retention,omitempty"`
	// With no prizes, first place takes all.
	Prizes []tournament.Prize `json:"prizes,omitempty"`
}

// Any reports whether any points can change hands.
func (s Stakes) Any() bool { return s.Funded() || len(s.SidePools) > 0 || s.RegistrationFee > 0 }

// Price is what entering costs, without side pools.
func (s Stakes) Price() int64 { return s.Fee + s.RegistrationFee }

// Funded reports whether the tournament's own pot can have an income.
func (s Stakes) Funded() bool {
	return s.Fee > 0 || s.Added > 0 || s.RebuyFee != nil && *s.RebuyFee > 0
}

// ErrStakesOff refuses what a club without stakes does not have.
var ErrStakesOff = fault.Conflict("error.stakes_off")
