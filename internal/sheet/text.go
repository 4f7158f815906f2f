// Package sheet reads tables as spreadsheets and editors save them.
package sheet

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/zaryclub/zary/internal/fault"
)

// MaxBytes is the largest file.
const MaxBytes = 64 << 20

// decode gives a file's text in UTF-8, with plain line feeds.
func decode(file []byte) ([]byte, error) {
	switch {
	case len(file) > MaxBytes:
		return nil, fault.TooLarge(MaxBytes)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")), bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.Invalid("", "error.table_workbook")
	}
	text := file
	if from := encodingOf(file); from != nil {
		var err error
		if text, err = from.NewDecoder().Bytes(file); err != nil {
			return nil, fault.Invalid("", "error.table_not_text")
		}
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, fault.Invalid("", "error.table_not_text")
	}
	text = bytes.TrimSuffix(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\x1a"))
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return text, nil
}

// encodingOf is nil for UTF-8.
func encodingOf(file []byte) encoding.Encoding {
	// Digits and delimiters put a zero in one half of each UTF-16 unit.
	var zeros [2]int
	start := file[:min(len(file), 4096)]
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(start)/20 + 1; {
	case bytes.HasPrefix(file, []byte("\xff\xfe")), zeros[1] >= enough && zeros[1] > 4*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")), zeros[0] >= enough && zeros[0] > 4*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(file), bytes.HasPrefix(file, []byte("\uFEFF")):
		return nil
	}
	return codePageOf(file)
}

// codePageOf tells Cyrillic from Western text by the company that its letters
// keep: a Russian word is all high bytes, and an accent stands among plain letters.
func codePageOf(file []byte) encoding.Encoding {
	high := func(b byte) bool { return b >= 0xc0 }
	plain := func(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
	cyrillic := 0
	for i := 1; i < len(file); i++ {
		switch a, b := file[i-1], file[i]; {
		case high(a) && high(b):
			cyrillic++
		case high(a) && plain(b), plain(a) && high(b):
			cyrillic--
		}
	}
	if cyrillic > 0 {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}
