package wire

import (
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// TableOptions are the parameters of every import.
type TableOptions struct {
	Sheet       string `query:"sheet" doc:"The sheet to read, where a workbook has several."`
	Encoding    string `query:"encoding" doc:"That of a text file, where the one detected is wrong." example:"koi8-r"`
	Columns     string `query:"columns" doc:"What some or all of the columns are, by letter or by header. With match_id, a match takes two rows. The club's next table with that header is read so too." example:"date:A,winner:B,loser:C,length:D"`
	Header      int    `query:"header" default:"-1" minimum:"-1" doc:"The line of the header, or 0 if there is none. With -1 it is looked for."`
	Rows        string `query:"rows" doc:"The lines to read." example:"5-120"`
	Preview     bool   `query:"preview" doc:"Store nothing, and answer 200 with what would be stored and every bad row."`
	SkipBadRows bool   `query:"skip_bad_rows" doc:"Store the good rows, where bad ones would refuse the table."`
}

func (o TableOptions) Upload(kind model.ImportKind, file []byte) imports.Upload {
	hints := spreadsheet.Hints{Sheet: o.Sheet, Encoding: o.Encoding, Rows: o.Rows, Habits: spreadsheet.Habits{Columns: o.Columns}}
	if o.Header >= 0 {
		hints.Header = &o.Header
	}
	return imports.Upload{Kind: kind, File: file, Hints: hints, Preview: o.Preview, SkipBadRows: o.SkipBadRows}
}

// MatchesOptions say how to read a table of matches.
type MatchesOptions struct {
	DateOrder       spreadsheet.DateOrder `query:"date_order" enum:"dmy,mdy,ymd,swapped" doc:"How to read 03/04/26, where the table does not show it."`
	Date            string                `query:"date" doc:"The day of the matches for which the table gives none." example:"2026-03-27"`
	Year            int                   `query:"year" doc:"The year of the first date, where dates have none. Later ones go on over New Year."`
	RepeatDates     bool                  `query:"repeat_dates" doc:"Let an empty date mean the one above it."`
	UnratedLines    string                `query:"unrated_lines" doc:"The lines whose matches are stored unrated, as in 2-4,9. Where a table has notes, none rates those matches and all rates none of them."`
	Length          int                   `query:"length" doc:"The length of the matches for which the table gives none."`
	LengthFromScore bool                  `query:"length_from_score" doc:"Take the winner's score for the length, even where it does not look like one."`
	Listed          spreadsheet.Times     `query:"listed" enum:"once,twice" doc:"How many times the table has each match. A log may have it twice, once for each player."`
}

// Apply adds the options to an upload.
func (o MatchesOptions) Apply(u *imports.Upload) {
	u.DateOrder, u.Date, u.Year, u.RepeatDates, u.UnratedLines = o.DateOrder, o.Date, o.Year, o.RepeatDates, o.UnratedLines
	u.Length, u.LengthFromScore, u.Listed = o.Length, o.LengthFromScore, o.Listed
}

// EventOptions say of which event a table is. Its matches and its places are of one if the name, the variant and the year are the same.
type EventOptions struct {
	Name    string  `query:"name" required:"true" doc:"The event's."`
	Variant Variant `query:"variant" default:"short"`
	Weight  float64 `query:"weight" doc:"In ranking points: 1 unless set."`
}

// Apply adds the options to an upload.
func (o EventOptions) Apply(u *imports.Upload) {
	u.Event, u.Variant, u.Weight = o.Name, engine.Variant(o.Variant), o.Weight
}

// ResultsOptions are the further parameters of an import of results.
type ResultsOptions struct {
	MatchesOptions
	SkipOverlap   bool   `query:"skip_overlap" default:"true" doc:"Leave out the rows that the club has already. With false, every row is a new match."`
	AcceptChanges bool   `query:"accept_changes" doc:"Let the rows that have changed since an earlier import correct their results, and rename their players."`
	ChangesAreNew bool   `query:"changes_are_new" doc:"Store those rows as further matches instead."`
	KnownLines    string `query:"known_lines" doc:"Which of the doubtful rows the club has already: all, none, or lines such as 2-40,43."`
}

// Apply adds the options to an upload.
func (o ResultsOptions) Apply(u *imports.Upload) {
	o.MatchesOptions.Apply(u)
	u.KeepOverlap, u.AcceptChanges, u.ChangesAreNew, u.KnownLines = !o.SkipOverlap, o.AcceptChanges, o.ChangesAreNew, o.KnownLines
}

// ChangedRow is a row that says something else than it did in an earlier import.
type ChangedRow struct {
	Line    int        `json:"line"`
	MatchID model.ID   `json:"match_id"`
	Was     TableMatch `json:"was" doc:"The stored result or, if that has been deleted, the earlier row."`
	Now     TableMatch `json:"now"`
}

type TableMatch struct {
	PlayedAt   time.Time `json:"played_at"`
	Winner     string    `json:"winner"`
	Loser      string    `json:"loser"`
	Length     int       `json:"length"`
	LoserScore *int      `json:"loser_score"`
	Walkover   bool      `json:"walkover"`
	Unrated    bool      `json:"unrated"`
}

func tableMatchOf(r imports.Row) TableMatch {
	return TableMatch{r.PlayedAt.UTC(), r.Names[0], r.Names[1], r.Length, lo.Ternary(r.LoserScore < 0, nil, &r.LoserScore), r.Walkover, r.Unrated}
}

// Import is a table that a club has brought in.
type Import struct {
	ID           *model.ID        `json:"id" doc:"Null if nothing was stored."`
	Kind         model.ImportKind `json:"kind" enum:"results,ratings,players,entries,register,matches,places"`
	Variant      Variant          `json:"variant,omitempty" doc:"For results and ratings."`
	TournamentID model.ID         `json:"tournament_id,omitempty" doc:"For entries."`
	Rows         int              `json:"rows" doc:"How many are new, and so stored."`
	CreatedAt    *time.Time       `json:"created_at"`
}

func ImportOf(i model.Import) Import {
	return Import{ID: orNull(i.ID), Kind: i.Kind, Variant: Variant(i.Variant), TournamentID: i.TournamentID, Rows: i.RowCount, CreatedAt: timeOrNull(i.CreatedAt)}
}

// ImportReport is what an import did, or would do.
type ImportReport struct {
	Import
	Sheet         string                `json:"sheet,omitempty"`
	Encoding      string                `json:"encoding,omitempty"`
	Header        int                   `json:"header" doc:"Its line, or 0 if there is none."`
	Columns       map[string]string     `json:"columns" doc:"The header, or else the letter, of the column for each meaning, such as date or winner."`
	Choice        string                `json:"choice" doc:"All the meanings, as the parameter columns takes them."`
	Remembered    bool                  `json:"remembered" doc:"Whether settings came from an earlier table with this header."`
	DateOrder     spreadsheet.DateOrder `json:"date_order,omitempty" doc:"Absent where no date depends on it."`
	Players       int                   `json:"players"`
	NewPlayers    []string              `json:"new_players" doc:"The names that were not in the roster."`
	SimilarNames  [][2]string           `json:"similar_names" doc:"In a preview: up to 100 new names, each with one that may be the same person's."`
	BadRows       []Cause               `json:"bad_rows" doc:"The rows that are skipped or, in a preview, would refuse the table."`
	Overlap       []int                 `json:"overlap" doc:"The lines that the club has already."`
	Changes       []ChangedRow          `json:"changes" doc:"They are left out, unless accepted."`
	Accepted      int                   `json:"accepted" doc:"How many of those were accepted."`
	Doubtful      []int                 `json:"doubtful" doc:"The lines that may be stored already: with another date or year, or by an import that kept no fingerprints. They need known_lines."`
	Updated       int                   `json:"updated,omitempty" doc:"In a register: how many of the rows change people who are in it."`
	Remarks       int                   `json:"remarks" doc:"How many rows were passed over as headings, totals or notes."`
	OtherVariants int                   `json:"other_variants" doc:"How many rows were passed over as another variant's."`
	Replayed      int                   `json:"replayed" doc:"For ratings: how many of the players have stored matches, which are rated on top of the list."`
	Warnings      []string              `json:"warnings" doc:"Doubts that do not refuse the table, such as a sheet that was not read, in words."`
	FirstPlayedAt *time.Time            `json:"first_played_at"`
	LastPlayedAt  *time.Time            `json:"last_played_at"`
}

func ImportReportOf(r imports.Report, l i18n.Language) ImportReport {
	columns := map[string]string{}
	for _, found := range r.Columns() {
		columns[found.Column.String()] = found.Header
	}
	return ImportReport{
		Import: ImportOf(r.Import), Sheet: r.Sheet, Encoding: r.Encoding, Header: r.Header, Columns: columns, Choice: r.Choice(), Remembered: r.Remembered,
		DateOrder: r.DateOrder, Accepted: r.Accepted, Updated: r.Updated, Doubtful: orEmpty(r.Doubtful),
		Changes: orEmpty(lo.Map(r.Changes, func(c imports.Change, _ int) ChangedRow {
			return ChangedRow{c.Now.Line, c.MatchID, tableMatchOf(c.Was), tableMatchOf(c.Now)}
		})),
		Players: r.Players, NewPlayers: orEmpty(r.NewPlayers), SimilarNames: orEmpty(r.Alike),
		BadRows: lo.Map(r.BadRows, func(row *fault.Error, _ int) Cause { return causeOf(row, l) }),
		Overlap: orEmpty(r.Overlap), Remarks: r.Remarks, OtherVariants: r.OtherGames, Replayed: r.Replayed,
		Warnings:      orEmpty(lo.Map(r.Warnings, func(w i18n.Phrase, _ int) string { return w.In(l) })),
		FirstPlayedAt: timeOrNull(model.At(r.First)), LastPlayedAt: timeOrNull(model.At(r.Last)),
	}
}
