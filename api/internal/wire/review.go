package wire

import (
	"github.com/zaryclub/zary/internal/app/results"
	"github.com/zaryclub/zary/internal/bot/review"
	"github.com/zaryclub/zary/internal/model"
)

// Review is the computer's opinion of a match. Its turns are those of the replay, in the same order.
type Review struct {
	State        results.ReviewState    `json:"state" enum:"unasked,working,done"`
	PlayerIDs    [2]model.ID            `json:"player_ids" doc:"The left column's player, then the right's."`
	AllTurns     int                    `json:"all_turns" doc:"How many turns it has once it is done."`
	Performances *[2]review.Performance `json:"performances" doc:"How each played, in the order of player_ids. Null until it is done."`
	Turns        []review.Verdict       `json:"turns"`
}

// ReviewOf converts a review.
func ReviewOf(r results.Review) Review {
	return Review{
		State: r.Progress, PlayerIDs: model.Opponents{r.Columns[0].PlayerID, r.Columns[1].PlayerID}, AllTurns: review.Turns(r.Transcript),
		Performances: ifSo(review.Performances(r.Verdicts), r.Progress == results.Reviewed), Turns: append([]review.Verdict{}, r.Verdicts...),
	}
}
