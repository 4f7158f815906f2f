package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/teams"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/core/roster"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Members are the people of a pair or a team. One player alone has none of these fields.
type Members struct {
	TeamID    model.ID   `json:"team_id,omitempty"`
	PlayerIDs []model.ID `json:"player_ids,omitempty" doc:"Both of a pair, or a team's squad in order. The player_id is the first of them."`
	Names     []string   `json:"player_names,omitempty" doc:"Theirs, in the same order."`
}

func membersOf(e model.Entrant) Members {
	return Members{e.TeamID, idsOf(e.Members), namesOf(e.Members)}
}

func idsOf(people []model.Person) []model.ID {
	return lo.Map(people, func(p model.Person, _ int) model.ID { return p.PlayerID })
}

func namesOf(people []model.Person) []string {
	return lo.Map(people, func(p model.Person, _ int) string { return p.Name })
}

// MembersChange is who is to be in an entry.
type MembersChange struct {
	PlayerIDs []model.ID `json:"player_ids" maxItems:"32" doc:"Both of the pair, one of whom stays. Or the team's squad as it was entered, and then those to add."`
	Name      *string    `json:"name,omitempty" doc:"The pair's own. Empty for their surnames."`
}

// PartnerRequest is somebody who has asked a partner, or is looking for one.
type PartnerRequest struct {
	PlayerID    model.ID  `json:"player_id"`
	PlayerName  string    `json:"player_name"`
	PartnerID   *model.ID `json:"partner_id" doc:"Null for somebody who is looking."`
	PartnerName *string   `json:"partner_name"`
	Name        *string   `json:"name" doc:"That which the pair is to have."`
	CreatedAt   time.Time `json:"created_at"`
}

func PartnerRequestOf(r model.PartnerRequest) PartnerRequest {
	return PartnerRequest{r.PlayerID, r.Player.Name, orNull(r.PartnerID), orNull(r.Partner.Name), orNull(r.Title), r.CreatedAt.Time}
}

// Ask is whom the caller wants for a partner.
type Ask struct {
	PartnerID model.ID `json:"partner_id,omitempty" doc:"A player with an account. Without one, you are listed as looking."`
	Name      string   `json:"name,omitempty" doc:"That which the pair is to have."`
}

// Asked is what has come of asking.
type Asked struct {
	Entry *Entry `json:"entry,omitempty" doc:"Only if the partner had asked you already."`
}

func AskedOf(e *model.Entry) Asked { return Asked{ifAny(e, EntryOf)} }

// Team belongs to a club, and outlives its tournaments.
type Team struct {
	ID        model.ID   `json:"id"`
	Club      string     `json:"club" doc:"The club's slug."`
	Name      string     `json:"name"`
	PlayerIDs []model.ID `json:"player_ids" doc:"The squad in order. The first is the captain."`
	Names     []string   `json:"player_names"`
}

func TeamOf(t teams.Team) Team {
	return Team{t.ID, t.Access.Slug, t.Name, idsOf(t.Squad), namesOf(t.Squad)}
}

// TeamSettings change what they name. A new team needs both.
type TeamSettings struct {
	Name      *string    `json:"name,omitempty" example:"Ararat"`
	PlayerIDs []model.ID `json:"player_ids,omitempty" maxItems:"32" doc:"The squad in order. The first is the captain."`
}

func (s TeamSettings) Settings() teams.Settings {
	return teams.Settings{Name: s.Name, Squad: lo.Ternary(s.PlayerIDs == nil, nil, roster.ByIDs(s.PlayerIDs))}
}

// TeamTie is a meeting of two teams.
type TeamTie struct {
	ID           model.ID            `json:"id"`
	TournamentID model.ID            `json:"tournament_id"`
	Flight       tournament.Flight   `json:"flight"`
	Group        *int                `json:"group"`
	Round        int                 `json:"round"`
	State        view.MatchState     `json:"state" enum:"waiting,ready,playing,finished,bye,void"`
	Outcome      *tournament.Outcome `json:"outcome" doc:"As a match's, or drawn."`
	WinnerID     *model.ID           `json:"winner_team_id"`
	Teams        []TieTeam           `json:"teams" doc:"Those that are known."`
	Boards       []Match             `json:"boards" doc:"In order, with any deciding match last."`
}

// TieTeam is one side of a tie.
type TieTeam struct {
	Side      int      `json:"side" doc:"0 or 1, as on the boards."`
	TeamID    model.ID `json:"team_id"`
	EntryID   model.ID `json:"entry_id"`
	Name      string   `json:"name"`
	BoardsWon int      `json:"boards_won"`
	HandedIn  bool     `json:"handed_in" doc:"Whether its captain has handed in a line-up, or a call has held it to its usual order."`
	LineUp    *LineUp  `json:"line_up,omitempty" doc:"Only for its own squad, and for directors who are not in the other."`
}

// LineUp is who plays for a team in a tie.
type LineUp struct {
	PlayerIDs []model.ID `json:"player_ids" maxItems:"32" doc:"By board. An empty id, or too short a list, leaves a board empty, which loses it."`
	DeciderID model.ID   `json:"decider_id,omitempty" doc:"Who plays any deciding match: the first board's player unless set."`
}

func TieOf(t tournaments.Tie) TeamTie {
	f := t.Fixture
	shown := TeamTie{
		ID: t.ID, TournamentID: f.TournamentID, Flight: naming.Flight(*f), Group: orNull(f.Group), Round: f.Round, State: t.State, Outcome: orNull(f.Outcome),
		Teams: []TieTeam{}, Boards: lo.Map(t.Boards, func(m view.Match, _ int) Match { return MatchOf(m) }),
	}
	for side, team := range t.Teams {
		var lineUp *LineUp
		if team.LineUp != nil {
			lineUp = &LineUp{team.LineUp[:f.Boards], team.LineUp[f.Boards]}
		}
		if team.ID != "" {
			shown.Teams = append(shown.Teams, TieTeam{side, team.TeamID, team.ID, team.Name, f.BoardsWon[side], team.HandedIn, lineUp})
		}
		if f.WonBy(side) {
			shown.WinnerID = &team.TeamID
		}
	}
	return shown
}
