// Package engine knows the rules of eight games of nardy.
//
// Six are played with checkers and dice. A [Board] holds the rules of one, and
// gives all legal plays of a [Position] with [Board.Plays], or leads through a play
// step by step with [Board.Turn]. The other two, Kayles and Kubo, are played by
// taking from [Piles].
//
// Points are numbered from each player's own side: checkers travel from 24 to 1,
// and home is 1 to 6. A position is seen by the player to move, and still is after
// a play; [Position.Swap] hands it to the opponent.
//
// Everything is a small value, safe to copy and to use from many goroutines. Dice
// come from the caller, and scoring from package cube.
package engine
