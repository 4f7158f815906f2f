// Package view puts stored records together as pages and the API show them. The
// number of queries that it makes does not grow with the number of rows.
package view

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/rating"
	"github.com/zaryclub/zary/tournament"
)

// MatchState is how far a match has got.
type MatchState string

const (
	Waiting  MatchState = "waiting"
	Ready    MatchState = "ready"
	Playing  MatchState = "playing"
	Finished MatchState = "finished"
	Bye      MatchState = "bye"
	Void     MatchState = "void"
)

// Open reports whether a match in the state takes its first result.
func (s MatchState) Open() bool { return s == Ready || s == Playing }

// Match is a fixture, a result, or both.
type Match struct {
	ID      model.ID
	State   MatchState
	Variant engine.Variant
	Rules   cube.Rules
	Length  int
	// Sides are nil where a slot is pending or empty.
	Sides [2]*Side
	// Tournament is nil for a friendly.
	Tournament *model.Tournament
	// Fixture is nil for a friendly, and for a result voided in its bracket.
	Fixture *model.Fixture
	// Result is nil until one is entered, and where nobody had to enter one.
	Result *model.Result
	// Elsewhere is set, in a whole tournament, for a match that waits for a player who is in another.
	Elsewhere *conduct.Elsewhere
	// Sheet is nil where none is stored, and in lists.
	Sheet *model.Sheet
}

// Side is one side of a match. A tie's are teams, whose scores are the boards that they have won.
type Side struct {
	model.Side
	EntryID model.ID
	// Team is the name of the one for which the player sits at a board.
	Team string
	// Guest is as in [model.Player].
	Guest string
	Won   bool
	// Score is nil where it is not known, and in a walkover.
	Score *int
	// Rating is nil unless the match is rated.
	Rating *rating.Change
}

// ClubID is the club that the match belongs to.
func (m Match) ClubID() model.ID {
	if m.Tournament != nil {
		return m.Tournament.ClubID
	}
	if m.Result == nil {
		return m.Sheet.ClubID
	}
	return m.Result.ClubID
}

// Rateable reports whether the match counts for ratings, provided that it is played.
func (m Match) Rateable() bool {
	if m.Result != nil {
		return m.Result.Rateable
	}
	if m.Tournament == nil {
		return m.Sheet.Rated
	}
	return m.Tournament.Rated
}

// HeadStart is the score by side that a lateness penalty has the match start from.
func (m Match) HeadStart() (score [2]int) {
	if m.Result != nil && m.Result.HeadStart != nil {
		return *m.Result.HeadStart
	}
	if m.Fixture != nil {
		return m.Fixture.HeadStart
	}
	return score
}

// OpensAt is when a match that waits for its round is to open. It is zero for any other, and
// past the end of the timetable.
func (m Match) OpensAt() (at model.Instant) {
	if m.State != Waiting || m.Fixture.Wave <= m.Tournament.OpenRounds {
		return at
	}
	ahead := m.Fixture.Wave - m.Tournament.OpenRounds
	return m.Tournament.Turns(ahead)[ahead-1]
}

// HasTranscript reports whether the moves of the match are kept.
func (m Match) HasTranscript() bool { return m.Result != nil && m.Result.TranscriptLeft != nil }

// Who are the two sides without their scores.
func (m Match) Who() (sides model.Sides) {
	for i, side := range m.Sides {
		if side != nil {
			sides[i] = side.Side
		}
	}
	return sides
}

// Players are the players by side. An id is empty where there is none.
func (m Match) Players() model.Opponents { return m.Who().Players() }

// Winner is the side that won or had the bye, or nil.
func (m Match) Winner() *Side {
	for _, side := range m.Sides {
		if side != nil && side.Won {
			return side
		}
	}
	return nil
}

// Outcome is how the match was decided.
func (m Match) Outcome() tournament.Outcome {
	switch {
	case m.Fixture != nil:
		return m.Fixture.Outcome
	case m.Result == nil:
		return tournament.Undecided
	case m.Result.Walkover:
		return tournament.Walkover
	}
	return tournament.Played
}

// SideOf is the side on which an account plays, or -1.
func (m Match) SideOf(account model.ID) int { return m.Who().OfAccount(account) }

// IsTie reports whether the match stands for two teams' boards together.
func (m Match) IsTie() bool { return m.Fixture != nil && m.Fixture.IsTie() }

func (m *Match) setResult(r model.Result) {
	m.Result = &r
	for i, side := range m.Sides {
		side.Won = i == r.WinnerSide
		switch {
		case r.Walkover:
		case side.Won:
			side.Score = &r.Length
		default:
			side.Score = r.LoserScore
		}
		if r.Rated {
			side.Rating = new(r.Change(side.PlayerID))
		}
	}
}

func StateOf(f model.Fixture, t model.Tournament) MatchState {
	switch {
	case f.Outcome == tournament.Bye:
		return Bye
	case f.Outcome == tournament.Void, f.Outcome == tournament.Missed, f.Outcome == tournament.Undecided && t.State == model.Cancelled:
		return Void
	case f.Outcome != tournament.Undecided:
		return Finished
	case f.Started:
		return Playing
	case f.Ready() && !f.Early && !f.Suspended:
		return Ready
	}
	return Waiting
}

// Terms are what the match is played under.
func (m Match) Terms() model.Terms {
	return model.Terms{Variant: m.Variant, Rules: m.Rules, Length: m.Length, Rated: m.Rateable(), HeadStart: m.HeadStart()}
}

// Working is the arithmetic of one player's change of rating in one match.
type Working struct {
	rating.Change
	Won    bool
	Length int
	// Opponent is the other's rating, and Experience the player's own, as they came to the match.
	Opponent   float64
	Experience int
	// Chance is the player's, beforehand, of winning.
	Chance, K float64
	// Formula is the club's, which says what K goes by.
	Formula rating.Options
}

// WorkingOf is for a player of a rated result.
func WorkingOf(r model.Result, player model.ID, club model.Club) Working {
	w := Working{Change: r.Change(player), Won: player == r.WinnerID, Length: r.Length, Opponent: r.WinnerBefore, Experience: r.LoserExperience}
	if w.Won {
		w.Opponent, w.Experience = r.LoserBefore, r.WinnerExperience
	}
	w.Formula = club.RatingOptions()
	w.Chance, w.K = rating.Chance(w.Before, w.Opponent, r.Length), w.Formula.K(w.Experience, r.Length)
	return w
}
