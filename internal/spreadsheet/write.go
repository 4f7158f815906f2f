package spreadsheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/wallclock"
)

// Format is a kind of file that tables are written to.
type Format string

const (
	CSV  Format = "csv"
	XLSX Format = "xlsx"
)

// Table is one to be written.
type Table struct {
	// Name is for its file, and Title for its sheet.
	Name, Title string
	// Columns are the codes of their headers, with spaces between.
	Columns string
	// Rows calls add for each row. A cell is nil, text, a number, a bool, an [i18n.Phrase], or a time
	// in the zone in which it is to be shown.
	Rows func(add func(cells ...any)) error
}

// File is a file to download.
type File struct {
	Name, Type string
	Content    []byte
}

// Write makes a workbook with a sheet for each table, or a CSV file, or a ZIP of several of those.
func Write(name string, format Format, l i18n.Language, tables ...Table) (f File, err error) {
	var content bytes.Buffer
	switch {
	case format == XLSX:
		f, err = File{Name: name + ".xlsx", Type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}, writeWorkbook(&content, l, tables)
	case format != CSV:
		err = fault.Invalid("format", "error.one_of", "Choices", CSV+", "+XLSX)
	case len(tables) == 1:
		f, err = File{Name: name + ".csv", Type: "text/csv; charset=utf-8"}, writeCSV(&content, l, tables[0])
	default:
		f, err = File{Name: name + ".zip", Type: "application/zip"}, writeArchive(&content, l, tables)
	}
	f.Content = content.Bytes()
	return f, err
}

// each shows the header and then the rows, with words in place of bools and phrases.
func (t Table) each(l i18n.Language, see func([]any) error) (err error) {
	var header []any
	for code := range strings.FieldsSeq(t.Columns) {
		header = append(header, l.T("column."+code))
	}
	err = see(header)
	answers, words := map[bool]string{true: l.T("answer.yes"), false: l.T("answer.no")}, map[i18n.Key]string{}
	failure := t.Rows(func(cells ...any) {
		for i, cell := range cells {
			switch value := cell.(type) {
			case bool:
				cells[i] = answers[value]
			case i18n.Key:
				if words[value] == "" {
					words[value] = value.In(l)
				}
				cells[i] = words[value]
			case i18n.Phrase:
				cells[i] = value.In(l)
			case time.Time:
				if value.IsZero() {
					cells[i] = nil
				}
			}
		}
		if err == nil {
			err = see(cells)
		}
	})
	return cmp.Or(failure, err)
}

func writeArchive(w io.Writer, l i18n.Language, tables []Table) error {
	archive := zip.NewWriter(w)
	for _, t := range tables {
		part, err := archive.Create(t.Name + ".csv")
		if err == nil {
			err = writeCSV(part, l, t)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeCSV writes what Excel opens rightly for a reader of the language: it takes a file with no
// byte-order mark for the machine's code page, and in Russian it splits at semicolons.
func writeCSV(w io.Writer, l i18n.Language, t Table) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out, point := csv.NewWriter(w), l.T("number.point")
	if out.UseCRLF = true; point == "," {
		out.Comma = ';'
	}
	var record []string
	err := t.each(l, func(cells []any) error {
		record = record[:0]
		for _, cell := range cells {
			record = append(record, asText(cell, point))
		}
		return out.Write(record)
	})
	out.Flush()
	return cmp.Or(err, out.Error())
}

func asText(cell any, point string) string {
	switch value := cell.(type) {
	case nil:
		return ""
	case int, int64:
		return fmt.Sprint(value)
	case float64:
		return strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), ".", point, 1)
	case time.Time:
		return value.Format("2006-01-02 15:04")
	}
	return guard(fmt.Sprint(cell))
}

func writeWorkbook(w io.Writer, l i18n.Language, tables []Table) error {
	book := excelize.NewFile()
	defer book.Close()
	bold, badBold := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	dated, badDated := book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd hh:mm")})
	text, badText := book.NewStyle(&excelize.Style{NumFmt: 49}) // so that editing the cell does not run it either
	if err := cmp.Or(badBold, badDated, badText); err != nil {
		return err
	}
	err := book.SetSheetName(book.GetSheetName(0), tables[0].Title)
	for i := 0; i < len(tables) && err == nil; i++ {
		err = writeSheet(book, l, tables[i], func(line int, cell any) any {
			switch value := cell.(type) {
			case nil, int, int64, float64:
				return cell
			case time.Time:
				return excelize.Cell{StyleID: dated, Value: wallclock.Of(value, value.Location()).Truncate(time.Second)}
			}
			switch words := fmt.Sprint(cell); {
			case line == 1:
				return excelize.Cell{StyleID: bold, Value: words}
			case !formulaLike(words):
				return words
			case words[0] == '\'':
				return excelize.Cell{StyleID: text, Value: guard(words)}
			default:
				return excelize.Cell{StyleID: text, Value: words}
			}
		})
	}
	if err != nil {
		return err
	}
	return book.Write(w)
}

func writeSheet(book *excelize.File, l i18n.Language, t Table, styled func(line int, cell any) any) error {
	if _, err := book.NewSheet(t.Title); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(t.Title)
	if err != nil {
		return err
	}
	if err := out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	for i, code := range strings.Fields(t.Columns) {
		if err := out.SetColWidth(i+1, i+1, float64(max(widths[code], utf8.RuneCountInString(l.T("column."+code))+3))); err != nil {
			return err
		}
	}
	line := 0
	if err := t.each(l, func(cells []any) error {
		if line++; line > excelize.TotalRows {
			return fault.Invalid("format", "error.workbook_full", "Max", excelize.TotalRows-1)
		}
		for i, cell := range cells {
			cells[i] = styled(line, cell)
		}
		return out.SetRow("A"+strconv.Itoa(line), cells)
	}); err != nil {
		return err
	}
	return out.Flush()
}

// widths are those of the columns whose cells are longer than their headers, in characters.
var widths = map[string]int{
	"date": 18, "last_played": 18, "ended": 18, "name": 26, "winner": 26, "loser": 26, "first_player": 26, "second_player": 26, "from": 26, "to": 26,
	"nick": 20, "club": 26, "tournament": 30, "event": 30, "league": 30, "game": 18, "format": 24, "kind": 20, "round": 24, "text": 60,
}
