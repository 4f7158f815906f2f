// Package page holds the pages' templates, with the small helpers that lay out
// their text and pictures. It makes no queries and decides nothing.
package page

import (
	"context"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/transport"
	"github.com/zaryclub/zary/internal/view"
)

//go:generate go tool templ generate -path ../..

// Visit is what every page needs to know about its request.
type Visit struct {
	URI string
	// Version is the live hub's, from before anything was read.
	Version string
	// FormKey is new for each page that is drawn, and goes into its forms.
	FormKey string
	// Notice says what the visitor has just done.
	Notice string
	// SessionEnded is set for a visitor who came with a session that has expired or been revoked.
	SessionEnded bool
	Now          time.Time
	// Unread counts the visitor's unread notices, when a page is drawn.
	Unread func() int
}

type visitKey struct{}

// WithVisit returns a context in which pages can be rendered.
func WithVisit(ctx context.Context, v Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, v)
}

func visit(ctx context.Context) Visit {
	v, _ := ctx.Value(visitKey{}).(Visit)
	return v
}

// Now is when the visit began.
func Now(ctx context.Context) time.Time { return visit(ctx).Now }

// query is a parameter of the page's address.
func query(ctx context.Context, name string) string {
	_, parameters, _ := strings.Cut(visit(ctx).URI, "?")
	values, _ := url.ParseQuery(parameters) // what can be read of it
	return values.Get(name)
}

// List is one page of a list, with the addresses of its neighbours.
type List[T any] struct {
	Items []T
	Pager
}

// Pager leads through a list. An address is empty where there is no such page.
type Pager struct{ Previous, Next string }

// frame is what the layout needs to know about a page.
type frame struct {
	title string
	// changes is the stream that keeps the page current, if it has live parts.
	changes string
	// phase differs when the page must be replaced whole, forms and all.
	phase string
	// ticks has the page read itself again twice a minute, since it shows the time.
	ticks bool
	// awake keeps the stream open while the tab is hidden.
	awake bool
	// bare leaves out the site's bar and footer.
	bare bool
}

// ClubPath is the address of a club's page, or of one below it.
func ClubPath(slug string, below ...string) string { return under("/clubs/"+slug, below) }

// TournamentPath is the address of a tournament's page, or of one below it.
func TournamentPath(id model.ID, below ...string) string {
	return under("/tournaments/"+string(id), below)
}

// MatchPath is the address of a match's page, or of one below it.
func MatchPath(id model.ID, below ...string) string { return under("/matches/"+string(id), below) }

// EntryPath is the address of an entry's page, or of one below it.
func EntryPath(e model.Entry, below ...string) string {
	return under(TournamentPath(e.TournamentID, "entries", string(e.ID)), below)
}

// EventPath is the address of an event's page, or of one below it.
func EventPath(id model.ID, below ...string) string { return under("/events/"+string(id), below) }

// SeriesPath is the address of a series' page, or of one below it.
func SeriesPath(id model.ID, below ...string) string { return under("/series/"+string(id), below) }

// LeaguePath is the address of a league's page, or of one below it.
func LeaguePath(id model.ID, below ...string) string { return under("/leagues/"+string(id), below) }

// SeasonPath is the address of a season's page, or of one below it.
func SeasonPath(id model.ID, below ...string) string { return under("/seasons/"+string(id), below) }

// DeskPath is where a tournament is run from, which before the draw and for a ladder is its own page.
func DeskPath(t model.Tournament) string {
	if t.StartedAt.IsZero() || t.Format == model.Ladder {
		return TournamentPath(t.ID)
	}
	return TournamentPath(t.ID, "desk")
}

// PlayerPath is the address of a player's page, or of one below it.
func PlayerPath(id model.ID, below ...string) string { return under("/players/"+string(id), below) }

// TournamentPathOf is the address of a match's tournament, or of a friendly itself.
func TournamentPathOf(m view.Match) string {
	if m.Tournament == nil {
		return MatchPath(m.ID)
	}
	return TournamentPath(m.Tournament.ID)
}

func under(base string, parts []string) string { return path.Join(base, path.Join(parts...)) }

// thenTo is an address that leads on to next once it has done its job.
func thenTo(address, next string) string {
	if next == "/" || next == "" {
		return address
	}
	return address + "?next=" + url.QueryEscape(next)
}

func absolute(ctx context.Context, address string) string {
	return transport.ClientOf(ctx).Origin + address
}
