package store

import (
	"cmp"
	"database/sql"

	"github.com/zaryclub/zary/internal/usertext"
)

// Player is a row of one club's roster.
type Player struct {
	ID        ID
	ClubID    ID
	AccountID ID // empty for somebody who has never signed up
	Name      string
	NameKey   string
	CreatedAt Instant
}

func (p Player) withKeys() Player {
	p.NameKey = usertext.Key(p.Name)
	return p
}

// Players are the clubs' rosters.
type Players Tx

// Players leads to the rosters.
func (tx Tx) Players() Players { return Players(tx) }

// Create adds players.
func (s Players) Create(players ...Player) error {
	rows := make([]Player, len(players))
	for i, p := range players {
		rows[i] = p.withKeys()
	}
	return insert(s.db, rows...)
}

// Update stores a player's name.
func (s Players) Update(p Player) error { return update(s.db, p.withKeys()) }

// Delete removes a player who has no history, with their answers and their places on leagues' lists.
func (s Players) Delete(id ID) error {
	ids := []ID{id}
	return cmp.Or(removeBy[RSVP](s.db, "player_id", ids), removeBy[leaguePlayer](s.db, "player_id", ids), remove[Player](s.db, ids))
}

// HasHistory reports whether a result, an entry, a sheet or a posting refers to a player.
func (s Players) HasHistory(id ID) (bool, error) {
	var found bool
	err := s.db.Raw(`SELECT EXISTS (SELECT 1 FROM results WHERE winner_id = @id OR loser_id = @id)
		OR EXISTS (SELECT 1 FROM entries WHERE player_id = @id)
		OR EXISTS (SELECT 1 FROM sheets WHERE first_id = @id OR second_id = @id)
		OR EXISTS (SELECT 1 FROM postings WHERE debit_player_id = @id OR credit_player_id = @id)`, sql.Named("id", id)).Scan(&found).Error
	return found, err
}

// Get finds a player.
func (s Players) Get(id ID) (Player, error) { return one[Player](s.db.Where("id = ?", id)) }

// ByIDs finds many players.
func (s Players) ByIDs(ids []ID) (map[ID]Player, error) {
	return keyed(s.db, "id", ids, func(p Player) ID { return p.ID })
}

// OfAccount finds an account's row in a club's roster.
func (s Players) OfAccount(club, account ID) (Player, error) {
	return one[Player](s.db.Where("club_id = ? AND account_id = ?", club, account))
}

// InEveryClub lists an account's rows in all rosters.
func (s Players) InEveryClub(account ID) ([]Player, error) {
	return all[Player](s.db.Where("account_id = ?", account))
}

// Named lists a club's players of that name, compared as names are.
func (s Players) Named(club ID, name string) ([]Player, error) {
	return all[Player](s.db.Where("club_id = ? AND name_key = ?", club, usertext.Key(name)).Order("id"))
}

// Search lists a club's players whose name holds the text, by name.
func (s Players) Search(club ID, text string, page Page) ([]Player, error) {
	query := containing(s.db.Where("club_id = ?", club), "name_key", usertext.Key(text))
	return all[Player](page.of(query.Order("name_key, id")))
}
