package model

import (
	"time"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/dice"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/situation"
)

// OnlineState is how far an online match has got.
type OnlineState string

// The states. One that is sought lacks its second player, and one that waits needs both to be ready.
const (
	OnlineSought   OnlineState = "sought"
	OnlineWaiting  OnlineState = "waiting"
	OnlinePlaying  OnlineState = "playing"
	OnlineFinished OnlineState = "finished"
	OnlineVoid     OnlineState = "void"
)

// Live reports whether the match may still be played.
func (s OnlineState) Live() bool { return s != OnlineFinished && s != OnlineVoid }

// OnlineEnding is how a finished online match was won.
type OnlineEnding string

const (
	OnPoints  OnlineEnding = "points"
	OnTime    OnlineEnding = "time"
	Conceded  OnlineEnding = "conceded"
	Abandoned OnlineEnding = "abandoned"
)

// OnlineMatch is a match that is played on the site. It has its fixture's id, or gives its own to its result.
type OnlineMatch struct {
	ID, ClubID              ID
	TournamentID, FixtureID ID
	FirstID, SecondID       ID
	// InvitedID is the only account that may take the second seat, if there is such a one.
	InvitedID, RematchID ID
	// RestartOf is the fixture whose earlier play this is, set aside under an id of its own.
	RestartOf ID

	Variant engine.Variant
	Rules   cube.Rules `gorm:"serializer:json"`
	Length  int
	Rated   bool
	Stake   int64
	Pace    match.Pace
	// Listed puts a seek in the lobby. On OneDevice, whoever holds the first seat acts for both.
	Listed, OneDevice bool
	// Level is that of the computer in the second seat, or 0 for a person.
	Level int
	// Start is the position that a match against the computer is played on from, or nil.
	Start *situation.Situation `gorm:"serializer:json"`
	// Excused leaves lateness to the director.
	Excused bool

	State  OnlineState
	Ending OnlineEnding
	// Seq counts the changes that a player's action must have seen.
	Seq    int
	Secret string
	Seeds  [2]string `gorm:"serializer:json"`
	Rolls  int

	FirstReadyAt, SecondReadyAt Instant
	// Play is nil until both are ready.
	Play *match.State `gorm:"serializer:json"`

	// Since is when the present wait began, or zero while nothing is counted.
	Since Instant
	// Paused is how long the match's time has stood during the waiting, or else during play. Busy is
	// the part of it in which a player was in another match.
	Paused, Busy time.Duration
	// DueAt is when its job is to run.
	DueAt     Instant
	CreatedAt Instant
}

// Players are the two players by side.
func (m OnlineMatch) Players() Opponents { return Opponents{m.FirstID, m.SecondID} }

// ReadyAt is when each side said that it was ready, as a [OnlineMatch.PlayTime].
func (m OnlineMatch) ReadyAt() [2]Instant { return [2]Instant{m.FirstReadyAt, m.SecondReadyAt} }

// Cup is what the match's dice come from.
func (m OnlineMatch) Cup() dice.Cup { return dice.Cup{Secret: m.Secret, Seeds: m.Seeds} }

// PlayTime is a moment on the match's own clock, which stands while the site is down
// and while an action waits to be stored.
func (m OnlineMatch) PlayTime(now Instant) time.Time { return now.Add(-m.Paused) }

// Seated is an online match with its players, its club and the site's heartbeat, which one query reads for every action.
type Seated struct {
	OnlineMatch
	First  SeatHolder `gorm:"embedded;embeddedPrefix:first_"`
	Second SeatHolder `gorm:"embedded;embeddedPrefix:second_"`

	ClubSlug, ClubName, ClubCurrency string
	Admission                        Admission
	Pulse
}

// SeatHolder is who holds a seat.
type SeatHolder struct {
	Name      string
	AccountID ID
	Guest     string
}

// SeatHolders are by side.
func (s Seated) SeatHolders() [2]SeatHolder { return [2]SeatHolder{s.First, s.Second} }

// PlayingTime is the time that a match took. It has no end while the match is being played.
type PlayingTime struct{ StartedAt, EndedAt Instant }

// Pulse is the site's heartbeat: when it was last known to be up, and the latest outage whose time has been given back to the
// players.
type Pulse struct{ BeatAt, DownFrom, DownUntil Instant }

// DownBetween is how much of a span that outage covers.
func (p Pulse) DownBetween(from, to Instant) time.Duration {
	if p.DownUntil.IsZero() {
		return 0
	}
	return max(Sooner(to, p.DownUntil).Sub(Later(from, p.DownFrom).Time), 0)
}
