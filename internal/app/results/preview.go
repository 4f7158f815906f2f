package results

import (
	"cmp"
	"context"
	"slices"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Effects are what a correction or a deletion would change.
type Effects struct {
	// Matches begin with the one revised.
	Matches []MatchChange
	// Dependents are the ids of matches under way or played that would be voided. If there
	// are any, the change needs a choice, and all else here is what a replay would do.
	Dependents []string
	// Ratings are the two players' present ones. Those whom they have played since move too, by less.
	Ratings [2]RatingChange
	// Places are given for a tournament that has finished, and would still have.
	Places []PlaceChange
	// Reopens says that a finished tournament would have more to play.
	Reopens bool
}

// MatchChange is a match before and after. Either is nil where it does not exist.
type MatchChange struct{ Was, Now *view.Match }

// RatingChange is a player's rating before and after.
type RatingChange struct {
	PlayerID store.ID
	Name     string
	Was, Now float64
}

// PlaceChange is an entry's final place before and after.
type PlaceChange struct {
	store.Entry
	Was, Now int
}

// PreviewCorrection shows a director what [Results.Correct] would change, and changes nothing.
func (r Results) PreviewCorrection(ctx context.Context, id store.ID, c Correction) (Effects, error) {
	read, err := r.read(ctx, id, c.Claim, true)
	if err != nil {
		return Effects{}, err
	}
	return r.preview(ctx, id, c.Dependents, func(tx *step.Tx, m *step.Match, dependents tournament.Dependents) error {
		c.Dependents = dependents
		return c.apply(tx, m, read)
	})
}

// PreviewDeletion shows a director what [Results.Delete] would change, and changes nothing.
func (r Results) PreviewDeletion(ctx context.Context, id store.ID) (Effects, error) {
	return r.preview(ctx, id, tournament.Refuse, func(_ *step.Tx, m *step.Match, dependents tournament.Dependents) error {
		return erase(m, dependents)
	})
}

type revision func(*step.Tx, *step.Match, tournament.Dependents) error

func (r Results) preview(ctx context.Context, id store.ID, dependents tournament.Dependents, revise revision) (Effects, error) {
	effects, err := step.Rehearse(ctx, r.env, func(tx *step.Tx) (Effects, error) {
		m, err := tx.LockMatch(id)
		if err == nil {
			err = checkRevision(m, dependents)
		}
		if err != nil {
			return Effects{}, err
		}
		before, err := takeStock(tx, m)
		if err == nil {
			err = revise(tx, m, dependents)
		}
		if err != nil {
			return Effects{}, err
		}
		after, err := takeStock(tx, m)
		return compare(id, before, after), err
	})
	if refusal, ok := fault.As(err); ok && len(refusal.Matches) > 0 && dependents == tournament.Refuse {
		effects, err = r.preview(ctx, id, tournament.Replay, revise)
		effects.Dependents = refusal.Matches
	}
	return effects, err
}

// stock is all that revising a match can change.
type stock struct {
	matches   []view.Match
	ratings   [2]RatingChange
	finished  bool
	standings []conduct.Standing
}

func takeStock(tx *step.Tx, m *step.Match) (s stock, err error) {
	players, err := tx.Players().ByIDs(m.Players[:])
	ratingOf, failure := tx.RatingsIn(m.Variant, m.Club.Club, m.Players[:]...)
	if err := cmp.Or(err, failure); err != nil {
		return s, err
	}
	for side, id := range m.Players {
		s.ratings[side] = RatingChange{PlayerID: id, Name: players[id].Name, Now: ratingOf(id)}
	}
	if m.TournamentID() == "" {
		friendly, err := view.MatchByID(tx.Tx, m.ID)
		found, err := step.Found(err)
		if found {
			s.matches = []view.Match{friendly}
		}
		return s, err
	}
	t, err := tx.Tournaments().Get(m.TournamentID())
	if err != nil {
		return s, err
	}
	contest, err := tx.ReadTournament(t)
	if err != nil {
		return s, err
	}
	standings, err := contest.Standings()
	s.finished, s.standings = t.State == store.Finished, standings.Overall
	s.matches, failure = view.FixturesOf(tx.Tx, t, contest.Entries, contest.Fixtures)
	return s, cmp.Or(err, failure)
}

func compare(revised store.ID, before, after stock) Effects {
	e := Effects{Ratings: after.ratings, Reopens: before.finished && !after.finished}
	for side, r := range before.ratings {
		e.Ratings[side].Was = r.Now
	}
	left := map[store.ID]*view.Match{}
	for i, m := range after.matches {
		left[m.ID] = &after.matches[i]
	}
	for i, was := range before.matches {
		change := MatchChange{&before.matches[i], left[was.ID]}
		if delete(left, was.ID); was.ID == revised {
			e.Matches = slices.Insert(e.Matches, 0, change)
		} else if change.Now == nil || change.Now.Fixture.Slots != was.Fixture.Slots || change.Now.Outcome() != was.Outcome() {
			e.Matches = append(e.Matches, change)
		}
	}
	for _, now := range after.matches {
		if left[now.ID] != nil {
			e.Matches = append(e.Matches, MatchChange{Now: left[now.ID]})
		}
	}
	places := map[store.ID]int{}
	for _, s := range before.standings {
		places[s.ID] = s.Place
	}
	for _, s := range after.standings {
		if before.finished && after.finished && s.Place != places[s.ID] {
			e.Places = append(e.Places, PlaceChange{s.Entry, places[s.ID], s.Place})
		}
	}
	return e
}
