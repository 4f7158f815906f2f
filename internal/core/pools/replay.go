package pools

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// edit describes a change to a pool's results or openings. Its effect on the ratings can be worked out in any transaction that
// sees the results as they were before it.
type edit struct {
	model.Pool
	options rating.Options

	// from is the first position that the edit touches. The result with the id gone is removed, and added is inserted; either may
	// be empty.
	from  model.Position
	gone  model.ID
	added model.Played

	// If openings is not nil, the pool is rated again from its first result, ignoring the stored ratings.
	openings map[model.ID]model.Rating
	// Without is an import whose results no longer count.
	without model.ID
	// In the moved results, the player taker replaces the player giver.
	moved        map[model.ID]bool
	giver, taker model.ID
}

// outcome is the effect of an edit on the stored records.
type outcome struct {
	// Changed are the stored results whose rates have moved, and added the rates of the edit's own.
	changed []model.Played
	added   model.Rates
	ratings []model.Rating
	// Unrated are the players who have nothing left to be rated by.
	unrated []model.ID
	// Appended says that the edit did no more than put a result after the last.
	appended bool
}

// replay plays a pool's results again from an edit's position on, with any new ones in their places.
type replay struct {
	edit
	// tail is the stored results that have still to be played.
	tail []model.Played
	done outcome

	standings *rating.Pool[model.ID]
	// stored are the present ratings of all whom the replay touches, and latest their last matches in it.
	stored map[model.ID]model.Rating
	latest map[model.ID]lastMatch
}

type lastMatch struct {
	change float64
	at     model.Instant
}

// workOut replays an edit, and stores nothing.
func workOut(tx *txn.Tx, e edit) (outcome, error) {
	r, err := rewind(tx, e, []model.ID{e.added.WinnerID, e.added.LoserID})
	if err != nil {
		return outcome{}, err
	}
	if e.added.Length > 0 {
		r.done.added = r.add(e.added)
	}
	return r.finish(tx)
}

// rewind begins a replay: it takes the ratings back to the edit's position. Players are those of the results that will be
// added.
func rewind(tx *txn.Tx, e edit, players []model.ID) (r *replay, err error) {
	r = &replay{edit: e, standings: rating.NewPool[model.ID](e.options), latest: map[model.ID]lastMatch{}}
	if r.tail, err = tailOf(tx, e); err != nil {
		return nil, err
	}
	r.done.appended = e.openings == nil && len(r.tail) == 0
	if e.openings != nil {
		r.stored, err = tx.Ratings().OfPool(e.Pool)
		r.startOver()
	} else {
		r.stored, err = tx.Ratings().OfPlayers(e.Variant, append(playersOf(r.tail), players...))
		r.undoTail()
	}
	r.done.changed = r.tail[:0] // The two share memory, which is safe because each result is read before its place is written.
	return r, err
}

func tailOf(tx *txn.Tx, e edit) (tail []model.Played, err error) {
	if e.without != "" && !tx.Unhurried {
		return nil, txn.ErrLongRead // Even skipping the import's results takes long.
	}
	stretch := store.Stretch{From: e.from, Without: e.without}
	if !tx.Unhurried {
		stretch.Limit = tx.Env.ShortReplay + 1
	}
	err = tx.Results().History(e.Pool, stretch, func(p model.Played) { tail = append(tail, e.handOver(p)) })
	if err == nil && !tx.Unhurried && len(tail) == stretch.Limit {
		err = txn.ErrLongRead
	}
	return tail, err
}

func (e edit) handOver(p model.Played) model.Played {
	switch {
	case !e.moved[p.ID]:
	case p.WinnerID == e.giver:
		p.WinnerID = e.taker
	case p.LoserID == e.giver:
		p.LoserID = e.taker
	}
	return p
}

func playersOf(results []model.Played) []model.ID {
	players := map[model.ID]bool{}
	for _, played := range results {
		players[played.WinnerID], players[played.LoserID] = true, true
	}
	return slices.Collect(maps.Keys(players))
}

func (r *replay) startOver() {
	for id := range r.stored {
		r.standings.Set(id, r.options.Newcomer())
	}
	for id, opening := range r.openings {
		r.standings.Set(id, opening.Standing)
	}
}

func (r *replay) undoTail() {
	for id, stored := range r.stored {
		r.standings.Set(id, stored.Standing)
	}
	for _, played := range slices.Backward(r.tail) {
		r.standings.Undo(matchOf(played), played.Winner(), played.Loser())
	}
	r.tail = slices.DeleteFunc(r.tail, func(played model.Played) bool { return played.ID == r.gone })
}

// correct puts other results, which have no rates yet, in the places of some that have still to be played.
func (r *replay) correct(corrections [][2]model.Result) {
	if len(corrections) == 0 {
		return
	}
	gone := lo.KeyBy(corrections, func(c [2]model.Result) model.ID { return c[0].ID })
	r.tail = slices.DeleteFunc(r.tail, func(p model.Played) bool { return gone[p.ID][0].ID != "" })
	for _, c := range corrections {
		if c[1].Rated {
			r.tail = append(r.tail, c[1].Played())
		}
	}
	slices.SortFunc(r.tail, func(a, b model.Played) int { return a.Compare(b.Position) })
	r.done.changed = r.tail[:0]
}

func matchOf(p model.Played) rating.Match[model.ID] {
	return rating.Match[model.ID]{Winner: p.WinnerID, Loser: p.LoserID, Length: p.Length}
}

// add rates a new result, which must not be older than the last one added.
func (r *replay) add(played model.Played) model.Rates {
	r.catchUp(func(next model.Position) bool { return next.Compare(played.Position) < 0 })
	return r.play(played)
}

func (r *replay) catchUp(due func(model.Position) bool) {
	for ; len(r.tail) > 0 && due(r.tail[0].Position); r.tail = r.tail[1:] {
		played := r.tail[0]
		if rates := r.play(played); rates != played.Rates {
			played.Rates = rates
			r.done.changed = append(r.done.changed, played)
		}
	}
}

func (r *replay) play(p model.Played) (rates model.Rates) {
	rates.WinnerExperience, rates.LoserExperience = r.standings.Standing(p.WinnerID).Experience, r.standings.Standing(p.LoserID).Experience
	winner, loser := r.standings.Play(matchOf(p))
	rates.WinnerBefore, rates.WinnerAfter, rates.LoserBefore, rates.LoserAfter = winner.Before, winner.After, loser.Before, loser.After
	r.latest[p.WinnerID], r.latest[p.LoserID] = lastMatch{winner.Delta(), p.PlayedAt}, lastMatch{loser.Delta(), p.PlayedAt}
	return rates
}

// finish plays the rest, and finds the ratings that differ from those stored.
func (r *replay) finish(tx *txn.Tx) (outcome, error) {
	r.catchUp(func(model.Position) bool { return true })
	for id, standing := range r.standings.All() {
		latest, err := r.lastMatchOf(tx, id)
		now := model.Rating{PlayerID: id, Pool: r.Pool, Standing: standing, LastChange: latest.change, LastPlayedAt: latest.at}
		switch rated, err := store.Found(err); {
		case err != nil:
			return outcome{}, err
		case !rated:
			r.done.unrated = append(r.done.unrated, id)
		case now != r.stored[id]:
			r.done.ratings = append(r.done.ratings, now)
		}
	}
	return r.done, nil
}

// lastMatchOf falls back on the player's opening, and is ErrNotFound without one.
func (r *replay) lastMatchOf(tx *txn.Tx, player model.ID) (lastMatch, error) {
	if latest, ok := r.latest[player]; ok {
		return latest, nil
	}
	if opening, ok := r.openings[player]; ok {
		return lastMatch{at: opening.LastPlayedAt}, nil
	} else if r.openings != nil {
		return lastMatch{}, store.ErrNotFound
	}
	earlier, err := tx.Results().LastRatedBefore(player, r.Variant, r.from)
	if found, err := store.Found(err); found || err != nil {
		return lastMatch{earlier.Change(player).Delta(), earlier.PlayedAt}, err
	}
	opening, err := tx.Openings().OfPlayer(player, r.Variant)
	return lastMatch{at: opening.LastPlayedAt}, err
}
