// Package xlsx reads the cells of a workbook as a stream.
//
// Excelize writes our workbooks, but its row reader passes over damaged XML in silence, and it
// loads a whole sheet to find merged cells. An import must do neither.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"
)

// Limits on what a workbook unpacks to.
const (
	MaxUnpacked = 512 << 20
	// MaxRatio holds once a workbook unpacks to more than a harmless size. Real ones stay under 30.
	MaxRatio = 100
	harmless = 32 << 20

	maxToken   = 1 << 20
	maxStrings = 4 << 20
	maxText    = 64 << 20
)

// Why a file cannot be read.
var (
	ErrNotWorkbook = errors.New("the archive is not an XLSX workbook")
	ErrDamaged     = errors.New("the workbook is damaged")
	ErrTooLarge    = errors.New("the workbook unpacks to too much")
)

// Workbook is an open file.
type Workbook struct {
	Sheets []Sheet
	// From1904 says that serial dates count from 1904, as old Macs had them.
	From1904 bool

	parts   map[string]*zip.File
	strings []string
}

// Sheet is a tab of a workbook.
type Sheet struct {
	Name   string
	Hidden bool

	book *Workbook
	part *zip.File
}

// Open reads a workbook's list of sheets and its shared strings.
func Open(file []byte) (*Workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, ErrDamaged
	}
	// The zip reader holds each part to the size that it declares.
	w, unpacked := &Workbook{parts: map[string]*zip.File{}}, uint64(0)
	for _, part := range archive.File {
		w.parts[partName(part.Name)] = part
		unpacked += min(part.UncompressedSize64, MaxUnpacked+1)
	}
	if unpacked > MaxUnpacked || unpacked > max(harmless, MaxRatio*uint64(len(file))) {
		return nil, ErrTooLarge
	}
	root, err := w.links("")
	if err != nil || w.parts[root["officeDocument"]] == nil || !strings.HasSuffix(root["officeDocument"], ".xml") {
		return nil, ErrNotWorkbook
	}
	links, err := w.links(root["officeDocument"])
	if err == nil {
		err = w.readSheets(root["officeDocument"], links)
	}
	switch shared := w.parts[links["sharedStrings"]]; {
	case len(w.Sheets) == 0:
		return nil, ErrNotWorkbook
	case err == nil && shared != nil:
		err = w.readStrings(shared)
	}
	return w, err
}

func partName(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/"))
}

// links gives the parts that one refers to, each under its id and under the last word of its type.
func (w *Workbook) links(from string) (map[string]string, error) {
	folder, name := path.Split(from)
	links := map[string]string{}
	return links, scan(w.parts[folder+"_rels/"+name+".rels"], func(token xml.Token) bool {
		if e, ok := token.(xml.StartElement); ok && e.Name.Local == "Relationship" {
			target := attribute(e, "Target")
			if !strings.HasPrefix(target, "/") {
				target = folder + target
			}
			links[attribute(e, "Id")], links[path.Base(attribute(e, "Type"))] = partName(target), partName(target)
		}
		return len(links) < 1<<16
	})
}

func (w *Workbook) readSheets(name string, links map[string]string) error {
	taken := map[*zip.File]bool{nil: true}
	return scan(w.parts[name], func(token xml.Token) bool {
		switch e, _ := token.(xml.StartElement); e.Name.Local {
		case "workbookPr":
			w.From1904 = w.From1904 || attribute(e, "date1904") == "1" || attribute(e, "date1904") == "true"
		case "sheet":
			if part := w.parts[links[attribute(e, "id")]]; !taken[part] {
				state := attribute(e, "state")
				w.Sheets = append(w.Sheets, Sheet{Name: attribute(e, "name"), Hidden: state != "" && state != "visible", book: w, part: part})
				taken[part] = true
			}
		}
		return true
	})
}

func (w *Workbook) readStrings(part *zip.File) error {
	var text cellText
	size := 0
	err := scan(part, func(token xml.Token) bool {
		text.follow(token)
		if e, ok := token.(xml.EndElement); ok && e.Name.Local == "si" {
			size += len(text.bytes)
			w.strings = append(w.strings, text.take())
		}
		return len(w.strings) <= maxStrings && size <= maxText
	})
	if len(w.strings) > maxStrings || size > maxText {
		return ErrTooLarge
	}
	return err
}

// scan shows each token of a part until see returns false.
func scan(part *zip.File, see func(xml.Token) bool) error {
	if part == nil {
		return ErrDamaged
	}
	content, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer content.Close()
	return scanXML(content, see)
}

func scanXML(content io.Reader, see func(xml.Token) bool) error {
	// The decoder holds a whole token in memory, so each gets an allowance of its own.
	allowance := &io.LimitedReader{R: content}
	decoder, depth := xml.NewDecoder(allowance), 0
	for {
		allowance.N = maxToken
		token, err := decoder.RawToken()
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		switch {
		case allowance.N == 0:
			return ErrTooLarge
		case errors.Is(err, io.EOF) && depth <= 0:
			return nil
		case err != nil:
			return ErrDamaged
		case !see(token):
			return nil
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
