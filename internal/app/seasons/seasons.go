// Package seasons holds the use cases about ranking points, in a club or a federation. Nothing but a season's settings is
// stored: its table is worked out from the tournaments' final places.
package seasons

import (
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

type Seasons struct{ env txn.Env }

func New(env txn.Env) Seasons { return Seasons{env} }

// How many of each person's tournaments count.
const (
	UsualBest = 8
	maxBest   = 1000
)

// Settings are a season's settings. A nil field keeps its value, or its default.
type Settings struct {
	Name, FirstDate, LastDate *string
	Best                      *int
	Variant                   *engine.Variant
	SeriesID                  *model.ID
	Pairs, ByHand             *bool
	Scheme                    *tournament.Scheme
	PointsTable               *[]float64
	// Weights are added to those that the season has. A nil one takes the season's own away.
	Weights  map[model.ID]*float64
	Category *model.Category
}

// The most places in a table of points, points for one place, and weights.
const (
	maxPlaces  = 256
	maxPoints  = 1_000_000
	maxWeights = 10_000
)

func (s Settings) applyPoints(season *model.Season, club model.Club) error {
	model.Patch(&season.Scheme, s.Scheme)
	model.Patch(&season.PointsTable, s.PointsTable)
	model.Patch(&season.ByHand, s.ByHand)
	model.Patch(&season.Category, s.Category)
	season.Weights = lo.Assign(season.Weights)
	for id, weight := range s.Weights {
		if weight == nil {
			delete(season.Weights, id)
		} else if season.Weights[id] = *weight; *weight != 0 && model.CheckWeight(*weight) != nil {
			return fault.Invalid("weights", "error.between", "Min", 0, "Max", model.MaxWeight)
		}
	}
	switch table := season.PointsTable; {
	case len(season.Weights) > maxWeights:
		return fault.Invalid("weights", "error.too_many_items", "Limit", maxWeights)
	case season.Scheme != tournament.ByTable:
		season.PointsTable = nil
	case len(table) == 0 || len(table) > maxPlaces || slices.ContainsFunc(table, func(p float64) bool { return !(p >= 0 && p <= maxPoints) }):
		return fault.Invalid("points_table", "error.bad_points_table", "Places", maxPlaces, "Max", maxPoints)
	}
	if season.Category != "" && !club.IsFederation() {
		return fault.Invalid("category", "error.for_federations")
	}
	return fault.Join(fault.Among("scheme", season.Scheme, tournament.Schemes()...), season.Category.Check("category"))
}

func (s Settings) apply(tx *txn.Tx, season *model.Season) error {
	model.Patch(&season.Name, s.Name)
	model.Patch(&season.FirstDate, s.FirstDate)
	model.Patch(&season.LastDate, s.LastDate)
	model.Patch(&season.Best, s.Best)
	model.Patch(&season.Variant, s.Variant)
	model.Patch(&season.SeriesID, s.SeriesID)
	model.Patch(&season.Pairs, s.Pairs)
	var badName, badVariant, badSeries error
	season.Name, badName = usertext.Name("name", season.Name, usertext.MaxName)
	if season.Variant != "" {
		badVariant = model.CheckVariant(season.Variant)
	}
	if season.SeriesID != "" {
		series, err := tx.Series().Get(season.SeriesID)
		if _, badSeries = store.Found(err); badSeries == nil && series.ClubID != season.ClubID {
			badSeries = fault.Invalid("series_id", "error.no_series")
		}
	}
	return fault.Join(badName, model.CheckDates(season.FirstDate, season.LastDate, true), fault.Between("best", season.Best, 0, maxBest), badVariant, badSeries)
}

// Season is a season and the caller's access to its club.
type Season struct {
	model.Season
	Access access.Club
}

// Create is for a director.
func (ss Seasons) Create(ctx context.Context, slug string, s Settings) (Season, error) {
	return access.Write(ctx, ss.env, slug, model.Director, func(tx *txn.Tx, club access.Club) (Season, error) {
		if err := access.NeedRoom(tx, club.ID, model.SeasonQuota, 1); err != nil {
			return Season{}, err
		}
		return save(tx, Season{model.Season{ID: model.NewID(), ClubID: club.ID, Best: UsualBest, Scheme: tournament.ByField, CreatedAt: tx.Now()}, club}, s)
	})
}

// Update is for a director.
func (ss Seasons) Update(ctx context.Context, id model.ID, s Settings) (Season, error) {
	return txn.Write(ctx, ss.env, func(tx *txn.Tx) (Season, error) {
		season, err := open(tx, id, model.Director)
		if err != nil {
			return season, err
		}
		return save(tx, season, s)
	})
}

func save(tx *txn.Tx, season Season, s Settings) (Season, error) {
	if err := fault.Join(s.apply(tx, &season.Season), s.applyPoints(&season.Season, season.Access.Club)); err != nil {
		return season, err
	}
	if err := tx.Seasons().Put(season.Season); err != nil {
		return season, err
	}
	return season, tx.Record(txn.Change{Action: "season-saved", Club: season.ClubID, Subject: season.ID})
}

// Delete is for a director. The tournaments stay.
func (ss Seasons) Delete(ctx context.Context, id model.ID) error {
	return txn.Do(ctx, ss.env, func(tx *txn.Tx) error {
		season, err := open(tx, id, model.Director)
		if err != nil {
			return err
		}
		if err := tx.Seasons().Delete(id); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "season-deleted", Club: season.ClubID, Subject: id})
	})
}

// Get finds a season for a caller who must have the role in its club.
func (ss Seasons) Get(ctx context.Context, id model.ID, role model.Role) (Season, error) {
	return txn.Read(ctx, ss.env, func(tx *txn.Tx) (Season, error) { return open(tx, id, role) })
}

// OfClub lists a club's seasons for anybody, the latest first.
func (ss Seasons) OfClub(ctx context.Context, slug string, page model.Page) ([]Season, error) {
	return access.Read(ctx, ss.env, slug, access.Anybody, func(tx *txn.Tx, club access.Club) ([]Season, error) {
		all, err := tx.Seasons().OfClub(club.ID, page)
		return lo.Map(all, func(s model.Season, _ int) Season { return Season{s, club} }), err
	})
}

func open(tx *txn.Tx, id model.ID, role model.Role) (s Season, err error) {
	s.Season, s.Access, err = access.Find(tx, tx.Seasons().Get, id, "error.no_season", role)
	return s, err
}

// Table is a season's standings.
type Table struct {
	Season
	view.SeasonTable
}

// Table is for anybody. A federation's may have a year of all its clubs, and so waits its turn among the long reads.
func (ss Seasons) Table(ctx context.Context, id model.ID) (Table, error) {
	read := func(tx *txn.Tx) (t Table, err error) {
		if t.Season, err = open(tx, id, access.Anybody); err != nil {
			return t, err
		}
		if t.Access.IsFederation() && !tx.Unhurried {
			return t, txn.ErrLongRead
		}
		t.SeasonTable, err = view.Season(tx.Tx, t.Season.Season, t.Access.Club)
		return t, err
	}
	return txn.Preview(ctx, ss.env, read)
}

// Events lists for anybody those that count in a season or are yet to, and those that its weights leave out.
func (ss Seasons) Events(ctx context.Context, id model.ID) (season Season, _ []model.RankedEvent, _ error) {
	events, err := txn.Read(ctx, ss.env, func(tx *txn.Tx) (_ []model.RankedEvent, err error) {
		if season, err = open(tx, id, access.Anybody); err != nil {
			return nil, err
		}
		return view.SeasonEvents(tx.Tx, season.Season, season.Access.Club, nil, model.Registration, model.Running, model.Finished)
	})
	return season, events, err
}
