package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/rating"
)

type ratingsCommand struct {
	File            string         `arg:"" help:"A table with a date, a winner, a loser and a length in each row, or - for standard input."`
	Start           float64        `default:"1500" help:"A newcomer's rating."`
	NoRamp          bool           `help:"Let newcomers move no faster than others."`
	ExcludeCurrent  bool           `help:"Leave the match being rated out of the experience for the ramp."`
	Variant         engine.Variant `help:"The game to rate, where the table names several."`
	Openings        string         `placeholder:"FILE" help:"An earlier rating list to start from."`
	OpeningsColumns string         `placeholder:"MEANING:COLUMN,…" help:"What the columns of that list are."`
	JSON            bool           `name:"json" help:"Print JSON."`
	tableFlags
}

type ratedPlayer struct {
	Name       string  `json:"name"`
	Rating     float64 `json:"rating"`
	Experience int     `json:"experience"`
	Wins       int     `json:"wins"`
	Losses     int     `json:"losses"`
}

func (c ratingsCommand) Run(t Terminal) error {
	if err := model.CheckRating("--start", c.Start); err != nil {
		return err
	}
	if c.Variant != "" {
		if err := model.CheckVariant(c.Variant); err != nil {
			return aboutTable(c.File, err)
		}
	}
	openings, err := c.readOpenings(t)
	if err != nil {
		if refusal, ok := fault.As(err); ok && refusal.Field == "columns" {
			err = refusal.At("openings_columns")
		}
		return aboutTable(c.Openings, err)
	}
	table, err := c.readResults(t)
	if err != nil {
		return aboutTable(c.File, err)
	}
	table.Warnings = slices.Concat(openings.Warnings, table.Warnings)
	warn(t, table.Layout, slices.Concat(openings.Bad.List(), table.Bad.List()))
	players := rate(table, openings, rating.Options{Start: c.Start, NoRamp: c.NoRamp, ExcludeCurrent: c.ExcludeCurrent})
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

func (c ratingsCommand) readResults(t Terminal) (table spreadsheet.Results, err error) {
	file, err := readInput(c.File, t, spreadsheet.MaxBytes)
	if err != nil {
		return table, err
	}
	meter := newMeter(t)
	defer meter.clear()
	table, err = spreadsheet.ReadResults(file, spreadsheet.Options{Hints: c.hints(), Variant: c.Variant, Progress: func(rows int) { meter.show(imports.Progress{Done: rows}) }})
	return table, cmp.Or(err, table.Bad.Unless(c.SkipBadRows))
}

func (c ratingsCommand) readOpenings(t Terminal) (list spreadsheet.List, err error) {
	if c.Openings == "" {
		return list, nil
	}
	file, err := readInput(c.Openings, t, spreadsheet.MaxBytes)
	if err != nil {
		return list, err
	}
	habits := spreadsheet.Habits{Columns: c.OpeningsColumns, DateOrder: cmp.Or(c.DateOrder, spreadsheet.DayFirst)}
	list, err = spreadsheet.ReadRatings(file, spreadsheet.Options{Hints: spreadsheet.Hints{Habits: habits}, Variant: c.Variant})
	return list, cmp.Or(err, list.Bad.Unless(c.SkipBadRows))
}

func rate(table spreadsheet.Results, openings spreadsheet.List, options rating.Options) []ratedPlayer {
	pool, people := rating.NewPool[int](options), table.People
	byID, byKey := map[string]int{}, map[string]int{}
	for i, p := range people {
		byID[p.ID], byKey[p.Key] = i, i
	}
	for _, row := range openings.Rows {
		p := openings.People[row.Person]
		i, found := byID[p.ID]
		if !found || p.ID == "" {
			if i, found = byKey[p.Key]; !found || p.ID != "" && people[i].ID != "" {
				i, people = len(people), append(people, p)
			}
		}
		pool.Set(i, row.Standing)
	}
	for _, m := range table.Matches {
		if m.Rated() {
			pool.Play(rating.Match[int]{Winner: m.Winner, Loser: m.Loser, Length: m.Length})
		}
	}
	players := []ratedPlayer{}
	for i, s := range pool.All() {
		players = append(players, ratedPlayer{Name: people[i].Name, Rating: s.Rating, Experience: s.Experience, Wins: s.Wins, Losses: s.Losses})
	}
	slices.SortFunc(players, func(a, b ratedPlayer) int {
		return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Name, b.Name))
	})
	return players
}
