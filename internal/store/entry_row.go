package store

import (
	"github.com/samber/lo"
	"gorm.io/gorm"

	"github.com/zaryclub/zary/internal/model"
)

// entryRow is an entry with the first of its people. Its size spares one player's entry the query for the others.
type entryRow struct {
	model.Entry
	Size     int
	Erased   bool   `gorm:"->"`
	TeamName string `gorm:"->"`
}

func (entryRow) TableName() string { return "entries" }

func entryRowOf(e model.Entry) entryRow {
	if e.TeamID != "" { // whose name is stored with the team
		e.Title = ""
	}
	return entryRow{Entry: e, Size: len(e.Members)}
}

// entryMember is one of an entry's people after the first.
type entryMember struct {
	EntryID, TournamentID, PlayerID model.ID
	Seat                            int
}

func membersOf(e model.Entry) []entryMember {
	return lo.Map(lo.Drop(e.Members, 1), func(p model.Person, i int) entryMember { return entryMember{e.ID, e.TournamentID, p.PlayerID, i + 2} })
}

func (s Entries) withPlayers() *gorm.DB {
	return s.db.Select("entries.*, players.name, players.account_id, players.erased, coalesce(teams.name, '') AS team_name").
		Joins("JOIN players ON players.id = entries.player_id LEFT JOIN teams ON teams.id = team_id")
}

// entriesOf gives pairs and teams their members, in one query for all.
func (s Entries) entriesOf(rows []entryRow, err error) ([]model.Entry, error) {
	if err != nil || rows == nil {
		return nil, err
	}
	var shared []model.ID
	for i := range rows {
		if rows[i].Size > 1 {
			shared = append(shared, rows[i].ID)
		}
	}
	others, err := peopleOf(s.db, "entry_members", "entry_id", shared)
	entries := make([]model.Entry, len(rows))
	for i := range rows {
		r := &rows[i]
		if r.Size > 0 {
			r.Title += r.TeamName
			first := model.Person{PlayerID: r.PlayerID, AccountID: r.AccountID, Name: r.Name, Erased: r.Erased}
			r.Entrant = r.Of(append([]model.Person{first}, others[r.ID]...)...)
		}
		entries[i] = r.Entry
	}
	return entries, err
}

// peopleOf reads a table of members, and lists those of each owner by seat.
func peopleOf(db *gorm.DB, table, owner string, ids []model.ID) (map[model.ID][]model.Person, error) {
	type member struct {
		OwnerID model.ID
		model.Person
	}
	if len(ids) == 0 {
		return nil, nil
	}
	query := db.Table(table).Select(owner + " AS owner_id, player_id, account_id, name, erased").Joins("JOIN players ON players.id = player_id").Order("seat")
	members, err := byIDs[member](query, owner, ids)
	return lo.GroupByMap(members, func(m member) (model.ID, model.Person) { return m.OwnerID, m.Person }), err
}
