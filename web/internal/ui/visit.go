// Package ui holds the layout, the form fields and the wording that all pages share. It makes no queries and decides nothing.
// The packages below it hold what several areas share about one subject.
package ui

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/transport"
)

// Visit is what every page needs to know about its request.
type Visit struct {
	// URI is the page's address, and Route the pattern that it fits.
	URI, Route string
	// PushKey is empty if the site sends no pushes.
	PushKey string
	// Site is the address at which others reach the site, if the operator has given one.
	Site string
	// Version is the live hub's version before the page read anything, so that its stream misses no change.
	Version string
	// FormKey is new for each page that is drawn, and goes into its forms.
	FormKey string
	// Notice says what the visitor has just done.
	Notice string
	// FromOutside is set for a visitor who has not come by one of the site's own links.
	FromOutside bool
	// SessionEnded is set for a visitor who came with a session that has expired or been revoked.
	SessionEnded bool
	Now          time.Time
	// Bell reads the visitor's unread notices, when a page is drawn.
	Bell func() notices.Bell
}

type visitKey struct{}

// WithVisit returns a context in which pages can be rendered.
func WithVisit(ctx context.Context, v Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, v)
}

func VisitOf(ctx context.Context) Visit {
	v, _ := ctx.Value(visitKey{}).(Visit)
	return v
}

// Now is when the visit began.
func Now(ctx context.Context) time.Time { return VisitOf(ctx).Now }

// Query is a parameter of the page's address.
func Query(ctx context.Context, name string) string {
	_, parameters, _ := strings.Cut(VisitOf(ctx).URI, "?")
	values, _ := url.ParseQuery(parameters) // what can be read of it
	return values.Get(name)
}

// Path is the page's address without its parameters.
func Path(ctx context.Context) string {
	path, _, _ := strings.Cut(VisitOf(ctx).URI, "?")
	return path
}

// List is one page of a list, with the addresses of its neighbours.
type List[T any] struct {
	Items []T
	Pager
}

// Pager leads through a list. An address is empty where there is no such page.
type Pager struct{ Previous, Next string }

// Frame is what the layout needs to know about a page.
type Frame struct {
	Title string
	// Club gives the page its colour, and a shared link its picture. About is that link's text.
	Club  model.Club
	About string
	// Picture is the address of one that says more about a shared link than the club's does.
	Picture string
	// Carry is the guests' page whose copies will do for this visitor, while their Outlook stays the same.
	Carry, Outlook string
	// Changes is the stream that keeps the page current, if it has live parts.
	Changes string
	// Phase differs when the page must be replaced whole, forms and all.
	Phase string
	// Ticks has the page read itself again twice a minute, since it shows the time.
	Ticks bool
	// Awake keeps the stream open while the tab is hidden.
	Awake bool
	// Arrival marks a page that is often the first that somebody opens. Opened from outside, it brings its styles along,
	// which spares a round trip.
	Arrival bool
	// Bare leaves out the site's bar and footer.
	Bare bool
	// Immersive gives a phone's whole screen to play: the bar of sections waits at the end of the page.
	Immersive bool
}

// Absolute puts the site's origin before an address.
func Absolute(ctx context.Context, address string) string {
	return transport.ClientOf(ctx).Origin + address
}
