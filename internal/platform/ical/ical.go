// Package ical writes calendars that a calendar program can subscribe to.
package ical

import (
	"time"

	ics "github.com/arran4/golang-ical"
)

// ContentType is that of a feed.
const ContentType = "text/calendar; charset=utf-8"

// PersonalPath is the address of the feed behind a private link.
func PersonalPath(key string) string { return "/api/v1/feeds/" + key + "/calendar.ics" }

// ClubPath is the address of a club's feed.
func ClubPath(slug string) string { return "/api/v1/clubs/" + slug + "/calendar.ics" }

// Entry is one thing in a calendar.
type Entry struct {
	// ID never changes, and Revision rises whenever the time or the state does.
	ID       string
	Revision int
	// Path is its page within the site.
	Path                string
	Title, About, Venue string
	// End is zero for a mere point in time.
	Start, End time.Time
	Cancelled  bool
	// Tentative says that the feed's owner is not sure to take part.
	Tentative bool
}

func (e Entry) status() ics.ObjectStatus {
	switch {
	case e.Cancelled:
		return ics.ObjectStatusCancelled
	case e.Tentative:
		return ics.ObjectStatusTentative
	}
	return ics.ObjectStatusConfirmed
}

// Feed writes a calendar with that name. Times are in UTC, which every program shows in its own zone.
func Feed(name, site string, now time.Time, entries []Entry) []byte {
	calendar := ics.NewCalendar()
	calendar.SetProductId("-//zary//zary//EN")
	calendar.SetMethod(ics.MethodPublish)
	calendar.SetName(name)
	calendar.SetXWRCalName(name)
	calendar.SetRefreshInterval("PT1H")
	calendar.SetXPublishedTTL("PT1H")
	for _, e := range entries {
		event := calendar.AddEvent(e.ID + "@zary") // not the host, which may change
		event.SetDtStampTime(now)
		event.SetSequence(e.Revision)
		event.SetSummary(e.Title)
		event.SetURL(site + e.Path)
		if event.SetStartAt(e.Start); !e.End.IsZero() {
			event.SetEndAt(e.End)
		}
		if e.About != "" {
			event.SetDescription(e.About)
		}
		if e.Venue != "" {
			event.SetLocation(e.Venue)
		}
		event.SetStatus(e.status())
	}
	if len(entries) == 0 {
		addUTC(calendar)
	}
	return []byte(calendar.Serialize(ics.WithNewLineWindows))
}

// addUTC gives a calendar a component that shows nothing. RFC 5545 asks for at least one.
func addUTC(calendar *ics.Calendar) {
	standard := calendar.AddTimezone("UTC").AddStandard()
	standard.SetProperty(ics.ComponentPropertyDtStart, "19700101T000000")
	standard.SetProperty(ics.ComponentProperty(ics.PropertyTzoffsetfrom), "+0000")
	standard.SetProperty(ics.ComponentProperty(ics.PropertyTzoffsetto), "+0000")
}
