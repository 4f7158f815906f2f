package view

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/rating"
)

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
