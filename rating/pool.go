package rating

import (
	"iter"
	"maps"
)

// Match is a rated match between two different players, known by keys of type P.
type Match[P comparable] struct {
	Winner, Loser P
	Length        int
}

// Pool holds the standings of players who are rated against each other. Ratings
// depend on the order of the matches, so play them oldest first.
type Pool[P comparable] struct {
	options   Options
	standings map[P]Standing
}

// NewPool makes a pool in which everybody is a newcomer.
func NewPool[P comparable](options Options) *Pool[P] {
	return &Pool[P]{options: options, standings: map[P]Standing{}}
}

// Set gives a player a standing: a stored one, or one from an earlier list.
func (p *Pool[P]) Set(player P, standing Standing) { p.standings[player] = standing }

// Standing is a player's present standing.
func (p *Pool[P]) Standing(player P) Standing {
	if standing, ok := p.standings[player]; ok {
		return standing
	}
	return p.options.Newcomer()
}

// All yields every player who has played or been set, in no particular order.
func (p *Pool[P]) All() iter.Seq2[P, Standing] { return maps.All(p.standings) }

// Play rates the next match.
func (p *Pool[P]) Play(m Match[P]) (winner, loser Change) {
	w, l := p.Standing(m.Winner), p.Standing(m.Loser)
	wAfter, lAfter := p.options.Rate(w, l, m.Length)
	p.standings[m.Winner], p.standings[m.Loser] = wAfter, lAfter
	return Change{w.Rating, wAfter.Rating}, Change{l.Rating, lAfter.Rating}
}

// Undo takes back the latest match, given what [Pool.Play] returned for it. It
// restores the ratings exactly. To change history, undo matches from the newest
// back to the point of the change, then play the right ones.
func (p *Pool[P]) Undo(m Match[P], winner, loser Change) {
	w, l := p.Standing(m.Winner), p.Standing(m.Loser)
	p.standings[m.Winner] = Standing{winner.Before, w.Experience - m.Length, w.Wins - 1, w.Losses}
	p.standings[m.Loser] = Standing{loser.Before, l.Experience - m.Length, l.Wins, l.Losses - 1}
}
