package ui

import (
	"context"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	goqr "github.com/piglig/go-qr"
)

type qr struct{ viewBox, path string }

// qrCode draws text for an inline SVG. It fails only if the text is too long.
func qrCode(text string) (qr, bool) {
	code, err := goqr.EncodeText(text, goqr.Medium)
	if err != nil {
		return qr{}, false
	}
	var path strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	const quiet = 4 // the margin that the standard asks for
	side := code.Size() + 2*quiet
	return qr{viewBox: fmt.Sprintf("%d %d %d %d", -quiet, -quiet, side, side), path: path.String()}, true
}

// onlyThisMachine reports whether an address would lead a phone nowhere.
func onlyThisMachine(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	ip, err := netip.ParseAddr(host)
	return strings.HasSuffix("."+host, ".localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}

// ForPhones is an address as a phone can open it, or "" if there is no such address. A page that
// was opened on the server's own machine has addresses that work only there.
func ForPhones(ctx context.Context, address string) string {
	if !onlyThisMachine(address) {
		return address
	}
	site := VisitOf(ctx).Site
	if site == "" || onlyThisMachine(site) {
		return ""
	}
	return site + strings.TrimPrefix(address, Absolute(ctx, ""))
}
