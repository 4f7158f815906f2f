package results

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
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
	// Winnings are the prizes and stakes that would move.
	Winnings []WinningsChange
	// Reopens says that a finished tournament would have more to play.
	Reopens bool
}

// MatchChange is a match before and after. Either is nil where it does not exist.
type MatchChange struct{ Was, Now *view.Match }

// RatingChange is a player's rating before and after.
type RatingChange struct {
	PlayerID model.ID
	Name     string
	Was, Now float64
}

// WinningsChange is what a player has from a tournament's prizes or a match's stake, before and after.
type WinningsChange struct {
	PlayerID model.ID
	Name     string
	Was, Now int64
}

// PlaceChange is an entry's final place before and after.
type PlaceChange struct {
	model.Entry
	Was, Now int
}

// PreviewCorrection shows a director what [Results.Correct] would change, and changes nothing.
func (r Results) PreviewCorrection(ctx context.Context, id model.ID, c Correction) (Effects, error) {
	read, err := r.read(ctx, id, c.Claim, true)
	if err != nil {
		return Effects{}, err
	}
	return r.preview(ctx, id, c.Dependents, func(tx *txn.Tx, m *matches.Locked) (*matches.Ending, error) {
		ending, err := c.ending(tx, m, read)
		return &ending, err
	})
}

// PreviewDeletion shows a director what [Results.Delete] would change, and changes nothing.
func (r Results) PreviewDeletion(ctx context.Context, id model.ID) (Effects, error) {
	return r.preview(ctx, id, tournament.Refuse, func(*txn.Tx, *matches.Locked) (*matches.Ending, error) { return nil, nil })
}

// preview reads a snapshot. Revised gives the ending that the match is to have, or nil for none.
func (r Results) preview(ctx context.Context, id model.ID, dependents tournament.Dependents, revised func(*txn.Tx, *matches.Locked) (*matches.Ending, error)) (Effects, error) {
	effects, err := txn.Preview(ctx, r.env, func(tx *txn.Tx) (Effects, error) {
		m, err := matches.Read(tx, id)
		if err != nil {
			return Effects{}, err
		}
		if err := checkRevision(m, dependents); err != nil {
			return Effects{}, err
		}
		ending, err := revised(tx, m)
		if err != nil {
			return Effects{}, err
		}
		before, after, err := m.Preview(ending, dependents)
		if err != nil {
			return Effects{}, err
		}
		e := compare(id, before, after)
		return e, e.addPlayers(tx, m, before, after)
	})
	if refusal, ok := fault.As(err); ok && len(refusal.Matches) > 0 && dependents == tournament.Refuse {
		effects, err = r.preview(ctx, id, tournament.Replay, revised)
		effects.Dependents = refusal.Matches
	}
	return effects, err
}

// addPlayers adds the changes to ratings and to winnings.
func (e *Effects) addPlayers(tx *txn.Tx, m *matches.Locked, before, after matches.Preview) error {
	winners := slices.AppendSeq(slices.Collect(maps.Keys(before.Winnings)), maps.Keys(after.Winnings))
	players, err := tx.Players().ByIDs(append(winners, m.Sides.Players().List()...))
	for side, id := range m.Sides.Players() {
		e.Ratings[side] = RatingChange{PlayerID: id, Name: players[id].Name, Was: before.Ratings[side], Now: after.Ratings[side]}
	}
	for id, p := range players {
		if was, now := before.Winnings[id], after.Winnings[id]; was != now {
			e.Winnings = append(e.Winnings, WinningsChange{PlayerID: id, Name: p.Name, Was: was, Now: now})
		}
	}
	slices.SortFunc(e.Winnings, func(a, b WinningsChange) int {
		return cmp.Or(cmp.Compare(b.Now, a.Now), cmp.Compare(a.Name, b.Name), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	return err
}

func compare(revised model.ID, before, after matches.Preview) Effects {
	e := Effects{Reopens: before.Finished && !after.Finished}
	left := map[model.ID]*view.Match{}
	for i, m := range after.Matches {
		left[m.ID] = &after.Matches[i]
	}
	for i, was := range before.Matches {
		change := MatchChange{&before.Matches[i], left[was.ID]}
		if delete(left, was.ID); was.ID == revised {
			e.Matches = slices.Insert(e.Matches, 0, change)
		} else if change.Now == nil || change.Now.Fixture.Slots != was.Fixture.Slots || change.Now.Outcome() != was.Outcome() {
			e.Matches = append(e.Matches, change)
		}
	}
	for _, now := range after.Matches {
		if left[now.ID] != nil {
			e.Matches = append(e.Matches, MatchChange{Now: left[now.ID]})
		}
	}
	places := map[model.ID]int{}
	for _, s := range before.Standings {
		places[s.ID] = s.Place
	}
	for _, s := range after.Standings {
		if before.Finished && after.Finished && s.Place != places[s.ID] {
			e.Places = append(e.Places, PlaceChange{s.Entry, places[s.ID], s.Place})
		}
	}
	return e
}
