package model

import (
	"github.com/zaryclub/zary/tournament"
)

// Format is how a tournament is played.
type Format string

const (
	SingleElimination Format = "single-elimination"
	Consolation       Format = "consolation"
	DoubleElimination Format = "double-elimination"
	RoundRobin        Format = "round-robin"
	Groups            Format = "groups"
	Swiss             Format = "swiss"
	SwissLives        Format = "swiss-lives"
	// Ladder has no draw and no rounds, and is not among the [Formats].
	Ladder Format = "ladder"
)

// Formats lists the formats that begin with a draw.
func Formats() []Format {
	return []Format{SingleElimination, Consolation, DoubleElimination, RoundRobin, Groups, Swiss, SwissLives}
}

// DrawMethod is what orders the entries at the draw. Lots order those that it leaves level.
type DrawMethod string

const (
	AtRandom DrawMethod = "random"
	ByRating DrawMethod = "rating"
	ByHand   DrawMethod = "manual"
)

// Plan is the settings that the draw fixes. One that the format does not use is zero.
// The tags are part of the stored format.
type Plan struct {
	Draw    DrawMethod `json:"draw"`
	CheckIn bool       `json:"check_in,omitempty"`
	// Lengths and ConsolationLengths go back from a bracket's final, and RoundLengths on
	// from round 1. The last one repeats; with none, the match length stands.
	Lengths            []int `json:"lengths,omitempty"`
	ConsolationLengths []int `json:"consolation_lengths,omitempty"`
	RoundLengths       []int `json:"round_lengths,omitempty"`
	ThirdPlace         bool  `json:"third_place,omitempty"`
	Reset              bool  `json:"reset,omitempty"`
	TwoCycles          bool  `json:"two_cycles,omitempty"`
	// Rounds is 0 for as many as suit the field.
	Rounds     int                   `json:"rounds,omitempty"`
	Lives      int                   `json:"lives,omitempty"`
	Playoff    int                   `json:"playoff,omitempty"`
	GroupSize  int                   `json:"group_size,omitempty"`
	Qualifiers int                   `json:"qualifiers,omitempty"`
	TieBreaks  []tournament.TieBreak `json:"tie_breaks,omitempty"`
	// StartsWhen is how many entries make the draw by themselves.
	StartsWhen int `json:"starts_when,omitempty"`
	// ClockMinutes are each player's for the match, or for each point of it. With none the clock is the usual one.
	ClockMinutes  int  `json:"clock_minutes,omitempty"`
	ClockPerPoint bool `json:"clock_per_point,omitempty"`
	ClockDelay    int  `json:"clock_delay,omitempty"`
	// Side is fixed by the first entry. Boards is for teams alone.
	Side   SideKind `json:"side,omitempty"`
	Boards int      `json:"boards,omitempty"`
}

// Policy is the settings that a director may change during play. A limit of 0 is none.
// The tags are part of the stored format.
type Policy struct {
	Capacity  int `json:"capacity,omitempty"`
	MinRating int `json:"min_rating,omitempty"`
	MaxRating int `json:"max_rating,omitempty"`
	// Rebuys is how many each player may have.
	Rebuys     int  `json:"rebuys,omitempty"`
	LastChance bool `json:"last_chance,omitempty"`
	// Tables are numbered from 1. A reserved one takes only matches sent to it by hand.
	Tables         int   `json:"tables,omitempty"`
	ReservedTables []int `json:"reserved_tables,omitempty"`
	DisabledTables []int `json:"disabled_tables,omitempty"`
	ManualCalls    bool  `json:"manual_calls,omitempty"`
	ManualRounds   bool  `json:"manual_rounds,omitempty"`
	ManualClose    bool  `json:"manual_close,omitempty"`
	// ConfirmResults has a player's report wait for the opponent before it counts.
	ConfirmResults bool `json:"confirm_results,omitempty"`
	// Online has the players come to the board on the site, and counts their lateness.
	Online bool `json:"online,omitempty"`
	// Reach is how many rungs up a ladder a challenge may go, and RestDays how long the
	// same two then wait.
	Reach    int `json:"reach,omitempty"`
	RestDays int `json:"rest_days,omitempty"`
	// Repeats has the draw of a flight open the next.
	Repeats bool `json:"repeats,omitempty"`
	// Priority orders an event's tournaments for tables and players, from 1. Those with none come last.
	Priority int `json:"priority,omitempty"`
	// EventDivision marks the tournaments of an event of which a person enters only one.
	EventDivision bool `json:"event_division,omitempty"`
	// NeedsNumber, NeedsDues and Category are conditions of entry, by the register of the club's federation.
	NeedsNumber bool     `json:"needs_number,omitempty"`
	NeedsDues   bool     `json:"needs_dues,omitempty"`
	Category    Category `json:"category,omitempty"`
	// FederationRatings has the rating limits and a draw by rating go by the federation's list.
	FederationRatings bool `json:"federation_ratings,omitempty"`
}

// AsksRegister reports whether a condition of entry needs the register.
func (p Policy) AsksRegister() bool { return p.NeedsNumber || p.NeedsDues || p.Category != "" }
