package tournament

import (
	"errors"
	"fmt"
)

// Reasons for refusing. Compare with [errors.Is].
var (
	ErrField      = errors.New("tournament: the field is too small or too large")
	ErrEntries    = errors.New("tournament: an entry is empty or listed twice")
	ErrLengths    = errors.New("tournament: match lengths must be given, and positive")
	ErrRoundOpen  = errors.New("tournament: the round is not complete")
	ErrSettings   = errors.New("tournament: the format cannot be played with these settings")
	ErrFixture    = errors.New("tournament: no such fixture")
	ErrDecision   = errors.New("tournament: not a result that can be entered")
	ErrNotReady   = errors.New("tournament: the fixture does not have two entries")
	ErrDecided    = errors.New("tournament: the fixture already has a result")
	ErrUndecided  = errors.New("tournament: the fixture has no result")
	ErrWithdrawn  = errors.New("tournament: an entry of the fixture has withdrawn")
	ErrRebought   = errors.New("tournament: the loser has re-bought on the strength of this result")
	ErrNoRebuy    = errors.New("tournament: only a loser of the first round can re-buy")
	ErrNoBye      = errors.New("tournament: no bye is left to fill")
	ErrBegun      = errors.New("tournament: a match that would change has begun")
	ErrRecordOnly = errors.New("tournament: only a change of winner can be recorded without a replay")
)

// DependentsError refuses a correction that would undo matches already started or played.
type DependentsError struct {
	Fixtures []int // their numbers, rising
}

func (e *DependentsError) Error() string {
	return fmt.Sprintf("tournament: fixtures %v were played on the strength of this result", e.Fixtures)
}
