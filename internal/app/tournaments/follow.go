package tournaments

import (
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/live"
	"github.com/zaryclub/zary/internal/view"
)

// Summary is a tournament and the caller's access to its club.
type Summary struct {
	view.Tournament
	Access access.Club
}

// Topics are those to follow for changes to the tournament.
func (s Summary) Topics() []live.Topic {
	return []live.Topic{live.Door(s.ClubID), live.Tournament(s.ID)}
}

// Get finds a tournament for a caller who must have the role in its club.
func (c Tournaments) Get(ctx context.Context, id model.ID, role model.Role) (Summary, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) (Summary, error) {
		t, club, err := open(tx, tx.Tournaments().Get, id, role)
		if err != nil {
			return Summary{}, err
		}
		shown, err := view.OneTournament(tx.Tx, t)
		return Summary{Tournament: shown, Access: club}, err
	})
}

// OfClub lists a club's tournaments for anybody, those that matter now first. An
// empty state lists all.
func (c Tournaments) OfClub(ctx context.Context, slug string, state model.State, page model.Page) ([]view.Tournament, error) {
	return access.Read(ctx, c.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]view.Tournament, error) {
		tournaments, err := tx.Tournaments().List(club.ID, state, page)
		if err != nil {
			return nil, err
		}
		return view.Tournaments(tx.Tx, tournaments)
	})
}

// Matches lists a tournament's matches for anybody: of teams, the boards. An empty state lists all.
func (c Tournaments) Matches(ctx context.Context, id model.ID, state view.MatchState, page model.Page) ([]view.Match, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]view.Match, error) {
		t, _, err := open(tx, tx.Tournaments().Get, id, access.Anybody)
		if err != nil {
			return nil, err
		}
		read := tx.Fixtures().OfTournaments
		if state.Open() {
			read = tx.Fixtures().Open
		}
		fixtures, err := read(id)
		if err != nil {
			return nil, err
		}
		fixtures = slices.DeleteFunc(fixtures, func(f model.Fixture) bool { return f.IsTie() || state != "" && view.StateOf(f, t) != state })
		return view.Fixtures(tx.Tx, model.Cut(fixtures, page))
	})
}

// Standings ranks a tournament's entries for anybody.
func (c Tournaments) Standings(ctx context.Context, id model.ID) (model.Standings, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) (model.Standings, error) {
		t, _, err := open(tx, tx.Tournaments().Get, id, access.Anybody)
		if err != nil {
			return model.Standings{}, err
		}
		state, err := view.ReadTournament(tx.Tx, tx.Now(), t)
		if err != nil {
			return model.Standings{}, err
		}
		return state.Standings()
	})
}

// Log tells anybody what has been done in a tournament and by whom, the latest first.
func (c Tournaments) Log(ctx context.Context, id model.ID, page model.Page) ([]view.LogLine, error) {
	return txn.Read(ctx, c.env, func(tx *txn.Tx) ([]view.LogLine, error) {
		_, club, err := open(tx, tx.Tournaments().Get, id, access.Anybody)
		if err != nil {
			return nil, err
		}
		entries, err := tx.Audit().OfTournament(id, page)
		if err != nil {
			return nil, err
		}
		return view.Log(tx.Tx, club.Club, entries)
	})
}
