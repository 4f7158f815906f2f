package model

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"sort"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/rating"
)

// FederationRating is a person's line on a federation's list.
type FederationRating struct {
	PersonID     ID
	Variant      engine.Variant
	FederationID ID
	// Listed is false for somebody who is left with neither a match nor an opening rating.
	Listed bool
	rating.Standing
	LastChange   float64
	LastPlayedAt Instant
	Revision     int64
	Trail        Trail
}

// Step is a rating after a match, or the one that a person starts from, which has no length.
type Step struct {
	// At is in microseconds.
	At     int64
	Rating float64
	Length int
	Won    bool
}

// Trail is a person's whole rating history as one value, so that a replay writes a row for each person and not for each match.
// Its first step is their start. It is stored as it is: 18 bytes a step, in base 64.
type Trail string

const (
	stepBytes = 18
	// StepChars is how much of a trail a step takes.
	StepChars = stepBytes / 3 * 4
)

// AppendStep adds a step to the bytes of a trail.
//
//nolint:gosec // The time keeps its bits, and a length is under 100.
func AppendStep(trail []byte, s Step) []byte {
	var raw [stepBytes]byte
	binary.BigEndian.PutUint64(raw[:], uint64(s.At))
	binary.BigEndian.PutUint64(raw[8:], math.Float64bits(s.Rating))
	if raw[16] = byte(s.Length); s.Won {
		raw[17] = 1
	}
	return base64.StdEncoding.AppendEncode(trail, raw[:])
}

func (t Trail) Len() int { return len(t) / StepChars }

//nolint:gosec // The time keeps its bits.
func (t Trail) Step(i int) Step {
	var raw [stepBytes]byte
	_, _ = base64.StdEncoding.Decode(raw[:], []byte(t[i*StepChars:][:StepChars])) // `zary check` finds a damaged one
	return Step{int64(binary.BigEndian.Uint64(raw[:])), math.Float64frombits(binary.BigEndian.Uint64(raw[8:])), int(raw[16]), raw[17] == 1}
}

// Before is the rating as it stood just before a time. An opening rating holds from before any time.
func (r FederationRating) Before(end Instant) FederationRating {
	n := r.Trail.Len()
	if n == 0 {
		return r
	}
	kept := 1 + sort.Search(n-1, func(i int) bool { return r.Trail.Step(i+1).At >= end.UnixMicro() })
	for i := kept; i < n; i++ {
		s := r.Trail.Step(i)
		if r.Experience -= s.Length; s.Won {
			r.Wins--
		} else {
			r.Losses--
		}
	}
	r.Trail = r.Trail[:kept*StepChars]
	return r.Ended()
}

// Ended fills in all that the end of the trail says. The start of somebody with no opening rating has no time.
func (r FederationRating) Ended() FederationRating {
	n := r.Trail.Len()
	if n == 0 || n == 1 && r.Trail.Step(0).At == 0 {
		return FederationRating{PersonID: r.PersonID, Variant: r.Variant, FederationID: r.FederationID}
	}
	last := r.Trail.Step(n - 1)
	r.Listed, r.Rating, r.LastChange = true, last.Rating, last.Rating-r.Trail.Step(max(n-2, 0)).Rating
	r.LastPlayedAt = At(time.UnixMicro(last.At))
	return r
}
