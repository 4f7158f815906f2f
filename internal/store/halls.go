package store

import (
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Halls reads the parts of an event's hall that one result can change.
type Halls Tx

func (tx Tx) Halls() Halls { return Halls(tx) }

// Taken lists the tables that are in play, or that one of the event's tournaments has put out of use.
func (s Halls) Taken(event model.ID) (tables []int, _ error) {
	// One row is read many times as fast as a row for each table.
	inPlay, err := rawOne[string](s.db, `SELECT coalesce(string_agg(CAST(table_number AS TEXT), ' '), '') FROM fixtures
		WHERE hall_id = ? AND outcome = '' AND started_at IS NOT NULL`, event)
	if err != nil {
		return nil, err
	}
	for number := range strings.FieldsSeq(inPlay) {
		tables = append(tables, lo.Must(strconv.Atoi(number)))
	}
	disabling, err := all[model.Tournament](s.db.Select("policy").Where("event_id = ? AND state || '' = 'running' AND policy LIKE '%disabled_tables%'", event))
	for _, t := range disabling {
		tables = append(tables, t.Policy.DisabledTables...)
	}
	return tables, err
}

// Queue is a page of the matches that wait for nothing but a table, in the order of calling.
func (s Halls) Queue(event model.ID, page model.Page) ([]model.Fixture, error) {
	return fixturesOf(all[fixtureRow](paged(page, s.db.Where("hall_id = ? AND outcome = '' AND started_at IS NULL AND queue_rank > 0", event).
		Order("queue_rank, round, ready_at, stage, number, id"))))
}

// OpenOf lists the open matches of some players in the event's running tournaments, with all the open boards of their teams.
func (s Halls) OpenOf(event model.ID, players []model.ID) ([]model.Fixture, error) {
	// Asking for each entry's event keeps the planner from starting with the event's tournaments.
	entries, err := rawAll[model.ID](s.db, `SELECT id FROM entries WHERE id IN (?)
		AND (SELECT event_id FROM tournaments WHERE id = tournament_id AND state = 'running') = ?`, Entries(s).holding("id", players), event)
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	undecided, err := Fixtures(s).Undecided(entries)
	return lo.Filter(undecided, func(f model.Fixture, _ int) bool { return f.Playable() }), err
}
