package wire

import (
	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/internal/app/ratings"
)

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

// CubeRecordOf converts a record.
func CubeRecordOf(c ratings.CubeRecord) CubeRecord {
	kinds := func(n map[cube.Kind]int) GameKinds {
		return GameKinds{n[cube.Oin], n[cube.Mars], n[cube.Koks], n[cube.Drop]}
	}
	return CubeRecord{c.Games, kinds(c.Won), kinds(c.Lost), c.PerGame(), Doubles(c.Offered), Doubles(c.Faced)}
}
