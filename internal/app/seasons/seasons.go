// Package seasons holds the use cases about season points. Nothing but a season's bounds is
// stored: its table is worked out from the tournaments' final places.
package seasons

import (
	"context"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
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
	Pairs                     *bool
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
		return save(tx, Season{model.Season{ID: model.NewID(), ClubID: club.ID, Best: UsualBest, CreatedAt: tx.Now()}, club}, s)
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
	if err := s.apply(tx, &season.Season); err != nil {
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

// Table is for anybody.
func (ss Seasons) Table(ctx context.Context, id model.ID) (Table, error) {
	return txn.Read(ctx, ss.env, func(tx *txn.Tx) (t Table, err error) {
		if t.Season, err = open(tx, id, access.Anybody); err != nil {
			return t, err
		}
		t.SeasonTable, err = view.Season(tx.Tx, t.Season.Season, t.Access.Zone())
		return t, err
	})
}
