package kit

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
	"github.com/zaryclub/zary/web/internal/ui"
)

const (
	maxFormBytes = 1 << 20
	formTimeout  = 30 * time.Second
)

// ReadForm reads a posted form. A file in it may be as large as a transcript; an import reads its own.
func (r *Request) ReadForm() error {
	if strings.HasPrefix(r.Request().Header.Get("Content-Type"), "multipart/") {
		return r.ReadUpload(transcript.MaxBytes)
	}
	r.limitBody(maxFormBytes, formTimeout)
	err := r.Request().ParseForm()
	r.Form.Values = r.Request().PostForm
	ui.DropStalePicks(r.Form.Values)
	return unreadable(err)
}

func (r *Request) limitBody(bytes int64, timeout time.Duration) {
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

// ReadFiles reads a form without touching the disk, and hands over each file of its field named file.
func (r *Request) ReadFiles(limit int64, take func(name string, content []byte)) error {
	r.limitBody(limit+maxFormBytes/2, transport.UploadTimeout)
	r.Form.Values = url.Values{}
	parts, err := r.Request().MultipartReader()
	for err == nil {
		var part *multipart.Part
		if part, err = parts.NextPart(); err != nil {
			break
		}
		var content []byte
		if content, err = io.ReadAll(part); part.FormName() == "file" {
			take(part.FileName(), content)
		} else {
			r.Form.Set(part.FormName(), string(content))
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return unreadable(err)
}

// ReadUpload reads a form with one file, named file or pasted as text.
func (r *Request) ReadUpload(limit int64) error {
	if err := r.ReadFiles(limit, func(_ string, content []byte) { r.Upload = content }); err != nil {
		return err
	}
	// A browser drops a line break that opens a text area, so the same pasted table would differ on its second send.
	if pasted := strings.TrimLeft(r.Form.Get("text"), "\r\n"); len(r.Upload) == 0 {
		r.Upload = []byte(pasted)
		r.Form.Set("text", pasted)
	}
	if len(r.Upload) == 0 {
		return fault.Invalid("file", "error.empty_file")
	}
	return nil
}
