package cube

import (
	"errors"
	"fmt"
)

// Reasons for refusing rules or a match. Compare with [errors.Is].
var (
	ErrPreset      = errors.New("cube: unknown preset")
	ErrScoring     = errors.New("cube: scoring must be oin, mars or koks")
	ErrProgression = errors.New("cube: unknown progression")
	ErrLimit       = errors.New("cube: a limit cannot be negative")
	ErrRaccoon     = errors.New("cube: a raccoon needs beavers")
	ErrMoneyOnly   = errors.New("cube: Jacoby, beaver, raccoon and automatic doubles are for money sessions")
	ErrLength      = errors.New("cube: match length out of range")
	ErrScore       = errors.New("cube: play cannot start at that score")
)

// Reasons for refusing a step. Compare with [errors.Is].
var (
	ErrSeat       = errors.New("cube: no such seat")
	ErrKind       = errors.New("cube: no such kind of game")
	ErrOver       = errors.New("cube: the match is over")
	ErrUnfinished = errors.New("cube: the match is not finished")
	ErrNoCube     = errors.New("cube: this match has no cube")
	ErrCrawford   = errors.New("cube: there is no cube in the Crawford game")
	ErrNotOwner   = errors.New("cube: the opponent owns the cube")
	ErrCap        = errors.New("cube: the cube would pass its cap")
	ErrValue      = errors.New("cube: the progression does not reach that value")
	ErrNotNow     = errors.New("cube: not allowed at this point of the game")
	ErrOverflow   = errors.New("cube: the value is too large to count")
)

// Reasons for refusing a step of a chouette. Compare with [errors.Is].
var (
	ErrPlayers = errors.New("cube: too few or too many players for a chouette")
	ErrCrew    = errors.New("cube: each of the crew needs exactly one cube")
	ErrPartner = errors.New("cube: the box may not take that partner")
	ErrEnding  = errors.New("cube: a cube that was not dropped needs a winner, and an oin, a mars or a koks")
)

// SheetError says which game of a score sheet was refused.
type SheetError struct {
	Game int // from 1; for [ErrUnfinished], the last game on the sheet
	Err  error
}

func (e *SheetError) Error() string { return fmt.Sprintf("game %d: %v", e.Game, e.Err) }

func (e *SheetError) Unwrap() error { return e.Err }
