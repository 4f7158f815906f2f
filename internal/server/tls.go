package server

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"github.com/zaryclub/zary/internal/core/txn"
)

// Domain is a name for which the server gets and renews its own certificate.
type Domain struct {
	Name string
	// Authority is the URL of an ACME directory. Email may be empty.
	Authority, Email string
	// Listener is where HTTPS is served. The server's own then only answers the authority and the probes, and redirects the rest.
	Listener net.Listener
}

// secure gives the listener for HTTPS, and the handler that is left for plain HTTP.
func (s *Server) secure(d Domain) (net.Listener, http.Handler) {
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(d.Name), Email: d.Email,
		Client: &acme.Client{DirectoryURL: d.Authority}, Cache: certificates{s.env, d.Authority},
	}
	config := manager.TLSConfig()
	config.NextProtos = []string{"http/1.1", acme.ALPNProto} // A stream takes its connection over, which HTTP/2 does not allow.

	plain := http.NewServeMux()
	plain.Handle("/healthz", s)
	plain.Handle("/readyz", s)
	plain.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, s.options.BaseURL+r.URL.RequestURI(), http.StatusPermanentRedirect) //nolint:gosec // it stays on the site's own origin
	})
	return tls.NewListener(d.Listener, config), manager.HTTPHandler(plain)
}

// certificates keeps autocert's keys and certificates among the site's settings, where every instance finds them. Those of a
// test authority stay apart from the real ones.
type certificates struct {
	env       txn.Env
	authority string
}

func (c certificates) setting(name string) string { return "acme " + c.authority + " " + name }

func (c certificates) Get(ctx context.Context, name string) ([]byte, error) {
	value, err := txn.Read(ctx, c.env, func(tx *txn.Tx) (string, error) { return tx.Settings().Get(c.setting(name)) })
	if err == nil && value == "" {
		return nil, autocert.ErrCacheMiss
	}
	return []byte(value), err
}

func (c certificates) Put(ctx context.Context, name string, data []byte) error {
	return txn.Background(ctx, c.env, func(tx *txn.Tx) error { return tx.Settings().Set(c.setting(name), string(data)) })
}

func (c certificates) Delete(ctx context.Context, name string) error { return c.Put(ctx, name, nil) }
