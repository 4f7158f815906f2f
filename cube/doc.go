// Package cube scores nardy: the doubling cube, oin, mars and koks, match play
// with the Crawford game, and the options of a money session.
//
// [Options] resolve to the [Rules] of one match. A [Match] is a value: each step
// returns the next state and leaves the old one as it was, so undo is keeping a
// copy. Follow a game as it is played with [Match.Double], [Match.Take] and
// [Match.Win], or enter finished games with [Match.Record] and [Match.RecordSheet].
// A [Chouette] scores one player against several, each with a cube of their own.
//
// The package knows nothing of checkers or dice. No sum in it wraps: a value
// that an int64 cannot hold is [ErrOverflow].
package cube
