package store

import (
	"github.com/zaryclub/zary/internal/model"
)

// FieldBelow is a tournament's [model.Field], as far as is needed to tell whether it has reached a limit. While
// fewer numbers than that have been given out, the last of them stands for the counts, and no entry is read.
func (s Entries) FieldBelow(tournament model.ID, limit int) (model.Field, error) {
	last, err := rawOne[int](s.db, "SELECT coalesce(max(number), 0) FROM entries WHERE tournament_id = ?", tournament)
	if err != nil || last < limit {
		return model.Field{TournamentID: tournament, Entries: last, Listed: last, LastNumber: last}, err
	}
	fields, err := s.Fields(tournament)
	return fields[tournament], err
}
