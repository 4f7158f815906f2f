package model

import "github.com/zaryclub/zary/tournament"

// StageKind is what a stage is for.
type StageKind string

// The kinds. A tournament opens with one of the first three, or with several groups.
const (
	BracketStage    StageKind = "bracket"
	SwissStage      StageKind = "swiss"
	RoundRobinStage StageKind = "round-robin"
	PlayoffStage    StageKind = "playoff"
	LastChanceStage StageKind = "last-chance"
	// A tie at a qualifying cut is parted by deciding matches, or by a lot, which has no fixtures.
	DeciderStage StageKind = "decider"
	LotStage     StageKind = "lot"
	// LadderStage is the only stage of a ladder, and lists no entries.
	LadderStage StageKind = "ladder"
)

// Bracket reports whether a stage of the kind has fixtures that lead to one another.
func (k StageKind) Bracket() bool {
	return k == BracketStage || k == PlayoffStage || k == LastChanceStage
}

// Opening reports whether a stage of the kind comes from the draw.
func (k StageKind) Opening() bool {
	return k == BracketStage || k == SwissStage || k == RoundRobinStage
}

// Stage is a part of a tournament that is played in one way.
type Stage struct {
	TournamentID ID  `gorm:"primaryKey"`
	Number       int `gorm:"primaryKey;autoIncrement:false"`
	Kind         StageKind
	// Group counts from 1, and is 0 in a tournament without groups.
	Group int `gorm:"column:group_number"`
	// Entries are in the order by which the stage was laid out.
	Entries []tournament.Entry `gorm:"serializer:json"`
	// Rounds is the number that the draw fixed for a Swiss without lives.
	Rounds    int
	CreatedAt Instant
}
