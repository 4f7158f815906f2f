package wire

import (
	"time"

	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/store"
)

// TableOptions are the parameters of every import.
type TableOptions struct {
	Sheet       string `query:"sheet" doc:"The sheet to read, where a workbook has several."`
	Preview     bool   `query:"preview" doc:"Store nothing, and answer 200 with what would be stored and every bad row."`
	SkipBadRows bool   `query:"skip_bad_rows" doc:"Store the good rows, where bad ones would refuse the table."`
}

// Upload is a table with those options.
func (o TableOptions) Upload(kind store.ImportKind, file []byte) imports.Upload {
	return imports.Upload{Kind: kind, File: file, Hints: spreadsheet.Hints{Sheet: o.Sheet}, Preview: o.Preview, SkipBadRows: o.SkipBadRows}
}

// Import is a table that a club has brought in.
type Import struct {
	ID           *store.ID        `json:"id" doc:"Null for a preview."`
	Kind         store.ImportKind `json:"kind" enum:"results,ratings,players,entries"`
	Variant      Variant          `json:"variant,omitempty" doc:"For results and ratings."`
	TournamentID store.ID         `json:"tournament_id,omitempty" doc:"For entries."`
	Rows         int              `json:"rows" doc:"How many are stored."`
	CreatedAt    *time.Time       `json:"created_at"`
}

// ImportOf converts an import.
func ImportOf(i store.Import) Import {
	return Import{ID: orNull(i.ID), Kind: i.Kind, Variant: Variant(i.Variant), TournamentID: i.TournamentID, Rows: i.RowCount, CreatedAt: timeOrNull(i.CreatedAt)}
}

// ImportReport is what an import did, or would do.
type ImportReport struct {
	Import
	Sheet         string                `json:"sheet,omitempty"`
	Columns       map[string]string     `json:"columns" doc:"The header that was found for each meaning, such as date or winner."`
	DateOrder     spreadsheet.DateOrder `json:"date_order,omitempty" doc:"Absent where no date depends on it."`
	Players       int                   `json:"players"`
	NewPlayers    []string              `json:"new_players" doc:"The names that were not in the roster."`
	SimilarNames  [][2]string           `json:"similar_names" doc:"In a preview: up to 100 new names, each with one that may be the same person's."`
	BadRows       []Cause               `json:"bad_rows" doc:"The rows that are skipped or, in a preview, would refuse the table."`
	Overlap       []int                 `json:"overlap" doc:"The lines that look like what is stored. Such results are stored again unless skip_overlap is set; other such rows never are."`
	Remarks       int                   `json:"remarks" doc:"How many rows were passed over as headings, totals or notes."`
	OtherVariants int                   `json:"other_variants" doc:"How many rows were passed over as another variant's."`
	Replayed      int                   `json:"replayed" doc:"For ratings: how many of the players have stored matches, which are rated on top of the list."`
	Warnings      []string              `json:"warnings" doc:"Doubts that do not refuse the table, such as a sheet that was not read, in words."`
	FirstPlayedAt *time.Time            `json:"first_played_at"`
	LastPlayedAt  *time.Time            `json:"last_played_at"`
}

// ImportReportOf converts a report.
func ImportReportOf(r imports.Report, l i18n.Language) ImportReport {
	columns := map[string]string{}
	for _, found := range r.Columns {
		columns[found.Column.String()] = found.Header
	}
	return ImportReport{
		Import: ImportOf(r.Import), Sheet: r.Sheet, Columns: columns, DateOrder: r.DateOrder,
		Players: r.Players, NewPlayers: orEmpty(r.NewPlayers), SimilarNames: orEmpty(r.Alike),
		BadRows: sift.Each(r.BadRows, func(row *fault.Error) Cause { return causeOf(row, l) }),
		Overlap: orEmpty(r.Overlap), Remarks: r.Remarks, OtherVariants: r.OtherGames, Replayed: r.Replayed,
		Warnings:      orEmpty(sift.Each(r.Warnings, func(w i18n.Phrase) string { return w.In(l) })),
		FirstPlayedAt: timeOrNull(store.At(r.First)), LastPlayedAt: timeOrNull(store.At(r.Last)),
	}
}
