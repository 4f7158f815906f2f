// Package spreadsheet reads tables as spreadsheets and editors save them, and writes tables that
// spreadsheets open.
package spreadsheet

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/textfile"
	"github.com/zaryclub/zary/internal/platform/usertext"
	"github.com/zaryclub/zary/internal/platform/workbook"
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
	sheet     *workbook.Sheet
	from1904  bool
	// lines is how many rows text has at most. It is 0, and encoding is empty, in a workbook.
	lines    int
	encoding string
	// head is the first rows.
	head []Line
}

// findTable finds a table in a file, and adds to the options any habits that are remembered for it. The columns that
// it needs depend on the options, hence kindOf. A refused table is returned too, as far as it was understood.
func findTable(file []byte, kindOf func(Hints) kind, o *Options) (*table, error) {
	grids, unread, err := openGrids(file, kindOf(o.Hints), *o)
	if err != nil {
		return &table{}, workbookRefusal(err)
	}
	given := o.Habits
	g, header, key := findHeader(grids, kindOf(o.Hints), *o)
	o.Habits = given.or(o.Remembered[key])
	k := kindOf(o.Hints)
	picks, badChoice := parseChoice(o.Columns, k)
	t, badPick := headed(g, k, header, picks)
	switch {
	case t.complete() || o.Columns != "" || t.at.has(winner, loser) || t.at.has(firstPlayer, secondPlayer):
	case k.headerless && header.Cells == nil && grids[0].onlyNames():
		t, badPick = headed(grids[0], k, header, []pick{{name, "A"}})
	case slices.Contains(k.meanings, cross):
		if g, header, picks := recogniseCross(grids); picks != nil {
			t, badPick = headed(g, k, header, picks)
			key = signature(header.Cells)
		}
	}
	if t.hasDateHeadings() {
		t.missing = lo.Without(t.missing, date)
	}
	t.file, t.signature, t.remembered, t.unread = file, key, o.Habits != given, unread
	if err := cmp.Or(badChoice, badPick); err != nil {
		return t, err
	}
	return t, t.lack()
}

// openGrids gives the ways to see a text, or the one sheet of a workbook, and the names of other sheets that may matter.
func openGrids(file []byte, k kind, o Options) (grids []grid, unread []string, _ error) {
	if err := o.check(); err != nil {
		return nil, nil, err
	}
	switch {
	case len(file) > MaxBytes:
		return nil, nil, fault.TooLarge(MaxBytes)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return openSheet(file, k, o)
	case bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, nil, fault.Invalid("", "error.import_old_workbook")
	}
	text, encoding, err := textfile.Decode(file, o.Encoding)
	switch {
	case errors.Is(err, textfile.ErrUnknownEncoding) && o.Encoding != "":
		return nil, nil, fault.Invalid("encoding", "error.one_of", "Choices", strings.Join(textfile.Encodings(), ", "))
	case err != nil && strayNULLine(text) > 0:
		return nil, nil, fault.Invalid("", "error.import_nul", "Line", strayNULLine(text))
	case err != nil || strings.HasPrefix(text, "%PDF"):
		return nil, nil, fault.Invalid("", "error.import_not_text")
	case strings.TrimSpace(text) == "":
		return nil, nil, fault.Invalid("", "error.empty_file")
	}
	grids = textGrids(text)
	if grids[0].lines > maxRows+maxTitleRows {
		return nil, nil, errTooLong
	}
	for i := range grids {
		grids[i].encoding = encoding
		_ = grids[i].readHead(o.headFrom()) // text cannot fail
	}
	return grids, nil, nil
}

// strayNULLine is the line of the first NUL in what is otherwise text, or 0. Binary files have other control
// characters too, and in UTF-16 a good part of all bytes are NULs.
func strayNULLine(text string) int {
	control := func(r rune) bool { return r > 0 && r < ' ' && r != '\t' && r != '\n' }
	before, _, found := strings.Cut(text, "\x00")
	if !found || strings.ContainsFunc(text, control) || 10*strings.Count(text, "\x00") > len(text) {
		return 0
	}
	return strings.Count(before, "\n") + 1
}

// headFrom is the line from which the header is looked for, and the preview shown.
func (h Hints) headFrom() int {
	if h.Header == nil {
		return 0
	}
	return *h.Header - linesAbove
}

var errTooLong = &fault.Error{Kind: fault.KindTooLarge, Key: "error.import_too_long", Args: []any{"Rows", maxRows, "Names", maxNames}}

// openSheet takes the one visible sheet that has the table. It does not choose between several.
func openSheet(file []byte, k kind, o Options) (_ []grid, unread []string, _ error) {
	book, err := workbook.Open(file)
	if err != nil {
		return nil, nil, err
	}
	var filled, fitting []grid
	for _, s := range book.Sheets {
		if o.Sheet == "" && s.Hidden || o.Sheet != "" && usertext.Key(s.Name) != usertext.Key(o.Sheet) {
			continue
		}
		g := grid{rows: s.Rows, sheet: &s, from1904: book.From1904}
		if err := g.readHead(o.headFrom()); err != nil {
			return nil, nil, err
		}
		t := recognise([]grid{g}, k, nil)
		fits := t != nil && t.complete() && len(g.under(t.headerLine)) > 0
		switch own := t != nil && o.Sheet == "" && t.isOwnSheet(); {
		case own && !fits:
			return nil, nil, fault.Invalid("", "error.import_no_openings", "Sheet", s.Name)
		case own:
			return []grid{g}, nil, nil
		case fits || slices.ContainsFunc(g.head, func(l Line) bool { _, known := o.Remembered[signature(l.Cells)]; return known }):
			fitting = append(fitting, g)
		case g.head != nil || o.Sheet != "":
			filled = append(filled, g)
			// A sheet with no header may go on from another.
			if t == nil && g.head != nil && slices.ContainsFunc(g.head[0].Cells, isDate) && len(unread) < maxSheetsNamed {
				unread = append(unread, usertext.Excerpt(s.Name))
			}
		}
	}
	if fitting == nil {
		fitting, unread = filled, nil
	}
	switch {
	case len(fitting) == 1:
		return fitting, unread, nil
	case len(fitting) > 1:
		return nil, nil, chooseSheet("error.which_worksheet", lo.Map(fitting, func(g grid, _ int) string { return g.sheet.Name }))
	case o.Sheet == "":
		return nil, nil, fault.Invalid("", "error.empty_file")
	}
	return nil, nil, chooseSheet("error.no_such_worksheet", lo.Map(book.Sheets, func(s workbook.Sheet, _ int) string { return s.Name }))
}

const maxSheetsNamed = 50

// isOwnSheet reports whether this is the sheet that an export of ours has for the kind of table. The
// present ratings beside it would do as opening ones, and every match would then count twice.
func (t *table) isOwnSheet() bool {
	return t.complete() && t.kind.ownSheet != "" && t.at.has(playerID) &&
		slices.ContainsFunc(i18n.Languages(), func(l i18n.Language) bool { return t.kind.ownSheet.In(l) == t.sheet.Name })
}

func chooseSheet(key string, names []string) error {
	names = lo.Map(names[:min(len(names), maxSheetsNamed)], func(s string, _ int) string { return usertext.Excerpt(s) })
	refusal := fault.Invalid("sheet", key, "Sheets", strings.Join(names, ", "))
	refusal.Choices = names
	return refusal
}

func workbookRefusal(err error) error {
	switch {
	case errors.Is(err, workbook.ErrNotWorkbook):
		return fault.Invalid("", "error.import_archive")
	case errors.Is(err, workbook.ErrDamaged):
		return fault.Invalid("", "error.import_damaged")
	case errors.Is(err, workbook.ErrTooLarge):
		return &fault.Error{Kind: fault.KindTooLarge, Key: "error.import_unpacks", Args: []any{"MiB", workbook.MaxUnpacked >> 20, "Ratio", workbook.MaxRatio}}
	}
	return err
}
