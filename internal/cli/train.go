package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/bot/neural"
	"github.com/zaryclub/zary/internal/bot/train"
	"github.com/zaryclub/zary/internal/platform/atomicfile"
)

type trainCommand struct {
	Variant   engine.Variant `arg:"" help:"A game with a board."`
	Out       string         `required:"" placeholder:"FILE" help:"Where to write the weights. FILE.checkpoint lies beside it until the end."`
	Seed      uint64         `default:"1" help:"Decides the first weights and all dice."`
	Width     int32          `default:"192" help:"Units in the first hidden layer."`
	Games     int            `default:"300000" help:"Games that learn from their own throws."`
	LookAhead int            `default:"100000" help:"Games after those, which learn from all 21 throws of every turn."`
	From      string         `placeholder:"FILE" help:"Weights to go on from. They are widened to --width."`
	Backgames int            `placeholder:"PERCENT" help:"Games of short nardy that begin as a backgame, or with a checker to contain."`
}

func (trainCommand) Help() string {
	return "It plays against itself on all cores. Stop it at any time: the same command goes on from there, to the same weights."
}

func (c trainCommand) Validate() error {
	switch {
	case !c.Variant.HasBoard():
		return fmt.Errorf("%.20q is not a game with a board", c.Variant)
	case c.Width < 8 || c.Width > neural.MaxWidth || c.Width%8 != 0:
		return fmt.Errorf("--width must be a multiple of 8, up to %d", neural.MaxWidth)
	case min(c.Games, c.LookAhead) < 0 || c.Games+c.LookAhead <= 0:
		return errors.New("--games and --look-ahead cannot be negative, nor both 0")
	case c.Backgames < 0 || c.Backgames > 100 || c.Backgames > 0 && c.Variant != engine.Short:
		return errors.New("--backgames is from 0 to 100, and only for short nardy")
	}
	return nil
}

const reportEvery, saveEvery = 10 * time.Second, 2 * time.Minute

func (c trainCommand) Run(ctx context.Context, t Terminal) error {
	ctx, stop := untilSignalled(ctx)
	defer stop()
	checkpoint := c.Out + ".checkpoint"
	course, err := c.open(checkpoint)
	if err != nil {
		return err
	}
	var reported, saved time.Time
	for since := course.Played(); !course.Done(); {
		miss := course.Round()
		if spent := time.Since(reported); spent > reportEvery || course.Done() {
			fmt.Fprintf(t.Out, "%d of %d games", course.Played(), c.Games+c.LookAhead)
			if !reported.IsZero() {
				fmt.Fprintf(t.Out, ", %.0f a second; the net misses its targets by %.4f points", float64(course.Played()-since)/spent.Seconds(), miss)
			}
			fmt.Fprintln(t.Out)
			reported, since = time.Now(), course.Played()
		}
		if time.Since(saved) > saveEvery || ctx.Err() != nil {
			if err := errors.Join(atomicfile.Write(checkpoint, course.Save), atomicfile.Write(c.Out, course.Nets().Write)); err != nil {
				return err
			}
			saved = time.Now()
		}
		if ctx.Err() != nil {
			return fmt.Errorf("stopped after %d games; the same command goes on from there", course.Played())
		}
	}
	if err := atomicfile.Write(c.Out, course.Nets().Write); err != nil {
		return err
	}
	return os.Remove(checkpoint)
}

func (c trainCommand) open(checkpoint string) (*train.Course, error) {
	plan := train.Plan{Variant: c.Variant, Seed: c.Seed, Width: c.Width, Games: c.Games, LookAhead: c.LookAhead, Backgames: c.Backgames}
	if c.From != "" {
		weights, err := os.ReadFile(c.From)
		if err != nil {
			return nil, fmt.Errorf("--from: %w", err)
		}
		plan.From = string(weights)
	}
	course, err := train.Begin(plan)
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	file, err := os.Open(checkpoint) //nolint:gosec // the user names it
	if errors.Is(err, fs.ErrNotExist) {
		return course, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := course.Resume(file); err != nil {
		return nil, fmt.Errorf("%s: %w", checkpoint, err)
	}
	return course, nil
}
