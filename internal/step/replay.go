package step

import (
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// replay brings the ratings in line with a change to the pool's results, and
// rates the added ones in place. The caller then stores that change itself.
func (p *Pool) replay(removed, added []store.Result) error {
	var rated []*store.Result
	for i := range added {
		r := &added[i]
		if r.Rated = r.Rateable && !r.Walkover; r.Rated {
			rated = append(rated, r)
		}
	}
	moved := slices.Clone(rated)
	gone := map[store.ID]bool{}
	for i, r := range removed {
		if r.Rated {
			moved, gone[r.ID] = append(moved, &removed[i]), true
		}
	}
	if len(moved) == 0 {
		return nil
	}
	return p.replayFrom(*slices.MinFunc(moved, inOrder), gone, rated)
}

func inOrder(a, b *store.Result) int { return store.CompareResults(*a, *b) }

// replayFrom takes back every result from the position of one on, and plays
// those that stay together with the added ones.
func (p *Pool) replayFrom(from store.Result, gone map[store.ID]bool, added []*store.Result) error {
	stored, err := p.tx.Results().RatedFrom(p.Pool, from)
	if err != nil {
		return err
	}
	tail := slices.Clone(stored)
	history := slices.Clone(added)
	for i := range tail {
		if !gone[tail[i].ID] {
			history = append(history, &tail[i])
		}
	}
	slices.SortFunc(history, inOrder)

	table, err := p.rewind(stored, added)
	if err != nil {
		return err
	}
	for _, r := range history {
		table.play(r)
	}

	var changed []store.Result
	for i, r := range tail {
		if ratingsOf(r) != ratingsOf(stored[i]) {
			changed = append(changed, r)
		}
	}
	if err := p.tx.Results().UpdateRatings(changed); err != nil {
		return err
	}
	return p.saveRatings(table, from)
}

func ratingsOf(r store.Result) [6]float64 {
	return [6]float64{
		r.WinnerBefore, r.WinnerAfter, float64(r.WinnerExperience),
		r.LoserBefore, r.LoserAfter, float64(r.LoserExperience),
	}
}

func matchOf(r *store.Result) rating.Match[store.ID] {
	return rating.Match[store.ID]{Winner: r.WinnerID, Loser: r.LoserID, Length: r.Length}
}

// table is the standings of the players whom a replay touches.
type table struct {
	*rating.Pool[store.ID]
	stored map[store.ID]store.Rating
	latest map[store.ID]*store.Result // each player's last replayed result
}

// rewind gives the standings as they were before the stored results.
func (p *Pool) rewind(stored []store.Result, added []*store.Result) (t table, err error) {
	players := map[store.ID]bool{}
	for _, r := range stored {
		players[r.WinnerID], players[r.LoserID] = true, true
	}
	for _, r := range added {
		players[r.WinnerID], players[r.LoserID] = true, true
	}
	t = table{Pool: rating.NewPool[store.ID](p.options), latest: map[store.ID]*store.Result{}}
	if t.stored, err = p.tx.Ratings().OfPlayers(p.Variant, slices.Collect(maps.Keys(players))); err != nil {
		return t, err
	}
	for id, r := range t.stored {
		t.Set(id, r.Standing)
	}
	for _, r := range slices.Backward(stored) {
		t.Undo(matchOf(&r), r.Change(r.WinnerID), r.Change(r.LoserID))
	}
	for id := range t.stored {
		// The club's starting rating may have changed since this first match.
		if t.Standing(id).Experience == 0 {
			t.Set(id, p.options.Newcomer())
		}
	}
	return t, nil
}

func (t table) play(r *store.Result) {
	r.WinnerExperience, r.LoserExperience = t.Standing(r.WinnerID).Experience, t.Standing(r.LoserID).Experience
	winner, loser := t.Play(matchOf(r))
	r.WinnerBefore, r.WinnerAfter, r.LoserBefore, r.LoserAfter = winner.Before, winner.After, loser.Before, loser.After
	t.latest[r.WinnerID], t.latest[r.LoserID] = r, r
}

func (p *Pool) saveRatings(t table, from store.Result) error {
	var changed []store.Rating
	for id, standing := range t.All() {
		if standing.Experience == 0 {
			if err := p.tx.Ratings().Delete(id, p.Variant); err != nil {
				return err
			}
			continue
		}
		latest := t.latest[id]
		if latest == nil {
			earlier, err := p.tx.Results().LastRatedBefore(id, from)
			if err != nil {
				return err
			}
			latest = &earlier
		}
		now := store.Rating{
			PlayerID: id, Pool: p.Pool, Standing: standing,
			LastChange: latest.Change(id).Delta(), LastPlayedAt: latest.PlayedAt,
		}
		if now != t.stored[id] {
			changed = append(changed, now)
		}
	}
	return p.tx.Ratings().Put(changed)
}
