package index

import (
	"errors"
	"sync"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// Board has the standings of a pool's players: the present ones, or all that they have ever had.
type Board struct {
	pool model.Pool
	// revision never changes: a pool that has been rated again gets a new board.
	revision int64

	mu      sync.RWMutex
	lastSeq int64
	// next is where the results that have not been read begin.
	next    model.Position
	records []record
	places  map[model.ID]int
	// past is nil for a board of the present.
	past *history
}

type record struct {
	latest standing
	player model.ID
}

// standing is a compact [model.Rating].
type standing struct {
	playedAt                 int64
	rating, change           float64
	experience, wins, losses int32
}

//nolint:gosec // The counts are far below 2³¹.
func standingOf(r model.Rating) standing {
	return standing{r.LastPlayedAt.UnixMicro(), r.Rating, r.LastChange, int32(r.Experience), int32(r.Wins), int32(r.Losses)}
}

func (s standing) asRating(pool model.Pool, player model.ID) model.Rating {
	return model.Rating{
		PlayerID: player, Pool: pool, LastChange: s.change, LastPlayedAt: model.At(time.UnixMicro(s.playedAt)),
		Standing: rating.Standing{Rating: s.rating, Experience: int(s.experience), Wins: int(s.wins), Losses: int(s.losses)},
	}
}

// ErrUnread says that a pool's history is not in memory.
var ErrUnread = errors.New("the history has not been read")

// Present gives a pool's present standings.
func (x *Indexes) Present(tx store.Tx, pool model.Pool) (*Board, error) {
	return x.board(tx, pool, false, (*Board).readRatings)
}

// History gives a pool's standings at all times. That may take reading all of its results.
func (x *Indexes) History(tx store.Tx, pool model.Pool) (*Board, error) {
	return x.board(tx, pool, true, (*Board).readHistory)
}

// KeptHistory is [Indexes.History] that fails with [ErrUnread] where it would read all results.
func (x *Indexes) KeptHistory(tx store.Tx, pool model.Pool) (*Board, error) {
	return x.board(tx, pool, true, func(*Board, store.Tx) error { return ErrUnread })
}

func (x *Indexes) board(tx store.Tx, pool model.Pool, withPast bool, read func(*Board, store.Tx) error) (*Board, error) {
	kept := x.pools
	if withPast {
		kept = x.histories
	}
	version, err := tx.Ratings().Version(pool)
	if err != nil {
		return nil, err
	}
	old, found := kept.Get(pool)
	if found && old.revision == version.Revision {
		return old, old.catchUp(tx, version.LastSeq)
	}
	b := &Board{pool: pool, revision: version.Revision, lastSeq: version.LastSeq, places: map[model.ID]int{}}
	if err := read(b, tx); err != nil {
		return nil, err
	}
	if len(b.records) > 0 && (!found || old.revision < b.revision) {
		kept.Add(pool, b)
	}
	return b, nil
}

func (b *Board) readRatings(tx store.Tx) error {
	ratings, err := tx.Ratings().OfPool(b.pool)
	if err != nil {
		return err
	}
	for _, r := range ratings {
		b.put(r)
	}
	last, err := tx.Results().List(store.ResultFilter{ClubID: b.pool.ClubID, Variant: b.pool.Variant, RatedOnly: true}, model.Page{Limit: 1})
	if len(last) > 0 {
		b.next = model.Position{PlayedAt: last[0].PlayedAt, Seq: last[0].Seq + 1}
	}
	return err
}

func (b *Board) readHistory(tx store.Tx) error {
	b.past = &history{}
	openings, err := tx.Openings().OfPool(b.pool)
	if err != nil {
		return err
	}
	for _, opening := range openings {
		b.put(opening.Rating())
	}
	b.past.openings = len(openings)
	return b.readResults(tx)
}

func (b *Board) catchUp(tx store.Tx, lastSeq int64) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if lastSeq <= b.lastSeq {
		return nil
	}
	if err := b.readResults(tx); err != nil {
		return err
	}
	b.lastSeq = lastSeq
	return nil
}

func (b *Board) readResults(tx store.Tx) error {
	return tx.Results().History(b.pool, store.Stretch{From: b.next}, func(p model.Played) {
		b.play(p, p.WinnerID, p.Winner(), p.WinnerExperience, 1)
		b.play(p, p.LoserID, p.Loser(), p.LoserExperience, 0)
		b.next = model.Position{PlayedAt: p.PlayedAt, Seq: p.Seq + 1}
	})
}

func (b *Board) play(p model.Played, player model.ID, change rating.Change, experience, wins int) {
	var was standing
	if i, rated := b.places[player]; rated {
		was = b.records[i].latest
	}
	b.put(model.Rating{
		PlayerID: player, LastChange: change.Delta(), LastPlayedAt: p.PlayedAt,
		Standing: rating.Standing{Rating: change.After, Experience: experience + p.Length, Wins: int(was.wins) + wins, Losses: int(was.losses) + 1 - wins},
	})
}

func (b *Board) put(r model.Rating) {
	i, rated := b.places[r.PlayerID]
	if !rated {
		i = len(b.records)
		b.places[r.PlayerID], b.records = i, append(b.records, record{player: r.PlayerID})
	}
	b.records[i].latest = standingOf(r)
	if b.past != nil {
		b.past.add(i, b.records[i].latest)
	}
}
