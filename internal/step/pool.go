package step

import (
	"cmp"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// Pool is a locked rating pool. Every change to its results goes through it, and
// leaves its ratings equal to a replay from the first match.
type Pool struct {
	tx *Tx
	store.Pool
	options rating.Options
	nextSeq int64
	spare   int // sequence numbers set aside and not yet used
}

// LockPool holds a pool until the transaction ends. Expected is how many results
// are likely to be added; a wrong guess costs a query.
func (tx *Tx) LockPool(key store.Pool, expected int) (*Pool, error) {
	first, err := tx.Ratings().LockPool(key, expected)
	if err != nil {
		return nil, err
	}
	// Read after the lock: the settings may have changed while we waited for it.
	club, err := tx.Clubs().Get(key.ClubID)
	return &Pool{tx: tx, Pool: key, options: club.RatingOptions(), nextSeq: first, spare: expected}, err
}

// Add stores new results, and fills in their ratings and any missing ids. One without a time
// was played now. Results of one time count in the order given.
func (p *Pool) Add(results []store.Result) (err error) {
	if len(results) > p.spare {
		if p.nextSeq, err = p.tx.Ratings().LockPool(p.Pool, len(results)); err != nil {
			return err
		}
		p.spare = len(results)
	}
	now := p.tx.Now()
	for i := range results {
		r := &results[i]
		r.ID, r.ClubID, r.Variant, r.Seq = cmp.Or(r.ID, store.NewID()), p.ClubID, p.Variant, p.nextSeq
		p.nextSeq++
		p.spare--
		if r.PlayedAt.IsZero() {
			r.PlayedAt = now
		}
	}
	if err := p.replay(nil, results); err != nil {
		return err
	}
	return p.tx.Results().Create(results...)
}

// Replace stores a correction of a result.
func (p *Pool) Replace(old, corrected store.Result) error {
	added := []store.Result{corrected}
	if err := p.replay([]store.Result{old}, added); err != nil {
		return err
	}
	return p.tx.Results().Update(added[0])
}

// Remove deletes a result.
func (p *Pool) Remove(r store.Result) error {
	if err := p.replay([]store.Result{r}, nil); err != nil {
		return err
	}
	return p.tx.Results().Delete(r.ID)
}

// Rebuild rates the pool again from its first match, after its formula changed.
func (p *Pool) Rebuild() error { return p.replayFrom(store.Result{}, nil, nil) }

// RatingsIn gives the present ratings of some players in a variant.
func (tx *Tx) RatingsIn(variant engine.Variant, club store.Club, players ...store.ID) (func(player store.ID) float64, error) {
	ratings, err := tx.Ratings().OfPlayers(variant, players)
	return func(player store.ID) float64 {
		if r, rated := ratings[player]; rated {
			return r.Rating
		}
		return club.RatingStart
	}, err
}
