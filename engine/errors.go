package engine

import "errors"

// Reasons for refusing. They come wrapped with the particulars, so compare with
// [errors.Is]. They name no package, being worded for whoever typed the position or the play.
var (
	ErrVariant  = errors.New("unknown variant")
	ErrNotation = errors.New("unreadable notation")
	ErrPosition = errors.New("impossible position")
	ErrDice     = errors.New("dice must be two digits from 1 to 6")
	ErrIllegal  = errors.New("illegal play")
	// ErrNoChecker is a play that could not be made even by ignoring the rules.
	ErrNoChecker = errors.New("the play does not fit the position")
)
