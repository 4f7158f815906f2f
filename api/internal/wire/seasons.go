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
	ID          model.ID          `json:"id"`
	Club        string            `json:"club" doc:"The club's slug."`
	Name        string            `json:"name"`
	FirstDate   string            `json:"first_date"`
	LastDate    string            `json:"last_date"`
	Best        int               `json:"best"`
	Variant     *string           `json:"variant"`
	SeriesID    *model.ID         `json:"series_id"`
	Pairs       bool              `json:"pairs"`
	Scheme      tournament.Scheme `json:"scheme" enum:"field,table,matches"`
	PointsTable []float64         `json:"points_table"`
	ByHand      bool              `json:"by_hand"`
	Category    *model.Category   `json:"category"`
}

func SeasonOf(s seasons.Season) Season {
	return Season{
		s.ID, s.Access.Slug, s.Name, s.FirstDate, s.LastDate, s.Best, orNull(string(s.Variant)), orNull(s.SeriesID), s.Pairs,
		s.Scheme, orEmpty(s.PointsTable), s.ByHand, orNull(s.Category),
	}
}

// SeasonSettings change the settings that they name. A new season needs a name and both dates.
type SeasonSettings struct {
	Name        *string               `json:"name,omitempty"`
	FirstDate   *string               `json:"first_date,omitempty" example:"2027-01-01"`
	LastDate    *string               `json:"last_date,omitempty" example:"2027-12-31"`
	Best        *int                  `json:"best,omitempty" doc:"How many of each person's tournaments count, or 0 for all: 8 unless set."`
	Variant     *engine.Variant       `json:"variant,omitempty" doc:"Only tournaments of this variant count. Empty for any."`
	SeriesID    *model.ID             `json:"series_id,omitempty" doc:"Only the tournaments of this series count. Empty for any."`
	Pairs       *bool                 `json:"pairs,omitempty" doc:"Whether tournaments of pairs count, for each partner. Those of teams never do."`
	ByHand      *bool                 `json:"by_hand,omitempty" doc:"Only the tournaments that have been given weights count."`
	Scheme      *tournament.Scheme    `json:"scheme,omitempty" enum:"field,table,matches" doc:"What a tournament brings: by those placed below, by points_table, or by matches won and the place."`
	PointsTable *[]float64            `json:"points_table,omitempty" doc:"The points of each place, from the first."`
	Weights     map[model.ID]*float64 `json:"weights,omitempty" doc:"By tournament, in place of its own weight. With 0 it does not count, and with null it has its own again. Those that are not named stay."`
	Category    *model.Category       `json:"category,omitempty" doc:"In a federation: only those in it are ranked, such as women or under-25."`
}

// SeasonEvent is a tournament within a season's bounds.
type SeasonEvent struct {
	ID     model.ID    `json:"id"`
	Name   string      `json:"name"`
	State  model.State `json:"state"`
	Weight float64     `json:"weight" doc:"In the season. With 0 it does not count."`
}

// SeasonStanding is a person's line in a season.
type SeasonStanding struct {
	Place    int            `json:"place"`
	PlayerID model.ID       `json:"player_id" doc:"Empty in a federation."`
	PersonID model.ID       `json:"person_id,omitempty" doc:"In a federation."`
	Name     string         `json:"name"`
	Points   float64        `json:"points"`
	Wins     int            `json:"wins" doc:"First places, which part those level on points."`
	Results  []SeasonResult `json:"results"`
}

// SeasonResult is what one tournament brought a person.
type SeasonResult struct {
	TournamentID model.ID `json:"tournament_id"`
	Place        int      `json:"place"`
	Points       float64  `json:"points" doc:"The sum of for_place and for_matches, times the weight."`
	Counted      bool     `json:"counted"`
	Field        int      `json:"field" doc:"How many people were placed."`
	ForPlace     float64  `json:"for_place"`
	ForMatches   float64  `json:"for_matches"`
	Weight       float64  `json:"weight"`
}

func seasonResultsOf(s view.SeasonStanding, events []model.RankedEvent) []SeasonResult {
	return lo.Map(s.Results, func(r tournament.SeasonResult, _ int) SeasonResult {
		return SeasonResult{events[r.Tournament].ID, r.Place, r.Points, r.Counted, r.Field, r.ForPlace, r.ForMatches, r.Weight}
	})
}

// SeasonStandingIn converts the lines of a table.
func SeasonStandingIn(t seasons.Table) func(view.SeasonStanding) SeasonStanding {
	return func(s view.SeasonStanding) SeasonStanding {
		return SeasonStanding{s.Place, s.PlayerID, s.PersonID, s.Name, s.Points, s.Wins, seasonResultsOf(s, t.Events)}
	}
}
