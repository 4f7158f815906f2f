package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

type Tournament struct {
	ID    model.ID    `json:"id"`
	Club  string      `json:"club" doc:"The club's slug."`
	Name  string      `json:"name"`
	State model.State `json:"state" enum:"registration,running,finished,cancelled"`
	Template
	Entries       int        `json:"entries" doc:"Those in the field."`
	Waiting       int        `json:"waiting" doc:"Those on the waiting list."`
	WinnerID      *model.ID  `json:"winner_id" doc:"The player in first place, once there is just one. Of a pair the first named, and of a team the captain."`
	SeedHash      string     `json:"seed_hash" doc:"SHA-256 of the draw's seed, in hexadecimal."`
	Seed          *string    `json:"seed" doc:"Null until the draw."`
	DrawsUndone   int        `json:"draws_undone" doc:"Each brought a new seed. The log has the old ones."`
	StartsAt      *time.Time `json:"starts_at"`
	Stalled       bool       `json:"stalled" doc:"True when starts_at came with check-in on, or too few entries. A director must then start it."`
	StartedAt     *time.Time `json:"started_at"`
	EndedAt       *time.Time `json:"ended_at"`
	NextRoundAt   *time.Time `json:"next_round_at" doc:"The round schedule's next time, while the tournament is running."`
	EventID       *model.ID  `json:"event_id"`
	SeriesID      *model.ID  `json:"series_id" doc:"Where a series made it."`
	LeagueID      *model.ID  `json:"league_id"`
	Season        *int       `json:"season" doc:"Of its league, from 1."`
	Division      *int       `json:"division" doc:"From 1, the highest."`
	FirstFlightID *model.ID  `json:"first_flight_id" doc:"The same for all the flights of one set."`
	Flight        *int       `json:"flight" doc:"Its number among those, from 1."`
	FeedsID       *model.ID  `json:"feeds_id" doc:"The tournament in which its winner is entered."`
	BreakUntil    *time.Time `json:"break_until" doc:"The end of its latest break, which may have passed."`
}

func TournamentOf(t view.Tournament) Tournament {
	shown := Tournament{
		ID: t.ID, Club: t.Club.Slug, Name: t.Name, State: t.State, Template: templateOf(t.Template()),
		EventID: orNull(t.EventID), SeriesID: orNull(t.SeriesID), LeagueID: orNull(t.LeagueID), Season: orNull(t.Season), Division: orNull(t.Division),
		FirstFlightID: orNull(t.FirstFlightID), Flight: orNull(t.FlightNumber), FeedsID: orNull(t.FeedsID), BreakUntil: timeOrNull(t.BreakUntil),
		Entries: t.Entries, Waiting: t.Waiting, DrawsUndone: t.DrawsUndone,
		SeedHash: t.SeedHash, Seed: orNull(t.Seed), Stalled: t.Stalled(),
		StartsAt: timeOrNull(t.StartsAt), StartedAt: timeOrNull(t.StartedAt), EndedAt: timeOrNull(t.EndedAt),
	}
	if t.State == model.Running {
		shown.NextRoundAt = timeOrNull(t.NextRoundAt)
	}
	if t.Winner != nil {
		shown.WinnerID = &t.Winner.PlayerID
	}
	return shown
}

// TournamentOptions are the settings that a tournament need not choose.
type TournamentOptions struct {
	About       *string       `json:"about,omitempty"`
	Variant     *Variant      `json:"variant,omitempty" doc:"Short unless set. A change brings the variant's usual rules and rated, unless those are given too."`
	Rules       *RuleOptions  `json:"rules,omitempty" doc:"Replaces all the rules: one that is left out becomes the preset's usual. To change one, send back those that you read."`
	Rated       *bool         `json:"rated,omitempty" doc:"As is usual in the variant unless set."`
	Format      *model.Format `json:"format,omitempty" enum:"single-elimination,consolation,double-elimination,round-robin,groups,swiss,swiss-lives" doc:"A change brings the format's usual settings, less those given too."`
	MatchLength *int          `json:"match_length,omitempty" doc:"From 1 to 99: 7 unless set." example:"7"`
	StartsAt    *string       `json:"starts_at,omitempty" doc:"When the scheduler makes the draw, in RFC 3339. Without an offset it is the club's time. Empty leaves the start to a director."`
	PlanOptions
	PolicyOptions
	TimetableOptions
	StakesOptions
}

func (o TournamentOptions) Settings(name *string) setup.Settings {
	return setup.Settings{
		Name: name, About: o.About, Variant: (*engine.Variant)(o.Variant), Rules: (*cube.Options)(o.Rules), Rated: o.Rated,
		Format: o.Format, MatchLength: o.MatchLength, StartsAt: o.StartsAt,
		Plan: setup.PlanChange(o.PlanOptions), Policy: setup.PolicyChange(o.PolicyOptions), Timetable: o.change(), Stakes: o.stakes(),
	}
}

type NewTournament struct {
	Name    string   `json:"name" example:"Thursday Knockout"`
	EventID model.ID `json:"event_id,omitempty" doc:"An event of the club, whose start and tables it takes unless it is given its own."`
	TournamentOptions
}

// TournamentChange changes the settings that it names.
type TournamentChange struct {
	Name *string `json:"name,omitempty"`
	TournamentOptions
}

// Engagement is a tournament that is open, running or just over in one of the caller's clubs.
type Engagement struct {
	Tournament Tournament `json:"tournament"`
	Entry      *Entry     `json:"entry,omitempty" doc:"The caller's entry, if any."`
	Next       *Match     `json:"next_match,omitempty" doc:"The caller's coming match, if any."`
	Also       []Match    `json:"other_matches" doc:"The caller's other open matches, where each has a deadline of its own."`
}

func EngagementOf(e tournaments.Engagement) Engagement {
	return Engagement{Tournament: TournamentOf(e.Tournament), Entry: ifAny(e.Entry, EntryOf), Next: ifAny(e.Next, MatchOf), Also: lo.Map(e.Also, func(m view.Match, _ int) Match { return MatchOf(m) })}
}
