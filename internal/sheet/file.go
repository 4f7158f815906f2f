// Package sheet reads tables as spreadsheets and editors save them.
package sheet

import (
	"bytes"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/textfile"
)

// MaxBytes is the largest file.
const MaxBytes = 64 << 20

func decode(file []byte) ([]byte, error) {
	switch {
	case len(file) > MaxBytes:
		return nil, fault.TooLarge(MaxBytes)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")), bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.Invalid("", "error.table_workbook")
	}
	text, ok := textfile.Decode(file)
	if !ok {
		return nil, fault.Invalid("", "error.table_not_text")
	}
	return text, nil
}
