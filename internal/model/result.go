package model

import (
	"cmp"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/rating"
)

// Position is where a result stands in its pool. The zero one is before all others.
type Position struct {
	PlayedAt Instant
	Seq      int64
}

// Compare orders results as ratings count them.
func (p Position) Compare(other Position) int {
	return cmp.Or(p.PlayedAt.Compare(other.PlayedAt.Time), cmp.Compare(p.Seq, other.Seq))
}

// Rates are what a rated result did to its players. The experiences are those brought to the match.
type Rates struct {
	WinnerBefore, WinnerAfter float64
	WinnerExperience          int
	LoserBefore, LoserAfter   float64
	LoserExperience           int
}

func (r Rates) Winner() rating.Change {
	return rating.Change{Before: r.WinnerBefore, After: r.WinnerAfter}
}

func (r Rates) Loser() rating.Change {
	return rating.Change{Before: r.LoserBefore, After: r.LoserAfter}
}

// Played is the part of a result that ratings need. It is small, so that a pool's whole history fits in memory.
type Played struct {
	ID, WinnerID, LoserID ID
	Length                int
	Position
	Rates
}

// Played is the part of the result that ratings go by.
func (r Result) Played() Played {
	return Played{r.ID, r.WinnerID, r.LoserID, r.Length, Position{r.PlayedAt, r.Seq}, r.Rates}
}

// Meeting is the part of a result that can be compared with a row of a table.
type Meeting struct {
	ID, ImportID, WinnerID, LoserID ID
	PlayedAt                        Instant
	Length                          int8
	Walkover, Rateable              bool
}

// Score is how a match ended.
type Score struct {
	WinnerSide int `json:"winner_side"`
	// LoserScore is nil where only the winner is known.
	LoserScore *int        `json:"loser_score,omitempty"`
	Walkover   bool        `json:"walkover,omitempty"`
	Games      []cube.Game `json:"games,omitempty" gorm:"serializer:json"`
	// HeadStart is the score by side that a lateness penalty had the games start from.
	HeadStart *[2]int `json:"head_start,omitempty" gorm:"serializer:json"`
	// DoubleNoShow is an ending with no winner, which leaves no result to store.
	DoubleNoShow bool `json:"double_no_show,omitempty" gorm:"-"`
}

// Result is a match that has ended, whether in a tournament or not.
type Result struct {
	ID      ID
	ClubID  ID
	Variant engine.Variant
	Rules   *cube.Rules `gorm:"serializer:json"` // nil for an imported result
	Length  int

	// A result that has a tournament but no fixture was voided in its bracket.
	TournamentID, FixtureID ID
	ImportID                ID
	// RequestKey lets a friendly that is sent twice be stored once.
	RequestKey string

	// In a match of pairs WinnerID and LoserID are the first named, and each has a partner.
	WinnerID, LoserID               ID
	WinnerPartnerID, LoserPartnerID ID
	Score
	// Rateable says that the match was meant to count; Rated, that it does,
	// which a walkover never does.
	Rateable, Rated bool

	PlayedAt Instant
	Seq      int64

	Rates

	ReportedBy ID
	// TranscriptLeft is the side in the left column of the transcript, if there is one.
	TranscriptLeft *int
}

// MatchID is the id by which the match is known: its fixture's, if it has one.
func (r Result) MatchID() ID { return cmp.Or(r.FixtureID, r.ID) }

// RulesOrUsual are the result's rules, or the variant's own if it has none.
func (r Result) RulesOrUsual() cube.Rules {
	if r.Rules != nil {
		return *r.Rules
	}
	rules, _ := r.Variant.Rules(cube.Options{}) // a stored variant is valid
	return rules
}

// Players are the two players by side.
func (r Result) Players() Opponents {
	if r.WinnerSide == 1 {
		return Opponents{r.LoserID, r.WinnerID}
	}
	return Opponents{r.WinnerID, r.LoserID}
}

// Partners are the second named by side, and zero unless the match was one of pairs.
func (r Result) Partners() Opponents {
	r.WinnerID, r.LoserID = r.WinnerPartnerID, r.LoserPartnerID
	return r.Players()
}

// Opponent is the other of the result's players.
func (r Result) Opponent(player ID) ID {
	if player == r.WinnerID {
		return r.LoserID
	}
	return r.WinnerID
}

// Change is what a rated result did to the rating of one of its players.
func (r Result) Change(player ID) rating.Change {
	if player == r.WinnerID {
		return r.Winner()
	}
	return r.Loser()
}

// CompareResults orders results as ratings count them.
func CompareResults(a, b Result) int {
	return Position{a.PlayedAt, a.Seq}.Compare(Position{b.PlayedAt, b.Seq})
}

// Rivalry is a player's record against one opponent.
type Rivalry struct {
	OpponentID   ID
	Name         string
	Wins, Losses int
	// Change is what their matches did to the player's rating.
	Change       float64
	LastPlayedAt Instant
}

// Moves are a match's transcript as zary writes it. The tags are part of the stored format.
type Moves struct {
	Text string `json:"text"`
	// Left is the side in its left column.
	Left int `json:"left"`
}
