package store

import (
	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// Chouettes are the clubs' chouettes, each with its seats. Write one only under its club's lock.
type Chouettes Tx

func (tx Tx) Chouettes() Chouettes { return Chouettes(tx) }

func (s Chouettes) Put(c model.Chouette) error {
	if err := put(s.db, []string{"id"}, c); err != nil {
		return err
	}
	return upsert(s.db, []string{"chouette_id", "number"}, []string{"confirmed"}, c.Seats...)
}

func (s Chouettes) Get(id model.ID) (model.Chouette, error) {
	found, err := s.withSeats(s.db.Where("id = ?", id))
	if err == nil && len(found) == 0 {
		err = ErrNotFound
	}
	return lo.FirstOrEmpty(found), err
}

// ChouetteFilter narrows a list of chouettes; zero fields do not.
type ChouetteFilter struct {
	ClubID, PlayerID, AccountID, CreatedBy model.ID
	// Unfinished keeps those that are being played or wait to be confirmed.
	Unfinished bool
}

func (f ChouetteFilter) of(query *gorm.DB) *gorm.DB {
	const seated = "id IN (SELECT chouette_id FROM chouette_seats WHERE player_id "
	for _, by := range []struct {
		condition string
		id        model.ID
	}{
		{"club_id = ?", f.ClubID}, {"created_by = ?", f.CreatedBy},
		{seated + "= ?)", f.PlayerID}, {seated + "IN (SELECT id FROM players WHERE account_id = ?))", f.AccountID},
	} {
		if by.id != "" {
			query = query.Where(by.condition, by.id)
		}
	}
	if f.Unfinished {
		query = query.Where("state IN ('open', 'reported')")
	}
	return query
}

// List is the chouettes that pass the filter, the newest first.
func (s Chouettes) List(filter ChouetteFilter, page model.Page) ([]model.Chouette, error) {
	return s.withSeats(paged(page, filter.of(s.db).Order("created_at DESC, id DESC")))
}

// Count is how many pass the filter.
func (s Chouettes) Count(filter ChouetteFilter) (int, error) {
	return count[model.Chouette](filter.of(s.db))
}

func (s Chouettes) withSeats(query *gorm.DB) ([]model.Chouette, error) {
	found, err := all[model.Chouette](query)
	if err != nil {
		return nil, err
	}
	named := s.db.Select("chouette_seats.*, players.name, players.account_id").Joins("JOIN players ON players.id = player_id").Order("number")
	seats, err := byIDs[model.ChouetteSeat](named, "chouette_id", lo.Map(found, func(c model.Chouette, _ int) model.ID { return c.ID }))
	byChouette := lo.GroupBy(seats, func(seat model.ChouetteSeat) model.ID { return seat.ChouetteID })
	for i, c := range found {
		found[i].Seats = byChouette[c.ID]
	}
	return found, err
}
