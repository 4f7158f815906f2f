// Package review goes through a transcript with the computer at full strength, and weighs every
// play, every cube decision and every throw. Each turn is weighed by itself, so that the work can
// be shared between cores, and stopped and taken up again.
package review

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// MaxTurns is the most in a transcript that is reviewed. A match to 25 has about 1,300.
const MaxTurns = 5000

// TurnsAtOnce are as many as a job weighs before it goes to the back of its line. They take a second or two.
const TurnsAtOnce = 60

// Turns counts a transcript's turns.
func Turns(t transcript.Transcript) (n int) {
	for _, game := range t.Games {
		n += len(game.Turns)
	}
	return n
}

// Check refuses a transcript that cannot be reviewed.
func Check(t transcript.Transcript) error {
	switch {
	case !t.Variant.HasBoard():
		return fault.Conflict("error.review_needs_board")
	case Turns(t) == 0:
		return fault.Conflict("error.review_no_turns")
	case Turns(t) > MaxTurns:
		return fault.Conflict("error.review_too_long", "Max", MaxTurns)
	}
	return nil
}

// Weigh gives the verdicts on up to most turns of a transcript that passes [Check], after skipping some.
func Weigh(ctx context.Context, limiter *bot.Limiter, t transcript.Transcript, skip, most int) ([]Verdict, error) {
	var verdicts []Verdict
	for g, game := range t.Games {
		for i, turn := range game.Turns {
			if skip--; skip < 0 && len(verdicts) < most {
				verdicts = append(verdicts, Verdict{Game: g + 1, Move: i + 1, Side: turn.Seat})
			}
		}
	}
	var work errgroup.Group
	work.SetLimit(limiter.Len())
	for i := range verdicts {
		work.Go(func() error { return limiter.UseSpare(ctx, func(yield func() bool) { weigh(t, &verdicts[i], yield) }) })
	}
	return verdicts, work.Wait()
}
