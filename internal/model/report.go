package model

import (
	"slices"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Report is how somebody says that a match ended: a winner with or without the
// loser's score, a score sheet, a walkover, or that neither player came.
type Report struct {
	WinnerID     ID
	LoserScore   *int
	Walkover     bool
	Games        []ReportedGame
	DoubleNoShow bool
}

// ReportedGame is a line of a score sheet.
type ReportedGame struct {
	WinnerID ID
	Kind     cube.Kind
	Cube     int64
}

// SheetReport is the report of games between the two players.
func SheetReport(players Opponents, games []cube.Game) (r Report) {
	for _, g := range games {
		r.Games = append(r.Games, ReportedGame{WinnerID: players[g.Winner], Kind: g.Kind, Cube: g.Cube})
	}
	return r
}

// ByFirstNamed is the report with each winner named as their side is, since either of a pair may stand for it.
func (r Report) ByFirstNamed(sides Sides) Report {
	first := func(player ID) ID {
		if side := sides.OfPlayer(player); side >= 0 {
			return sides[side].PlayerID
		}
		return player
	}
	r.WinnerID, r.Games = first(r.WinnerID), slices.Clone(r.Games)
	for i, g := range r.Games {
		r.Games[i].WinnerID = first(g.WinnerID)
	}
	return r
}

// Judge checks a report against the rules, for a match between the two players.
func (r Report) Judge(players Opponents, terms Terms) (Score, error) {
	if r.DoubleNoShow {
		if r.WinnerID != "" || r.Walkover || r.LoserScore != nil || len(r.Games) > 0 {
			return Score{}, fault.Invalid("double_no_show", "error.no_show_with_winner")
		}
		return Score{DoubleNoShow: true}, nil
	}
	if r.Walkover && (r.LoserScore != nil || len(r.Games) > 0) {
		return Score{}, fault.Invalid("walkover", "error.walkover_with_score")
	}
	if len(r.Games) > 0 {
		return r.judgeSheet(players, terms)
	}
	side := players.SideOf(r.WinnerID)
	switch {
	case r.WinnerID == "":
		return Score{}, fault.Invalid("winner_id", "error.no_winner")
	case side < 0:
		return Score{}, fault.Invalid("winner_id", "error.winner_not_playing")
	case r.LoserScore != nil && (*r.LoserScore < terms.HeadStart[1-side] || *r.LoserScore >= terms.Length):
		return Score{}, fault.Invalid("loser_score", "error.between", "Min", terms.HeadStart[1-side], "Max", terms.Length-1)
	}
	return Score{WinnerSide: side, LoserScore: r.LoserScore, Walkover: r.Walkover}, nil
}

// SeatGames names the winners of games by their sides.
func SeatGames(players Opponents, reported []ReportedGame) ([]cube.Game, error) {
	games := make([]cube.Game, len(reported))
	for i, g := range reported {
		side := players.SideOf(g.WinnerID)
		if side < 0 {
			return nil, fault.Invalid("games", "error.game_winner", "Game", i+1)
		}
		games[i] = cube.Game{Winner: cube.Seat(side), Kind: g.Kind, Cube: g.Cube}
	}
	return games, nil
}

func (r Report) judgeSheet(players Opponents, terms Terms) (Score, error) {
	games, err := SeatGames(players, r.Games)
	if err != nil {
		return Score{}, err
	}
	match, err := terms.Match()
	if err == nil {
		match, err = match.RecordSheet(games)
	}
	if err != nil {
		return Score{}, cubeFault("games", err)
	}
	winner, _ := match.Winner()
	lost := int(match.Score()[winner.Other()])
	if r.WinnerID != "" && r.WinnerID != players[winner] || r.LoserScore != nil && *r.LoserScore != lost {
		return Score{}, fault.Invalid("games", "error.sheet_disagrees")
	}
	score := Score{WinnerSide: int(winner), LoserScore: &lost, Games: games}
	if terms.HeadStart != [2]int{} {
		score.HeadStart = &terms.HeadStart
	}
	return score, nil
}

// Repeats reports whether a score says nothing that the stored one does not, as
// when both players report the match. A score sheet and its sum are one result.
func Repeats(score, stored Score) bool {
	switch {
	case score.WinnerSide != stored.WinnerSide || score.Walkover != stored.Walkover || score.DoubleNoShow != stored.DoubleNoShow:
		return false
	case len(score.Games) > 0 && len(stored.Games) > 0:
		return slices.Equal(score.Games, stored.Games)
	}
	return score.LoserScore == nil || stored.LoserScore != nil && *score.LoserScore == *stored.LoserScore
}
