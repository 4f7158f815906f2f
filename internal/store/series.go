package store

import "github.com/zaryclub/zary/internal/model"

// AllSeries are the clubs' series.
type AllSeries Tx

func (tx Tx) Series() AllSeries { return AllSeries(tx) }

// Put stores a new series, or one that has been locked.
func (s AllSeries) Put(series model.Series) error { return put(s.db, []string{"id"}, series) }

func (s AllSeries) Get(id model.ID) (model.Series, error) {
	return one[model.Series](s.db.Where("id = ?", id))
}

// Lock finds a series and holds it, with the list of its events, until the transaction ends.
func (s AllSeries) Lock(id model.ID) (model.Series, error) {
	return one[model.Series](locked(s.db).Where("id = ?", id))
}

func (s AllSeries) ByIDs(ids []model.ID) (map[model.ID]model.Series, error) {
	return mapByIDs(s.db, "id", ids, func(series model.Series) model.ID { return series.ID })
}

// OfClub lists a club's series by age, those that have ended last.
func (s AllSeries) OfClub(club model.ID, page model.Page) ([]model.Series, error) {
	return all[model.Series](paged(page, s.db.Where("club_id = ?", club).Order("ended_at DESC NULLS FIRST, created_at, id")))
}
