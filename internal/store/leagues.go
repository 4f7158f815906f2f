package store

import "github.com/zaryclub/zary/internal/model"

type leaguePlayer struct {
	LeagueID  model.ID `gorm:"primaryKey"`
	PlayerID  model.ID `gorm:"primaryKey"`
	CreatedAt model.Instant
}

// Leagues are the clubs' leagues.
type Leagues Tx

func (tx Tx) Leagues() Leagues { return Leagues(tx) }

// Put stores a new league, or one that has been locked.
func (s Leagues) Put(l model.League) error { return put(s.db, []string{"id"}, l) }

func (s Leagues) Get(id model.ID) (model.League, error) {
	return one[model.League](s.db.Where("id = ?", id))
}

// Lock finds a league and holds it, with its list of players, until the transaction ends.
func (s Leagues) Lock(id model.ID) (model.League, error) {
	return one[model.League](locked(s.db).Where("id = ?", id))
}

func (s Leagues) ByIDs(ids []model.ID) (map[model.ID]model.League, error) {
	return mapByIDs(s.db, "id", ids, func(l model.League) model.ID { return l.ID })
}

// OfClub lists a club's leagues, the newest first.
func (s Leagues) OfClub(club model.ID, page model.Page) ([]model.League, error) {
	return all[model.League](paged(page, s.db.Where("club_id = ?", club).Order("created_at DESC, id")))
}

// Players lists those who play in a league's next season, in the order of joining.
func (s Leagues) Players(league model.ID) ([]model.Player, error) {
	return all[model.Player](s.db.Select("players.*").Joins("JOIN league_players l ON l.player_id = players.id").
		Where("league_id = ?", league).Order("l.created_at, players.id"))
}

// Listings are the lists of all a club's leagues, the newest league first.
func (s Leagues) Listings(club model.ID) ([]model.Listing, error) {
	return rawAll[model.Listing](s.db, `SELECT player_id, leagues.name AS league, players.name AS player
		FROM leagues JOIN league_players l ON league_id = leagues.id JOIN players ON players.id = player_id
		WHERE leagues.club_id = ? ORDER BY leagues.created_at DESC, leagues.id, l.created_at, players.id`, club)
}

// AddPlayer fails with ErrDuplicate if the player is on the list already.
func (s Leagues) AddPlayer(league, player model.ID, now model.Instant) error {
	return insertNew(s.db, leaguePlayer{league, player, now})
}

// RemovePlayer takes a player off the list, if they are on it.
func (s Leagues) RemovePlayer(league, player model.ID) error {
	return s.db.Where("league_id = ? AND player_id = ?", league, player).Delete(&leaguePlayer{}).Error
}
