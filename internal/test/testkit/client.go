package testkit

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// Client calls the API as one caller.
type Client struct {
	t                testing.TB
	site             *Site
	Token, AccountID string
	header           http.Header
}

// With is the client with one more header.
func (c *Client) With(name, value string) *Client {
	other := *c
	other.header = http.Header{}
	maps.Copy(other.header, c.header)
	other.header.Set(name, value)
	return &other
}

// Reply is an answer of the API.
type Reply struct {
	JSON
	Status int
	Header http.Header
	Text   string
}

// Send makes a request. Route is a method and a path below /api/v1. A body of
// bytes goes as it is, and any other as JSON. It may be called from any goroutine.
func (c *Client) Send(route string, body any) Reply {
	c.t.Helper()
	reply, err := c.Try(route, body)
	if err != nil {
		c.t.Errorf("%s: %v", route, err)
	}
	return reply
}

// Try is like [Client.Send], but returns the error, for a server that the test may kill.
func (c *Client) Try(route string, body any) (reply Reply, err error) {
	err = c.send(route, body, &reply)
	return reply, err
}

func (c *Client) send(route string, body any, reply *Reply) (err error) {
	payload, raw := body.([]byte)
	if !raw && body != nil {
		if payload, err = json.Marshal(body); err != nil {
			return err
		}
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.site.URL+"/api/v1"+path, bytes.NewReader(payload))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	maps.Copy(request.Header, c.header)
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	text, err := io.ReadAll(answer.Body)
	*reply = Reply{Status: answer.StatusCode, Header: answer.Header, Text: string(text)}
	if err != nil || !strings.Contains(answer.Header.Get("Content-Type"), "json") {
		return err
	}
	return json.Unmarshal(text, &reply.Value)
}

// Do makes a request that must succeed.
func (c *Client) Do(route string, body any) Reply {
	c.t.Helper()
	reply := c.Send(route, body)
	if reply.Status/100 != 2 {
		c.t.Fatalf("%s: %d %s", route, reply.Status, reply.Text)
	}
	return reply
}

// Get makes a GET request that must succeed.
func (c *Client) Get(path string) JSON {
	c.t.Helper()
	return c.Do("GET "+path, nil).JSON
}

// Items reads a list.
func (c *Client) Items(path string) List {
	c.t.Helper()
	return c.Get(path).List("items")
}

// Refused makes a request that must get a problem with that status and code.
func (c *Client) Refused(status int, code, route string, body any) Reply {
	c.t.Helper()
	reply := c.Send(route, body)
	if reply.Status != status || reply.String("code") != code || reply.Header.Get("Content-Type") != "application/problem+json" {
		c.t.Errorf("%s: want a problem %d %s, got %d %s", route, status, code, reply.Status, reply.Text)
	}
	if detail := reply.String("detail"); detail == "" || strings.Contains(detail, "<no value>") {
		c.t.Errorf("%s: the problem names no cause: %s", route, reply.Text)
	}
	return reply
}

// Notices are the types of the caller's unread notices, the oldest first. It marks them as read.
func (c *Client) Notices() []string {
	c.t.Helper()
	types := c.Items("/me/notices?unread=true&limit=1000").Strings("type")
	c.Do("POST /me/notices/read", nil)
	slices.Reverse(types)
	return types
}
