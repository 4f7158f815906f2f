package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/ratings"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
	"github.com/zaryclub/zary/rating"
)

// Rating is a player's standing in one variant.
type Rating struct {
	Rank         int       `json:"rank" doc:"Equal ratings share a rank."`
	PlayerID     model.ID  `json:"player_id"`
	Name         string    `json:"name"`
	Variant      Variant   `json:"variant"`
	Rating       float64   `json:"rating" doc:"Unrounded."`
	Experience   int       `json:"experience" doc:"The sum of the lengths of the player's rated matches."`
	Wins         int       `json:"wins"`
	Losses       int       `json:"losses"`
	Provisional  bool      `json:"provisional" doc:"True under 100 experience."`
	LastChange   float64   `json:"last_change"`
	LastPlayedAt time.Time `json:"last_played_at" doc:"With only an opening rating: what its list said, or else when it was stored."`
	Opening      *Opening  `json:"opening,omitempty" doc:"In a player's own ratings: what they started from."`
}

// RatingOf converts a line of a leaderboard.
func RatingOf(r model.Rating) Rating {
	return Rating{
		Rank: r.Rank, PlayerID: r.PlayerID, Name: r.Name, Variant: Variant(r.Variant),
		Rating: r.Rating, Experience: r.Experience, Wins: r.Wins, Losses: r.Losses,
		Provisional: r.Provisional(), LastChange: r.LastChange, LastPlayedAt: r.LastPlayedAt.Time,
	}
}

// Profile is a player with their ratings.
type Profile struct {
	Player
	Club    string   `json:"club" doc:"The club's slug."`
	Ratings []Rating `json:"ratings"`
}

func ProfileOf(p ratings.Profile) Profile {
	return Profile{Player: PlayerOf(p.Player), Club: p.Access.Slug, Ratings: lo.Map(p.Ratings, func(s ratings.Standing, _ int) Rating {
		r := RatingOf(s.Rating)
		r.Opening = (*Opening)(s.Opening)
		return r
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
	MatchID  model.ID  `json:"match_id"`
	PlayedAt time.Time `json:"played_at"`
	RatingChange
	Won            bool     `json:"won"`
	Length         int      `json:"length"`
	OpponentID     model.ID `json:"opponent_id"`
	OpponentRating float64  `json:"opponent_rating" doc:"Before the match, as the experience is."`
	Experience     int      `json:"experience"`
	Chance         float64  `json:"chance" doc:"The player's, of winning. The change is 4·k·√length·(1 − chance) for a win, and −4·k·√length·chance for a loss."`
	K              float64  `json:"k"`
}

// RatingStepOf converts a point of a history.
func RatingStepOf(s ratings.Step) RatingStep {
	return RatingStep{s.MatchID, s.PlayedAt.Time, RatingChange(s.Change), s.Won, s.Length, s.OpponentID, s.Opponent, s.Experience, s.Chance, s.K}
}

// Placing is where a player came in a tournament.
type Placing struct {
	Place      int        `json:"place"`
	Tournament Tournament `json:"tournament"`
}

func PlacingOf(p view.Placing) Placing {
	return Placing{Place: p.Place, Tournament: TournamentOf(p.Tournament)}
}

// Rivalry is a player's record against one opponent. Walkovers do not count.
type Rivalry struct {
	OpponentID   model.ID   `json:"opponent_id"`
	Name         string     `json:"name"`
	Wins         int        `json:"wins"`
	Losses       int        `json:"losses"`
	Change       float64    `json:"change" doc:"What their matches did to the player's rating."`
	LastPlayedAt *time.Time `json:"last_played_at"`
}

// RivalryOf converts a record.
func RivalryOf(r model.Rivalry) Rivalry {
	return Rivalry{r.OpponentID, r.Name, r.Wins, r.Losses, r.Change, timeOrNull(r.LastPlayedAt)}
}

// Versus is a record, and what one more match holds for the player.
type Versus struct {
	Rivalry
	Rating         float64 `json:"rating"`
	OpponentRating float64 `json:"opponent_rating"`
	Length         int     `json:"length"`
	Chance         float64 `json:"chance" doc:"Of winning, from 0 to 1."`
	IfWon          float64 `json:"if_won" doc:"The change in the player's rating."`
	IfLost         float64 `json:"if_lost"`
}

// VersusOf converts a comparison.
func VersusOf(v ratings.Versus, p ratings.Prospect) Versus {
	v.Record.OpponentID, v.Record.Name = v.Players[1].ID, v.Players[1].Name
	return Versus{RivalryOf(v.Record), v.Standings[0].Rating, v.Standings[1].Rating, p.Length, p.Chance, p.Gain, p.Loss}
}

// Opening is a standing from an earlier list.
type Opening struct {
	Rating     float64 `json:"rating"`
	Experience int     `json:"experience" required:"false"`
	Wins       int     `json:"wins" required:"false"`
	Losses     int     `json:"losses" required:"false"`
}

// CubeRecord is how a player's games have gone, where there are score sheets.
type CubeRecord struct {
	Games         int       `json:"games"`
	Won           GameKinds `json:"won"`
	Lost          GameKinds `json:"lost"`
	PointsPerGame float64   `json:"points_per_game" doc:"Won less lost. In a match, points past its length do not count."`
	Offered       Doubles   `json:"doubles_offered" doc:"By the player, on live sheets."`
	Faced         Doubles   `json:"doubles_faced" doc:"By opponents, on live sheets."`
}

// GameKinds counts games by how they ended.
type GameKinds struct {
	Oin  int `json:"oin"`
	Mars int `json:"mars"`
	Koks int `json:"koks"`
	Drop int `json:"drop"`
}

// Doubles are those offered, and how many of them were taken.
type Doubles struct {
	Offered int `json:"total"`
	Taken   int `json:"taken"`
}

func CubeRecordOf(c ratings.CubeRecord) CubeRecord {
	kinds := func(n map[cube.Kind]int) GameKinds {
		return GameKinds{n[cube.Oin], n[cube.Mars], n[cube.Koks], n[cube.Drop]}
	}
	return CubeRecord{c.Games, kinds(c.Won), kinds(c.Lost), c.PerGame(), Doubles(c.Offered), Doubles(c.Faced)}
}
