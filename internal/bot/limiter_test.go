package bot

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zaryclub/zary/internal/platform/fault"
)

func TestClientsTakeTurnsAndAMoveGoesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			l     = NewLimiter(1)
			order strings.Builder
			all   sync.WaitGroup
		)
		study := func(client string, slices int) error {
			return l.Share(t.Context(), client, func(yield func() bool) {
				for range slices {
					order.WriteString(client)
					time.Sleep(slice)
					yield()
				}
			}, nil)
		}
		for _, client := range []string{"a", "a", "a", "b", "c"} {
			all.Go(func() { _ = study(client, 2) })
			synctest.Wait()
		}
		if err := study("a", 1); !fault.Is(err, fault.TooFast(0).Kind) {
			t.Errorf("a fourth request: %v", err)
		}
		all.Go(func() { _ = l.Use(t.Context(), func() { order.WriteString("!") }) })
		if all.Wait(); order.String() != "a!bcabcaaaa" || len(l.clients) > 0 {
			t.Errorf("they ran as %s, and left %v", &order, l.clients)
		}
	})
}

func TestStudyStopsWithItsRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), 35*time.Millisecond)
		defer stop()
		steps := 0
		err := NewLimiter(1).Share(ctx, "a", func(yield func() bool) {
			for ; yield(); steps++ {
				time.Sleep(slice)
			}
		}, nil)
		if !errors.Is(err, context.DeadlineExceeded) || steps != 4 {
			t.Errorf("after %d steps: %v", steps, err)
		}
	})
}
