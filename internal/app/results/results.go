// Package results holds the use cases that enter, correct and show results.
package results

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

type Results struct{ env txn.Env }

func New(env txn.Env) Results { return Results{env} }

// MatchView is a match and the caller's access to its club.
type MatchView struct {
	view.Match
	Access access.Club
	May    Powers
	// Online is empty for a match that has never been on the site's board.
	Online model.OnlineState
	// Ending is how it was won there, unless the result has been changed since.
	Ending model.OnlineEnding
	// Earlier are its plays there that a restart has set aside, and HasPlays says that its transcript
	// has something to review. Both are read only for the match's own pages.
	Earlier  []model.ID
	HasPlays bool
}

// Get shows a match to anybody.
func (r Results) Get(ctx context.Context, id model.ID) (MatchView, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) (MatchView, error) {
		m, err := get(tx, id)
		if err != nil {
			return m, err
		}
		if m.HasTranscript() {
			text, err := tx.Transcripts().Get(m.Result.ID)
			if err != nil {
				return m, err
			}
			m.HasPlays = transcript.HasPlays(text)
		}
		earlier, err := tx.Online().Earlier(id)
		m.Earlier = lo.Map(earlier, func(s model.Seated, _ int) model.ID { return s.ID })
		return m, err
	})
}

func get(tx *txn.Tx, id model.ID) (m MatchView, err error) {
	if m.Match, err = view.MatchByID(tx.Tx, id); err != nil {
		return m, txn.Missing(err, "error.no_match")
	}
	if m.Access, err = access.ByID(tx, m.ClubID(), access.Anybody); err != nil {
		return m, err
	}
	a, err := access.NewAuthorities(tx, m.Access.ID).Over(m.Access, m.Who())
	if m.May = powersOver(a); m.IsTie() {
		m.May = Powers{}
		return m, err
	}
	online, missing := tx.Online().Get(id)
	_, failure := store.Found(missing)
	m.Online = online.State
	if online.State == model.OnlineFinished && m.HasTranscript() {
		if winner, _ := online.Play.Winner(); int(winner) == m.Result.WinnerSide {
			m.Ending = online.Ending
		}
	}
	m.May.Report = a.MayReport(m.Online == model.OnlinePlaying)
	return m, cmp.Or(err, failure)
}

// Filter narrows a list of results. Zero fields do not.
type Filter struct {
	Variant              engine.Variant
	PlayerID, OpponentID model.ID
	// Pairs keeps only matches of pairs. Without it, a player's list leaves those out.
	Pairs bool
}

// OfClub lists a club's results for anybody, the newest first.
func (r Results) OfClub(ctx context.Context, slug string, filter Filter, page model.Page) ([]view.Match, error) {
	return txn.Read(ctx, r.env, func(tx *txn.Tx) ([]view.Match, error) {
		club, err := access.BySlug(tx, slug, access.Anybody)
		if err == nil && filter.Variant != "" {
			err = model.CheckVariant(filter.Variant)
		}
		if err != nil {
			return nil, err
		}
		stored, err := tx.Results().List(store.ResultFilter{ClubID: club.ID, Variant: filter.Variant, PlayerID: filter.PlayerID, OpponentID: filter.OpponentID, Pairs: lo.EmptyableToPtr(filter.Pairs)}, page)
		if err != nil {
			return nil, err
		}
		return view.Results(tx.Tx, stored)
	})
}

// change runs fn on a locked match, and shows the match as it then stands.
func (r Results) change(ctx context.Context, id model.ID, fn func(*txn.Tx, *matches.Locked) error) (view.Match, error) {
	return txn.Write(ctx, r.env, func(tx *txn.Tx) (view.Match, error) {
		m, err := matches.Lock(tx, id)
		if err == nil {
			err = fn(tx, m)
		}
		if err != nil {
			return view.Match{}, err
		}
		return m.View()
	})
}
