// Package spreadsheet reads tables as spreadsheets and editors save them, and writes tables that
// spreadsheets open.
package spreadsheet

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/textfile"
	"github.com/zaryclub/zary/internal/usertext"
	"github.com/zaryclub/zary/internal/xlsx"
)

// MaxBytes is the most that a file may hold.
const MaxBytes = 64 << 20

const (
	maxRows  = 2_000_000
	maxNames = 200_000
)

// grid is one way to see a file as rows of cells: a sheet of a workbook, or text with one delimiter.
type grid struct {
	// rows shows each row with its line, until see returns false. The slice is reused.
	rows func(see func(line int, cells []string) bool) error
	// delimiter is 0, and sheet is set, in a workbook.
	delimiter byte
	sheet     *xlsx.Sheet
	from1904  bool
	// lines is how many rows text has at most. It is 0 in a workbook.
	lines int
}

// findTable finds the table of a kind in a file.
func findTable(file []byte, k kind, sheetName string) (*table, error) {
	switch {
	case len(file) > MaxBytes:
		return nil, fault.TooLarge(MaxBytes)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		t, err := findInWorkbook(file, k, sheetName)
		return t, workbookRefusal(err)
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.Invalid("", "error.import_old_workbook")
	}
	text, ok := textfile.Decode(file)
	switch {
	case !ok || strings.HasPrefix(text, "%PDF"):
		return nil, fault.Invalid("", "error.import_not_text")
	case strings.TrimSpace(text) == "":
		return nil, fault.Invalid("", "error.empty_file")
	}
	grids := textGrids(text)
	if grids[0].lines > maxRows+maxTitleRows {
		return nil, errTooLong
	}
	t, err := bestOf(grids, k)
	if err != nil && k.headerless && onlyNames(text) {
		return bare(grids[0]), nil
	}
	return t, err
}

var errTooLong = &fault.Error{Kind: fault.KindTooLarge, Key: "error.import_too_long", Args: []any{"Rows", maxRows, "Names", maxNames}}

// findInWorkbook takes the one visible sheet that has the table. It does not choose between several.
func findInWorkbook(file []byte, k kind, name string) (*table, error) {
	book, err := xlsx.Open(file)
	if err != nil {
		return nil, err
	}
	var grids []grid
	for _, s := range book.Sheets {
		if name == "" && !s.Hidden || name != "" && usertext.Key(s.Name) == usertext.Key(name) {
			grids = append(grids, grid{rows: s.Rows, sheet: &s, from1904: book.From1904})
		}
	}
	if grids == nil {
		return nil, chooseSheet("error.no_such_worksheet", sift.Each(book.Sheets, func(s xlsx.Sheet) string { return s.Name }))
	}
	var fitting []*table
	var others []grid
	for _, g := range grids {
		t, err := findHeader(g, k)
		if err != nil {
			return nil, err
		}
		switch own := name == "" && t.isOwnSheet(); {
		case own && !t.followed:
			return nil, fault.Invalid("", "error.import_no_openings", "Sheet", g.sheet.Name)
		case own:
			return t, nil
		case t.complete() && t.followed:
			fitting = append(fitting, t)
		default:
			others = append(others, g)
		}
	}
	switch len(fitting) {
	case 0:
		t, err := bestOf(grids, k)
		if err != nil && k.headerless && len(grids) == 1 && oneColumn(grids[0]) {
			return bare(grids[0]), nil
		}
		return t, err
	case 1:
		for _, g := range sift.Where(others[:min(len(others), 50)], fitting[0].goesOnIn) {
			fitting[0].unread = append(fitting[0].unread, usertext.Excerpt(g.sheet.Name))
		}
		return fitting[0], nil
	}
	return nil, chooseSheet("error.which_worksheet", sift.Each(fitting, func(t *table) string { return t.sheet.Name }))
}

// isOwnSheet reports whether this is the sheet that an export of ours has for the kind of table. The
// present ratings beside it would do as opening ones, and every match would then count twice.
func (t *table) isOwnSheet() bool {
	return t.complete() && t.kind.ownSheet != "" && t.at.has(playerID) &&
		slices.ContainsFunc(i18n.Languages(), func(l i18n.Language) bool { return t.kind.ownSheet.In(l) == t.sheet.Name })
}

// goesOnIn reports whether another sheet begins with rows that would suit this table's header.
func (t *table) goesOnIn(g grid) (suits bool) {
	if t.at.has(winnerID) || t.at.has(playerID) { // the other sheets of an export are other tables
		return false
	}
	dates, rows := newDiary(t), 0
	_ = g.rows(func(line int, cells []string) bool { // finding its header has met any fault
		r := row{table: t, line: line, cells: cells}
		_, badDate := dates.read(strings.TrimSpace(r.get(date)), line)
		_, isRating := readNumber(r.get(ratingPoints))
		suits = (badDate == nil || !t.at.has(date)) && (isRating || !t.at.has(ratingPoints)) &&
			!slices.ContainsFunc(t.at.named(), func(c Column) bool { return !strings.ContainsFunc(r.get(c), unicode.IsLetter) })
		rows++
		return !suits && rows < maxTitleRows
	})
	return suits
}

func chooseSheet(key string, names []string) error {
	names = sift.Each(names[:min(len(names), 50)], usertext.Excerpt)
	refusal := fault.Invalid("sheet", key, "Sheets", strings.Join(names, ", "))
	refusal.Choices = names
	return refusal
}

func workbookRefusal(err error) error {
	switch {
	case errors.Is(err, xlsx.ErrNotWorkbook):
		return fault.Invalid("", "error.import_archive")
	case errors.Is(err, xlsx.ErrDamaged):
		return fault.Invalid("", "error.import_damaged")
	case errors.Is(err, xlsx.ErrTooLarge):
		return &fault.Error{Kind: fault.KindTooLarge, Key: "error.import_unpacks", Args: []any{"MiB", xlsx.MaxUnpacked >> 20, "Ratio", xlsx.MaxRatio}}
	}
	return err
}

func oneColumn(g grid) bool {
	one := true
	err := g.rows(func(_ int, cells []string) bool {
		one = !slices.ContainsFunc(cells[min(1, len(cells)):], filled)
		return one
	})
	return one && err == nil
}
