package step

import (
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// replay takes back a pool's results from a position on, and plays them again, with any new ones
// in their places.
type replay struct {
	*Pool
	from store.Position
	// tail is the stored results that have still to be played, and changed those whose rates moved.
	tail, changed []store.Played

	standings *rating.Pool[store.ID]
	// stored are the present ratings of all whom the replay touches, and latest their last matches in it.
	stored map[store.ID]store.Rating
	latest map[store.ID]lastMatch
	// openings are read only for a replay from the very start.
	openings map[store.ID]store.Opening
}

type lastMatch struct {
	change float64
	at     store.Instant
}

func (p *Pool) newReplay(from store.Position) (*replay, error) {
	r := &replay{Pool: p, from: from, standings: rating.NewPool[store.ID](p.options), latest: map[store.ID]lastMatch{}}
	atEnd := p.tx.ground.Pool == p.Pool && from.PlayedAt.After(p.tx.ground.lastPlayedAt.Time)
	p.tx.ground.Variant = ""
	if atEnd {
		return r, nil
	}
	return r, p.tx.Results().History(p.Pool, store.Stretch{From: from}, func(played store.Played) { r.tail = append(r.tail, played) })
}

// rewind begins a replay in which some players will have new results, and one stored result may be gone.
func (p *Pool) rewind(from store.Position, players []store.ID, gone store.ID) (*replay, error) {
	r, err := p.newReplay(from)
	if err != nil {
		return nil, err
	}
	touched := map[store.ID]bool{}
	for _, played := range r.tail {
		touched[played.WinnerID], touched[played.LoserID] = true, true
	}
	if r.stored, err = p.tx.Ratings().OfPlayers(p.Variant, slices.AppendSeq(players, maps.Keys(touched))); err != nil {
		return nil, err
	}
	for id, stored := range r.stored {
		r.standings.Set(id, stored.Standing)
	}
	for _, played := range slices.Backward(r.tail) {
		r.standings.Undo(matchOf(played), played.Winner(), played.Loser())
	}
	r.tail = slices.DeleteFunc(r.tail, func(played store.Played) bool { return played.ID == gone })
	return r, nil
}

// Rebuild rates the pool again from its openings, trusting nothing that is stored of its ratings.
func (p *Pool) Rebuild() error {
	r, err := p.newReplay(store.Position{})
	if err != nil {
		return err
	}
	if r.stored, err = p.tx.Ratings().OfPool(p.Pool); err != nil {
		return err
	}
	if r.openings, err = p.tx.Openings().OfPool(p.Pool); err != nil {
		return err
	}
	for id := range r.stored {
		r.standings.Set(id, p.options.Newcomer())
	}
	for id, opening := range r.openings {
		r.standings.Set(id, opening.Standing)
	}
	return r.finish()
}

func matchOf(p store.Played) rating.Match[store.ID] {
	return rating.Match[store.ID]{Winner: p.WinnerID, Loser: p.LoserID, Length: p.Length}
}

// add rates a new result, which must not be older than the last one added.
func (r *replay) add(result *store.Result) {
	if result.Rated {
		played := result.Played()
		r.catchUp(func(next store.Position) bool { return next.Compare(played.Position) < 0 })
		result.Rates = r.play(played)
	}
}

func (r *replay) catchUp(due func(store.Position) bool) {
	if r.changed == nil {
		r.changed = r.tail[:0] // it grows no faster than the tail is used up
	}
	for ; len(r.tail) > 0 && due(r.tail[0].Position); r.tail = r.tail[1:] {
		played := r.tail[0]
		if rates := r.play(played); rates != played.Rates {
			played.Rates = rates
			r.changed = append(r.changed, played)
		}
	}
}

func (r *replay) play(p store.Played) (rates store.Rates) {
	rates.WinnerExperience, rates.LoserExperience = r.standings.Standing(p.WinnerID).Experience, r.standings.Standing(p.LoserID).Experience
	winner, loser := r.standings.Play(matchOf(p))
	rates.WinnerBefore, rates.WinnerAfter, rates.LoserBefore, rates.LoserAfter = winner.Before, winner.After, loser.Before, loser.After
	r.latest[p.WinnerID], r.latest[p.LoserID] = lastMatch{winner.Delta(), p.PlayedAt}, lastMatch{loser.Delta(), p.PlayedAt}
	return rates
}

// finish plays the rest, and stores only the rows that differ.
func (r *replay) finish() error {
	r.catchUp(func(store.Position) bool { return true })
	if err := r.tx.Results().UpdateRates(r.changed); err != nil {
		return err
	}
	var changed []store.Rating
	var unrated []store.ID
	for id, standing := range r.standings.All() {
		latest, err := r.lastMatchOf(id)
		now := store.Rating{PlayerID: id, Pool: r.Pool.Pool, Standing: standing, LastChange: latest.change, LastPlayedAt: latest.at}
		switch rated, err := Found(err); {
		case err != nil:
			return err
		case !rated:
			unrated = append(unrated, id)
		case now != r.stored[id]:
			changed = append(changed, now)
		}
	}
	if err := r.tx.Ratings().Delete(r.Variant, unrated); err != nil {
		return err
	}
	return r.tx.Ratings().Put(changed)
}

// lastMatchOf falls back on the player's opening, and is ErrNotFound without one.
func (r *replay) lastMatchOf(player store.ID) (lastMatch, error) {
	if latest, ok := r.latest[player]; ok {
		return latest, nil
	}
	if opening, ok := r.openings[player]; ok {
		return lastMatch{at: opening.LastPlayedAt}, nil
	} else if r.openings != nil {
		return lastMatch{}, store.ErrNotFound
	}
	earlier, err := r.tx.Results().LastRatedBefore(player, r.Variant, r.from)
	if found, err := Found(err); found || err != nil {
		return lastMatch{earlier.Change(player).Delta(), earlier.PlayedAt}, err
	}
	opening, err := r.tx.Openings().OfPlayer(player, r.Variant)
	return lastMatch{at: opening.LastPlayedAt}, err
}
