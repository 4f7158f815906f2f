package workbook

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// All the sheets of an ODS workbook are in one part, which is unpacked again up to a sheet for each reading of it.
const maxODSSheets = 256

// maxRepeated bounds the cells that a sheet makes by repeating rows, which cost the file nothing.
const maxRepeated = 16 << 20

func openODS(content *zip.File) (w Workbook, _ error) {
	var (
		style       string
		hidden      = map[string]bool{}
		spreadsheet bool
		start       int64
	)
	err := scanFrom(content, 0, func(token xml.Token, end int64) bool {
		switch e, _ := token.(xml.StartElement); e.Name.Local {
		case "style":
			style = attribute(e, "name")
		case "table-properties":
			hidden[style] = attribute(e, "display") == "false"
		case "spreadsheet":
			spreadsheet = true
		case "table":
			s := odsSheet{content, start}
			w.Sheets = append(w.Sheets, Sheet{Name: attribute(e, "name"), Hidden: hidden[attribute(e, "style-name")], Rows: s.rows, Merged: s.merged})
		}
		start = end
		return len(w.Sheets) < maxODSSheets && len(hidden) < maxStrings
	})
	if err == nil && (!spreadsheet || len(w.Sheets) == 0) {
		err = ErrNotWorkbook
	}
	return w, err
}

func scanFrom(part *zip.File, offset int64, see func(xml.Token, int64) bool) error {
	content, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer content.Close()
	if _, err := io.CopyN(io.Discard, content, offset); err != nil {
		return ErrDamaged
	}
	return scanXML(content, see)
}

type odsSheet struct {
	content *zip.File
	offset  int64
}

func (s odsSheet) rows(see func(int, []string) bool) error {
	return s.read(&odsReader{see: see})
}

func (s odsSheet) merged() ([]Span, error) {
	r := &odsReader{see: func(int, []string) bool { return true }}
	err := s.read(r)
	return r.spans, err
}

func (s odsSheet) read(r *odsReader) error {
	err := scanFrom(s.content, s.offset, func(token xml.Token, _ int64) bool { return r.follow(token) })
	if r.repeated > maxRepeated {
		return ErrTooLarge
	}
	return err
}

// odsReader turns the tokens of one sheet into rows.
type odsReader struct {
	see   func(int, []string) bool
	spans []Span

	// row and column count the rows and cells that have ended. The present row is repeated rowTimes times, and the present cell
	// cellTimes times.
	row, column, rowTimes, cellTimes, repeated int
	cells                                      []string
	value                                      string
	text                                       []byte
	inText, inComment                          bool
}

// times reads an attribute that counts, and is 1 without it.
func times(e xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return min(max(n, 1), maxRepeated)
}

func (r *odsReader) follow(token xml.Token) (more bool) {
	switch e := token.(type) {
	case xml.StartElement:
		r.begin(e)
	case xml.CharData:
		r.write(string(e))
	case xml.EndElement:
		switch e.Name.Local {
		case "annotation":
			r.inComment = false
		case "p":
			r.inText = false
		case "table-cell", "covered-table-cell":
			r.endCell()
		case "table-row":
			return r.endRow()
		case "table":
			return false
		}
	}
	return true
}

func (r *odsReader) begin(e xml.StartElement) {
	switch e.Name.Local {
	case "table-row":
		r.column, r.cells, r.rowTimes = 0, r.cells[:0], times(e, "number-rows-repeated")
	case "table-cell", "covered-table-cell":
		r.value, r.text, r.cellTimes = odsValue(e), r.text[:0], times(e, "number-columns-repeated")
		if down := times(e, "number-rows-spanned"); down > 1 && len(r.spans) < maxStrings {
			r.spans = append(r.spans, Span{r.column + 1, r.row + 1, r.column + times(e, "number-columns-spanned"), r.row + down})
		}
	case "annotation":
		r.inComment = true
	case "p":
		if r.inText = true; len(r.text) > 0 {
			r.write("\n")
		}
	case "line-break":
		r.write("\n")
	case "s", "tab":
		r.write(" ")
	}
}

func (r *odsReader) write(text string) {
	if r.inText && !r.inComment && len(r.text) < maxToken {
		r.text = append(r.text, text...)
	}
}

func (r *odsReader) endCell() {
	value, end := cmp.Or(r.value, string(r.text)), min(r.column+r.cellTimes, MaxColumns)
	for value != "" && r.column < MaxColumns && len(r.cells) < end {
		if len(r.cells) < r.column {
			r.cells = append(r.cells, "")
		} else {
			r.cells = append(r.cells, value)
		}
	}
	r.column += r.cellTimes
}

func (r *odsReader) endRow() (more bool) {
	first := r.row + 1
	r.row += r.rowTimes
	if r.repeated += (r.rowTimes - 1) * len(r.cells); r.repeated > maxRepeated {
		return false
	}
	for number := first; number <= r.row && len(r.cells) > 0; number++ {
		if !r.see(number, r.cells) {
			return false
		}
	}
	return true
}

var durationPattern = regexp.MustCompile(`^PT(\d+)H(\d+)M(\d+)`)

// odsValue is what a cell stores apart from its text, in the form that XLSX has for it. It is empty for plain text.
func odsValue(cell xml.StartElement) string {
	if date := attribute(cell, "date-value"); date != "" {
		return Workbook{}.serial(date)
	}
	if parts := durationPattern.FindStringSubmatch(attribute(cell, "time-value")); parts != nil {
		return strings.Join(parts[1:], ":")
	}
	for _, a := range cell.Attr {
		if a.Name.Local == "value-type" && a.Value == "error" { // whose value is 0, and whose text names it
			return ""
		}
	}
	return cmp.Or(attribute(cell, "value"), attribute(cell, "boolean-value"))
}
