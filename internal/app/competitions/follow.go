package competitions

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

// Summary is a tournament and the caller's access to its club.
type Summary struct {
	view.Tournament
	Access step.Access
}

// Get finds a tournament for a caller who must have the role in its club.
func (c Competitions) Get(ctx context.Context, id store.ID, role store.Role) (Summary, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) (Summary, error) { return summarise(tx, id, role) })
}

func summarise(tx *step.Tx, id store.ID, role store.Role) (Summary, error) {
	t, club, err := open(tx, tx.Tournaments().Get, id, role)
	if err != nil {
		return Summary{}, err
	}
	shown, err := view.OneTournament(tx.Tx, t)
	return Summary{Tournament: shown, Access: club}, err
}

// OfClub lists a club's tournaments for anybody, those that matter now first. An
// empty state lists all.
func (c Competitions) OfClub(ctx context.Context, slug string, state store.State, page store.Page) ([]view.Tournament, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) ([]view.Tournament, error) {
		club, err := tx.Club(slug, step.Anybody)
		if err != nil {
			return nil, err
		}
		tournaments, err := tx.Tournaments().List(club.ID, state, page)
		if err != nil {
			return nil, err
		}
		return view.Tournaments(tx.Tx, tournaments)
	})
}

// Matches lists a tournament's matches for anybody. An empty state lists all.
func (c Competitions) Matches(ctx context.Context, id store.ID, state view.MatchState, page store.Page) ([]view.Match, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) ([]view.Match, error) {
		t, _, err := open(tx, tx.Tournaments().Get, id, step.Anybody)
		if err != nil {
			return nil, err
		}
		fixtures, err := tx.Fixtures().OfTournament(id)
		if err != nil {
			return nil, err
		}
		fixtures = slices.DeleteFunc(fixtures, func(f store.Fixture) bool { return state != "" && view.StateOf(f, t) != state })
		return view.Fixtures(tx.Tx, store.Cut(fixtures, page))
	})
}

// Standing is an entry's line in the standings.
type Standing struct {
	store.Entry
	// Place is the present one, which all who are still in share.
	Place        int
	Wins, Losses int
	Out          bool
}

// Standings lists every entry of a tournament for anybody, the best first.
func (c Competitions) Standings(ctx context.Context, id store.ID, page store.Page) ([]Standing, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) ([]Standing, error) {
		t, _, err := open(tx, tx.Tournaments().Get, id, step.Anybody)
		if err != nil {
			return nil, err
		}
		fixtures, err := tx.Fixtures().OfTournament(id)
		if err != nil {
			return nil, err
		}
		standings, err := rank(tx, t, fixtures)
		return store.Cut(standings, page), err
	})
}

func rank(tx *step.Tx, t store.Tournament, fixtures []store.Fixture) ([]Standing, error) {
	entries, err := tx.Entries().OfTournament(t.ID, store.Page{})
	if err != nil {
		return nil, err
	}
	standings := make([]Standing, len(entries))
	byID := make(map[store.ID]store.Entry, len(entries))
	for i, entry := range entries {
		standings[i], byID[entry.ID] = Standing{Entry: entry, Place: 1}, entry
	}
	for i, s := range t.Knockout().Standings(store.Layout(fixtures)) {
		standings[i] = Standing{Entry: byID[store.ID(s.Entry)], Place: s.Place, Wins: s.Wins, Losses: s.Losses, Out: s.Out}
	}
	return standings, nil
}

// Whole is all that there is to show of a tournament, from one moment.
type Whole struct {
	Summary
	Matches   []view.Match
	Standings []Standing
}

// Whole shows a tournament to anybody.
func (c Competitions) Whole(ctx context.Context, id store.ID) (Whole, error) {
	return step.Read(ctx, c.env, func(tx *step.Tx) (w Whole, err error) {
		if w.Summary, err = summarise(tx, id, step.Anybody); err != nil {
			return w, err
		}
		fixtures, err := tx.Fixtures().OfTournament(id)
		if err != nil {
			return w, err
		}
		if w.Matches, err = view.Fixtures(tx.Tx, fixtures); err != nil {
			return w, err
		}
		w.Standings, err = rank(tx, w.Tournament.Tournament, fixtures)
		return w, err
	})
}
