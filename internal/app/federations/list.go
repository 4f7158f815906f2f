package federations

import (
	"cmp"
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view/index"
)

// View narrows a federation's list. People are ranked among those whom it keeps, whatever its text.
type View struct {
	Filter
	// AsOf is a date of the federation's, at whose end to show the list.
	AsOf string
	// Active leaves out those who have not played for a year, and Established provisional ratings.
	Active, Established bool
}

// Line is a person on the list.
type Line struct {
	Person Person
	model.Rating
}

// Leaderboard lists a federation's ratings in a variant for anybody, the best first. A past date reads the history of all who have played since.
func (fs Federations) Leaderboard(ctx context.Context, slug string, variant engine.Variant, v View, page model.Page) ([]Line, error) {
	read := lo.Ternary(v.AsOf == "", txn.Read[[]Line], txn.Replaying[[]Line])
	return read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) ([]Line, error) {
		s, err := f.selection(tx, v.Filter)
		end, badDate := model.EndOfDay("as_of", v.AsOf, f.Access.Club)
		if err := cmp.Or(err, model.CheckVariant(variant), badDate); err != nil {
			return nil, err
		}
		cut := index.Cut{Ranking: model.Ranking{Established: v.Established}, End: end}
		if v.Active {
			cut.ActiveSince = model.ActiveSince(model.Sooner(end, tx.Now()))
		}
		list, err := fs.env.Indexes.FederationList(tx.Tx, f.Federation, variant, cut, s, page)
		if err != nil {
			return nil, err
		}
		people, err := f.show(tx, lo.Map(list, func(r index.Ranked, _ int) model.Registrant { return r.Person })...)
		return lo.Map(list, func(r index.Ranked, i int) Line { return Line{people[i], r.Rating} }), err
	}))
}

// Variants lists for anybody those in which a federation has ratings, the most played first.
func (fs Federations) Variants(ctx context.Context, slug string) ([]engine.Variant, error) {
	return txn.Read(ctx, fs.env, within(slug, access.Anybody, func(tx *txn.Tx, f Federation) ([]engine.Variant, error) {
		return fs.env.Indexes.FederationVariants(tx.Tx, f.Federation)
	}))
}

// WaitingMatch is one that would count, if both its players were linked.
type WaitingMatch struct {
	Match
	ID         model.ID
	Tournament string
	// Club is zero for a private one that has left.
	Club model.Club
}

// Waiting lists them for an officer, the newest first.
func (fs Federations) Waiting(ctx context.Context, slug string, page model.Page) ([]WaitingMatch, error) {
	return txn.Replaying(ctx, fs.env, within(slug, Officer, func(tx *txn.Tx, f Federation) ([]WaitingMatch, error) {
		results, err := tx.Sanctions().Waiting(f.ID, page)
		if err != nil {
			return nil, err
		}
		names, badNames := f.names(tx, lo.FlatMap(results, func(r model.Result, _ int) []model.ID { return r.Players().List() }))
		clubs, badClubs := f.visibleClubs(tx, lo.Map(results, func(r model.Result, _ int) model.ID { return r.ClubID }))
		tournaments, err := tx.Tournaments().ByIDs(lo.Map(results, func(r model.Result, _ int) model.ID { return r.TournamentID }))
		return lo.Map(results, func(r model.Result, _ int) WaitingMatch {
			return WaitingMatch{Match{names[r.WinnerID], names[r.LoserID], r.Length, r.PlayedAt}, r.MatchID(), tournaments[r.TournamentID].Name, clubs[r.ClubID]}
		}), cmp.Or(badNames, badClubs, err)
	}))
}
