package cli

import (
	"context"
	"fmt"

	"github.com/zaryclub/zary/internal/app/checks"
	"github.com/zaryclub/zary/internal/core/txn"
)

type checkCommand struct {
	database
}

func (c checkCommand) Run(ctx context.Context, t Terminal) error {
	return c.withExisting(ctx, func(ctx context.Context, env txn.Env) error {
		report, err := checks.All(ctx, env)
		for _, difference := range report.Differences {
			fmt.Fprintln(t.Out, difference)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(t.Out, "Clubs: %d. Rated results: %d. Tournaments: %d. Postings: %d.\n", report.Clubs, report.Results, report.Tournaments, report.Postings)
		if n := len(report.Differences); n > 0 {
			return fmt.Errorf("differences found: %d", n)
		}
		_, err = fmt.Fprintln(t.Out, "Everything agrees.")
		return err
	})
}
