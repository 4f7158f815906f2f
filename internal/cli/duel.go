package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot"
	"github.com/zaryclub/zary/internal/bot/judge"
)

type duelCommand struct {
	Variant engine.Variant `arg:"" help:"The game."`
	First   string         `arg:"" enum:"1,2,3,4,5,heuristic,random" help:"A level from 1 to 5, random, or in long nardy heuristic."`
	Second  string         `arg:"" enum:"1,2,3,4,5,heuristic,random" help:"Likewise."`
	Games   int            `default:"2000" help:"An even number: each game is played again with the sides and their dice changed over."`
	Seed    uint64         `default:"1" help:"Decides all dice."`
	Weights string         `placeholder:"FILE" help:"What zary train wrote, for the first side to play by."`
}

const mostDuelGames = 10_000_000

var duellists = map[string]bot.Level{"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "heuristic": bot.Heuristic, "random": bot.Random}

func (c duelCommand) Run(ctx context.Context, t Terminal) error {
	duel := bot.Duel{Variant: c.Variant, Sides: [2]bot.Level{duellists[c.First], duellists[c.Second]}, Pairs: c.Games / 2, Seed: c.Seed}
	switch {
	case !c.Variant.Valid():
		return fmt.Errorf("%w %.20q: it must be one of %v", engine.ErrVariant, c.Variant, engine.Variants())
	case c.Games < 2 || c.Games > mostDuelGames || c.Games%2 != 0:
		return fmt.Errorf("--games must be an even number from 2 to %d", mostDuelGames)
	case c.Variant != engine.Long && min(duel.Sides[0], duel.Sides[1]) == bot.Heuristic:
		return errors.New("the heuristic plays only long nardy")
	case c.Weights != "" && !c.Variant.HasBoard():
		return errors.New("a game with no board has no weights")
	case c.Weights != "":
		file, err := os.ReadFile(c.Weights)
		if err == nil {
			duel.Nets, err = judge.ReadNets(bytes.NewReader(file), c.Variant)
		}
		if err != nil {
			return fmt.Errorf("--weights: %w", err)
		}
	}
	tally, err := duel.Run(ctx)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(t.Out, "%s won %.1f%% ± %.1f of %d games against %s, and %+.3f ± %.3f points a game (95%% confidence).\nA decision took them %v and %v.\n",
		c.First, 100*tally.Won.Mean, 100*tally.Won.Margin, c.Games, c.Second, tally.Points.Mean, tally.Points.Margin,
		tally.Thought[0].Round(time.Microsecond), tally.Thought[1].Round(time.Microsecond))
	return err
}
