package store

import (
	"cmp"
	"database/sql"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

type leaguePlayer struct {
	LeagueID  model.ID `gorm:"primaryKey"`
	PlayerID  model.ID `gorm:"primaryKey"`
	CreatedAt model.Instant
}

type leagueTeam struct {
	LeagueID, TeamID model.ID
	CreatedAt        model.Instant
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

// players lists those who play in a league's next season, in the order of joining.
func (s Leagues) players(league model.ID) ([]model.Player, error) {
	return all[model.Player](s.db.Select("players.*").Joins("JOIN league_players l ON l.player_id = players.id").
		Where("league_id = ?", league).Order("l.created_at, players.id"))
}

// Listings are the lists of all a club's leagues, the newest league first.
func (s Leagues) Listings(club model.ID) ([]model.Listing, error) {
	const listed = "league_id IN (SELECT id FROM leagues WHERE club_id = @id)"
	return rawAll[model.Listing](s.db, `SELECT player_id, leagues.name AS league, player FROM leagues JOIN (
			SELECT league_id, player_id, id, name AS player, league_players.created_at FROM league_players JOIN players ON id = player_id WHERE `+listed+`
			UNION ALL SELECT league_id, NULL, id, name, league_teams.created_at FROM league_teams JOIN teams ON id = team_id WHERE `+listed+`
		) l ON league_id = leagues.id ORDER BY leagues.created_at DESC, leagues.id, l.created_at, l.id`, sql.Named("id", club))
}

// Add puts a player or a team on the list. It fails with ErrDuplicate if they are there already.
func (s Leagues) Add(league model.ID, who model.Entrant, now model.Instant) error {
	if who.TeamID != "" {
		return insertNew(s.db, leagueTeam{league, who.TeamID, now})
	}
	return insertNew(s.db, leaguePlayer{league, who.PlayerID, now})
}

// Remove takes a player or a team off the list, if they are on it.
func (s Leagues) Remove(league, who model.ID) error {
	return execAll(s.db, []string{
		"DELETE FROM league_players WHERE league_id = @league AND player_id = @who", "DELETE FROM league_teams WHERE league_id = @league AND team_id = @who",
	}, sql.Named("league", league), sql.Named("who", who))
}

// Entrants are the players and the teams on a league's list. It leaves out a team that has nobody left.
func (s Leagues) Entrants(league model.ID) ([]model.Entrant, error) {
	players, badPlayers := s.players(league)
	teams, badTeams := Teams(s).OfLeague(league)
	entrants := lo.Map(players, func(p model.Player, _ int) model.Entrant { return p.Entrant() })
	for _, team := range teams {
		if who, empty := team.Entrant(); empty == nil {
			entrants = append(entrants, who)
		}
	}
	return entrants, cmp.Or(badPlayers, badTeams)
}
