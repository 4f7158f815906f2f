// Package pools keeps the ratings of a pool equal to a replay of its results from the first one. A short replay runs under
// the pool's lock. A long one holds the club with a draft, and is stored in batches that stay hidden until it is published.
package pools

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/rating"
)

// Pool is a locked rating pool. Every change to its results goes through it, and
// leaves its ratings equal to a replay from the first match.
type Pool struct {
	tx *txn.Tx
	model.Pool
	// Club has the role of the caller.
	Club    model.ClubWithRole
	options rating.Options
	// The last spare sequence numbers up to lastSeq are reserved and not yet used.
	lastSeq int64
	spare   int
}

// Lock holds a pool until the transaction ends. Expected is how many results
// are likely to be added; a wrong guess costs a query.
func Lock(tx *txn.Tx, key model.Pool, expected int) (*Pool, error) {
	last, err := tx.Ratings().LockPool(key, expected)
	if err != nil {
		return nil, err
	}
	// The club is read after the lock, since its settings may have changed during the wait.
	pool, err := Read(tx, key)
	if err != nil {
		return nil, err
	}
	pool.lastSeq, pool.spare = last, expected
	return pool, yieldToDraft(tx, key.ClubID)
}

// Read is [Lock] on a snapshot, for [Pool.Preview].
func Read(tx *txn.Tx, key model.Pool) (*Pool, error) {
	club, err := tx.Clubs().Visit(key.ClubID, tx.Caller.Account.ID)
	return &Pool{tx: tx, Pool: key, Club: club, options: club.RatingOptions()}, err
}

// LockAll holds all of a club's pools, even those with no match, which may be getting their first.
func LockAll(tx *txn.Tx, club model.ID) (pools Set, err error) {
	for _, variant := range engine.Variants() {
		pool, err := Lock(tx, model.Pool{ClubID: club, Variant: variant}, 0)
		if err != nil {
			return nil, err
		}
		pools = append(pools, pool)
	}
	return pools, nil
}

// Set are several locked pools.
type Set []*Pool

// Rebuild rates them all again from their openings.
func (pools Set) Rebuild() error {
	edits := make([]edit, len(pools))
	for i, pool := range pools {
		var err error
		if edits[i], err = pool.fromStart(); err != nil {
			return err
		}
	}
	_, err := rerate(pools[0].tx, edits...)
	return err
}

// fromStart is an edit that rates the pool again from its openings as they now are.
func (p *Pool) fromStart() (edit, error) {
	openings, err := p.tx.Openings().AllOfPool(p.Pool)
	return edit{Pool: p.Pool, options: p.options, openings: startingRatings(openings)}, err
}

// startingRatings has the last opening of each player.
func startingRatings(openings []model.Opening) map[model.ID]model.Rating {
	ratings := make(map[model.ID]model.Rating, len(openings))
	for _, o := range openings {
		ratings[o.PlayerID] = o.Rating()
	}
	return ratings
}

// now is the time given to a result that has none. Under a draft it stays the same each time the transaction runs, so that the
// edits do too.
func (p *Pool) now() model.Instant {
	if d := draftOf(p.tx.Context()); d != nil {
		return d.began
	}
	return p.tx.Now()
}

// reserve gives the first of n new sequence numbers.
func (p *Pool) reserve(n int) (first int64, err error) {
	if n > p.spare {
		if p.lastSeq, err = p.tx.Ratings().LockPool(p.Pool, n); err != nil {
			return 0, err
		}
		p.spare = n
	}
	first, p.spare = p.lastSeq-int64(p.spare)+1, p.spare-n
	return first, nil
}

func (p *Pool) adopt(r *model.Result, seq int64) {
	if r.ID == "" {
		r.ID = model.NewID()
	}
	r.ClubID, r.Variant, r.Seq, r.Rated = p.ClubID, p.Variant, seq, r.Rateable && !r.Walkover
}

// Add stores a new result, and fills in its rates and a missing id. One without a time was played now.
func (p *Pool) Add(r *model.Result) error {
	seq, err := p.reserve(1)
	if err != nil {
		return err
	}
	if p.adopt(r, seq); r.PlayedAt.IsZero() {
		r.PlayedAt = p.now()
	}
	if err := p.exchange(model.Result{}, r); err != nil {
		return err
	}
	return p.tx.Results().Create(*r)
}

// Replace stores a correction of a result.
func (p *Pool) Replace(old, corrected model.Result) error {
	p.adopt(&corrected, corrected.Seq)
	if err := p.exchange(old, &corrected); err != nil {
		return err
	}
	return p.tx.Results().Update(corrected)
}

// Remove deletes a result.
func (p *Pool) Remove(r model.Result) error {
	if err := p.exchange(r, &model.Result{}); err != nil {
		return err
	}
	return p.tx.Results().Delete(r.ID)
}

// exchange brings the ratings in line with one result taking the place of another. Either may be zero.
func (p *Pool) exchange(old model.Result, added *model.Result) error {
	if !old.Rated && !added.Rated {
		return nil
	}
	rates, err := rerate(p.tx, p.exchanging(old, *added))
	if err != nil {
		return err
	}
	if added.Rated {
		added.Rates = rates
	}
	return federated.NoteResult(p.tx, p.Club.Club, old, *added)
}

// exchanging is the edit that replaces one result with another. At least one of them must be rated.
func (p *Pool) exchanging(old, added model.Result) edit {
	e := edit{Pool: p.Pool, options: p.options}
	var touched []model.Position
	if old.Rated {
		e.gone, touched = old.ID, append(touched, old.Played().Position)
	}
	if added.Rated {
		e.added = model.Played{WinnerID: added.WinnerID, LoserID: added.LoserID, Length: added.Length, Position: added.Played().Position}
		touched = append(touched, e.added.Position)
	}
	e.from = slices.MinFunc(touched, model.Position.Compare)
	return e
}

// Open stores opening ratings, which replace any that their players had, and rates the pool again.
func (p *Pool) Open(openings []model.Opening) error {
	first, err := p.reserve(len(openings))
	if err != nil {
		return err
	}
	for i := range openings {
		o := &openings[i]
		o.ID, o.Pool, o.Seq, o.LastPlayedAt = model.NewID(), p.Pool, first+int64(i), cmp.Or(o.LastPlayedAt, p.now())
	}
	if err := p.tx.Openings().Create(openings); err != nil {
		return err
	}
	return Set{p}.Rebuild()
}

// Preview gives the ratings of a match's players before and after one result takes the place of another. Either result
// may be nil. It fills in the rates of the revised one, and stores nothing.
func (p *Pool) Preview(players model.Opponents, old, revised *model.Result) (was, now [2]float64, _ error) {
	ratingOf, err := view.RatingsIn(p.tx.Tx, p.Variant, p.Club.Club, players[:]...)
	if err != nil {
		return was, now, err
	}
	was = [2]float64{ratingOf(players[0]), ratingOf(players[1])}
	if revised != nil {
		p.adopt(revised, revised.Seq)
	}
	old, added := cmp.Or(old, &model.Result{}), cmp.Or(revised, &model.Result{})
	if !old.Rated && !added.Rated {
		return was, was, nil
	}
	o, err := workOut(p.tx, p.exchanging(*old, *added))
	added.Rates, now = o.added, was
	for side, player := range players {
		if i := slices.IndexFunc(o.ratings, func(r model.Rating) bool { return r.PlayerID == player }); i >= 0 {
			now[side] = o.ratings[i].Rating
		} else if slices.Contains(o.unrated, player) {
			now[side] = p.Club.RatingStart
		}
	}
	return was, now, err
}
