package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/usertext"
)

// column is something that a table must have, and the headers that it goes by.
type column struct {
	name    i18n.Key
	headers []string // as headerKey gives them, the likeliest first
}

// headerKey ignores case, spacing, punctuation and a remark in brackets.
func headerKey(cell string) string {
	cell, _, _ = strings.Cut(cell, "(")
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, usertext.Key(cell))
}

// table is delimited text whose header row has been found.
type table struct {
	text       []byte
	delimiter  rune
	headerLine int
	header     []string
	// positions says where each wanted column is, or -1.
	positions []int
}

// How far down the header row may be.
const (
	maxTitleRows  = 50
	maxTitleBytes = 1 << 20
)

// findTable tries each delimiter for a row that names all the columns.
func findTable(text []byte, columns []column) (table, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return table{}, fault.Invalid("", "error.table_empty")
	}
	best, fewest := table{}, len(columns)+1
	for _, delimiter := range ",;\t|" {
		rows := 0
		for line, cells := range records(text[:min(len(text), maxTitleBytes)], delimiter) {
			t := table{text: text, delimiter: delimiter, headerLine: line, header: slices.Clone(cells), positions: locate(cells, columns)}
			if missing := len(t.missing(columns)); missing < fewest {
				best, fewest = t, missing
			}
			if rows++; fewest == 0 || rows > maxTitleRows {
				break
			}
		}
	}
	if fewest == 0 {
		return best, nil
	}
	if fewest >= len(columns) {
		return table{}, fault.Invalid("", "error.table_no_header")
	}
	return table{}, fault.Invalid("", "error.table_no_column", "Line", best.headerLine, "Columns", best.missing(columns))
}

func locate(cells []string, columns []column) []int {
	keys := make([]string, len(cells))
	for i, cell := range cells {
		keys[i] = headerKey(cell)
	}
	positions := make([]int, len(columns))
	for i, c := range columns {
		for _, header := range c.headers {
			if positions[i] = slices.Index(keys, header); positions[i] >= 0 {
				break
			}
		}
	}
	return positions
}

// names are columns' names, as a phrase.
type names []i18n.Key

func (n names) In(l i18n.Language) string {
	words := make([]string, len(n))
	for i, key := range n {
		words[i] = key.In(l)
	}
	return strings.Join(words, ", ")
}

func (t table) missing(columns []column) (absent names) {
	for i, position := range t.positions {
		if position < 0 {
			absent = append(absent, columns[i].name)
		}
	}
	return absent
}

// rows yields the wanted cells of each row under the header, with its line. It
// passes over empty rows, rules, fences and repeats of the header. The slice is reused.
func (t table) rows() iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		wanted := make([]string, len(t.positions))
		for line, cells := range records(t.text, t.delimiter) {
			filled := false
			for i, position := range t.positions {
				if wanted[i] = ""; position < len(cells) {
					wanted[i] = strings.TrimSpace(cells[position])
				}
				filled = filled || strings.Trim(wanted[i], "-:=+`") != ""
			}
			if line > t.headerLine && filled && !slices.Equal(cells, t.header) && !yield(line, wanted) {
				return
			}
		}
	}
}

// records yields each record with the line on which it starts. The slice is reused.
func records(text []byte, delimiter rune) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = delimiter, -1, true, true
		// With tabs this would swallow empty cells.
		reader.TrimLeadingSpace = delimiter != '\t'
		for {
			// Lazy quotes and free widths leave the reader nothing to refuse.
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if line, _ := reader.FieldPos(0); !yield(line, cells) {
				return
			}
		}
	}
}
