// Package textfile reads text in the encodings that people's programs save it in.
package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

// Decode gives a file's text in UTF-8 with plain line feeds, or false if it is not
// text. It knows UTF-8, UTF-16, Shift-JIS, Windows-1251 and Windows-1252.
func Decode(file []byte) (string, bool) {
	text := file
	if from := encodingOf(file); from != nil {
		var err error
		if text, err = from.NewDecoder().Bytes(file); err != nil {
			return "", false
		}
	}
	text = bytes.TrimRight(text, "\x00\x1a") // the padding and the end mark of old programs
	if bytes.IndexByte(text, 0) >= 0 {
		return "", false
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for text, more := bytes.TrimPrefix(text, []byte("\uFEFF")), true; more; {
		var line []byte
		line, text, more = bytes.Cut(text, []byte("\r"))
		if plain.Write(line); more && !bytes.HasPrefix(text, []byte("\n")) {
			plain.WriteByte('\n')
		}
	}
	return plain.String(), true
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
	case utf8.Valid(file):
		return nil
	case mostlyUTF8(file):
		return unicode.UTF8
	case looksJapanese(file):
		return japanese.ShiftJIS
	}
	return codePageOf(file)
}

// mostlyUTF8 allows for a program that cuts a name short in the middle of a letter.
func mostlyUTF8(file []byte) bool {
	whole := 0
	for len(file) > 0 {
		r, size := utf8.DecodeRune(file)
		if file = file[size:]; size > 1 {
			whole++
		} else if r == utf8.RuneError {
			whole -= 2
		}
	}
	return whole > 0
}

// looksJapanese finds two kana or common kanji in a row, or one between spaces. In the
// Windows code pages their first bytes are punctuation, which stands in neither way.
func looksJapanese(file []byte) bool {
	found, run := false, 0
	for i := 0; i < len(file); i++ {
		b := file[i]
		if b < 0x81 || b >= 0xa1 && b <= 0xdf {
			run = 0
			continue
		}
		if i++; i == len(file) || file[i] < 0x40 {
			return false
		}
		if run++; b > 0x9f {
			run = 0
		}
		apart := i >= 2 && i+1 < len(file) && file[i-2] < '0' && file[i+1] <= ':'
		found = found || run >= 2 || run == 1 && apart
	}
	return found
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
	if cyrillic >= 0 { // as for initials, which have no company
		return charmap.Windows1251
	}
	return charmap.Windows1252
}
