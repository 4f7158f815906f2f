package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

// desks is how many clubs enter results at once.
const desks = 4

func (f *federation) results(ctx context.Context) (err error) {
	bare, drop, err := f.openBare(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, drop()) }()
	playing := func(entries int, clubs ...string) func() (float64, error) {
		return func() (float64, error) { return f.playOut(ctx, entries, clubs) }
	}
	baseline := func(clients int) func() (float64, error) {
		return func() (float64, error) { return bareRate(bare, clients, 2*f.entries) }
	}
	clubs := []string{small}
	for club := 2; len(clubs) < desks; club++ {
		clubs = append(clubs, slug(club))
	}
	loaded, err := compare(f.rounds, playing(f.entries, clubs...), baseline(desks))
	if err != nil {
		return err
	}
	f.judge(fmt.Sprintf("Results among %d entries at %d desks, beside bare GORM", f.entries, desks), loaded.rates(), "at least 25%", loaded.ratio() >= 0.25)
	alone, err := compare(f.rounds, playing(f.entries, small), baseline(1))
	if err != nil {
		return err
	}
	f.note("  one at a time", alone.rates())
	grown, err := compare(min(f.rounds, 3), playing(10*f.entries, large), playing(f.entries, small))
	if err != nil {
		return err
	}
	f.judge("A result, with ten times the field and the history", grown.costs(), "at most 3", grown.ratio() >= 1.0/3)
	return nil
}

// playOut enters every result of a new knockout in each club, and gives how many that was a second.
func (f *federation) playOut(ctx context.Context, entries int, clubs []string) (float64, error) {
	results := make([][][]byte, len(clubs))
	for i, club := range clubs {
		cup, err := f.bracket(ctx, club, entries, nil)
		if err != nil {
			return 0, err
		}
		matches, err := f.list(ctx, cup+"/matches?limit=1000")
		if results[i] = f.wins(matches); err != nil || len(results[i]) != entries-1 {
			return 0, errors.Join(err, fmt.Errorf("%d entries have %d matches to play", entries, len(results[i])))
		}
	}
	took, err := together(len(clubs), func(i int) error {
		c, err := dial(ctx, f.host)
		if err != nil {
			return err
		}
		defer c.Close()
		for n := 0; n < len(results[i]) && err == nil; n++ {
			_, err = c.do(results[i][n])
		}
		return err
	})
	return float64(len(clubs)*(entries-1)) / took.Seconds(), err
}

// wins are the results of a whole knockout, in which the upper side always goes through.
func (f *federation) wins(matches []reply) (results [][]byte) {
	firstRound := (len(matches) + 1) / 2
	winners := make([]string, len(matches))
	for i, match := range matches {
		if i >= firstRound {
			winners[i] = winners[2*(i-firstRound)]
		} else if winners[i] = cmp.Or(match.Sides[0].PlayerID, match.Sides[1].PlayerID); match.State == "bye" {
			continue
		}
		results = append(results, f.win(match.ID, winners[i]))
	}
	return results
}

// together times n workers.
func together(n int, work func(i int) error) (time.Duration, error) {
	var all errgroup.Group
	began := time.Now()
	for i := range n {
		all.Go(func() error { return work(i) })
	}
	err := all.Wait()
	return time.Since(began), err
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
