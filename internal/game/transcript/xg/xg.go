// Package xg takes apart the files of eXtreme Gammon: an archive of its own, in which one member is a run of records.
package xg

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"time"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// What can be wrong with a file.
var (
	ErrDamaged  = errors.New("the file is damaged")
	ErrTooLarge = errors.New("the file unpacks to too much")
)

// MaxUnpacked is the most bytes of records, which is room for 6,500 turns.
const MaxUnpacked = 32 << 20

const (
	trailerSize, entrySize, recordSize = 36, 532, 2560
	mostMembers                        = 64
)

// Is reports whether a file begins as one of these does.
func Is(file []byte) bool { return bytes.HasPrefix(file, []byte("RGMH")) }

// Records are those of a file, in order.
func Records(file []byte) (records []Record, _ error) {
	if len(file) < trailerSize {
		return nil, ErrDamaged
	}
	end := len(file) - trailerSize
	trailer := Record(file[end:])
	members, directorySize, dataSize := trailer.Int(4), trailer.Int(12), trailer.Int(16)
	if members < 0 || members > mostMembers || directorySize < 0 || dataSize < 0 || directorySize > end-dataSize {
		return nil, ErrDamaged
	}
	data := file[end-directorySize-dataSize : end]
	if crc32.ChecksumIEEE(data) != binary.LittleEndian.Uint32(trailer) {
		return nil, ErrDamaged
	}
	directory, err := unpack(data[dataSize:], trailer.Bool(20), members*entrySize)
	if err != nil {
		return nil, err
	}
	for entry := range slices.Chunk(Record(directory), entrySize) {
		if entry.Text(0, 255) != "temp.xg" {
			continue
		}
		size, stored, start := entry.Int(512), entry.Int(516), entry.Int(520)
		switch {
		case size > MaxUnpacked:
			return nil, ErrTooLarge
		case size <= 0 || size%recordSize != 0 || stored < 0 || start < 0 || stored > dataSize-start:
			return nil, ErrDamaged
		}
		member, err := unpack(data[start:start+stored], !entry.Bool(528), size)
		return slices.Collect(slices.Chunk(Record(member), recordSize)), err
	}
	return nil, ErrDamaged
}

// unpack never reads past the size that the file has stated.
func unpack(stored []byte, compressed bool, size int) (plain []byte, err error) {
	var from io.Reader = bytes.NewReader(stored)
	if compressed {
		from, err = zlib.NewReader(from)
	}
	if err == nil {
		plain, err = io.ReadAll(io.LimitReader(from, int64(size)+1))
	}
	if err != nil || len(plain) != size {
		return nil, ErrDamaged
	}
	return plain, nil
}

// Record is a header, a cube decision, a move or a footer. Its fields are read by their offsets.
type Record []byte

// Kind says what a record is.
type Kind byte

// The kinds. Any other is to be skipped.
const (
	MatchHeader Kind = iota
	GameHeader
	Cube
	Move
	GameFooter
)

func (r Record) Kind() Kind { return Kind(r[8]) }

func (r Record) Int(at int) int { return int(int32(binary.LittleEndian.Uint32(r[at:]))) } //nolint:gosec // the field is signed

func (r Record) Bool(at int) bool { return r[at] != 0 }

// Text is a string of single bytes after its length. The file does not name their code page.
func (r Record) Text(at, room int) string {
	text, _ := charmap.Windows1252.NewDecoder().Bytes(r[at+1:][:min(int(r[at]), room)]) // every byte decodes
	return string(text)
}

// Wide is a string in UTF-16.
func (r Record) Wide(at int) string {
	var units []uint16
	for pair := range slices.Chunk(r[at:][:258], 2) {
		if pair[0]|pair[1] == 0 {
			break
		}
		units = append(units, binary.LittleEndian.Uint16(pair))
	}
	return string(utf16.Decode(units))
}

// Time is a wall-clock time, or zero where the record has none.
func (r Record) Time(at int) time.Time {
	const aDay, mostDays = 24 * 60 * 60, 100_000
	days := math.Float64frombits(binary.LittleEndian.Uint64(r[at:]))
	if days >= 1 && days < mostDays {
		return time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC).Add(time.Duration(math.Round(days*aDay)) * time.Second)
	}
	return time.Time{}
}

// Board is the checkers of player 1 and of player 2, each by their own numbering, up to the bar.
func (r Record) Board(at int) (sides [2][26]int) {
	for place, b := range r[at:][:26] {
		if n := int(int8(b)); n > 0 { //nolint:gosec // the field is signed
			sides[0][place] = n
		} else {
			sides[1][25-place] = -n
		}
	}
	return sides
}
