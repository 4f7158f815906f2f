package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/sheet"
	"github.com/zaryclub/zary/rating"
)

type ratingsCommand struct {
	File           string          `arg:"" help:"A table with a date, a winner, a loser and a length in each row, or - for standard input."`
	Start          float64         `default:"1500" help:"A newcomer's rating."`
	NoRamp         bool            `help:"Let newcomers move no faster than others."`
	ExcludeCurrent bool            `help:"Leave the match being rated out of the experience for the ramp."`
	DateOrder      sheet.DateOrder `placeholder:"dmy|mdy" help:"How to read 03/04/2026, where the table does not show it."`
	JSON           bool            `name:"json" help:"Print JSON."`
}

type ratedPlayer struct {
	Name       string  `json:"name"`
	Rating     float64 `json:"rating"`
	Experience int     `json:"experience"`
	Wins       int     `json:"wins"`
	Losses     int     `json:"losses"`
}

func (c ratingsCommand) Run(t Terminal) error {
	if err := clubs.CheckStart("--start", c.Start); err != nil {
		return err
	}
	file, err := readInput(c.File, t, sheet.MaxBytes)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	table, err := sheet.ReadResults(file, sheet.Options{DateOrder: c.DateOrder})
	if refusal, ok := fault.As(err); ok && refusal.Field == "date_order" {
		return refusal.At("--date-order")
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}

	players := rate(table, rating.Options{Start: c.Start, NoRamp: c.NoRamp, ExcludeCurrent: c.ExcludeCurrent})
	if c.JSON {
		return json.NewEncoder(t.Out).Encode(players)
	}
	columns := tabwriter.NewWriter(t.Out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(columns, "#\tRating\tExperience\tWins\tLosses\t  Name")
	for i, p := range players {
		fmt.Fprintf(columns, "%d\t%.1f\t%d\t%d\t%d\t  %s\n", i+1, p.Rating, p.Experience, p.Wins, p.Losses, p.Name)
	}
	return columns.Flush()
}

// readInput reads at most one byte past the limit, which the reader then refuses.
func readInput(path string, t Terminal, limit int64) ([]byte, error) {
	in := t.In
	if path != "-" {
		file, err := os.Open(path) //nolint:gosec // the user names the file
		if err != nil {
			return nil, errors.Unwrap(err) // less the path, which the caller gives
		}
		defer file.Close()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, limit+1))
}

func rate(table sheet.Results, options rating.Options) []ratedPlayer {
	pool := rating.NewPool[int](options)
	for _, m := range table.Matches {
		pool.Play(rating.Match[int]{Winner: m.Winner, Loser: m.Loser, Length: m.Length})
	}
	players := make([]ratedPlayer, len(table.Names))
	for i, name := range table.Names {
		s := pool.Standing(i)
		players[i] = ratedPlayer{Name: name, Rating: s.Rating, Experience: s.Experience, Wins: s.Wins, Losses: s.Losses}
	}
	slices.SortFunc(players, func(a, b ratedPlayer) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Name, b.Name))
	})
	return players
}
