package transport

import (
	"bytes"
	"context"
	"maps"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// Answer is the response to the first attempt at a request.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
	// At is when the request was carried out.
	At time.Time `json:"-"`
	// SameSession reports whether the repeat comes in the session of the first attempt.
	SameSession bool `json:"-"`
}

// Send gives the answer again.
func (a Answer) Send(c echo.Context) error {
	maps.Copy(c.Response().Header(), a.Header)
	c.Response().WriteHeader(a.Status)
	if len(a.Body) == 0 {
		return nil
	}
	_, err := c.Response().Write(a.Body)
	return err
}

// held buffers an answer until it is known that no other attempt at the request came first. What a handler flushes, such as a
// report of progress, goes out at once.
type held struct {
	client *echo.Response
	header http.Header
	status int
	body   bytes.Buffer
	sent   int
}

// hold runs handle in ctx, and keeps what it answers.
func hold(ctx context.Context, c echo.Context, handle func() error) (*held, error) {
	request, h := c.Request(), &held{client: c.Response(), header: c.Response().Header().Clone()}
	defer c.SetRequest(request)
	defer c.SetResponse(h.client)
	c.SetRequest(request.WithContext(ctx))
	c.SetResponse(echo.NewResponse(h, c.Echo()))
	c.Response().Status = h.client.Status
	return h, handle()
}

func (h *held) Header() http.Header         { return h.header }
func (h *held) WriteHeader(status int)      { h.status = status }
func (h *held) Write(p []byte) (int, error) { return h.body.Write(p) }
func (h *held) Unwrap() http.ResponseWriter { return h.client }

func (h *held) Flush() {
	if h.send() == nil {
		h.client.Flush()
	}
}

func (h *held) send() error {
	if !h.client.Committed {
		maps.Copy(h.client.Header(), h.header)
		if h.status != 0 {
			h.client.WriteHeader(h.status)
		}
	}
	if h.sent == h.body.Len() {
		return nil
	}
	n, err := h.client.Write(h.body.Bytes()[h.sent:])
	h.sent += n
	return err
}

func (h *held) answer() Answer {
	header := h.header.Clone()
	header.Del(RequestIDHeader)
	return Answer{Status: h.status, Header: header, Body: h.body.Bytes()}
}
