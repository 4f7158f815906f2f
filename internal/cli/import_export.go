package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/exports"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
)

type importCommand struct {
	Kind        store.ImportKind `arg:"" enum:"results,ratings,players,entries" help:"What the table holds: results, ratings, players or entries."`
	File        string           `arg:"" help:"The table, or - for standard input."`
	Club        string           `required:"" placeholder:"SLUG" help:"The club's name in addresses."`
	Variant     engine.Variant   `default:"short" help:"The game of results or ratings."`
	Tournament  store.ID         `placeholder:"ID" help:"The tournament of entries."`
	Preview     bool             `help:"Say what would be stored, and store nothing."`
	SkipOverlap bool             `help:"Leave out the results that look like stored ones."`
	tableFlags
	database
}

func (c importCommand) Run(ctx context.Context, t Terminal) error {
	file, err := readInput(c.File, t, spreadsheet.MaxBytes)
	if err != nil {
		return aboutTable(c.File, err)
	}
	return c.withExisting(ctx, func(ctx context.Context, env step.Env) error {
		meter := newMeter(t)
		report, err := imports.New(env).Import(ctx, c.Club, imports.Upload{
			Kind: c.Kind, File: file, Variant: c.Variant, TournamentID: c.Tournament, Hints: c.hints(),
			Preview: c.Preview, SkipBadRows: c.SkipBadRows, SkipOverlap: c.SkipOverlap, Progress: meter.show,
		})
		if meter.clear(); err != nil {
			return aboutTable(c.File, err)
		}
		warn(t, report.Layout, report.BadRows)
		return c.print(t, report)
	})
}

func (c importCommand) print(t Terminal, r imports.Report) error {
	var out strings.Builder
	for _, found := range r.Columns {
		fmt.Fprintf(&out, "%s: column %q\n", found.Column.In(i18n.English), found.Header)
	}
	if r.DateOrder != spreadsheet.DetectOrder {
		fmt.Fprintln(&out, "Order of dates:", r.DateOrder)
	}
	for _, pair := range r.Alike {
		fmt.Fprintf(&out, "The same person? %s / %s\n", pair[0], pair[1])
	}
	if n := len(r.Overlap); n > 0 && (c.SkipOverlap || r.Kind != store.ResultsImport) {
		fmt.Fprintln(&out, "Left out as stored already:", n)
	} else if n > 0 {
		fmt.Fprintln(&out, "Rows that look like stored results, which --skip-overlap leaves out:", n)
	}
	fmt.Fprintf(&out, "Rows: %d. Players: %d. New players: %d.\n", r.RowCount, r.Players, len(r.NewPlayers))
	if c.Preview {
		fmt.Fprintln(&out, "Nothing was stored.")
	} else {
		fmt.Fprintf(&out, "Stored as import %s, which the club's Data page can undo.\n", r.ID)
	}
	_, err := fmt.Fprint(t.Out, out.String())
	return err
}

type exportCommand struct {
	Table    string         `arg:"" help:"Such as results, ratings, openings, players or postings; or all."`
	File     string         `arg:"" help:"Where to write it: a name that ends in .xlsx or .csv, or .zip for all as CSV."`
	Club     string         `required:"" placeholder:"SLUG" help:"The club's name in addresses."`
	Variant  engine.Variant `help:"Only this game's results and ratings."`
	From     string         `placeholder:"DATE" help:"The first day of the results."`
	To       string         `placeholder:"DATE" help:"The last day of the results, and the day of the ratings."`
	Language i18n.Language  `default:"en" enum:"en,ru" help:"The language of the headers."`
	database
}

func (c exportCommand) Run(ctx context.Context) error {
	format, ending := spreadsheet.CSV, sift.If(c.Table == exports.Everything, ".zip", ".csv")
	switch strings.ToLower(filepath.Ext(c.File)) {
	case ".xlsx":
		format = spreadsheet.XLSX
	case ending:
	default:
		return fmt.Errorf("%s: the name must end in .xlsx or %s", c.File, ending)
	}
	return c.withExisting(i18n.With(ctx, c.Language), func(ctx context.Context, env step.Env) error {
		file, err := exports.New(env).Club(ctx, c.Club, c.Table, exports.Selection{Variant: c.Variant, From: c.From, To: c.To}, format)
		if err != nil {
			return aboutTable(c.Table, err)
		}
		return os.WriteFile(c.File, file.Content, 0o600)
	})
}
