package store

import (
	"database/sql"

	"gorm.io/gorm"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Sheets are the clubs' score sheets. Write one only under its match's locks.
type Sheets Tx

// Sheets gives the queries for the score sheets.
func (tx Tx) Sheets() Sheets { return Sheets(tx) }

func (s Sheets) Put(sheet model.Sheet) error { return put(s.db, []string{"id"}, sheet) }

func (s Sheets) Get(id model.ID) (model.Sheet, error) {
	return one[model.Sheet](s.db.Where("id = ?", id))
}

func (s Sheets) ByIDs(ids []model.ID) (map[model.ID]model.Sheet, error) {
	return mapByIDs(s.db, "id", ids, func(s model.Sheet) model.ID { return s.ID })
}

// ByRequestKey finds the sheet that was made under a key.
func (s Sheets) ByRequestKey(club model.ID, key string) (model.Sheet, error) {
	return one[model.Sheet](s.db.Where("club_id = ? AND request_key = ? AND request_key <> ''", club, key))
}

func (s Sheets) Delete(fixtures ...model.ID) error {
	return removeBy[model.Sheet](s.db, "fixture_id", fixtures)
}

// SheetFilter narrows a list of sheets; zero fields do not.
type SheetFilter struct {
	ClubID, TournamentID, PlayerID, AccountID, CreatedBy model.ID
	States                                               []model.SheetState
	// SessionsOf leaves out the money sessions in which that account does not play.
	SessionsOf model.ID
	// In are the only clubs to have, and NotIn those to leave out.
	In, NotIn []model.ID
	// Sessions keeps only money sessions if true, and only matches if false.
	Sessions *bool
	// Casual leaves out tournaments' sheets, and Undecided the reports that count unchallenged.
	Casual, Undecided bool
	Staked            bool
	// Since leaves out reports that count and were made before it.
	Since model.Instant
}

// Unsettled picks what waits for a director: disputes, and reports that do not count until confirmed.
func Unsettled() SheetFilter {
	return SheetFilter{States: []model.SheetState{model.SheetReported, model.SheetDisputed}, Undecided: true}
}

func (f SheetFilter) of(query *gorm.DB) *gorm.DB {
	const own = "(SELECT id FROM players WHERE account_id = @id)"
	// A sheet names only the first of a pair.
	const partnered = `SELECT f.id FROM entry_members e JOIN fixtures f ON f.first_entry_id = e.entry_id OR f.second_entry_id = e.entry_id
		WHERE e.player_id IN ` + own + " AND f.board = 0"
	for _, by := range []struct {
		condition string
		id        model.ID
	}{
		{"club_id = @id", f.ClubID}, {"tournament_id = @id", f.TournamentID}, {"created_by = @id", f.CreatedBy},
		{"(first_id = @id OR second_id = @id)", f.PlayerID},
		{"(first_id IN " + own + " OR second_id IN " + own + " OR fixture_id IN (" + partnered + "))", f.AccountID},
		{"(length > 0 OR first_id IN " + own + " OR second_id IN " + own + ")", f.SessionsOf},
	} {
		if by.id != "" {
			query = query.Where(by.condition, sql.Named("id", by.id))
		}
	}
	if len(f.In) > 0 {
		query = query.Where("club_id IN ?", f.In)
	}
	if len(f.NotIn) > 0 {
		query = query.Where("club_id NOT IN ?", f.NotIn)
	}
	if len(f.States) > 0 {
		query = query.Where("state IN ?", f.States)
	}
	if f.Sessions != nil {
		query = query.Where(lo.Ternary(*f.Sessions, "length = 0", "length > 0"))
	}
	if f.Casual {
		query = query.Where("fixture_id IS NULL")
	}
	if f.Staked {
		query = query.Where("stake > 0")
	}
	if f.Undecided {
		query = query.Where("NOT (state = ? AND counts)", model.SheetReported)
	}
	if !f.Since.IsZero() {
		query = query.Where("NOT (state = ? AND counts AND reported_at <= ?)", model.SheetReported, f.Since)
	}
	return query
}

// List is the sheets that pass the filter: disputes first, and then the newest.
func (s Sheets) List(filter SheetFilter, page model.Page) ([]model.Sheet, error) {
	query := filter.of(s.db)
	if len(filter.States) != 1 { // With one state, an index has the order.
		query = query.Order("state = 'disputed' DESC")
	}
	return all[model.Sheet](paged(page, query.Order("created_at DESC, id DESC")))
}

// Count is how many sheets pass the filter.
func (s Sheets) Count(filter SheetFilter) (int, error) { return count[model.Sheet](filter.of(s.db)) }
