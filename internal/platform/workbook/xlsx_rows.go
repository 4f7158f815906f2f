package workbook

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

type xlsxSheet struct {
	book *xlsx
	part *zip.File
}

func (s xlsxSheet) rows(see func(number int, cells []string) bool) error {
	var (
		cells          []string
		number, column int
		kind           string
		text           cellText
		failure        error
	)
	err := scan(s.part, func(token xml.Token) bool {
		text.follow(token)
		switch e := token.(type) {
		case xml.StartElement:
			switch e.Name.Local {
			case "row":
				stated, _ := strconv.Atoi(attribute(e, "r"))
				number, column, cells = cmp.Or(stated, number+1), 0, cells[:0]
			case "c":
				stated, _ := coordinates(attribute(e, "r"))
				column, kind, text.bytes = cmp.Or(stated, column+1), attribute(e, "t"), text.bytes[:0]
			}
		case xml.EndElement:
			switch {
			case e.Name.Local == "row":
				return see(number, cells)
			case e.Name.Local == "c" && len(text.bytes) > 0 && column > 0 && column <= MaxColumns:
				for len(cells) < column {
					cells = append(cells, "")
				}
				cells[column-1], failure = s.book.value(kind, text.take())
			}
		}
		return failure == nil
	})
	return cmp.Or(failure, err)
}

func (w *xlsx) value(kind, stored string) (string, error) {
	switch kind {
	case "s":
		i, err := strconv.Atoi(strings.TrimSpace(stored))
		if err != nil || i < 0 || i >= len(w.strings) {
			return "", ErrDamaged
		}
		return w.strings[i], nil
	case "d":
		return w.serial(stored), nil
	case "", "n":
		if strings.ContainsAny(stored, "eE") {
			if n, err := strconv.ParseFloat(stored, 64); err == nil {
				return strconv.FormatFloat(n, 'f', -1, 64), nil
			}
		}
	}
	return stored, nil
}

func (s xlsxSheet) merged() (spans []Span, err error) {
	err = scan(s.part, func(token xml.Token) bool {
		if e, ok := token.(xml.StartElement); ok && e.Name.Local == "mergeCell" {
			var span Span
			first, last, _ := strings.Cut(attribute(e, "ref"), ":")
			span.Left, span.Top = coordinates(first)
			span.Right, span.Bottom = coordinates(last)
			spans = append(spans, span)
		}
		return len(spans) < maxStrings
	})
	return spans, err
}

// coordinates reads a name such as B7.
func coordinates(name string) (column, row int) {
	i := 0
	for ; i < min(len(name), 3) && name[i] >= 'A' && name[i] <= 'Z'; i++ {
		column = column*26 + int(name[i]-'A') + 1
	}
	row, _ = strconv.Atoi(name[i:])
	return column, row
}

// cellText gathers a value, or the runs of a rich text, less its phonetic guides.
type cellText struct {
	bytes            []byte
	inText, phonetic bool
}

func (c *cellText) follow(token xml.Token) {
	switch e := token.(type) {
	case xml.StartElement:
		c.inText, c.phonetic = e.Name.Local == "t" || e.Name.Local == "v", c.phonetic || e.Name.Local == "rPh"
	case xml.EndElement:
		c.inText, c.phonetic = false, c.phonetic && e.Name.Local != "rPh"
	case xml.CharData:
		if c.inText && !c.phonetic && len(c.bytes) < maxToken {
			c.bytes = append(c.bytes, e...)
		}
	}
}

// escaped is a run of UTF-16 code units, since a character such as an emoji takes two.
var escaped = regexp.MustCompile(`(?:_x[0-9A-Fa-f]{4}_)+`)

func (c *cellText) take() string {
	text := string(c.bytes)
	if c.bytes = c.bytes[:0]; !strings.Contains(text, "_x") {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for ; run != ""; run = run[len("_x0000_"):] {
			unit, _ := strconv.ParseUint(run[2:6], 16, 16) // the pattern keeps it in range
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
