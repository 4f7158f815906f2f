// Package archive is the file format of a backup: gzip, around one JSON value a line.
//
// The first line is a [Header]. Each table is an object with its name and columns, and then an
// array for each row, of strings, numbers and nulls. The last line is {"end":true}. Gzip's own
// checksum and that line tell a damaged or shortened file from a whole one.
package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
)

const format = 1

// Header begins an archive.
type Header struct {
	Format int `json:"zary_backup"`
	// Schema is the number of the last migration of the database that it was taken from.
	Schema  int64     `json:"schema"`
	TakenAt time.Time `json:"taken_at"`
}

// Sink takes tables, each followed by its rows. It may keep a row's slice.
type Sink interface {
	Table(name string, columns []string) error
	Row(values []any) error
}

type mark struct {
	Table   string   `json:"table,omitempty"`
	Columns []string `json:"columns,omitempty"`
	End     bool     `json:"end,omitempty"`
}

// Writer is a [Sink] that writes an archive.
type Writer struct {
	packer *gzip.Writer
	lines  *json.Encoder
}

// NewWriter writes the header.
func NewWriter(w io.Writer, schema int64, takenAt time.Time) (Writer, error) {
	packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
	out := Writer{packer, json.NewEncoder(packer)}
	out.lines.SetEscapeHTML(false)
	return out, out.lines.Encode(Header{format, schema, takenAt.UTC()})
}

// Table begins a table.
func (w Writer) Table(name string, columns []string) error {
	return w.lines.Encode(mark{Table: name, Columns: columns})
}

// Row adds a row to it.
func (w Writer) Row(values []any) error { return w.lines.Encode(values) }

// Close writes the last line and gzip's checksum.
func (w Writer) Close() error { return errors.Join(w.lines.Encode(mark{End: true}), w.packer.Close()) }

// Reasons for refusing a file.
var (
	ErrForeign = errors.New("it is not a backup of zary")
	ErrDamaged = errors.New("the backup is damaged")
	ErrNewer   = errors.New("the backup comes from a newer zary")
)

// Reader reads an archive.
type Reader struct {
	Header
	lines *bufio.Scanner
}

// No row comes near this: the longest holds a transcript of 2 MiB, or its review.
const maxLine = 64 << 20

// NewReader reads the header.
func NewReader(r io.Reader) (*Reader, error) {
	unpacker, err := gzip.NewReader(r)
	if err != nil {
		return nil, ErrForeign
	}
	in := &Reader{lines: bufio.NewScanner(unpacker)}
	in.lines.Buffer(nil, maxLine)
	switch {
	case !in.lines.Scan() && in.lines.Err() != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamaged, in.lines.Err())
	case json.Unmarshal(in.lines.Bytes(), &in.Header) != nil || in.Format < 1 || in.Schema < 1:
		return nil, ErrForeign
	case in.Format > format:
		return nil, fmt.Errorf("%w: its format is %d, and this one knows %d", ErrNewer, in.Format, format)
	}
	return in, nil
}

// CopyTo hands the tables to a sink, with numbers as [json.Number]. The archive is known to be whole only once it returns nil.
func (r *Reader) CopyTo(into Sink) error {
	var at mark
	for line := 2; r.lines.Scan(); line++ {
		if at.End {
			return fmt.Errorf("%w: it goes on after its end", ErrDamaged)
		}
		if err := r.pourLine(into, &at); errors.Is(err, ErrDamaged) {
			return fmt.Errorf("line %d: %w", line, err)
		} else if err != nil {
			return err
		}
	}
	if err := r.lines.Err(); err != nil || !at.End {
		return fmt.Errorf("%w: %w", ErrDamaged, cmp.Or(err, io.ErrUnexpectedEOF))
	}
	return nil
}

func (r *Reader) pourLine(into Sink, at *mark) error {
	line := r.lines.Bytes()
	if !bytes.HasPrefix(line, []byte("[")) {
		if *at = (mark{}); json.Unmarshal(line, at) != nil || at.End == (at.Table != "") {
			return ErrDamaged
		}
		if at.End {
			return nil
		}
		return into.Table(at.Table, at.Columns)
	}
	values, decoder := make([]any, 0, len(at.Columns)), json.NewDecoder(bytes.NewReader(line))
	if decoder.UseNumber(); decoder.Decode(&values) != nil || len(values) != len(at.Columns) || at.Table == "" {
		return ErrDamaged
	}
	return into.Row(values)
}
