package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http/httputil"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// client is one connection. It costs less than [http.Client], whose work would count in both a figure and its baseline and bring them closer.
type client struct {
	net.Conn
	reader *bufio.Reader
	body   bytes.Buffer
}

func dial(ctx context.Context, host string) (*client, error) { return dialWith(ctx, host, 32<<10) }

func dialWith(ctx context.Context, host string, buffer int) (*client, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", host)
	if err != nil {
		return nil, err
	}
	return &client{Conn: conn, reader: bufio.NewReaderSize(conn, buffer)}, conn.SetDeadline(time.Now().Add(15 * time.Minute))
}

// request builds the bytes of an HTTP request. Route is a method and a path.
func request(route string, body []byte, headers ...string) []byte {
	headers = append(headers, "Host: localhost", fmt.Sprint("Content-Length: ", len(body)))
	return append([]byte(route+" HTTP/1.1\r\n"+strings.Join(headers, "\r\n")+"\r\n\r\n"), body...)
}

// chunked and endless stand for the length of a body that is not given.
const chunked, endless = -1, -2

// open sends a request, and reads the head of its answer.
func (c *client) open(request []byte) (succeeded bool, length int, err error) {
	if _, err := c.Write(request); err != nil {
		return false, 0, err
	}
	line, err := c.reader.ReadSlice('\n')
	succeeded, length = bytes.HasPrefix(line, []byte("HTTP/1.1 2")), endless
	for err == nil && len(line) > len("\r\n") {
		if digits, found := bytes.CutPrefix(line, []byte("Content-Length: ")); found {
			length, _ = strconv.Atoi(string(bytes.TrimSpace(digits))) // our own servers write it
		} else if bytes.HasPrefix(line, []byte("Transfer-Encoding: chunked")) {
			length = chunked
		}
		line, err = c.reader.ReadSlice('\n')
	}
	return succeeded, length, err
}

// do makes a request that must succeed, and gives the body of its answer, which lasts until the next.
func (c *client) do(request []byte) ([]byte, error) {
	succeeded, length, err := c.open(request)
	switch c.body.Reset(); {
	case err != nil:
	case length == chunked:
		if _, err = c.body.ReadFrom(httputil.NewChunkedReader(c.reader)); err == nil {
			_, err = c.reader.Discard(len("\r\n"))
		}
	default:
		_, err = c.body.ReadFrom(io.LimitReader(c.reader, int64(length)))
	}
	if err == nil && !succeeded {
		route, _, _ := bytes.Cut(request, []byte(" HTTP"))
		err = fmt.Errorf("%s: %.300s", route, &c.body)
	}
	return c.body.Bytes(), err
}

type object = map[string]any

// call is a request to the API. A body of bytes goes as it is, and any other as JSON.
func call(token, route string, body any) []byte {
	payload, raw := body.([]byte)
	if !raw && body != nil {
		payload, _ = json.Marshal(body) // it is made of strings and numbers
	}
	return request(strings.Replace(route, " ", " /api/v1", 1), payload, "Authorization: Bearer "+token, "Content-Type: application/json")
}

// reply is as much of any of the API's answers as is needed here.
type reply struct {
	ID           string
	PlayerID     string `json:"player_id"`
	State        string
	Sides, Items []reply
	Next         string
}

// ask calls the API on a connection of its own.
func (f *federation) ask(ctx context.Context, token, route string, body any) (r reply, err error) {
	c, err := dial(ctx, f.host)
	if err != nil {
		return r, err
	}
	defer c.Close()
	text, err := c.do(call(token, route, body))
	if err != nil {
		return r, err
	}
	return r, json.Unmarshal(text, &r)
}

// load makes requests on several connections for a time, and gives how many were answered a second.
func load(ctx context.Context, host string, connections int, lasting time.Duration, nth func(n int) []byte) (float64, error) {
	var sent atomic.Int64
	began := time.Now()
	all, ctx := errgroup.WithContext(ctx)
	for range connections {
		all.Go(func() error {
			c, err := dial(ctx, host)
			if err != nil {
				return err
			}
			defer c.Close()
			for err == nil && ctx.Err() == nil && time.Since(began) < lasting {
				_, err = c.do(nth(int(sent.Add(1))))
			}
			return err
		})
	}
	err := all.Wait()
	return float64(sent.Load()) / time.Since(began).Seconds(), err
}
