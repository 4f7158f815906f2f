package study

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// Limits on one upload: its bytes as they are sent, and its files once any ZIPs have been opened.
const (
	MaxUploadBytes = 64 << 20
	mostFiles      = 1000
)

// File is one as it was sent: a match, or a ZIP of matches.
type File struct {
	Name    string
	Content []byte
}

// packed is a match's file, which is unpacked only when its turn comes.
type packed struct {
	name string
	open func() ([]byte, error)
}

var errBadZIP = fault.Invalid("", "error.zip_damaged")

// unpack lists the matches among some files.
func unpack(files []File) (all []packed, _ error) {
	for _, f := range files {
		if !bytes.HasPrefix(f.Content, []byte("PK")) {
			all = append(all, packed{fileName(f.Name), func() ([]byte, error) { return f.Content, nil }})
			continue
		}
		archive, err := zip.NewReader(bytes.NewReader(f.Content), int64(len(f.Content)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no path is ever used as one
			all = append(all, packed{fileName(f.Name), func() ([]byte, error) { return nil, errBadZIP }})
			continue
		}
		for _, member := range archive.File {
			if name := fileName(member.Name); !member.FileInfo().IsDir() && !strings.HasPrefix(name, ".") { // macOS adds hidden twins
				all = append(all, packed{name, func() ([]byte, error) { return inflate(member) }})
			}
		}
	}
	switch {
	case len(all) == 0:
		return nil, fault.Invalid("file", "error.empty_file")
	case len(all) > mostFiles:
		return nil, fault.Invalid("file", "error.too_many_files", "Max", mostFiles)
	}
	return all, nil
}

// fileName is without its folders. Russian Windows writes the names in a ZIP in its DOS code page.
func fileName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage866.NewDecoder().String(name) // every byte decodes
	}
	return usertext.Excerpt(name[strings.LastIndexAny(name, `/\`)+1:])
}

// inflate relies on package zip, which reads no more than the size that a member states.
func inflate(member *zip.File) (content []byte, _ error) {
	if member.UncompressedSize64 > transcript.MaxBytes {
		return nil, fault.Invalid("", "error.unpacks_too_large", "Megabytes", transcript.MaxBytes>>20)
	}
	from, err := member.Open()
	if err == nil {
		content, err = io.ReadAll(from)
	}
	if err != nil {
		return nil, errBadZIP
	}
	return content, nil
}
