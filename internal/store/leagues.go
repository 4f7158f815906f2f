package store

// League plays seasons in divisions, each of which is a tournament.
type League struct {
	ID, ClubID         ID
	Name, About        string
	DivisionSize, Swap int
	// BreakDays is how long after a season the next one starts, or nil if a director starts it.
	BreakDays  *int
	Tournament Template `gorm:"serializer:json"`
	// Season is the latest that has started, and Playing says that it has not been seen to end.
	Season  int
	Playing bool
	// StartsAt is when the next season starts, if that is known.
	StartsAt, CreatedAt Instant
}

type leaguePlayer struct {
	LeagueID  ID `gorm:"primaryKey"`
	PlayerID  ID `gorm:"primaryKey"`
	CreatedAt Instant
}

// Leagues are the clubs' leagues.
type Leagues Tx

// Leagues leads to the leagues.
func (tx Tx) Leagues() Leagues { return Leagues(tx) }

// Put stores a new league, or one that has been locked.
func (s Leagues) Put(l League) error { return put(s.db, []string{"id"}, l) }

// Get finds a league.
func (s Leagues) Get(id ID) (League, error) { return one[League](s.db.Where("id = ?", id)) }

// Lock finds a league and holds it, with its list of players, until the transaction ends.
func (s Leagues) Lock(id ID) (League, error) { return one[League](locked(s.db).Where("id = ?", id)) }

// ByIDs finds many leagues.
func (s Leagues) ByIDs(ids []ID) (map[ID]League, error) {
	return keyed(s.db, "id", ids, func(l League) ID { return l.ID })
}

// OfClub lists a club's leagues, the newest first.
func (s Leagues) OfClub(club ID, page Page) ([]League, error) {
	return all[League](page.of(s.db.Where("club_id = ?", club).Order("created_at DESC, id")))
}

// Players lists those who play in a league's next season, in the order of joining.
func (s Leagues) Players(league ID) ([]Player, error) {
	return all[Player](s.db.Select("players.*").Joins("JOIN league_players l ON l.player_id = players.id").
		Where("league_id = ?", league).Order("l.created_at, players.id"))
}

// Listing is a player on a league's list, with the names of both.
type Listing struct {
	PlayerID       ID
	League, Player string
}

// Listings are the lists of all a club's leagues, the newest league first.
func (s Leagues) Listings(club ID) ([]Listing, error) {
	return pluck[Listing](s.db, `SELECT player_id, leagues.name AS league, players.name AS player
		FROM leagues JOIN league_players l ON league_id = leagues.id JOIN players ON players.id = player_id
		WHERE leagues.club_id = ? ORDER BY leagues.created_at DESC, leagues.id, l.created_at, players.id`, club)
}

// AddPlayer fails with ErrDuplicate if the player is on the list already.
func (s Leagues) AddPlayer(league, player ID, now Instant) error {
	return insertNew(s.db, leaguePlayer{league, player, now})
}

// RemovePlayer takes a player off the list, if they are on it.
func (s Leagues) RemovePlayer(league, player ID) error {
	return s.db.Where("league_id = ? AND player_id = ?", league, player).Delete(&leaguePlayer{}).Error
}
