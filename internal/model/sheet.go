package model

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/scoresheet"
	"github.com/zaryclub/zary/internal/model/ledger"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// SheetState is how far the players have got in agreeing on a result.
type SheetState string

const (
	SheetOpen     SheetState = "open"
	SheetReported SheetState = "reported"
	SheetDisputed SheetState = "disputed"
	SheetSettled  SheetState = "settled"
	SheetVoid     SheetState = "void"
)

// Sheet is the players' own record of a match or a money session: the taps, the stake, and a
// report until both accept it. It has its match's id.
type Sheet struct {
	ID                      ID
	ClubID                  ID
	TournamentID, FixtureID ID
	FirstID, SecondID       ID

	Variant engine.Variant
	Rules   cube.Rules `gorm:"serializer:json"`
	// Length is 0 for a money session.
	Length    int
	Rated     bool
	HeadStart [2]int `gorm:"serializer:json"`
	// Stake is for a whole friendly, or for each point of a session.
	Stake int64

	Taps  []scoresheet.Tap `gorm:"serializer:json"`
	Clock *Clock           `gorm:"serializer:json"`

	State SheetState
	// Counts says that the result is in force. A tournament's may be so before it is confirmed.
	Counts bool
	// Score is a match's reported result, and Transcript waits with it until that counts.
	Score        *Score `gorm:"serializer:json"`
	Transcript   *Moves `gorm:"serializer:json"`
	ReportedSide int
	// Reports counts them, so that an answer can say which one it is to.
	Reports   int
	Objection string

	RequestKey           string
	PlayedAt, ReportedAt Instant
	CreatedBy            ID
	CreatedAt            Instant
}

// Clock is a match clock as it was last pressed. The tags are part of the stored format.
type Clock struct {
	Seq   int              `json:"seq"`
	Left  [2]time.Duration `json:"left"`
	Delay time.Duration    `json:"delay"`
	// Running is the side whose turn began At, or nil.
	Running *int    `json:"running,omitempty"`
	At      Instant `json:"at"`
}

// DisputeTime is how long a result that counts already can be disputed.
const DisputeTime = 7 * 24 * time.Hour

// Players are the two players by side.
func (s Sheet) Players() Opponents { return Opponents{s.FirstID, s.SecondID} }

// Session reports whether the sheet is a money session's.
func (s Sheet) Session() bool { return s.Length == 0 }

// StateAt is the state at a time. A result that counts and has not been disputed within [DisputeTime] is settled.
func (s Sheet) StateAt(now Instant) SheetState {
	if s.State == SheetReported && s.Counts && now.Sub(s.ReportedAt.Time) >= DisputeTime {
		return SheetSettled
	}
	return s.State
}

// Asks reports whether a report waits for the word of that side.
func (s Sheet) Asks(side int) bool { return s.State.Pending() && side == 1-s.ReportedSide }

// Unfinished lists the states of a sheet that is being played or waits for somebody's word.
func Unfinished() []SheetState { return []SheetState{SheetOpen, SheetReported, SheetDisputed} }

// Pending reports whether a report in the state waits for somebody's word.
func (s SheetState) Pending() bool { return s == SheetReported || s == SheetDisputed }

// BlankSheet is the sheet of a match that has none stored. The fixture is zero outside a tournament, and the score nil
// until the match is decided.
func BlankSheet(id, club ID, f Fixture, terms Terms, players Opponents, score *Score) Sheet {
	s := Sheet{
		ID: id, ClubID: club, TournamentID: f.TournamentID, FixtureID: f.ID, FirstID: players[0], SecondID: players[1],
		Variant: terms.Variant, Rules: terms.Rules, Length: terms.Length, Rated: terms.Rated, HeadStart: terms.HeadStart, State: SheetOpen,
	}
	if score != nil {
		s.State, s.Counts, s.Score = SheetSettled, true, score
	}
	return s
}

// Terms are what the sheet's match is played under.
func (s Sheet) Terms() Terms { return Terms{s.Variant, s.Rules, s.Length, s.Rated, s.HeadStart} }

// Play replays the taps.
func (s Sheet) Play() (scoresheet.Sheet, error) {
	start, err := s.Terms().Match()
	if err != nil {
		return scoresheet.Sheet{}, err
	}
	return scoresheet.Replay(start, s.Taps)
}

// Winnings are the side that the stake goes to, and how much it comes to so far.
func (s Sheet) Winnings(play scoresheet.Sheet) (side int, amount int64) {
	lead := play.Score()[0] - play.Score()[1]
	switch {
	case s.Score != nil:
		return s.Score.WinnerSide, s.Stake
	case !s.Session():
		return 0, 0
	case lead < 0:
		return 1, -lead * s.Stake
	}
	return 0, lead * s.Stake
}

// StakeOf is what a sheet moves from its loser to its winner, if anything.
func StakeOf(s Sheet) ([]Movement, error) {
	if !s.Counts {
		return nil, nil
	}
	play, err := s.Play()
	if err != nil {
		return nil, err
	}
	winner, amount := s.Winnings(play)
	if amount <= 0 {
		return nil, nil
	}
	kind := lo.Ternary(s.Session(), SessionPosting, StakePosting)
	return []Movement{{Kind: kind, Debit: HolderOf(s.Players()[1-winner]), Credit: HolderOf(s.Players()[winner]), Amount: amount, SheetID: s.ID}}, nil
}

// JudgeSheet replays a sheet, and refuses a tap that the rules forbid or a game that takes a
// session's winnings past the limit.
func JudgeSheet(field string, s Sheet) (scoresheet.Sheet, error) {
	play, err := s.Play()
	if s.Session() {
		for game, after := range play.Progress() {
			if score := after.Score(); max(score[0], score[1]) > ledger.MaxAmount/max(s.Stake, 1) {
				return play, fault.Invalid(field, "error.game_too_large", "Game", game, "Max", ledger.MaxAmount)
			}
		}
	}
	return play, cubeFault(field, err)
}
