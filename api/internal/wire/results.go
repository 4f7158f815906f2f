package wire

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// Result is a winner with or without the loser's score, a score sheet, a walkover,
// a double no-show or a transcript.
type Result struct {
	WinnerID     model.ID `json:"winner_id,omitempty" doc:"A player's id, or that of either of a pair. Not needed with games."`
	LoserScore   *int     `json:"loser_score,omitempty"`
	Walkover     bool     `json:"walkover,omitempty" doc:"The match was not played, and is not rated."`
	DoubleNoShow bool     `json:"double_no_show,omitempty" doc:"Neither player came to a tournament's match. For scorekeepers, and with no other field."`
	Games        []Game   `json:"games,omitempty" maxItems:"1000" doc:"A whole score sheet, from which the score and the winner follow."`
	Transcript   *string  `json:"transcript,omitempty" doc:"The text of a .mat file, in place of all the above."`
	LeftID       model.ID `json:"left_id,omitempty" doc:"The player in the transcript's left column, where its names do not say."`
}

func (r Result) Claim() (claim results.Claim) {
	if r.Transcript != nil {
		claim.Upload = &results.Upload{File: []byte(*r.Transcript), Left: r.LeftID}
	}
	claim.Report = model.Report{
		WinnerID: r.WinnerID, LoserScore: r.LoserScore, Walkover: r.Walkover, DoubleNoShow: r.DoubleNoShow,
		Games: Reported(r.Games),
	}
	return claim
}

// Correction is the result that a match should have had.
type Correction struct {
	Result
	PlayedAt   string                `json:"played_at,omitempty" doc:"Moves the match in time; otherwise it keeps its place in the order of ratings."`
	Dependents tournament.Dependents `json:"dependents,omitempty" enum:"replay,record-only" doc:"What to do if later matches were started or played by somebody whom the correction takes out of them: void them in the bracket, where they stay rated, or change the record and let the bracket stand."`
}

func (c Correction) Correction() results.Correction {
	return results.Correction{Claim: c.Claim(), PlayedAt: c.PlayedAt, Dependents: c.Dependents}
}

// Friendly is a match played outside any tournament.
type Friendly struct {
	Pairing
	Length int    `json:"length" doc:"From 1 to 99." example:"5"`
	Rated  *bool  `json:"rated,omitempty" doc:"As is usual in the variant unless set."`
	Result Result `json:"result"`
}

func (f Friendly) Friendly(requestKey string) results.Friendly {
	return results.Friendly{Pairing: f.For(f.Length, f.Rated), Result: f.Result.Claim(), RequestKey: requestKey}
}

// Effects are what a correction or a deletion would change.
type Effects struct {
	Matches    []MatchChange           `json:"matches" doc:"The one revised comes first."`
	Dependents []string                `json:"dependent_match_ids" doc:"Matches under way or played that stand in the way. If there are any, the rest is what a replay would do."`
	Ratings    []PlayerChange[float64] `json:"ratings" doc:"The two players' present ratings."`
	Places     []PlayerChange[int]     `json:"places" doc:"In a tournament that has finished, and would still have."`
	Winnings   []PlayerChange[int64]   `json:"winnings" doc:"The prizes and stakes that would move, in club points."`
	Reopens    bool                    `json:"reopens" doc:"True if a finished tournament would have more to play."`
}

// MatchChange is a match before and after.
type MatchChange struct {
	Before *Match `json:"before,omitempty" doc:"Absent for a match that would be added."`
	After  *Match `json:"after,omitempty" doc:"Absent for a match that would be gone."`
}

// PlayerChange is one of a player's figures before and after.
type PlayerChange[T any] struct {
	PlayerID model.ID `json:"player_id"`
	Name     string   `json:"name"`
	Before   T        `json:"before"`
	After    T        `json:"after"`
}

func EffectsOf(e results.Effects) Effects {
	return Effects{
		Matches: lo.Map(e.Matches, func(c results.MatchChange, _ int) MatchChange {
			return MatchChange{Before: ifAny(c.Was, MatchOf), After: ifAny(c.Now, MatchOf)}
		}),
		Ratings: lo.Map(e.Ratings[:], func(c results.RatingChange, _ int) PlayerChange[float64] {
			return PlayerChange[float64]{c.PlayerID, c.Name, c.Was, c.Now}
		}),
		Places: lo.Map(e.Places, func(c results.PlaceChange, _ int) PlayerChange[int] {
			return PlayerChange[int]{c.PlayerID, c.Name, c.Was, c.Now}
		}),
		Winnings: lo.Map(e.Winnings, func(c results.WinningsChange, _ int) PlayerChange[int64] {
			return PlayerChange[int64]{c.PlayerID, c.Name, c.Was, c.Now}
		}),
		Dependents: orEmpty(e.Dependents), Reopens: e.Reopens,
	}
}
