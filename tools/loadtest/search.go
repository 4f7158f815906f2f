package main

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"time"
)

// search judges by the slowest of several kinds of query, each asked as a page.
func (f *federation) search(ctx context.Context) error {
	c, err := dial(ctx, f.host)
	if err != nil {
		return err
	}
	defer c.Close()
	ask := func(text string) (time.Duration, error) {
		began := time.Now()
		page, err := c.do(guest(0, "/search?q="+url.QueryEscape(text)))
		if err == nil && bytes.Contains(page, []byte(`href="/players/`)) == (text == "nobody") {
			err = fmt.Errorf("%q finds the wrong people", text)
		}
		return time.Since(began), err
	}
	first, err := ask("aram")
	if err != nil {
		return err
	}
	var slowest time.Duration
	for _, text := range []string{"a", "yelena", "no00001 beslan", "хасмик no0", "nobody"} {
		took, err := median(1+4*f.rounds, func() (time.Duration, error) { return ask(text) })
		if err != nil {
			return err
		}
		slowest = max(slowest, took)
	}
	f.judge("A search of the whole site", slowest.String(), "under 20 ms", slowest < 20*time.Millisecond)
	f.note("  the first after a start, which reads every name", first.Round(time.Millisecond).String())
	return nil
}
