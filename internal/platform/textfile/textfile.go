// Package textfile turns the bytes of a file into text.
package textfile

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/htmlindex"
)

// Why a file cannot be read.
var (
	ErrNotText         = errors.New("the file is not text")
	ErrUnknownEncoding = errors.New("the encoding is not known")
)

// Encodings lists those that a club is likely to need. Any other name of the WHATWG standard is taken too.
func Encodings() []string {
	return slices.Concat([]string{"utf-8"}, Cyrillic(), strings.Fields("windows-1254 windows-1252 windows-1250 windows-1253 windows-1255 utf-16le utf-16be"))
}

// Cyrillic lists the code pages of Russian text, which the detector may take for one another.
func Cyrillic() []string { return []string{"windows-1251", "x-mac-cyrillic", "koi8-r", "ibm866"} }

// Decode gives a file's text with plain line feeds, and the name of its encoding. Given no name, it has one detected.
// A file with a NUL gives its text together with [ErrNotText].
func Decode(file []byte, name string) (text, used string, _ error) {
	if name == "" {
		name = detect(file)
	}
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return "", "", ErrUnknownEncoding
	}
	if used, _ = htmlindex.Name(encoding); used != "utf-8" { // which is the commonest, and needs no copy
		if file, err = encoding.NewDecoder().Bytes(file); err != nil {
			return "", used, ErrNotText
		}
	}
	file = bytes.TrimRight(bytes.TrimPrefix(file, []byte("\uFEFF")), "\x00\x1a") // the padding and the end mark of old programs
	if bytes.IndexByte(file, 0) >= 0 {
		return withLineFeeds(file), used, ErrNotText
	}
	return withLineFeeds(file), used, nil
}

// withLineFeeds copies the file only once, since a table may have 64 MiB.
func withLineFeeds(file []byte) string {
	var text strings.Builder
	text.Grow(len(file))
	for more := true; more; {
		var line []byte
		line, file, more = bytes.Cut(file, []byte("\r"))
		if text.Write(line); more && !bytes.HasPrefix(file, []byte("\n")) {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// sample is how much the detector is shown, from the first byte that is not ASCII. It reads a few megabytes a second.
const sample = 64 << 10

// standardNames has the detector's answers that stand for another encoding.
var standardNames = map[string]string{
	"UTF-8-SIG": "utf-8", "CP932": "shift_jis",
	// It takes Turkish names for Western ones. Windows-1254 has the letters of both, and lacks only Icelandic's.
	"ISO-8859-1": "windows-1254", "Windows-1252": "windows-1254",
	// No spreadsheet or backgammon program writes these, and it answers them for a few Russian words.
	"IBM855": "windows-1251", "ISO-8859-5": "windows-1251", "ISO-8859-8": "windows-1251",
}

func detect(file []byte) string {
	if utf8.Valid(file) {
		return "utf-8"
	}
	start := max(slices.IndexFunc(file, func(b byte) bool { return b >= utf8.RuneSelf })-100, 0)
	name := chardet.Detect(file[start:min(len(file), start+sample)]).Charset
	return cmp.Or(standardNames[name], name)
}
