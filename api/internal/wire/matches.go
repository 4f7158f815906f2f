package wire

import (
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/tournament"
)

// Match is a tournament's match or a friendly.
type Match struct {
	ID            model.ID            `json:"id"`
	TournamentID  *model.ID           `json:"tournament_id"`
	Flight        *tournament.Flight  `json:"flight" doc:"Main, third-place, consolation, lower, final, last-chance, group, decider, playoff or ladder. Null for a friendly, and for a match voided by a correction."`
	Group         *int                `json:"group" doc:"From 1, in a tournament with groups."`
	Round         *int                `json:"round" doc:"From 1 within the flight."`
	Index         *int                `json:"index" doc:"From 0 within the round, down the sheet."`
	TieID         model.ID            `json:"tie_id,omitempty" doc:"On a board of two teams."`
	Board         int                 `json:"board,omitempty" doc:"From 1. A deciding match has the number after the last board."`
	Deciding      bool                `json:"deciding,omitempty" doc:"True for the deciding match of a level tie."`
	Variant       Variant             `json:"variant"`
	Rules         Rules               `json:"rules"`
	Length        int                 `json:"length"`
	State         view.MatchState     `json:"state" enum:"waiting,ready,playing,finished,bye,void"`
	Outcome       *tournament.Outcome `json:"outcome" doc:"Once decided: played, walkover, double-no-show, bye, void, or missed for a round of a Swiss."`
	Sides         Sides               `json:"sides"`
	WinnerID      *model.ID           `json:"winner_id" doc:"A player's id."`
	RecordOnly    bool                `json:"record_only" doc:"True where the winner was corrected but the bracket stood."`
	Rematch       bool                `json:"rematch" doc:"True where a Swiss pairs two who have played before."`
	Table         *int                `json:"table"`
	StartedAt     *time.Time          `json:"started_at"`
	OpensAt       *time.Time          `json:"opens_at" doc:"While it waits for its round of the timetable."`
	StartsAt      *time.Time          `json:"starts_at" doc:"Its fixed start, or the time agreed within a deadline window."`
	Deadline      *time.Time          `json:"deadline"`
	Accepted      bool                `json:"accepted" doc:"True where the defender has answered a challenge."`
	Held          bool                `json:"held" doc:"True where a call was taken back, so that the match waits for one by hand."`
	Disputed      bool                `json:"disputed" doc:"True where a tournament's result is in force and disputed."`
	Suspended     bool                `json:"suspended" doc:"True where the match waits for a dispute to be settled."`
	SheetState    model.SheetState    `json:"sheet_state,omitempty" doc:"On a single match whose players have kept a sheet or reported: open, reported, disputed or settled."`
	HeadStart     [2]int              `json:"head_start" doc:"The score by side before the first game, after a penalty for lateness."`
	Rated         bool                `json:"rated" doc:"Whether the result has moved ratings."`
	Games         []Game              `json:"games,omitempty" doc:"The score sheet, where one was kept."`
	PlayedAt      *time.Time          `json:"played_at"`
	HasTranscript bool                `json:"has_transcript"`
	Warnings      []string            `json:"warnings,omitempty" doc:"In the answer to a transcript: what in it is against the rules."`
}

// Sides are a match's two sides.
type Sides [2]*Side

// Schema says that a side may be null, which huma does not infer for an object.
func (Sides) Schema(r huma.Registry) *huma.Schema {
	side := r.Schema(reflect.TypeFor[Side](), true, "")
	return &huma.Schema{
		Type: huma.TypeArray, MinItems: new(2), MaxItems: new(2),
		Description: "A side is null while its player is not known, opposite a bye, and on a board that a team has left empty.",
		Items:       &huma.Schema{OneOf: []*huma.Schema{side, {Type: "null"}}},
	}
}

// Side is one side of a match.
type Side struct {
	EntryID   *model.ID     `json:"entry_id"`
	PlayerID  model.ID      `json:"player_id"`
	PlayerIDs []model.ID    `json:"player_ids,omitempty" doc:"Both of a pair. Its player_id is the first named."`
	Name      string        `json:"name"`
	Score     *int          `json:"score" doc:"Null where it is not known, and in a walkover."`
	Rating    *RatingChange `json:"rating,omitempty"`
}

// Game is a line of a score sheet.
type Game struct {
	WinnerID model.ID  `json:"winner_id"`
	Kind     cube.Kind `json:"kind" doc:"Oin, mars, koks or drop, in lower case." example:"mars"`
	Cube     int64     `json:"cube" doc:"The cube at the end of the game; for a drop, before the offer." example:"1"`
}

// EnteredOf converts a match that has just been given a result.
func EnteredOf(e results.Entered, l i18n.Language) Match {
	shown := MatchOf(e.Match)
	shown.Warnings = warningsOf(e.Warnings, l)
	return shown
}

func MatchOf(m view.Match) Match {
	shown := Match{ID: m.ID, Variant: Variant(m.Variant), Rules: Rules(m.Rules), Length: m.Length, State: m.State, Outcome: orNull(m.Outcome())}
	shown.HasTranscript, shown.HeadStart = m.HasTranscript(), m.HeadStart()
	for i, side := range m.Sides {
		if side != nil && side.PlayerID != "" {
			shown.Sides[i] = &Side{
				EntryID: orNull(side.EntryID), PlayerID: side.PlayerID, Name: side.Name, Score: side.Score, Rating: changeOf(side.Rating),
				PlayerIDs: idsOf(side.Members),
			}
		}
	}
	if winner := m.Winner(); winner != nil {
		shown.WinnerID = &winner.PlayerID
	}
	if m.Sheet != nil {
		shown.SheetState = m.Sheet.State
	}
	if m.Tournament != nil {
		shown.TournamentID = &m.Tournament.ID
	}
	if f := m.Fixture; f != nil {
		shown.Flight, shown.Round, shown.Index, shown.RecordOnly = new(naming.Flight(*f)), &f.Round, &f.Index, f.RecordOnly
		shown.Group, shown.Rematch, shown.Table, shown.StartedAt, shown.Held = orNull(f.Group), f.Rematch, orNull(f.Table), timeOrNull(f.StartedAt), f.Held
		shown.TieID, shown.Board, shown.Deciding = f.TieID, f.Board, f.Deciding
		shown.Disputed, shown.Suspended = f.Disputed, f.Suspended
		shown.OpensAt, shown.StartsAt, shown.Deadline, shown.Accepted = timeOrNull(m.OpensAt()), timeOrNull(f.StartsAt), timeOrNull(f.Deadline), f.Accepted
	}
	if r := m.Result; r != nil {
		shown.Rated, shown.PlayedAt = r.Rated, &r.PlayedAt.Time
		shown.Games = gamesOf(r.Players(), r.Games)
	}
	return shown
}
