package step

import (
	"cmp"
	"slices"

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
	// The spare sequence numbers up to lastSeq are set aside and not yet used.
	lastSeq int64
	spare   int
}

// LockPool holds a pool until the transaction ends. Expected is how many results
// are likely to be added; a wrong guess costs a query.
func (tx *Tx) LockPool(key store.Pool, expected int) (*Pool, error) {
	pool, _, err := tx.askForPool(key, expected)()
	return pool, err
}

// comingPool gives a pool whose lock has been asked for, and its club.
type comingPool func() (*Pool, store.Visited, error)

func (tx *Tx) askForPool(key store.Pool, expected int) comingPool {
	lock := tx.Ratings().LockPool(key, expected)
	// Read after the lock: the settings may have changed while we waited for it.
	read := tx.Clubs().Ground(key, tx.Caller.Account.ID)
	return func() (*Pool, store.Visited, error) {
		last, badLock := lock()
		club, badRead := read()
		if err := cmp.Or(badLock, badRead); err != nil {
			return nil, store.Visited{}, err
		}
		tx.ground = ground{key, club.LastPlayedAt, club.Webhooks}
		return &Pool{tx: tx, Pool: key, options: club.RatingOptions(), lastSeq: last, spare: expected}, club.Visited, nil
	}
}

// ground is what came with the lock of the last pool, and spares a result two queries that would find nothing.
type ground struct {
	// Pool loses its variant once a replay has begun, after which lastPlayedAt may be out of date.
	store.Pool
	lastPlayedAt store.Instant
	webhooks     bool
}

// LockPools holds all of a club's pools, even those with no match, which may be getting their first.
func (tx *Tx) LockPools(club store.ID) (pools Pools, err error) {
	for _, variant := range engine.Variants() {
		pool, err := tx.LockPool(store.Pool{ClubID: club, Variant: variant}, 0)
		if err != nil {
			return nil, err
		}
		pools = append(pools, pool)
	}
	return pools, nil
}

// Pools are several locked pools.
type Pools []*Pool

// Rebuild rates them all again.
func (pools Pools) Rebuild() error {
	for _, pool := range pools {
		if err := pool.Rebuild(); err != nil {
			return err
		}
	}
	return nil
}

// reserve gives the first of n new sequence numbers.
func (p *Pool) reserve(n int) (first int64, err error) {
	if n > p.spare {
		if p.lastSeq, err = p.tx.Ratings().LockPool(p.Pool, n)(); err != nil {
			return 0, err
		}
		p.spare = n
	}
	first, p.spare = p.lastSeq-int64(p.spare)+1, p.spare-n
	return first, nil
}

func (p *Pool) adopt(r *store.Result, seq int64) {
	if r.ID == "" {
		r.ID = store.NewID()
	}
	r.ClubID, r.Variant, r.Seq, r.Rated = p.ClubID, p.Variant, seq, r.Rateable && !r.Walkover
}

// Add stores a new result, and fills in its rates and a missing id. One without a time was played now.
func (p *Pool) Add(r *store.Result) error {
	seq, err := p.reserve(1)
	if err != nil {
		return err
	}
	if p.adopt(r, seq); r.PlayedAt.IsZero() {
		r.PlayedAt = p.tx.Now()
	}
	if err := p.exchange(store.Result{}, r); err != nil {
		return err
	}
	return p.tx.Results().Create(*r)
}

// Replace stores a correction of a result.
func (p *Pool) Replace(old, corrected store.Result) error {
	p.adopt(&corrected, corrected.Seq)
	if err := p.exchange(old, &corrected); err != nil {
		return err
	}
	return p.tx.Results().Update(corrected)
}

// Remove deletes a result.
func (p *Pool) Remove(r store.Result) error {
	if err := p.exchange(r, &store.Result{}); err != nil {
		return err
	}
	return p.tx.Results().Delete(r.ID)
}

// exchange brings the ratings in line with one result taking the place of another. Either may be zero.
func (p *Pool) exchange(old store.Result, added *store.Result) error {
	var moved []store.Position
	for _, r := range []*store.Result{&old, added} {
		if r.Rated {
			moved = append(moved, r.Played().Position)
		}
	}
	if moved == nil {
		return nil
	}
	r, err := p.rewind(slices.MinFunc(moved, store.Position.Compare), []store.ID{added.WinnerID, added.LoserID}, old.ID)
	if err != nil {
		return err
	}
	r.add(added)
	return r.finish()
}

// Import stores n results between some players. At gives them in order of time, and only a batch
// of them is in memory at once. Stored is told how many are done.
func (p *Pool) Import(players []store.ID, n int, at func(i int) store.Result, stored func(done int)) error {
	const batchSize = 5000
	first, err := p.reserve(n)
	if err != nil {
		return err
	}
	r, err := p.rewind(store.Position{PlayedAt: at(0).PlayedAt, Seq: first}, players, "")
	batch := make([]store.Result, 0, min(n, batchSize))
	for i := 0; i < n && err == nil; i++ {
		batch = append(batch, at(i))
		p.adopt(&batch[len(batch)-1], first+int64(i))
		if r.add(&batch[len(batch)-1]); len(batch) == batchSize || i == n-1 {
			batch, err = batch[:0], p.tx.Results().CreateImported(batch)
			stored(i + 1)
		}
	}
	if err != nil {
		return err
	}
	return r.finish()
}

// Open stores opening ratings, which replace any that their players had, and rates the pool again.
func (p *Pool) Open(openings []store.Opening) error {
	first, err := p.reserve(len(openings))
	if err != nil {
		return err
	}
	for i := range openings {
		o := &openings[i]
		o.ID, o.Pool, o.Seq, o.LastPlayedAt = store.NewID(), p.Pool, first+int64(i), cmp.Or(o.LastPlayedAt, p.tx.Now())
	}
	if err := p.tx.Openings().Create(openings); err != nil {
		return err
	}
	return p.Rebuild()
}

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
