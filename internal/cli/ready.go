package cli

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

type listening struct {
	Addr string `env:"ZARY_ADDR" default:"127.0.0.1:8080" help:"Where the server listens. Phones on your network need :8080."`
}

// readyCommand is the health check of the container image, which has no curl.
type readyCommand struct{ listening }

func (c readyCommand) Run(ctx context.Context, t Terminal) error {
	host, port, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return fmt.Errorf("--addr: give a host and a port, such as 127.0.0.1:8080, and not %q", c.Addr)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+net.JoinHostPort(host, port)+"/readyz", nil)
	if err != nil {
		return err
	}
	answer, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request) // never through a proxy
	if err != nil {
		return fmt.Errorf("not ready: %w", err)
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(answer.Body, 200)) // the status says enough without it
		return fmt.Errorf("not ready: %s: %s", answer.Status, strings.TrimSpace(string(reason)))
	}
	fmt.Fprintln(t.Out, "ready")
	return nil
}
