package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/exports"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

type importCommand struct {
	Kind          model.ImportKind `arg:"" enum:"results,ratings,players,entries" help:"What the table holds: results, ratings, players or entries."`
	File          string           `arg:"" help:"The table, or - for standard input."`
	Club          string           `required:"" placeholder:"SLUG" help:"The club's name in addresses."`
	Variant       engine.Variant   `default:"short" help:"The game of results or ratings."`
	Tournament    model.ID         `placeholder:"ID" help:"The tournament of entries."`
	Preview       bool             `help:"Say what would be stored, and store nothing."`
	SkipOverlap   bool             `default:"true" help:"Leave out the results that the club has already. With --skip-overlap=false, every row is a new match."`
	AcceptChanges bool             `help:"Let the rows that have changed since an earlier import correct their results."`
	ChangesAreNew bool             `help:"Store those rows as further matches instead."`
	KnownLines    string           `placeholder:"all|none|LINES" help:"Which of the doubtful rows the club has already."`
	tableFlags
	database
}

func (c importCommand) Run(ctx context.Context, t Terminal) error {
	file, err := readInput(c.File, t, spreadsheet.MaxBytes)
	if err != nil {
		return aboutTable(c.File, err)
	}
	return c.withExisting(ctx, func(ctx context.Context, env txn.Env) error {
		meter := newMeter(t)
		report, err := imports.New(env).Import(ctx, c.Club, imports.Upload{
			Kind: c.Kind, File: file, Variant: c.Variant, TournamentID: c.Tournament, Hints: c.hints(),
			Preview: c.Preview, SkipBadRows: c.SkipBadRows, Progress: meter.show,
			KeepOverlap: !c.SkipOverlap, AcceptChanges: c.AcceptChanges, ChangesAreNew: c.ChangesAreNew, KnownLines: c.KnownLines,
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
	for _, found := range r.Columns() {
		fmt.Fprintf(&out, "%s: column %q\n", found.Column.In(i18n.English), found.Header)
	}
	if r.DateOrder != spreadsheet.DetectOrder {
		fmt.Fprintln(&out, "Order of dates:", r.DateOrder)
	}
	for _, pair := range r.Alike {
		fmt.Fprintf(&out, "The same person? %s / %s\n", pair[0], pair[1])
	}
	if n := len(r.Overlap); n > 0 && (c.SkipOverlap || r.Kind != model.ResultsImport) {
		fmt.Fprintln(&out, "Left out as stored already:", n)
	}
	for _, change := range r.Changes {
		fmt.Fprintf(&out, "Line %d has changed to %s, from %s\n", change.Now.Line, describeRow(change.Now), describeRow(change.Was))
	}
	if c.AcceptChanges {
		fmt.Fprintln(&out, "Changes accepted:", r.Accepted)
	} else if len(r.Changes) > 0 {
		fmt.Fprintln(&out, "Changes left out, which --accept-changes would store:", len(r.Changes))
	}
	if len(r.Doubtful) > 0 && c.KnownLines == "" {
		fmt.Fprintln(&out, "Lines that may be stored already, which need --known-lines:", spreadsheet.Runs(r.Doubtful, len(r.Doubtful)))
	}
	fmt.Fprintf(&out, "Rows: %d. Players: %d. New players: %d.\n", r.RowCount, r.Players, len(r.NewPlayers))
	if r.ID == "" {
		fmt.Fprintln(&out, "Nothing was stored.")
	} else {
		fmt.Fprintf(&out, "Stored as import %s, which the club's Data page can undo.\n", r.ID)
	}
	_, err := fmt.Fprint(t.Out, out.String())
	return err
}

func describeRow(r imports.Row) string {
	text := fmt.Sprintf("%s: %s beat %s, to %d", r.PlayedAt.Format(time.DateOnly), r.Names[0], r.Names[1], r.Length)
	if r.LoserScore >= 0 {
		text += fmt.Sprintf(", %d–%d", r.Length, r.LoserScore)
	}
	return text + lo.Ternary(r.Walkover, ", walkover", "") + lo.Ternary(r.Unrated, ", unrated", "")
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
	format, ending := spreadsheet.CSV, lo.Ternary(c.Table == exports.Everything, ".zip", ".csv")
	switch strings.ToLower(filepath.Ext(c.File)) {
	case ".xlsx":
		format = spreadsheet.XLSX
	case ending:
	default:
		return fmt.Errorf("%s: the name must end in .xlsx or %s", c.File, ending)
	}
	return c.withExisting(i18n.With(ctx, c.Language), func(ctx context.Context, env txn.Env) error {
		file, err := exports.New(env).Club(ctx, c.Club, c.Table, exports.Selection{Variant: c.Variant, From: c.From, To: c.To}, format)
		if err != nil {
			return aboutTable(c.Table, err)
		}
		return os.WriteFile(c.File, file.Content, 0o600)
	})
}
