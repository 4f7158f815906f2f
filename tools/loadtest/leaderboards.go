package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

const connections = 32

// guest is a request from the nth of many visitors who are not signed in.
func guest(n int, path string, headers ...string) []byte {
	return request("GET "+path, nil, append(headers, fmt.Sprintf("X-Forwarded-For: 10.0.%d.%d", n/250%250, 1+n%250))...)
}

func topFifty(club string) string {
	return "/api/v1/clubs/" + club + "/leaderboard?variant=short&limit=50"
}

func (f *federation) leaderboards(ctx context.Context) error {
	c, err := dial(ctx, f.host)
	if err != nil {
		return err
	}
	defer c.Close()
	body, err := c.do(guest(0, topFifty(large)))
	if err != nil {
		return err
	}
	bare, err := f.startBare(ctx, body)
	if err != nil {
		return err
	}
	defer bare.stop()

	// rate asks for the leaderboards of so many clubs in turn, from the large one on.
	rate := func(host string, clubs int) func() (float64, error) {
		requests := make([][]byte, 1000)
		for n := range requests {
			requests[n] = guest(n, topFifty(slug((1+n%clubs)%f.clubs)))
		}
		return func() (float64, error) {
			return load(ctx, host, connections, f.round, func(n int) []byte { return requests[n%len(requests)] })
		}
	}
	quiet, err := compare(f.rounds, rate(f.host, 1), rate(bare.host, 1))
	if err != nil {
		return err
	}
	f.judge("Leaderboard top 50, beside bare Echo", quiet.rates(), "at least 50%", quiet.ratio() >= 0.5)
	for _, clubs := range []int{1, f.clubs} {
		busy, err := compare(f.rounds, f.amidResults(ctx, rate(f.host, clubs)), rate(bare.host, clubs))
		if err != nil {
			return err
		}
		f.note(fmt.Sprintf("  amid 20 results a second; clubs asked for: %d", clubs), busy.rates())
	}

	// Each address is new, so that no answer can be used again.
	var asked int
	pages := func(club string) func() (float64, error) {
		return func() (float64, error) {
			return load(ctx, f.host, 1, f.round/2, func(int) []byte {
				asked++
				return guest(asked, fmt.Sprintf("/clubs/%s/leaderboard?inactive&page=%d&n=%d", club, 1+asked%4, asked))
			})
		}
	}
	grown, err := compare(f.rounds, pages(large), pages(small))
	if err != nil {
		return err
	}
	f.judge("A leaderboard page, with ten times the club", grown.costs(), "at most 2", grown.ratio() >= 0.5)
	return nil
}

// amidResults measures while friendlies are entered in the small club.
func (f *federation) amidResults(ctx context.Context, measure func() (float64, error)) func() (float64, error) {
	return func() (float64, error) {
		two, err := f.ask(ctx, f.admin, "GET /clubs/"+small+"/players?limit=2", nil)
		if err != nil {
			return 0, err
		}
		friendly := object{"variant": "long", "length": 5, "player_ids": []string{two.Items[0].ID, two.Items[1].ID}, "result": object{"winner_id": two.Items[0].ID}}
		done := make(chan struct{})
		var entering errgroup.Group
		entering.Go(func() (err error) {
			for tick := time.Tick(time.Second / 20); err == nil; {
				select {
				case <-done:
					return nil
				case <-tick:
					_, err = f.ask(ctx, f.admin, "POST /clubs/"+small+"/matches", friendly)
				}
			}
			return err
		})
		rate, err := measure()
		close(done)
		return rate, errors.Join(err, entering.Wait())
	}
}
