package model

import (
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/rating"
)

// Opening is a standing from an earlier list, from which a player's ratings start.
type Opening struct {
	ID ID
	Pool
	PlayerID, ImportID ID
	// Seq is from the pool's sequence. Of a player's openings the last counts.
	Seq int64
	rating.Standing
	// LastPlayedAt is when the opening was stored, unless the list said.
	LastPlayedAt Instant
}

// Rating is that of a player who has not played since.
func (o Opening) Rating() Rating {
	return Rating{PlayerID: o.PlayerID, Pool: o.Pool, Standing: o.Standing, LastPlayedAt: o.LastPlayedAt}
}

// outranked is subtracted from the Seq of an opening that a merge moves, so that the staying player's own opening still counts.
const outranked = 1 << 40

// HandedOver is the Seq of an opening after a merge has moved it or, with back, after that has been undone.
func HandedOver(seq int64, back bool) int64 {
	switch {
	case !back:
		return seq - outranked
	case seq < 0:
		return seq + outranked
	}
	return seq
}

// Pool is the players of one club in one variant, who are rated together.
type Pool struct {
	ClubID  ID
	Variant engine.Variant
}

// Rating is the present standing of a player who has a rated match or an opening rating.
type Rating struct {
	PlayerID ID `gorm:"primaryKey"`
	Pool
	rating.Standing
	LastChange   float64
	LastPlayedAt Instant

	// The rest is filled in for a leaderboard alone. Equal ratings share a rank.
	Rank      int    `gorm:"->"`
	Erased    bool   `gorm:"->"`
	Name      string `gorm:"->"`
	AccountID ID     `gorm:"->"`
}

// Ranking says who is on a leaderboard. The zero value leaves out nobody.
type Ranking struct {
	// ActiveSince leaves out those who last played before it, and erased players.
	ActiveSince Instant
	// Established leaves out provisional ratings.
	Established bool
}

// ActiveSince is how far back a last match may lie for its player to be active at some time.
func ActiveSince(at Instant) Instant { return At(at.AddDate(-1, 0, 0)) }

func (f Ranking) Has(r Rating) bool {
	return (f.ActiveSince.IsZero() || !r.Erased && !r.LastPlayedAt.Before(f.ActiveSince.Time)) && (!f.Established || !r.Provisional())
}

// RankPage gives ranks to a page of a leaderboard. Of the rows before it, so many are rated above its first.
func RankPage(board []Rating, before, above int) {
	for i := range board {
		if i > 0 && board[i].Rating != board[i-1].Rating {
			above = before + i
		}
		board[i].Rank = above + 1
	}
}

// PoolVersion says how far a pool has got. While Revision stays the same, results have only been added after the last.
type PoolVersion struct{ Revision, LastSeq int64 }
