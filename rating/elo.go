// Package rating is Elo as FIBS adapted it to the length of a backgammon match.
//
// With D the winner's rating less the loser's and N the match length, the winner
// was expected to win with P = 1 / (1 + 10^(−D·√N / 2000)). The winner gains,
// and the loser loses, 4·K·√N·(1 − P), each with his own
// K = max(1, 5 − experience/100). By the Danish formula both move by N·(1 − P).
//
// [Options.Rate] rates one match. A [Pool] keeps the standings of many players,
// and can take matches back so that a changed history is replayed only from the
// point of the change.
package rating

import (
	"cmp"
	"math"
)

// DefaultStart is a newcomer's rating unless [Options] give another.
const DefaultStart = 1500

// Options are a club's choices. The zero value is the usual formula.
type Options struct {
	// Start is a newcomer's rating; 0 means [DefaultStart].
	Start float64
	// NoRamp makes K 1 for everybody, so that newcomers move no faster.
	NoRamp bool
	// ExcludeCurrent leaves the match being rated out of the experience for K.
	ExcludeCurrent bool
	// Danish moves both ratings by the match's length times the winner's chance of losing. It has no K.
	Danish bool
}

// DanishStart is the usual start by the Danish formula.
const DanishStart = 1000

// Standing is a player's place in a pool at one moment.
type Standing struct {
	Rating float64
	// Experience is the sum of the lengths of the player's rated matches.
	Experience   int
	Wins, Losses int
}

// EstablishedExperience is the experience from which a rating is no longer provisional.
const EstablishedExperience = 100

// Provisional reports whether the rating rests on too little play to mean much.
func (s Standing) Provisional() bool { return s.Experience < EstablishedExperience }

// Change is what one match did to one player's rating.
type Change struct{ Before, After float64 }

// Delta is the gain, or the loss as a negative number.
func (c Change) Delta() float64 { return c.After - c.Before }

// Chance is the probability that a player beats an opponent in a match to length.
func Chance(rating, opponent float64, length int) float64 {
	return 1 / (1 + math.Pow(10, (opponent-rating)*math.Sqrt(float64(length))/2000))
}

// Newcomer is the standing of a player without a match.
func (o Options) Newcomer() Standing { return Standing{Rating: cmp.Or(o.Start, DefaultStart)} }

// K is the factor for a player who brings that experience to a match to length.
func (o Options) K(experience, length int) float64 {
	if o.NoRamp || o.Danish {
		return 1
	}
	if !o.ExcludeCurrent {
		experience += length
	}
	return max(1, 5-float64(experience)/100)
}

// Rate returns both standings after a match to length, which must be positive.
func (o Options) Rate(winner, loser Standing, length int) (winnerAfter, loserAfter Standing) {
	worth := 4 * math.Sqrt(float64(length))
	if o.Danish {
		worth = float64(length)
	}
	stake := worth * (1 - Chance(winner.Rating, loser.Rating, length))
	// The conversions forbid fused multiply-add, which only some processors would use.
	winner.Rating += float64(stake * o.K(winner.Experience, length))
	loser.Rating -= float64(stake * o.K(loser.Experience, length))
	winner.Experience += length
	loser.Experience += length
	winner.Wins++
	loser.Losses++
	return winner, loser
}
