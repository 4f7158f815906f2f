package web

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/web/internal/page"
)

const (
	maxFormBytes = 1 << 20
	formTimeout  = 30 * time.Second
)

// readForm reads a posted form. Only a results table may be a larger file than a transcript.
func (r *request) readForm() error {
	if strings.HasPrefix(r.Request().Header.Get("Content-Type"), "multipart/") {
		return r.readUpload(transcript.MaxBytes)
	}
	r.limitBody(maxFormBytes, formTimeout)
	err := r.Request().ParseForm()
	r.form.Values = r.Request().PostForm
	page.DropStalePicks(r.form.Values)
	return unreadable(err)
}

func (r *request) limitBody(bytes int64, timeout time.Duration) {
	// A writer that has no deadlines, as in a test, works all the same.
	_ = http.NewResponseController(r.Response()).SetReadDeadline(time.Now().Add(timeout))
	r.Request().Body = http.MaxBytesReader(nil, r.Request().Body, bytes)
}

func unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fault.TooLarge(tooLarge.Limit)
	}
	if err != nil {
		return fault.Malformed(http.StatusBadRequest)
	}
	return nil
}

// readUpload reads a form with one file, named file or pasted as text, without touching the disk.
func (r *request) readUpload(limit int64) error {
	r.limitBody(limit+maxFormBytes/2, transport.UploadTimeout)
	r.form.Values = url.Values{}
	parts, err := r.Request().MultipartReader()
	for err == nil {
		var part *multipart.Part
		if part, err = parts.NextPart(); err != nil {
			break
		}
		var content []byte
		if content, err = io.ReadAll(part); part.FormName() == "file" {
			r.upload = content
		} else {
			r.form.Set(part.FormName(), string(content))
		}
	}
	if !errors.Is(err, io.EOF) {
		return unreadable(err)
	}
	// A browser drops a line break that opens a text area, which would make it another table.
	if pasted := strings.TrimLeft(r.form.Get("text"), "\r\n"); len(r.upload) == 0 {
		r.upload = []byte(pasted)
		r.form.Set("text", pasted)
	}
	if len(r.upload) == 0 {
		return fault.Invalid("file", "error.empty_file")
	}
	return nil
}
