package wire

import (
	"cmp"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/leagues"
	"github.com/zaryclub/zary/internal/model"
)

// League plays seasons in divisions.
type League struct {
	ID           model.ID   `json:"id"`
	Club         string     `json:"club" doc:"The club's slug."`
	Name         string     `json:"name"`
	About        string     `json:"about"`
	DivisionSize int        `json:"division_size"`
	Promotions   int        `json:"promotions"`
	AutoStart    bool       `json:"auto_start"`
	BreakDays    *int       `json:"break_days"`
	Season       int        `json:"season" doc:"The latest that has started, or 0."`
	StartsAt     *time.Time `json:"starts_at" doc:"Of the next season."`
	Tournament   Template   `json:"tournament"`
}

func LeagueOf(l leagues.League) League {
	return League{
		ID: l.ID, Club: l.Access.Slug, Name: l.Name, About: l.About, DivisionSize: l.DivisionSize, Promotions: l.Swap,
		AutoStart: l.BreakDays != nil, BreakDays: l.BreakDays, Season: l.Season, StartsAt: timeOrNull(l.StartsAt), Tournament: templateOf(l.Tournament),
	}
}

// LeagueOptions are a league's settings but its name. They apply from its next season.
type LeagueOptions struct {
	About        *string            `json:"about,omitempty"`
	DivisionSize *int               `json:"division_size,omitempty" doc:"About how many a new division holds: 8 unless set."`
	Promotions   *int               `json:"promotions,omitempty" doc:"How many go up and down between two divisions: 2 unless set."`
	AutoStart    *bool              `json:"auto_start,omitempty" doc:"Whether each season starts by itself after the one before. Giving break_days turns it on."`
	BreakDays    *int               `json:"break_days,omitempty" doc:"The days between two seasons: 7 unless set."`
	StartsAt     *string            `json:"starts_at,omitempty" doc:"When the next season starts. Empty leaves it to a director."`
	Tournament   *TournamentOptions `json:"tournament,omitempty" doc:"Each division: a round robin, whose rounds end on Sundays at 23:55 unless set."`
}

func (o LeagueOptions) Settings(name *string) leagues.Settings {
	return leagues.Settings{
		Name: name, About: o.About, DivisionSize: o.DivisionSize, Swap: o.Promotions, AutoStart: o.AutoStart, BreakDays: o.BreakDays,
		StartsAt: o.StartsAt, Tournament: cmp.Or(o.Tournament, &TournamentOptions{}).Settings(nil),
	}
}

type NewLeague struct {
	Name string `json:"name" example:"City League"`
	LeagueOptions
}

// LeagueChange changes the settings that it names.
type LeagueChange struct {
	Name *string `json:"name,omitempty"`
	LeagueOptions
}

// LeaguePlayer is a player or a team on a league's list.
type LeaguePlayer struct {
	PlayerID model.ID `json:"player_id"`
	Name     string   `json:"name"`
	Members
	Division int `json:"division,omitempty" doc:"In a list: where they would play if the next season started now, from 1."`
}

func LeaguePlayerOf(e model.Entrant, division int) LeaguePlayer {
	return LeaguePlayer{e.PlayerID, e.Name, membersOf(e), division}
}

// Joining says who joins a league. An empty one is the caller.
type Joining struct {
	Who
	TeamID model.ID `json:"team_id,omitempty" doc:"In a league of teams: for its captain and directors."`
}

// LineupOf converts the divisions of a coming season.
func LineupOf(divisions [][]model.Entrant) (players []LeaguePlayer) {
	for i, division := range divisions {
		for _, p := range division {
			players = append(players, LeaguePlayerOf(p, i+1))
		}
	}
	return players
}

// Division is one table of a league's season.
type Division struct {
	Tournament Tournament         `json:"tournament"`
	Standings  []DivisionStanding `json:"standings"`
	Disputes   int                `json:"disputes" doc:"Results in dispute. The next season waits for them."`
}

// DivisionStanding is a line of a division's table.
type DivisionStanding struct {
	Standing
	Promoted  bool `json:"promoted" doc:"By the table as it stands, before any vacancy."`
	Relegated bool `json:"relegated"`
}

func DivisionOf(d leagues.Division) Division {
	return Division{TournamentOf(d.Tournament), lo.Map(d.Standings, func(s leagues.Standing, _ int) DivisionStanding {
		return DivisionStanding{StandingOf(s.Standing), s.Promoted, s.Relegated}
	}), d.Disputes}
}
