package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/app/imports"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
)

// tableFlags are for the commands that read a table.
type tableFlags struct {
	Sheet           string                `placeholder:"NAME" help:"The sheet to read, where a workbook has several."`
	Encoding        string                `placeholder:"NAME" help:"That of a text file, such as koi8-r, where the one detected is wrong."`
	Columns         string                `placeholder:"MEANING:COLUMN,…" help:"What some or all of the columns are, by letter or by header, as in date:A,winner:B."`
	Header          *int                  `placeholder:"LINE" help:"The line of the header, or 0 if there is none."`
	Rows            string                `placeholder:"FROM-TO" help:"The lines to read."`
	Date            string                `placeholder:"YYYY-MM-DD" help:"The day of the matches for which the table gives none."`
	Year            int                   `placeholder:"N" help:"The year of the first date, where dates have none."`
	DateOrder       spreadsheet.DateOrder `placeholder:"dmy|mdy|ymd|swapped" help:"How to read 03/04/26, where the table does not show it."`
	Length          int                   `placeholder:"N" help:"The length of the matches for which the table gives none."`
	LengthFromScore bool                  `help:"Take the winner's score for the length, even where it does not look like one."`
	Listed          spreadsheet.Times     `placeholder:"once|twice" help:"How many times the table has each match."`
	RepeatDates     bool                  `help:"Let an empty date mean the one above it."`
	UnratedLines    string                `help:"The lines whose matches are not rated, as in 2-4,9; or all, for all that have a note; or none." placeholder:"LINES"`
	SkipBadRows     bool                  `help:"List the bad rows, and go on without them."`
}

func (f tableFlags) hints() spreadsheet.Hints {
	return spreadsheet.Hints{
		Sheet: f.Sheet, Encoding: f.Encoding, Header: f.Header, Rows: f.Rows, Date: f.Date, Year: f.Year, UnratedLines: f.UnratedLines,
		Habits: spreadsheet.Habits{
			Columns: f.Columns, DateOrder: f.DateOrder, Length: f.Length, LengthFromScore: f.LengthFromScore, RepeatDates: f.RepeatDates, Listed: f.Listed,
		},
	}
}

// aboutTable names the file in an error, or else the flag that settles it.
func aboutTable(path string, err error) error {
	if refusal, ok := fault.As(err); ok && refusal.Field != "" {
		return refusal.At("--" + strings.ReplaceAll(refusal.Field, "_", "-"))
	}
	return fmt.Errorf("%s: %w", path, err)
}

// warn says on standard error what of a table was left out.
func warn(t Terminal, layout spreadsheet.Layout, bad []*fault.Error) {
	for _, row := range bad {
		fmt.Fprintln(t.Err, "zary: skipped:", row.In(i18n.English))
	}
	if layout.Remarks > 0 {
		fmt.Fprintln(t.Err, "zary:", i18n.English.T("import.remarks", "Number", layout.Remarks))
	}
	if layout.OtherGames > 0 {
		fmt.Fprintln(t.Err, "zary:", i18n.English.T("import.other_games", "Number", layout.OtherGames))
	}
	for _, warning := range layout.Warnings {
		fmt.Fprintln(t.Err, "zary:", warning.In(i18n.English))
	}
}

// readInput reads at most one byte past the limit, which the reader then refuses.
func readInput(path string, t Terminal, limit int64) ([]byte, error) {
	var content bytes.Buffer
	in := t.In
	if path != "-" {
		file, err := os.Open(path) //nolint:gosec // the user names the file
		if err != nil {
			return nil, errors.Unwrap(err) // less the path, which the caller gives
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			content.Grow(int(min(info.Size(), limit)) + 2*bytes.MinRead)
		}
		in = file
	}
	_, err := content.ReadFrom(io.LimitReader(in, limit+1))
	return content.Bytes(), err
}

// meter shows on standard error how far a long job has got: on one line of a terminal, and
// elsewhere a line every few seconds. A short job shows nothing.
type meter struct {
	out         io.Writer
	interactive bool
	next        time.Time
	shown       bool
}

func newMeter(t Terminal) *meter {
	m := &meter{out: t.Err}
	if file, ok := t.Err.(*os.File); ok {
		info, err := file.Stat()
		m.interactive = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	m.next = time.Now().Add(2 * m.interval())
	return m
}

func (m *meter) interval() time.Duration {
	if m.interactive {
		return 200 * time.Millisecond
	}
	return 2 * time.Second
}

func (m *meter) show(p imports.Progress) {
	if time.Now().Before(m.next) {
		return
	}
	m.next, m.shown = time.Now().Add(m.interval()), true
	if text := p.In(i18n.English); m.interactive {
		fmt.Fprint(m.out, "\r\x1b[K", text)
	} else {
		fmt.Fprintln(m.out, text)
	}
}

func (m *meter) clear() {
	if m.shown && m.interactive {
		fmt.Fprint(m.out, "\r\x1b[K")
	}
}
