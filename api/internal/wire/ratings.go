package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/rating"
)

// Rating is a player's standing in one variant.
type Rating struct {
	Rank         int       `json:"rank" doc:"Equal ratings share a rank."`
	PlayerID     store.ID  `json:"player_id"`
	Name         string    `json:"name"`
	Variant      Variant   `json:"variant"`
	Rating       float64   `json:"rating" doc:"Unrounded."`
	Experience   int       `json:"experience" doc:"The sum of the lengths of the player's rated matches."`
	Wins         int       `json:"wins"`
	Losses       int       `json:"losses"`
	Provisional  bool      `json:"provisional" doc:"True under 100 experience."`
	LastChange   float64   `json:"last_change"`
	LastPlayedAt time.Time `json:"last_played_at"`
}

// RatingOf converts a line of a leaderboard.
func RatingOf(r ratings.Ranked) Rating {
	return Rating{
		Rank: r.Rank, PlayerID: r.PlayerID, Name: r.Name, Variant: Variant(r.Variant),
		Rating: r.Standing.Rating, Experience: r.Experience, Wins: r.Wins, Losses: r.Losses,
		Provisional: r.Provisional(), LastChange: r.LastChange, LastPlayedAt: r.LastPlayedAt.Time,
	}
}

// Profile is a player with their ratings.
type Profile struct {
	Player
	Club    string   `json:"club" doc:"The club's slug."`
	Ratings []Rating `json:"ratings"`
}

// ProfileOf converts a profile.
func ProfileOf(p ratings.Profile) Profile {
	return Profile{Player: PlayerOf(p.Player), Club: p.Access.Slug, Ratings: sift.Each(p.Ratings, func(r ratings.Ranked) Rating {
		r.Name = p.Name
		return RatingOf(r)
	})}
}

// RatingChange is what one match did to one rating.
type RatingChange struct {
	Before float64 `json:"before"`
	After  float64 `json:"after"`
}

func changeOf(c *rating.Change) *RatingChange { return (*RatingChange)(c) }

// RatingStep is a point of a player's rating history.
type RatingStep struct {
	MatchID  store.ID  `json:"match_id"`
	PlayedAt time.Time `json:"played_at"`
	RatingChange
}

// RatingStepOf converts a point of a history.
func RatingStepOf(s ratings.Step) RatingStep {
	return RatingStep{MatchID: s.MatchID, PlayedAt: s.PlayedAt.Time, RatingChange: RatingChange(s.Change)}
}

// Placing is where a player came in a tournament.
type Placing struct {
	Place      int        `json:"place"`
	Tournament Tournament `json:"tournament"`
}

// PlacingOf converts a placing.
func PlacingOf(p ratings.Placing) Placing {
	return Placing{Place: p.Place, Tournament: TournamentOf(p.Tournament)}
}

// Import is what importing a results table did, or would do.
type Import struct {
	ID            *store.ID `json:"id" doc:"Null for a preview."`
	Variant       Variant   `json:"variant"`
	Results       int       `json:"results"`
	Players       int       `json:"players"`
	NewPlayers    []string  `json:"new_players" doc:"The names that were not in the roster."`
	FirstPlayedAt time.Time `json:"first_played_at"`
	LastPlayedAt  time.Time `json:"last_played_at"`
}

// ImportOf converts the summary of an import.
func ImportOf(s imports.Summary, variant Variant) Import {
	return Import{
		ID: orNull(s.ID), Variant: variant, Results: s.Results, Players: s.Players, NewPlayers: append([]string{}, s.NewPlayers...),
		FirstPlayedAt: s.First.UTC(), LastPlayedAt: s.Last.UTC(),
	}
}
