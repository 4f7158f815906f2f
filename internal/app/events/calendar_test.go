package events_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAnEventIsListedUntilItsEnd(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Thursdays(Object{"minutes": 3 * 24 * 60, "last_date": "2026-03-05"})
		listed := func() []int {
			return []int{len(club.Items(club.Path + "/events")), len(club.Items("/me/events"))}
		}
		s.WaitUntil("2026-03-08T15:59:00Z")
		Equal(t, "in its last minute", listed(), []int{1, 1})
		s.Wait(time.Minute)
		Equal(t, "at its end", listed(), []int{0, 0})
	})
}

func TestAnotherTimeZoneKeepsEveryHourOnTheClocks(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Do("PATCH "+club.Path, Object{"time_zone": "UTC"})
		anna, boris := club.Member("Anna", "member"), club.Member("Boris", "member")
		plan := func(at string) string {
			return "/events/" + club.Do("POST "+club.Path+"/events", Object{"name": "Night", "starts_at": at}).ID()
		}
		tonight, single := plan("2026-03-05T17:00"), plan("2026-03-20T19:00")
		within := club.Cup(0, Object{"event_id": strings.TrimPrefix(single, "/events/")})
		alone := club.Cup(2, Object{"starts_at": "2026-03-21T19:00"})
		series := club.Thursdays(Object{"schedule": "0 19 * * 5", "last_date": "2026-03-13"})
		club.Do("PATCH "+series+"/occurrences/2026-03-13T19:00", Object{"starts_at": "2026-03-14T19:00"})
		match, quin, _ := club.Duel(Object{"round_mode": "window"})
		club.Do("PATCH "+match+"/times", Object{"starts_at": "2026-03-07T19:00", "deadline": "2026-03-09T19:00"})
		anna.Do("PUT "+single+"/rsvp", Object{"answer": "yes"})
		boris.Do("POST "+alone+"/entries", nil)

		club.Do("PATCH "+club.Path, Object{"time_zone": "Asia/Yerevan"})
		var starts []string
		for _, path := range []string{single, within, alone, match} {
			starts = append(starts, club.Get(path).String("starts_at"))
		}
		Equal(t, "starts", starts, []string{"2026-03-20T15:00:00Z", "2026-03-20T15:00:00Z", "2026-03-21T15:00:00Z", "2026-03-07T15:00:00Z"})
		Equal(t, "deadline", club.Get(match).String("deadline"), "2026-03-09T15:00:00Z")
		Equal(t, "the series", club.Items(series+"/occurrences").Strings("starts_at"), []string{"2026-03-06T15:00:00Z", "2026-03-14T15:00:00Z"})
		Equal(t, "an hour that the new clocks have passed", club.Get(tonight).String("starts_at"), "2026-03-05T17:00:00Z")
		Equal(t, "told", []any{anna.Notices(), boris.Notices(), slices.Contains(quin.Notices(), "deadline-moved")},
			[]any{[]string{"event-changed"}, []string{"times-moved"}, true})

		s.WaitUntil("2026-03-19T15:00:00Z")
		Equal(t, "reminded", slices.Contains(anna.Notices(), "event-soon"), true)
		s.WaitUntil("2026-03-21T15:00:00Z")
		Equal(t, "the draw", club.Get(alone).String("state"), "running")
	})
}

func TestAFeedIsTentativeUntilThePlaceIsSure(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna, night := club.Member("Anna", "member"), club.Event(nil)
		unchanged := s.Unchanged()
		_, link, _ := strings.Cut(anna.Get("/me/calendar-link").String("url"), "/api/v1")
		unchanged("showing the link")
		Contains(t, anna.Do("GET "+link, nil).Text, "BEGIN:VTIMEZONE\r\nTZID:UTC\r\nBEGIN:STANDARD\r\n")

		alone := club.Cup(2, Object{"capacity": 2, "starts_at": "2026-03-21T19:00"})
		within := club.Cup(2, Object{"capacity": 2, "event_id": night})
		statuses := func() []string {
			entries := feed(t, anna, link)
			return []string{entries[strings.TrimPrefix(alone, "/tournaments/")]["STATUS"], entries[night]["STATUS"]}
		}
		anna.Do("POST "+alone+"/entries", nil)
		anna.Do("POST "+within+"/entries", nil)
		Equal(t, "on the waiting lists", statuses(), []string{"TENTATIVE", "TENTATIVE"})
		club.Do("PATCH "+alone, Object{"capacity": 3})
		club.Do("POST "+within+"/start", nil)
		Equal(t, "given one place, and left out of one draw", statuses(), []string{"CONFIRMED", ""})
		anna.Do("PUT /events/"+night+"/rsvp", Object{"answer": "maybe"})
		Equal(t, "as a maybe", statuses()[1], "TENTATIVE")
	})
}
