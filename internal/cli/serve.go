package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/app/notices"

	"github.com/zaryclub/zary/internal/app/accounts"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/demo"
	"github.com/zaryclub/zary/internal/server"
	"github.com/zaryclub/zary/internal/store"
)

type serveCommand struct {
	listening
	database
	Demo           bool          `env:"ZARY_DEMO" help:"Fill an empty database with a club to look around in."`
	BaseURL        baseURL       `name:"base-url" env:"ZARY_BASE_URL" placeholder:"URL" help:"The site's public address, for links and QR codes. With https, cookies are sent only securely."`
	TrustedProxies []string      `env:"ZARY_TRUSTED_PROXIES" placeholder:"CIDR" help:"Reverse proxies whose X-Forwarded-For names the client."`
	RateLimit      count         `env:"ZARY_RATE_LIMIT" default:"500" help:"Requests a second for one account, or the guests at one address. 0 is no limit."`
	Drain          time.Duration `env:"ZARY_DRAIN" default:"0s" help:"How long to go on serving after a signal to stop, while /readyz says no."`
	MetricsAddr    string        `env:"ZARY_METRICS_ADDR" placeholder:"ADDR" help:"Where to serve /metrics for Prometheus, such as 127.0.0.1:9090."`
	LogFormat      string        `env:"ZARY_LOG_FORMAT" enum:"text,json" default:"text" help:"The form of the log: text or json."`
	LogLevel       slog.Level    `env:"ZARY_LOG_LEVEL" default:"info" help:"The least that is logged: debug, info, warn or error."`
	ownDomain
	channels
	regularBackups
}

func (c serveCommand) Run(ctx context.Context, t Terminal) (err error) {
	ctx, stop := untilSignalled(ctx)
	defer stop()

	proxies, err := networks(c.TrustedProxies)
	if err != nil {
		return err
	}
	domain, err := c.useDomain(ctx)
	if err != nil {
		return err
	}
	if domain != nil {
		defer domain.Listener.Close()
	}
	channels, err := c.open(c.BaseURL)
	if err != nil {
		return err
	}
	plan, err := c.plan(c.DB)
	if err != nil {
		return err
	}
	// Listen first, so that a busy port is reported before anything is stored.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()
	options := server.Options{BaseURL: string(c.BaseURL), TrustedProxies: proxies, RateLimit: int(c.RateLimit), Drain: c.Drain, Domain: domain}
	facts := []any{"version", version(), "addr", listener.Addr().String()}
	if domain != nil {
		facts = append(facts, "tls", domain.Listener.Addr().String())
	}
	if c.MetricsAddr != "" {
		if options.Metrics, err = new(net.ListenConfig).Listen(ctx, "tcp", c.MetricsAddr); err != nil {
			return fmt.Errorf("%w; choose another address with --metrics-addr", err)
		}
		defer options.Metrics.Close()
		facts = append(facts, "metrics", options.Metrics.Addr().String())
	}
	if plan.Folder != "" {
		facts = append(facts, "backups", plan.Folder)
	}

	release, err := store.Claim(c.DB)
	if err != nil {
		return fmt.Errorf("cannot open the database: %w", err)
	}
	defer func() { err = errors.Join(err, release()) }()
	if err := c.migrate(ctx, c.BackupDir, t.Out); err != nil {
		return err
	}
	return c.with(ctx, func(operator context.Context, env txn.Env) (err error) {
		env.Channels, env.Backups = channels, plan
		env.Channels.Site = cmp.Or(channels.Site, reachable(listener.Addr().(*net.TCPAddr)))
		if env.Channels.Push, err = notices.New(env).OpenPush(operator); err != nil {
			return err
		}
		if err := c.welcome(operator, env, t.Out); err != nil {
			return err
		}
		log := c.logger(t.Err)
		log.InfoContext(ctx, "serving", facts...)
		defer log.InfoContext(ctx, "stopped")
		return server.New(env, options, log).Run(ctx, listener)
	})
}

func (c serveCommand) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// welcome prepares the first sign-in, and says where to go next.
func (c serveCommand) welcome(ctx context.Context, env txn.Env, out io.Writer) error {
	var logins []demo.Login
	var err error
	if c.Demo {
		if logins, err = demo.Prepare(ctx, env); err != nil {
			return err
		}
	}
	secret, err := accounts.New(env).OfferSetup(ctx)
	if err != nil {
		return err
	}

	site := env.Channels.Site
	fmt.Fprintf(out, "\nzary is at %s\n\n", site)
	if secret != "" {
		fmt.Fprintf(out, "Create the site administrator with this one-time link:\n  %s/setup/%s\n\n", site, secret)
	}
	for _, login := range logins {
		fmt.Fprintf(out, "Sign in as %s with the password %s: %s.\n", login.Nick, login.Password, login.Role)
	}
	if len(logins) > 0 {
		fmt.Fprintf(out, "The passwords change at every start. The demo lives in %s; for a real club, start without --demo on another --db.\n\n", c.shown())
	}
	return nil
}

// reachable is an address to open. Where zary listens everywhere, it is the one on
// the local network, so that the QR codes made from it work on phones.
func reachable(addr *net.TCPAddr) string {
	ip := addr.IP
	if ip.IsUnspecified() {
		ip = net.IPv4(127, 0, 0, 1)
		own, _ := net.InterfaceAddrs() // without them, loopback will do
		for _, a := range own {
			if network, ok := a.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsPrivate() {
				ip = network.IP
				break
			}
		}
	}
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(addr.Port))
}

func networks(texts []string) ([]*net.IPNet, error) {
	var all []*net.IPNet
	for _, text := range texts {
		text = strings.TrimSpace(text)
		_, network, err := net.ParseCIDR(text)
		if ip := net.ParseIP(text); ip != nil {
			network = &net.IPNet{IP: ip, Mask: net.CIDRMask(128, 128)}
		} else if err != nil {
			return nil, fmt.Errorf("--trusted-proxies: %q is not an address or a network such as 10.0.0.0/8", text)
		}
		all = append(all, network)
	}
	return all, nil
}
