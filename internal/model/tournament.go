package model

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/recur"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/tournament"
)

// State is how far a tournament has got.
type State string

// The states of a tournament.
const (
	Registration State = "registration"
	Running      State = "running"
	Finished     State = "finished"
	Cancelled    State = "cancelled"
)

// Tournament is a tournament with its settings.
type Tournament struct {
	ID          ID
	ClubID      ID
	Name        string
	About       string
	Variant     engine.Variant
	Rules       cube.Rules `gorm:"serializer:json"`
	Rated       bool
	Format      Format
	MatchLength int
	Plan        Plan      `gorm:"serializer:json"`
	Policy      Policy    `gorm:"serializer:json"`
	Timetable   Timetable `gorm:"serializer:json"`
	Stakes      Stakes    `gorm:"serializer:json"`
	// Seed decides the draw, and is secret until that is made.
	Seed        string
	DrawsUndone int
	State       State
	// Closed says that a director wants no further round or stage.
	Closed bool
	// Disputes counts the results that are in force and disputed.
	Disputes int
	StartsAt Instant
	// DrawDueAt is set while the scheduler has the draw still to make.
	DrawDueAt Instant
	StartedAt Instant
	EndedAt   Instant
	CreatedAt Instant

	// OpenRounds is how many rounds the timetable has opened. NextRoundAt is when it opens
	// another, and zero where rounds wait for no time.
	OpenRounds  int
	NextRoundAt Instant
	RemindAt    Instant
	// Revision counts the changes that a calendar program must notice.
	Revision int

	// SeriesID is set only where the series itself made the tournament.
	EventID, SeriesID ID
	// Season and Division count from 1 within a league.
	LeagueID         ID
	Season, Division int
	// FlightNumber counts from 1 among flights that repeat. Each of them has the id of the first.
	FirstFlightID ID
	FlightNumber  int
	// FeedsID is the tournament that its winner is entered in.
	FeedsID ID
	Break
	// SearchKey is worked out from the name as it is stored.
	SearchKey string
}

func (t Tournament) WithKeys() Tournament {
	t.SearchKey = usertext.SearchKey(t.Name)
	return t
}

// Pool is where its matches are rated.
func (t Tournament) Pool() Pool { return Pool{ClubID: t.ClubID, Variant: t.Variant} }

// Room is how many entries its field takes, or 0 for any number.
func (t Tournament) Room() int { return cmp.Or(t.Plan.StartsWhen, t.Policy.Capacity) }

// TakesEntries reports whether players may enter themselves.
func (t Tournament) TakesEntries() bool {
	return t.State == Registration || t.State == Running && t.Format == Ladder
}

// Turns are the timetable's next n times, from NextRoundAt on. Those past its end are zero.
func (t Tournament) Turns(n int) []Instant {
	turns := make([]Instant, n)
	if turns[0] = t.NextRoundAt; !t.NextRoundAt.IsZero() {
		for i, o := range recur.First(t.Timetable.Schedule.After(t.NextRoundAt.Time, t.Timetable.Zone()), n-1) {
			turns[i+1] = At(o.At)
		}
	}
	return turns
}

func CountsPoints(t Tournament) bool {
	return slices.Contains(t.Plan.TieBreaks, tournament.PointDifference)
}

// Need refuses an action that the tournament's state does not allow, and says why.
func (t Tournament) Need(states ...State) error {
	if slices.Contains(states, t.State) {
		return nil
	}
	switch t.State {
	case Registration:
		return fault.Conflict("error.not_drawn")
	case Finished:
		return fault.Conflict("error.tournament_finished")
	case Cancelled:
		return fault.Conflict("error.tournament_cancelled")
	}
	return fault.Conflict("error.already_drawn")
}

// Screens reports whether the tournament has conditions of entry that its draw has yet to apply.
func (t Tournament) Screens() bool {
	return t.State == Registration && (t.Policy.MinRating > 0 || t.Policy.MaxRating > 0 || t.Policy.AsksRegister())
}

// SeatsItself reports whether matches are called to tables without anybody's say. In a
// deadline window the players choose their time.
func (t Tournament) SeatsItself() bool {
	return t.Policy.Tables > 0 && !t.Policy.ManualCalls && t.Timetable.Mode != Window
}
