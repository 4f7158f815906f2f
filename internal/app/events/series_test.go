package events_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// The clock starts on Thursday 5 March 2026 at 19:00 in the club, which is in Yerevan.

// feed is a calendar's entries by their UIDs, each with its properties as they are written.
func feed(t *testing.T, c *Client, path string) map[string]map[string]string {
	text := c.Do("GET "+path, nil).Text
	for line := range strings.SplitSeq(text, "\r\n") {
		if len(line) > 75 || strings.ContainsAny(line, "\r\n") || !utf8.ValidString(line) {
			t.Errorf("a line of the feed: %q", line)
		}
	}
	entries := map[string]map[string]string{}
	for _, entry := range strings.Split(strings.ReplaceAll(text, "\r\n ", ""), "\r\nBEGIN:VEVENT")[1:] {
		properties := map[string]string{}
		for line := range strings.SplitSeq(entry, "\r\n") {
			name, value, _ := strings.Cut(line, ":")
			properties[name] = value
		}
		entries[strings.TrimSuffix(properties["UID"], "@zary")] = properties
	}
	return entries
}

// T1: 02:30 never comes on one night, and comes twice on the other.
func TestClockChangesAndRestartsNeitherSkipNorDoubleAnEvent(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s := NewSite(t, source)
		club := s.Account("Owner").Club("berlin")
		club.Do("PATCH "+club.Path, Object{"time_zone": "Europe/Berlin"})
		club.Thursdays(Object{"schedule": "30 2 * * *", "registration_hours": 1, "minutes": 60})
		for _, night := range []struct{ eve, want string }{
			{"2026-03-28", "2026-03-29T01:30:00Z 2026-03-30T00:30:00Z"}, {"2026-10-24", "2026-10-25T00:30:00Z 2026-10-26T01:30:00Z"},
		} {
			s.WaitUntil(night.eve + "T22:00:00Z")
			for range 10 {
				restarted := NewSite(t, source, func(env *txn.Env) { env.Now = s.Clock.Now })
				s.Clock.Advance(29 * time.Minute)
				restarted.Wait(0)
			}
			events := club.Items(club.Path + "/events?limit=2&from=" + night.eve)
			Equal(t, "the starts", strings.Join(events.Strings("starts_at"), " "), night.want)
			Equal(t, "the night's tournaments", len(events[0].List("tournaments")), 1)
		}
	})
}

func TestOneOccurrenceIsSkippedOrMoved(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		series, anna := club.Thursdays(Object{"registration_hours": 200}), club.Member("Anna", "member")
		next := club.Items(club.Path + "/events")[1]
		cup := "/tournaments/" + next.String("tournaments.0.id")
		anna.Do("POST "+cup+"/entries", nil)
		change := func(date string, body Object) { club.Do("PATCH "+series+"/occurrences/"+date+"T20:00", body) }
		starts := func(query string) []string {
			return club.Items(series + "/occurrences?limit=3" + query).Strings("starts_at")
		}

		change("2026-03-12", Object{"skipped": true})
		change("2026-03-19", Object{"starts_at": "2026-03-20T18:00"})
		change("2027-12-02", Object{"skipped": true})
		s.Wait(2 * time.Hour)
		Equal(t, "dates", starts(""), []string{"2026-03-20T14:00:00Z", "2026-03-26T16:00:00Z", "2026-04-02T16:00:00Z"})
		Equal(t, "far ahead", starts("&from=2027-11-25T16:00:00Z&to=2027-12-09T20:00:00+04:00"), []string{"2027-11-25T16:00:00Z", "2027-12-09T16:00:00Z"})
		Equal(t, "the skipped one", []any{club.Get(cup).At("state"), anna.Notices(), feed(t, club.Client, club.Path+"/calendar.ics")[next.ID()]["STATUS"]},
			[]any{"cancelled", []string{"event-cancelled"}, "CANCELLED"})

		change("2026-03-12", Object{"skipped": false, "starts_at": "2026-03-13T20:00"})
		entry := feed(t, club.Client, club.Path+"/calendar.ics")[next.ID()]
		Equal(t, "its entry in the feed", []string{entry["STATUS"], entry["DTSTART"], entry["SEQUENCE"]}, []string{"CONFIRMED", "20260313T160000Z", "3"})
		club.Do("POST "+cup+"/entries", Object{"name": "Boris"})
		s.WaitUntil("2026-03-13T15:59:59Z")
		Equal(t, "before its new time", club.Get(cup).String("state"), "registration")
		s.Wait(time.Second)
		Equal(t, "at it", club.Get(cup).String("state"), "running")
		club.Refused(409, "event_started", "PATCH "+series+"/occurrences/2026-03-12T20:00", Object{"skipped": true})
		for _, never := range []string{"2026-03-18T20:00", "2029-03-01T20:00", "2020-01-02T20:00", "soon"} {
			club.Refused(404, "no_occurrence", "PATCH "+series+"/occurrences/"+never, Object{"skipped": true})
		}
	})
}

func TestChangingASeriesLeavesWhatHasStarted(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		series, anna := club.Thursdays(Object{"registration_hours": 15 * 24}), club.Member("Anna", "member")
		events := func() List { return club.Items(club.Path + "/events?limit=5&from=2026-03-01") }
		before := events()
		anna.Do("PUT /events/"+before[1].ID()+"/rsvp", Object{"answer": "yes"})
		club.Do("PATCH /events/"+before[2].ID(), Object{"venue": "Park"})
		club.Do("PATCH /tournaments/"+before[2].String("tournaments.0.id"), Object{"match_length": 9})
		club.Do("POST /events/"+before[3].ID()+"/cancel", nil)
		club.Do("PATCH /events/"+before[4].ID(), Object{"starts_at": "2026-04-04T12:00"})
		s.Wait(61 * time.Minute)

		club.Do("PATCH "+series, Object{"schedule": "0 22 * * 4", "venue": "Hall", "tournament": Object{"match_length": 3}})
		after := events()
		Equal(t, "the events", after.Strings("id"), before.Strings("id"))
		Equal(t, "their starts", after.Strings("starts_at"), []string{"2026-03-05T16:00:00Z", "2026-03-12T18:00:00Z", "2026-03-19T18:00:00Z", "2026-03-26T18:00:00Z", "2026-04-04T08:00:00Z"})
		Equal(t, "their venues", after.Strings("venue"), []string{"Café", "Hall", "Park", "Hall", "Hall"})
		Equal(t, "their tournaments", []any{after[:3].Ints("tournaments.0.match_length"), after[1].At("tournaments.0.starts_at"), after[3].At("cancelled")},
			[]any{[]int{5, 3, 9}, "2026-03-12T18:00:00Z", true})
		Equal(t, "what Anna hears", anna.Notices(), []string{"event-changed"})

		club.Do("PATCH "+series, Object{"rule": Object{"every": "week", "weekdays": []string{"tue"}, "time": "19:00"}})
		Equal(t, "on another day", []any{events()[1].ID(), events()[1].At("starts_at"), events()[1].Number("yes")}, []any{before[1].ID(), "2026-03-10T15:00:00Z", 1.0})

		Equal(t, "the one that was moved", []any{events()[4].ID(), events()[4].At("starts_at")}, []any{before[4].ID(), "2026-04-04T08:00:00Z"})

		club.Do("PATCH "+club.Path, Object{"time_zone": "Europe/Berlin"})
		s.Wait(0)
		Equal(t, "in another zone", events()[1].At("starts_at"), any("2026-03-10T18:00:00Z"))

		club.Do("POST "+series+"/end", nil)
		Equal(t, "after its end", []any{events().Strings("id"), len(club.Items(series + "/occurrences")), feed(t, club.Client, club.Path+"/calendar.ics")[before[1].ID()]["STATUS"]},
			[]any{[]string{before[0].ID()}, 0, "CANCELLED"})
		club.Refused(409, "series_ended", "PATCH "+series, Object{"name": "Again"})
	})
}

func TestDowntimeOpensNothingThatIsOverAndRecallsNothingThatIsPast(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Thursdays(nil)
		anna := club.Member("Anna", "member")
		for _, event := range club.Items(club.Path + "/events?limit=5") {
			anna.Do("PUT /events/"+event.ID()+"/rsvp", Object{"answer": "maybe"})
		}
		s.WaitUntil("2026-03-26T10:00:00Z")
		cups := club.Items(club.Path + "/tournaments")
		Equal(t, "tournaments", []any{cups.Strings("starts_at"), cups.Strings("state")},
			[]any{[]string{"2026-03-26T16:00:00Z", "2026-03-05T16:00:00Z"}, []string{"registration", "cancelled"}})
		Equal(t, "reminders", anna.Notices(), []string{"event-soon"})
	})
}

func TestADrawWhoseEventIsOverIsLeftToTheDirector(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	cup := club.Cup(4, Object{"event_id": club.Event(nil)})
	s.WaitUntil("2026-03-15T00:00:00Z")
	Equal(t, "after downtime", []any{club.Get(cup).At("stalled"), club.Notices()}, []any{true, []string{"draw-put-off"}})
}

func TestBadSeriesAreRefused(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Account("Owner").Club("ararat")
	for code, bodies := range map[string][]Object{
		"bad_cron":        {{"schedule": "every day"}, {"schedule": "CRON_TZ=Mars/Olympus 0 19 * * 4"}},
		"never_fires":     {{"schedule": "0 19 30 2 *"}, {"schedule": "0 19 * * 4", "last_date": "2026-01-01"}},
		"fires_too_often": {{"schedule": "*/30 * * * *"}, {"schedule": "0 19 * * 4", "tournament": Object{"round_schedule": "*/5 * * * *"}}},
		"no_schedule":     {{}, {"schedule": " "}},
		"schedule_twice":  {{"schedule": "0 19 * * 4", "rule": Object{"every": "day", "time": "19:00"}}},
		"ends_first":      {{"schedule": "0 19 * * 4", "first_date": "2027-01-02", "last_date": "2027-01-01"}},
		"not_in_template": {{"schedule": "0 19 * * 4", "tournament": Object{"starts_at": "2027-01-01"}}},
	} {
		for _, body := range bodies {
			body["name"] = "Bad"
			club.Refused(422, code, "POST "+club.Path+"/series", body)
		}
	}
	club.Refused(422, "bad_zone", "PATCH "+club.Path, Object{"time_zone": "Mars/Olympus"})
	Equal(t, "what is stored", len(club.Items(club.Path+"/series"))+len(club.Items(club.Path+"/events")), 0)
}
