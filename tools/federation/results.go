package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

func (f *federation) results(ctx context.Context) (err error) {
	bare, drop, err := f.openBare(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, drop()) }()
	playing := func(club string, entries int) func() (float64, error) {
		return func() (float64, error) { return f.playOut(ctx, club, entries) }
	}
	entered, err := compare(2*f.rounds-1, playing(small, f.entries), func() (float64, error) { return bareRate(bare, 2*f.entries) })
	if err != nil {
		return err
	}
	f.judge(fmt.Sprintf("A result among %d entries, beside bare GORM", f.entries), entered.rates(), "at least 50%", entered.ratio() >= 0.5)
	grown, err := compare(min(f.rounds, 3), playing(large, 10*f.entries), playing(small, f.entries))
	if err != nil {
		return err
	}
	f.judge("A result, with ten times the field and the history", grown.costs(), "at most 3", grown.ratio() >= 1.0/3)
	return nil
}

// playOut enters every result of a new knockout, one after another, and gives how many that was a second.
func (f *federation) playOut(ctx context.Context, club string, entries int) (float64, error) {
	cup, err := f.bracket(ctx, club, entries, nil)
	if err != nil {
		return 0, err
	}
	c, err := dial(ctx, f.host)
	if err != nil {
		return 0, err
	}
	defer c.Close()
	var took time.Duration
	for played := 0; played < entries-1; {
		ready, err := f.ready(ctx, cup)
		if err != nil || len(ready) == 0 {
			return 0, errors.Join(err, fmt.Errorf("the bracket stopped after %d matches", played))
		}
		began := time.Now()
		for _, match := range ready {
			if _, err := c.do(f.win(match)); err != nil {
				return 0, err
			}
		}
		took, played = took+time.Since(began), played+len(ready)
	}
	return float64(entries-1) / took.Seconds(), nil
}

func (f *federation) correction(ctx context.Context) error {
	winner := 0
	took, err := median(min(f.rounds, 3), func() (time.Duration, error) {
		winner = 1 - winner
		began := time.Now()
		_, err := f.ask(ctx, f.admin, "PUT /matches/"+f.oldest.ID+"/result", object{"winner_id": f.oldest.Sides[winner].PlayerID})
		return time.Since(began), err
	})
	if err != nil {
		return err
	}
	f.judge(fmt.Sprintf("Correcting the oldest of %d results", 10*f.smallMatches), took.String(), "under 5 s", took < 5*time.Second)
	return nil
}
