package workbook

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
)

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
	return scanXML(content, func(token xml.Token, _ int64) bool { return see(token) })
}

// scanXML also gives the offset at which each token ends.
func scanXML(content io.Reader, see func(xml.Token, int64) bool) error {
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
		case !see(token, decoder.InputOffset()):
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
