package model

import "github.com/zaryclub/zary/tournament"

// Standing is an entry's line in a table.
type Standing struct {
	// Entry has Unplayed as it stands now, also before the tournament has finished.
	Entry
	// Place is the present one. In a bracket all who are still in share it.
	Place               int
	Wins, Draws, Losses int
	// MatchPoints and BoardsWon are a team's, from the opening stage.
	MatchPoints, BoardsWon int
	// Out is set once the entry can no longer win.
	Out bool
	// OutIn is the entry's last match, where that decides its place: in a bracket or a Swiss with lives.
	OutIn *Fixture

	// The rest is from a stage that counts points.
	Group, Score, Lives int
	// StagePlace is the place in that stage, or in the entry's group.
	StagePlace        int
	Struck, Qualified bool
	TieBreaks         []tournament.TieBreakValue
}

// Standings are all of a tournament's tables.
type Standings struct {
	// Overall has every entry that was drawn or, before the draw, is in the field.
	Overall  []Standing
	Sections []Section
}

// Section is a part of a tournament with placings of its own.
type Section struct {
	// Name is main, consolation, last-chance, group or playoff.
	Name      string
	Group     int
	Standings []Standing
}
