package wire

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/seasons"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Season adds up points from a club's tournaments.
type Season struct {
	ID        model.ID  `json:"id"`
	Club      string    `json:"club" doc:"The club's slug."`
	Name      string    `json:"name"`
	FirstDate string    `json:"first_date"`
	LastDate  string    `json:"last_date"`
	Best      int       `json:"best"`
	Variant   *string   `json:"variant"`
	SeriesID  *model.ID `json:"series_id"`
	Pairs     bool      `json:"pairs"`
}

func SeasonOf(s seasons.Season) Season {
	return Season{s.ID, s.Access.Slug, s.Name, s.FirstDate, s.LastDate, s.Best, orNull(string(s.Variant)), orNull(s.SeriesID), s.Pairs}
}

// SeasonSettings change the settings that they name. A new season needs a name and both dates.
type SeasonSettings struct {
	Name      *string         `json:"name,omitempty"`
	FirstDate *string         `json:"first_date,omitempty" example:"2027-01-01"`
	LastDate  *string         `json:"last_date,omitempty" example:"2027-12-31"`
	Best      *int            `json:"best,omitempty" doc:"How many of each person's tournaments count, or 0 for all: 8 unless set."`
	Variant   *engine.Variant `json:"variant,omitempty" doc:"Only tournaments of this variant count. Empty for any."`
	SeriesID  *model.ID       `json:"series_id,omitempty" doc:"Only the tournaments of this series count. Empty for any."`
	Pairs     *bool           `json:"pairs,omitempty" doc:"Whether tournaments of pairs count, for each partner. Those of teams never do."`
}

// SeasonStanding is a person's line in a season.
type SeasonStanding struct {
	Place    int            `json:"place"`
	PlayerID model.ID       `json:"player_id"`
	Name     string         `json:"name"`
	Points   int            `json:"points"`
	Wins     int            `json:"wins" doc:"First places, which part those level on points."`
	Results  []SeasonResult `json:"results"`
}

// SeasonResult is what one tournament brought a person.
type SeasonResult struct {
	TournamentID model.ID `json:"tournament_id"`
	Place        int      `json:"place"`
	Points       int      `json:"points" doc:"1, and 1 for each person placed below."`
	Counted      bool     `json:"counted"`
}

// SeasonStandingIn converts the lines of a table.
func SeasonStandingIn(t seasons.Table) func(view.SeasonStanding) SeasonStanding {
	return func(s view.SeasonStanding) SeasonStanding {
		return SeasonStanding{s.Place, s.PlayerID, s.Name, s.Points, s.Wins, lo.Map(s.Results, func(r tournament.SeasonResult, _ int) SeasonResult {
			return SeasonResult{t.Tournaments[r.Tournament].ID, r.Place, r.Points, r.Counted}
		})}
	}
}
