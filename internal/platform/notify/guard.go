package notify

import (
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Why a webhook's URL is refused.
var (
	errURL     = errors.New("not an http or https URL")
	ErrPrivate = errors.New("the address is private, and the operator has not allowed that")
)

// CheckURL refuses what it can without looking a name up. Where a name leads is checked
// on each connection, since that may change.
func (w Webhooks) CheckURL(text string) error {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" {
		return errURL
	}
	host := "." + strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	address, notLiteral := netip.ParseAddr(parsed.Hostname())
	if !w.AllowPrivate && (strings.HasSuffix(host, ".localhost") || notLiteral == nil && !public(address)) {
		return ErrPrivate
	}
	return nil
}

// checkDial is given the address and port that a name has resolved to.
func (w Webhooks) checkDial(address string) error {
	if to, err := netip.ParseAddrPort(address); !w.AllowPrivate && (err != nil || !public(to.Addr())) {
		return ErrPrivate
	}
	return nil
}

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// special are the blocks for special purposes that package netip counts as global: shared,
	// for documentation and benchmarks, reserved, or wrapping an IPv4 address.
	special = strings.Fields(`0.0.0.0/8 100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15
		198.51.100.0/24 203.0.113.0/24 240.0.0.0/4 2001::/23 2001:db8::/32 2002::/16 3fff::/20`)
)

func public(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(special, func(block string) bool { return netip.MustParsePrefix(block).Contains(address) })
}
