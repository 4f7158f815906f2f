// Package workbook reads the cells of an XLSX or ODS workbook as a stream.
//
// Excelize writes our workbooks, but its row reader passes over damaged XML in silence, and it
// loads a whole sheet to find merged cells. An import must do neither.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"path"
	"strings"
)

// Limits on what a workbook unpacks to.
const (
	MaxUnpacked = 512 << 20
	// MaxRatio limits unpacked size over packed size, once a workbook unpacks to more than a harmless size. Real ones stay under 30.
	MaxRatio = 100
	harmless = 32 << 20

	maxToken   = 1 << 20
	maxStrings = 4 << 20
	maxText    = 64 << 20
)

// Why a file cannot be read.
var (
	ErrNotWorkbook = errors.New("the archive is not a workbook")
	ErrDamaged     = errors.New("the workbook is damaged")
	ErrTooLarge    = errors.New("the workbook unpacks to too much")
)

// MaxColumns is how many of a row's cells are read.
const MaxColumns = 256

// Workbook is an open file.
type Workbook struct {
	Sheets []Sheet
	// From1904 says that serial dates count from 1904, as old Macs had them.
	From1904 bool
}

// Sheet is a tab of a workbook.
type Sheet struct {
	Name   string
	Hidden bool
	// Rows shows each row that the sheet stores, with its number, until see returns false. Numbers are as stored,
	// whatever their format, dates are counts of days, and formulas are their last values. The slice is reused.
	Rows func(see func(number int, cells []string) bool) error
	// Merged lists the merged cells, whose value is stored in the first alone. It may read the whole sheet.
	Merged func() ([]Span, error)
}

// Span is a block of merged cells. Columns count from 1, as rows do.
type Span struct{ Left, Top, Right, Bottom int }

// Open reads a workbook's list of sheets.
func Open(file []byte) (Workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return Workbook{}, ErrDamaged
	}
	// The zip reader holds each part to the size that it declares.
	parts, unpacked := map[string]*zip.File{}, uint64(0)
	for _, part := range archive.File {
		parts[partName(part.Name)] = part
		unpacked += min(part.UncompressedSize64, MaxUnpacked+1)
	}
	if unpacked > MaxUnpacked || unpacked > max(harmless, MaxRatio*uint64(len(file))) {
		return Workbook{}, ErrTooLarge
	}
	if content := parts["content.xml"]; content != nil {
		return openODS(content)
	}
	return openXLSX(parts)
}

func partName(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/"))
}
