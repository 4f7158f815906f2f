package clubs

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Merged is what merging two players did, or would do.
type Merged struct {
	// Merge has no id in a preview.
	model.Merge
	// From and Into are the two as they were, and After the one that stays.
	From, Into, After Standing
	// Met are their matches with each other outside tournaments, and Shared the tournaments that both entered.
	Met    []model.ID
	Shared []model.Tournament
	// Chouettes are those that both played in.
	Chouettes []model.ID
}

// Standing is a player with their ratings and balance.
type Standing struct {
	Player
	Balance int64
}

func standingOf(tx *txn.Tx, club, id model.ID) (s Standing, err error) {
	row, err := roster.Player(tx, club, "player_id", id)
	if err != nil {
		return s, err
	}
	players, badRatings := withRatings(tx, []model.Player{row})
	balances, err := tx.Balances().Of(id)
	s.Player, s.Balance = players[0], balances[id].Amount
	return s, cmp.Or(badRatings, err)
}

// Merge lets a director make one player of two. It refuses two who met or shared a tournament,
// unless it may merge partly: those matches and entries then stay with the first row.
func (c Clubs) Merge(ctx context.Context, from, into model.ID, partly bool) (Merged, error) {
	return txn.Write(ctx, c.env, func(tx *txn.Tx) (Merged, error) {
		m, club, err := beforeMerge(tx, from, into)
		if err != nil {
			return m, err
		}
		var shared model.Shared
		if m.Merge, shared, err = roster.Merge(tx, club.ID, from, into, partly); err != nil {
			return m, err
		}
		if m.After, err = standingOf(tx, club.ID, into); err != nil {
			return m, err
		}
		return m.sharing(tx, shared)
	})
}

// PreviewMerge shows what a partial [Clubs.Merge] would do.
func (c Clubs) PreviewMerge(ctx context.Context, from, into model.ID) (Merged, error) {
	return txn.Preview(ctx, c.env, func(tx *txn.Tx) (Merged, error) {
		m, club, err := beforeMerge(tx, from, into)
		if err != nil {
			return m, err
		}
		plan, err := roster.PlanMerge(tx, club.ID, from, into)
		if err != nil {
			return m, err
		}
		m.Merge, m.After = plan.Merge, m.Into
		m.After.AccountID = cmp.Or(m.Into.AccountID, m.From.AccountID)
		if m.After.Ratings, err = pools.MergedRatings(tx, club.Club, plan.Merge); err != nil {
			return m, err
		}
		moved, err := tx.Players().BalanceAmong(plan.Moved, from)
		if err != nil {
			return m, err
		}
		m.After.Balance += moved
		return m.sharing(tx, plan.Shared)
	})
}

func beforeMerge(tx *txn.Tx, from, into model.ID) (m Merged, club access.Club, err error) {
	if _, club, err = access.Player(tx, into, model.Director); err != nil {
		return m, club, err
	}
	if m.From, err = standingOf(tx, club.ID, from); err != nil {
		return m, club, err
	}
	m.Into, err = standingOf(tx, club.ID, into)
	return m, club, err
}

func (m Merged) sharing(tx *txn.Tx, shared model.Shared) (Merged, error) {
	tournaments, err := tx.Tournaments().ByIDs(shared.Tournaments)
	m.Chouettes = shared.Chouettes
	m.Met, m.Shared = shared.Matches, slices.SortedFunc(maps.Values(tournaments), func(a, b model.Tournament) int { return cmp.Compare(a.ID, b.ID) })
	return m, err
}

// Namesakes lists for a director the pairs of players whose names compare as equal, and who may so be one person.
func (c Clubs) Namesakes(ctx context.Context, slug string, page model.Page) ([][2]model.Player, error) {
	return access.Read(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([][2]model.Player, error) {
		return c.env.Indexes.Namesakes(tx.Tx, club.ID, page)
	})
}

// PastMerge is a merge that can be undone.
type PastMerge struct {
	model.Merge
	// Heir is the player who has the merged row's history now.
	Heir model.Player
}

// Merges lists a club's merges for its directors, the newest first.
func (c Clubs) Merges(ctx context.Context, slug string, page model.Page) ([]PastMerge, error) {
	return access.Read(ctx, c.env, slug, model.Director, func(tx *txn.Tx, club access.Club) ([]PastMerge, error) {
		merges, badMerges := tx.Merges().OfClub(club.ID, page)
		heirs, err := tx.Players().Mentioned(lo.Map(merges, func(m model.Merge, _ int) model.ID { return m.IntoID }))
		return lo.Map(merges, func(m model.Merge, _ int) PastMerge { return PastMerge{m, heirs[m.IntoID]} }), cmp.Or(badMerges, err)
	})
}

// UndoMerge lets a director part two players again. What the merged player has begun since stays theirs.
func (c Clubs) UndoMerge(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, c.env, func(tx *txn.Tx) error {
		m, _, err := access.Find(tx, tx.Merges().Get, id, "error.no_merge", model.Director)
		if err != nil {
			return err
		}
		return roster.Unmerge(tx, m)
	})
}
