package server_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/server"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func get(ctx context.Context, from http.Handler, path, token string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequestWithContext(ctx, http.MethodGet, path, nil), httptest.NewRecorder()
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	from.ServeHTTP(answer, request)
	return answer
}

func TestEachClientHasItsOwnRateLimitButAnAdministrator(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	limited := server.New(s.Env, server.Options{RateLimit: 2}, s.Log)
	answered := func(path, token string) (n int) {
		for range 20 {
			if get(t.Context(), limited, path, token).Code == http.StatusOK {
				n++
			}
		}
		return n
	}
	anna := s.Account("Anna").Token
	Equal(t, "at once", answered("/api/v1/clubs", anna), 10)
	refused := get(t.Context(), limited, "/api/v1/clubs", anna)
	Equal(t, "the refusal", []any{refused.Code, refused.Header().Get("Retry-After")}, []any{429, "1"})
	Contains(t, refused.Body.String(), "too_many_requests", "more than 2 requests a second")
	Equal(t, "another account", answered("/api/v1/clubs", s.Account("Boris").Token), 10)
	Equal(t, "an administrator", answered("/api/v1/clubs", s.Admin().Token), 20)
	Equal(t, "a guest's pages", answered("/clubs", ""), 10)
	Equal(t, "and then the API", answered("/api/v1/clubs", ""), 0)
	for range 12 {
		s.Clock.Advance(time.Second)
		Equal(t, "each second", answered("/api/v1/clubs", anna), 2)
	}
}

func TestARequestWhoseTimeIsUpGets503(t *testing.T) {
	t.Parallel()
	s := NewSite(t, SQLite(t))
	var log strings.Builder
	site := server.New(s.Env, server.Options{}, slog.New(slog.NewTextHandler(&log, nil)))
	late, cancel := context.WithDeadline(t.Context(), time.Now().Add(-time.Second))
	defer cancel()
	for _, path := range []string{"/clubs", "/api/v1/clubs", "/api/v1/clubs/ararat/leaderboard"} {
		answer := get(late, site, path, "")
		Equal(t, path, answer.Code, 503)
		Contains(t, answer.Body.String(), "took too long")
		Contains(t, log.String(), `msg="request failed" id=`+answer.Header().Get("X-Request-Id"))
	}
}
