// Package tournament draws and runs the stages of a tournament.
//
// A stage is a list of [Fixture] values, which the caller stores. A format such
// as [SingleElimination] lays them out once. From then on a [Bracket] made of the
// stored fixtures takes results, corrections and withdrawals, follows the links
// between fixtures, and says which ones changed. It knows no format of its own.
//
// A Swiss is laid out a round at a time instead, from the [Stage] so far. Its fixtures
// and a round robin's have no links, and their standings count points.
package tournament

import "slices"

// MaxField is the most entries in one tournament.
const MaxField = 4096

// Entry identifies one life of a player in a tournament. It is never empty.
type Entry string

// Slot is one side of a fixture. It holds an entry, is empty for good, or, as
// the zero value, is pending until an earlier fixture is decided.
type Slot struct {
	Entry Entry
	Empty bool
}

// Filled reports whether an entry holds the slot.
func (s Slot) Filled() bool { return s.Entry != "" }

// Pending reports whether the slot still waits for an earlier fixture.
func (s Slot) Pending() bool { return s == Slot{} }

// Flight is a section of a stage, with rounds of its own.
type Flight string

// The flights.
const (
	MainFlight        Flight = "main"
	ThirdPlaceFlight  Flight = "third-place"
	ConsolationFlight Flight = "consolation"
	LowerFlight       Flight = "lower" // of a double elimination
	FinalFlight       Flight = "final" // between the winners of its two brackets
)

// Outcome is how a fixture was decided.
type Outcome string

// The outcomes. Only a played match is rated.
const (
	Undecided    Outcome = ""
	Played       Outcome = "played"
	Drawn        Outcome = "drawn" // played and level, in a stage with match points
	Walkover     Outcome = "walkover"
	DoubleNoShow Outcome = "double-no-show"
	Bye          Outcome = "bye"    // an entry against an empty slot
	Void         Outcome = "void"   // two empty slots
	Missed       Outcome = "missed" // a round of a Swiss that an entry sat out or came too late for
)

// Link leads to a slot of a later fixture. The zero value leads nowhere.
type Link struct {
	Fixture int // its Number
	Side    int // 0 or 1
}

// Fixture is a place for one match in a stage.
type Fixture struct {
	// Number counts from 1 within the stage. Links lead to higher numbers.
	Number int
	Flight Flight
	Round  int // from 1 within the flight
	Index  int // from 0 within the round
	Length int
	Slots  [2]Slot

	// Started says that an undecided match is being played.
	Started bool
	Outcome Outcome
	// Winner is the side that won, for the outcomes that have a winner.
	Winner int
	// RecordOnly marks a result that was reversed after play had gone on: the
	// side that lost is the one that went through.
	RecordOnly bool
	// Forfeited marks an outcome that nobody entered: it follows from a withdrawal.
	Forfeited bool
	// Rebought says that the loser has come back as a new entry, and takes no link.
	Rebought bool

	WinnerTo, LoserTo Link
	// LastLife says that only the first side may take the loser's link. The second has
	// lost before, and is out if it loses here.
	LastLife bool
	// Rematch flags a pairing of a Swiss whose entries have played before.
	Rematch bool
}

// Ready reports whether the fixture has both its entries and no result.
func (f Fixture) Ready() bool { return f.Outcome == Undecided && f.contested() }

// WasPlayed reports whether the fixture was decided at the board, with a winner or level.
func (f Fixture) WasPlayed() bool { return f.Outcome == Played || f.Outcome == Drawn }

// HasWinner reports whether Winner means anything.
func (f Fixture) HasWinner() bool {
	return f.Outcome == Played || f.Outcome == Walkover || f.Outcome == Bye
}

// WonBy reports whether a side is on record as the winner, or had the bye.
func (f Fixture) WonBy(side int) bool { return f.HasWinner() && f.Winner == side }

// Begun reports whether the match has started, or has a result that somebody entered.
func (f Fixture) Begun() bool {
	return f.Started || f.contested() && f.Outcome != Undecided && !f.Forfeited
}

// Loser is the entry that the stage treats as beaten here, or "".
func (f Fixture) Loser() Entry {
	if !f.HasWinner() {
		return ""
	}
	return f.Slots[1-f.through()].Entry
}

// SideOf is the side on which an entry stands, or -1.
func (f Fixture) SideOf(entry Entry) int {
	if entry == "" {
		return -1
	}
	return slices.Index(f.Slots[:], Slot{Entry: entry})
}

func (f Fixture) contested() bool { return f.Slots[0].Filled() && f.Slots[1].Filled() }

// through is the side that takes the winner's link.
func (f Fixture) through() int {
	if f.RecordOnly {
		return 1 - f.Winner
	}
	return f.Winner
}

// onward is what the fixture sends along its two links.
func (f Fixture) onward() (winner, loser Slot) {
	switch {
	case f.Outcome == Undecided:
		return Slot{}, Slot{}
	case f.HasWinner() && (f.Rebought || f.LastLife && f.through() == 0):
		return f.Slots[f.through()], Slot{Empty: true}
	case f.HasWinner():
		return f.Slots[f.through()], f.Slots[1-f.through()]
	default:
		return Slot{Empty: true}, Slot{Empty: true}
	}
}

func (f *Fixture) decide(d Decision) {
	f.Outcome, f.Winner, f.Started, f.RecordOnly, f.Forfeited = d.Outcome, 0, false, false, false
	if f.HasWinner() {
		f.Winner = d.Winner
	}
}
