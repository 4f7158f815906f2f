package store

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

type teamMember struct {
	TeamID, PlayerID model.ID
	Seat             int
}

// Teams are the clubs' teams, each with its squad. Write one only under its club's lock.
type Teams Tx

func (tx Tx) Teams() Teams { return Teams(tx) }

func (s Teams) Put(t model.Team) error {
	if err := put(s.db, []string{"id"}, t); err != nil {
		return err
	}
	if err := removeBy[teamMember](s.db, "team_id", []model.ID{t.ID}); err != nil {
		return err
	}
	return insert(s.db, lo.Map(t.Squad, func(p model.Person, i int) teamMember { return teamMember{t.ID, p.PlayerID, i + 1} })...)
}

// Delete removes a team that has no entry, and takes it off the leagues' lists.
func (s Teams) Delete(id model.ID) error { return remove[model.Team](s.db, []model.ID{id}) }

func (s Teams) Get(id model.ID) (model.Team, error) {
	found, err := s.withSquads(all[model.Team](s.db.Where("id = ?", id)))
	if err == nil && len(found) == 0 {
		err = ErrNotFound
	}
	return lo.FirstOrEmpty(found), err
}

// Names finds those of some teams.
func (s Teams) Names(ids []model.ID) (map[model.ID]string, error) {
	teams, err := byIDs[model.Team](s.db, "id", ids)
	return lo.Associate(teams, func(t model.Team) (model.ID, string) { return t.ID, t.Name }), err
}

// OfClub lists a club's teams by age.
func (s Teams) OfClub(club model.ID, page model.Page) ([]model.Team, error) {
	return s.withSquads(all[model.Team](paged(page, s.db.Where("club_id = ?", club).Order("created_at, id"))))
}

// OfPlayer lists the teams that have a player in their squads, by age.
func (s Teams) OfPlayer(player model.ID) ([]model.Team, error) {
	return s.withSquads(all[model.Team](s.db.Where("id IN (SELECT team_id FROM team_members WHERE player_id = ?)", player).Order("created_at, id")))
}

// OfLeague lists those that play in a league's next season, in the order of joining.
func (s Teams) OfLeague(league model.ID) ([]model.Team, error) {
	return s.withSquads(all[model.Team](s.db.Select("teams.*").Joins("JOIN league_teams l ON team_id = id").Where("league_id = ?", league).Order("l.created_at, id")))
}

func (s Teams) withSquads(teams []model.Team, err error) ([]model.Team, error) {
	if err != nil {
		return nil, err
	}
	squads, err := peopleOf(s.db, "team_members", "team_id", lo.Map(teams, func(t model.Team, _ int) model.ID { return t.ID }))
	for i, t := range teams {
		teams[i].Squad = squads[t.ID]
	}
	return teams, err
}
