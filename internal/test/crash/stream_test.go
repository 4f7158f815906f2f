package crash_test

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// spectator follows an online match. Like a browser, it connects again only when its stream ends.
type spectator struct {
	t           *testing.T
	address     string
	stream      *bufio.Scanner
	connections int
}

func watch(t *testing.T, through *instance, match string) *spectator {
	t.Helper()
	s := &spectator{t: t, address: through.URL + "/api/v1" + match + "/state/changes"}
	s.sees(0)
	return s
}

// sees waits for a state with that seq or a later one.
func (s *spectator) sees(seq float64) {
	s.t.Helper()
	Eventually(s.t, "a state in the stream", func() bool {
		if s.stream == nil {
			s.connect()
		}
		for s.stream.Scan() {
			var state JSON
			if data, is := strings.CutPrefix(s.stream.Text(), "data: "); is && json.Unmarshal([]byte(data), &state.Value) == nil && state.Number("seq") >= seq {
				return true
			}
		}
		s.stream = nil
		return false
	})
}

// connect gives the stream longer than [Eventually] waits, so that one which stays silent fails the test.
func (s *spectator) connect() {
	ctx, cancel := context.WithTimeout(s.t.Context(), 2*time.Minute)
	s.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.address, nil)
	Check(s.t, err)
	answer, err := http.DefaultClient.Do(request)
	Check(s.t, err)
	s.t.Cleanup(func() { _ = answer.Body.Close() })
	s.stream = bufio.NewScanner(answer.Body)
	s.connections++
}
