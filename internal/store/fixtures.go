package store

import "github.com/zaryclub/zary/tournament"

// Stage is a part of a tournament that is played in one format.
type Stage struct {
	TournamentID ID  `gorm:"primaryKey"`
	Number       int `gorm:"primaryKey;autoIncrement:false"`
	Format       Format
	CreatedAt    Instant
}

// Fixture is a stored place for one match in a stage.
type Fixture struct {
	ID           ID
	TournamentID ID
	Stage        int
	// Rounds is how many rounds the fixture's flight has.
	Rounds int
	tournament.Fixture
}

// EntryIDs are the entries in the two slots; an id is empty where there is none.
func (f Fixture) EntryIDs() [2]ID { return [2]ID{ID(f.Slots[0].Entry), ID(f.Slots[1].Entry)} }

// EntriesOf lists the entries that stand in the fixtures, some more than once.
func EntriesOf(fixtures []Fixture) []ID {
	var ids []ID
	for _, f := range fixtures {
		for _, id := range f.EntryIDs() {
			if id != "" {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// Layout is the fixtures as package tournament takes them.
func Layout(fixtures []Fixture) []tournament.Fixture {
	layout := make([]tournament.Fixture, len(fixtures))
	for i, f := range fixtures {
		layout[i] = f.Fixture
	}
	return layout
}

type fixtureRow struct {
	ID, TournamentID            ID
	Stage, Number               int
	Flight                      tournament.Flight
	Round, Rounds               int
	Position, Length            int
	FirstEntryID, SecondEntryID ID
	FirstEmpty, SecondEmpty     bool
	Outcome                     tournament.Outcome
	WinnerSide                  int
	RecordOnly                  bool
	WinnerTo, WinnerToSide      int
	LoserTo, LoserToSide        int
}

func (fixtureRow) TableName() string { return "fixtures" }

func (f Fixture) row() fixtureRow {
	entries := f.EntryIDs()
	return fixtureRow{
		ID: f.ID, TournamentID: f.TournamentID, Stage: f.Stage, Number: f.Number,
		Flight: f.Flight, Round: f.Round, Rounds: f.Rounds, Position: f.Index, Length: f.Length,
		FirstEntryID: entries[0], FirstEmpty: f.Slots[0].Empty,
		SecondEntryID: entries[1], SecondEmpty: f.Slots[1].Empty,
		Outcome: f.Outcome, WinnerSide: f.Winner, RecordOnly: f.RecordOnly,
		WinnerTo: f.WinnerTo.Fixture, WinnerToSide: f.WinnerTo.Side,
		LoserTo: f.LoserTo.Fixture, LoserToSide: f.LoserTo.Side,
	}
}

func (r fixtureRow) fixture() Fixture {
	return Fixture{ID: r.ID, TournamentID: r.TournamentID, Stage: r.Stage, Rounds: r.Rounds, Fixture: tournament.Fixture{
		Number: r.Number, Flight: r.Flight, Round: r.Round, Index: r.Position, Length: r.Length,
		Slots: [2]tournament.Slot{
			{Entry: tournament.Entry(r.FirstEntryID), Empty: r.FirstEmpty},
			{Entry: tournament.Entry(r.SecondEntryID), Empty: r.SecondEmpty},
		},
		Outcome: r.Outcome, Winner: r.WinnerSide, RecordOnly: r.RecordOnly,
		WinnerTo: tournament.Link{Fixture: r.WinnerTo, Side: r.WinnerToSide},
		LoserTo:  tournament.Link{Fixture: r.LoserTo, Side: r.LoserToSide},
	}}
}

func fixturesOf(rows []fixtureRow, err error) ([]Fixture, error) {
	fixtures := make([]Fixture, len(rows))
	for i, r := range rows {
		fixtures[i] = r.fixture()
	}
	return fixtures, err
}

// Fixtures are the tournaments' stages and fixtures.
type Fixtures Tx

// Fixtures leads to the fixtures.
func (tx Tx) Fixtures() Fixtures { return Fixtures(tx) }

// CreateStage stores a stage, before its fixtures.
func (s Fixtures) CreateStage(stage Stage) error { return insert(s.db, stage) }

// Put stores new fixtures, and the slots and outcomes of changed ones.
func (s Fixtures) Put(fixtures []Fixture) error {
	rows := make([]fixtureRow, len(fixtures))
	for i, f := range fixtures {
		rows[i] = f.row()
	}
	return upsert(s.db, []string{"id"}, []string{
		"first_entry_id", "first_empty", "second_entry_id", "second_empty", "outcome", "winner_side", "record_only",
	}, rows...)
}

// Get finds a fixture.
func (s Fixtures) Get(id ID) (Fixture, error) {
	row, err := one[fixtureRow](s.db.Where("id = ?", id))
	return row.fixture(), err
}

// ByIDs finds many fixtures, in no order.
func (s Fixtures) ByIDs(ids []ID) ([]Fixture, error) {
	return fixturesOf(among[fixtureRow](s.db, "id", ids))
}

// OfTournament lists a tournament's fixtures by stage and number.
func (s Fixtures) OfTournament(id ID) ([]Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.Where("tournament_id = ?", id).Order("stage, number")))
}

// Onward lists a fixture and all that it feeds, by number, so itself first.
func (s Fixtures) Onward(id ID) ([]Fixture, error) {
	var rows []fixtureRow
	err := s.db.Raw(`
		WITH RECURSIVE onward AS (
			SELECT * FROM fixtures WHERE id = ?
			UNION
			SELECT f.* FROM onward o JOIN fixtures f
				ON f.tournament_id = o.tournament_id AND f.stage = o.stage AND f.number IN (o.winner_to, o.loser_to)
		)
		SELECT * FROM onward ORDER BY number`, id).Scan(&rows).Error
	return fixturesOf(rows, err)
}

// Undecided lists the fixtures without an outcome in which some entries stand.
func (s Fixtures) Undecided(entries []ID) ([]Fixture, error) {
	return fixturesOf(all[fixtureRow](s.db.
		Where("outcome = '' AND (first_entry_id IN ? OR second_entry_id IN ?)", entries, entries).Order("stage, number")))
}
