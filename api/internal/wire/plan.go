package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// PlanOptions are the settings that the draw fixes. One that the format does not have is refused.
type PlanOptions struct {
	Draw               *model.DrawMethod      `json:"draw,omitempty" enum:"random,rating,manual"`
	CheckIn            *bool                  `json:"check_in,omitempty" doc:"Only those who have checked in are drawn."`
	Lengths            *[]int                 `json:"lengths,omitempty" doc:"Of the main bracket or the playoff, back from its final. The last one repeats. With none, match_length stands."`
	ConsolationLengths *[]int                 `json:"consolation_lengths,omitempty" doc:"The same for the consolation or the lower bracket. A last chance has the last of them."`
	RoundLengths       *[]int                 `json:"round_lengths,omitempty" doc:"Of a Swiss, a round robin or groups, on from round 1. The last one repeats."`
	ThirdPlace         *bool                  `json:"third_place,omitempty" doc:"Whether the losing semi-finalists of a knockout or a playoff play."`
	Reset              *bool                  `json:"reset,omitempty" doc:"Whether a double elimination has a second final if the unbeaten entry loses the first. True unless set."`
	TwoCycles          *bool                  `json:"two_cycles,omitempty" doc:"Whether each pair of a round robin or a group meets twice."`
	Rounds             *int                   `json:"rounds,omitempty" doc:"Of a swiss. With 0, one more than a knockout would take. Never more than one less than the field."`
	Lives              *int                   `json:"lives,omitempty" doc:"Of a swiss-lives: 3 unless set."`
	Playoff            *int                   `json:"playoff,omitempty" doc:"How many go on from a Swiss to a knockout, or 0 for none."`
	GroupSize          *int                   `json:"group_size,omitempty" doc:"About how many a group holds: 4 unless set."`
	Qualifiers         *int                   `json:"qualifiers,omitempty" doc:"How many go on from each group: 2 unless set."`
	TieBreaks          *[]tournament.TieBreak `json:"tie_breaks,omitempty" doc:"In order, of buchholz, buchholz-cut-1, sonneborn-berger, head-to-head, played-wins, point-difference and lot. Teams have boards-won in place of point-difference. With none, ties stand."`
	StartsWhen         *int                   `json:"starts_when,omitempty" doc:"So many entries make the draw by themselves, though not before starts_at. With check_in they must have checked in. It takes the place of capacity."`
	ClockMinutes       *int                   `json:"clock_minutes,omitempty" doc:"Each player's time for the match. With 0 it is the usual clock: 2 minutes a point, and 12 seconds' delay."`
	ClockPerPoint      *bool                  `json:"clock_per_point,omitempty" doc:"Whether those minutes are for each point of the match."`
	ClockDelay         *int                   `json:"clock_delay,omitempty" doc:"In seconds."`
	Side               *string                `json:"side,omitempty" enum:"single,pair,team" doc:"What an entry is made of. It is fixed once there is one. Pairs play over the board, unrated."`
	Boards             *int                   `json:"boards,omitempty" doc:"For teams: the matches in a tie, from 1 to 8. It is 4 unless set."`
}

// PolicyOptions are the settings that may change during play. A limit of 0 is none.
type PolicyOptions struct {
	Capacity          *int            `json:"capacity,omitempty" doc:"Further entries go on a waiting list."`
	MinRating         *int            `json:"min_rating,omitempty" doc:"Checked on entering. A newcomer has the club's starting rating."`
	MaxRating         *int            `json:"max_rating,omitempty"`
	Rebuys            *int            `json:"rebuys,omitempty" doc:"How many each player may have, in a bracket."`
	LastChance        *bool           `json:"last_chance,omitempty" doc:"A further knockout for the early losers of a consolation."`
	Tables            *int            `json:"tables,omitempty" doc:"With any, ready matches are called to them by themselves."`
	ReservedTables    *[]int          `json:"reserved_tables,omitempty" doc:"These take only matches called to them by number."`
	DisabledTables    *[]int          `json:"disabled_tables,omitempty"`
	ManualCalls       *bool           `json:"manual_calls,omitempty" doc:"Matches wait to be called."`
	ManualRounds      *bool           `json:"manual_rounds,omitempty" doc:"Each later round of a Swiss, and a playoff, wait for a director."`
	ManualClose       *bool           `json:"manual_close,omitempty" doc:"The tournament waits to be closed."`
	ConfirmResults    *bool           `json:"confirm_results,omitempty" doc:"A player's report counts only once the opponent confirms it."`
	Online            *bool           `json:"online,omitempty" doc:"Matches between players with accounts are played on the site, and lateness is penalised automatically."`
	Reach             *int            `json:"reach,omitempty" doc:"How many rungs up a ladder a challenge may go."`
	RestDays          *int            `json:"rest_days,omitempty" doc:"How long the same two wait after a challenge."`
	Repeats           *bool           `json:"repeats,omitempty" doc:"With starts_when: its draw opens the next flight, which takes any overflow."`
	Priority          *int            `json:"priority,omitempty" doc:"From 1, the first in its event to get a free table or a free player. Those with 0 come last."`
	EventDivision     *bool           `json:"event_division,omitempty" doc:"A person enters only one of an event's tournaments that have this."`
	NeedsNumber       *bool           `json:"needs_number,omitempty" doc:"Only people in the register of the club's federation may enter."`
	NeedsDues         *bool           `json:"needs_dues,omitempty" doc:"They must also have paid their dues to the day of the tournament."`
	Category          *model.Category `json:"category,omitempty" doc:"They must also be in it: women, or an age reached in that year, such as under-25 or over-60."`
	FederationRatings *bool           `json:"federation_ratings,omitempty" doc:"The rating limits, and a draw by rating, go by the federation's list."`
}

// Plan is the settings that the draw fixes. One that the format does not have is zero.
type Plan struct {
	Draw               model.DrawMethod      `json:"draw"`
	CheckIn            bool                  `json:"check_in"`
	Lengths            []int                 `json:"lengths"`
	ConsolationLengths []int                 `json:"consolation_lengths"`
	RoundLengths       []int                 `json:"round_lengths"`
	ThirdPlace         bool                  `json:"third_place"`
	Reset              bool                  `json:"reset"`
	TwoCycles          bool                  `json:"two_cycles"`
	Rounds             int                   `json:"rounds"`
	Lives              int                   `json:"lives"`
	Playoff            int                   `json:"playoff"`
	GroupSize          int                   `json:"group_size"`
	Qualifiers         int                   `json:"qualifiers"`
	TieBreaks          []tournament.TieBreak `json:"tie_breaks"`
	StartsWhen         int                   `json:"starts_when"`
	ClockMinutes       int                   `json:"clock_minutes"`
	ClockPerPoint      bool                  `json:"clock_per_point"`
	ClockDelay         int                   `json:"clock_delay"`
	Side               model.SideKind        `json:"side" enum:"single,pair,team"`
	Boards             int                   `json:"boards"`
}

func planOf(p model.Plan) Plan {
	p.Lengths, p.ConsolationLengths, p.RoundLengths = orEmpty(p.Lengths), orEmpty(p.ConsolationLengths), orEmpty(p.RoundLengths)
	p.TieBreaks, p.Side = orEmpty(p.TieBreaks), model.SideKind(p.Side.Name())
	return Plan(p)
}

// Policy is the settings that may change during play.
type Policy struct {
	Capacity          int            `json:"capacity"`
	MinRating         int            `json:"min_rating"`
	MaxRating         int            `json:"max_rating"`
	Rebuys            int            `json:"rebuys"`
	LastChance        bool           `json:"last_chance"`
	Tables            int            `json:"tables"`
	ReservedTables    []int          `json:"reserved_tables"`
	DisabledTables    []int          `json:"disabled_tables"`
	ManualCalls       bool           `json:"manual_calls"`
	ManualRounds      bool           `json:"manual_rounds"`
	ManualClose       bool           `json:"manual_close"`
	ConfirmResults    bool           `json:"confirm_results"`
	Online            bool           `json:"online"`
	Reach             int            `json:"reach"`
	RestDays          int            `json:"rest_days"`
	Repeats           bool           `json:"repeats"`
	Priority          int            `json:"priority"`
	EventDivision     bool           `json:"event_division"`
	NeedsNumber       bool           `json:"needs_number"`
	NeedsDues         bool           `json:"needs_dues"`
	Category          model.Category `json:"category"`
	FederationRatings bool           `json:"federation_ratings"`
}

func policyOf(p model.Policy) Policy {
	p.ReservedTables, p.DisabledTables = orEmpty(p.ReservedTables), orEmpty(p.DisabledTables)
	return Policy(p)
}

// Preset is a usual kind of tournament.
type Preset struct {
	Name     string         `json:"name"`
	Entries  int            `json:"entries" doc:"A usual field for it."`
	Settings PresetSettings `json:"settings" doc:"With a name added, a request for a tournament."`
}

// PresetSettings are the settings that a preset chooses.
type PresetSettings struct {
	Format      model.Format `json:"format"`
	MatchLength int          `json:"match_length"`
	Plan
}

func PresetOf(p tournaments.Preset) Preset {
	return Preset{Name: p.Name, Entries: p.Field, Settings: PresetSettings{p.Format, p.MatchLength, planOf(p.Plan)}}
}

// EstimateRequest is a tournament's settings and the field that is expected.
type EstimateRequest struct {
	Entries int `json:"entries" example:"13"`
	TournamentOptions
}

// Forecast is what is left to play, without a last chance or a deciding match not yet drawn.
type Forecast struct {
	Matches int `json:"matches"`
	Rounds  int `json:"rounds" doc:"How many matches must be played one after another."`
	Minutes int `json:"minutes"`
}

func forecastOf(f conduct.Forecast) Forecast {
	return Forecast{f.Matches, f.Rounds, int(f.Time / time.Minute)}
}

// Estimate is what some settings come to.
type Estimate struct {
	Forecast
	RematchesLikely bool `json:"rematches_likely" doc:"True for a Swiss of so many rounds that a round robin would be better."`
}

func EstimateOf(e conduct.Estimate) Estimate {
	return Estimate{forecastOf(e.Forecast), e.RematchesLikely}
}
