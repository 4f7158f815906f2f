package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	"golang.org/x/net/idna"

	"github.com/zaryclub/zary/internal/server"
)

// ownDomain are the flags with which serve speaks HTTPS itself.
type ownDomain struct {
	Domain    string `env:"ZARY_DOMAIN" placeholder:"NAME" help:"Serve HTTPS for this name, with a certificate that zary gets and renews. This accepts the authority's terms. --addr is then :80 unless set."`
	TLSAddr   string `name:"tls-addr" env:"ZARY_TLS_ADDR" default:":443" help:"Where HTTPS is served, with --domain."`
	ACMEURL   string `name:"acme-url" env:"ZARY_ACME_URL" default:"https://acme-v02.api.letsencrypt.org/directory" help:"The certificate authority's ACME directory."`
	ACMEEmail string `name:"acme-email" env:"ZARY_ACME_EMAIL" placeholder:"ADDRESS" help:"Whom the authority may write to."`
}

// usualAddr is the default of --addr.
const usualAddr = "127.0.0.1:8080"

// useDomain fills in the flags that follow from --domain, and listens for HTTPS. It gives nil without that flag.
func (c *serveCommand) useDomain(ctx context.Context) (*server.Domain, error) {
	if c.Domain == "" {
		return nil, nil
	}
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(c.Domain, "."))
	if err != nil || !strings.Contains(name, ".") || net.ParseIP(name) != nil {
		return nil, fmt.Errorf("--domain: give a name alone, such as nardy.example.org, and not %q", c.Domain)
	}
	if c.BaseURL == "" {
		c.BaseURL = baseURL("https://" + name)
	} else if !strings.HasPrefix(string(c.BaseURL), "https://") {
		return nil, errors.New("with --domain, --base-url must begin with https://, or be left out")
	}
	if c.Addr == usualAddr {
		c.Addr = ":80"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.TLSAddr)
	if err != nil {
		return nil, fmt.Errorf("%w; allow zary that port, or forward it to another and give --tls-addr", err)
	}
	return &server.Domain{Name: name, Authority: c.ACMEURL, Email: c.ACMEEmail, Listener: listener}, nil
}
