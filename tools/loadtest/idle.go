package main

import (
	"context"
	"fmt"
	"time"
)

func (f *federation) idle(ctx context.Context) error {
	took, err := median(f.rounds, func() (time.Duration, error) {
		f.stop()
		began := time.Now()
		if err := f.restart(ctx); err != nil {
			return 0, err
		}
		c, err := dial(ctx, f.host)
		if err != nil {
			return 0, err
		}
		defer c.Close()
		_, err = c.do(guest(0, "/clubs/"+large+"/leaderboard"))
		return time.Since(began), err
	})
	if err != nil {
		return err
	}
	f.judge("From a start to a leaderboard's page", took.String(), "within 0.5 s", took <= time.Second/2)
	time.Sleep(2 * f.round)
	memory, err := f.megabytes("VmRSS")
	f.judge("Memory when idle after that", fmt.Sprint(memory, " MB"), "under 60 MB", memory < 60)
	return err
}
