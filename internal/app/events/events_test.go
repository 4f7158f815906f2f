package events_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestTournamentsOfAnEventShareTablesAndPeople(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		id := club.Event(Object{"tables": 3})
		main, side := club.Cup(4, Object{"event_id": id, "draw": "manual"}), club.Cup(1, Object{"event_id": id, "draw": "manual"})
		for _, name := range []string{"X", "Y", "Z"} {
			club.Do("POST "+side+"/entries", Object{"name": name})
		}
		club.Do("POST "+main+"/start", nil)
		s.WaitUntil("2026-03-14T06:00:00Z")
		Equal(t, "tables", []any{club.Playing(main).Ints("table"), club.Playing(side).Ints("table")}, []any{[]int{1, 2}, []int{3}})

		waiting := club.Ready(side)[0] // in which P1 plays
		club.Refused(409, "player_busy", "POST /matches/"+waiting.ID()+"/call", nil)
		club.Refused(409, "table_taken", "POST /matches/"+club.Playing(side)[0].ID()+"/call", Object{"table": 1})
		for _, m := range club.Playing(main) {
			if side := slices.Index(m.List("sides").Strings("name"), "P1"); side >= 0 {
				club.Do("POST "+ResultOf(m), WonBy(m, 1-side))
				Equal(t, "the freed table", club.Get("/matches/"+waiting.ID()).At("table"), m.At("table"))
			}
		}
		club.Refused(409, "event_started", "POST /events/"+id+"/cancel", nil)
	})
}

func TestAnnouncementsReachTheirAudience(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		id, coming, entered, away := club.Event(nil), club.Member("Coming", "member"), club.Member("Entered", "member"), club.Member("Away", "member")
		cup := club.Cup(0, Object{"event_id": id})
		entered.Do("POST "+cup+"/entries", nil)
		coming.Do("PUT /events/"+id+"/rsvp", Object{"answer": "yes"})
		away.Do("PUT /events/"+id+"/rsvp", Object{"answer": "yes"})
		away.Do("PUT /events/"+id+"/rsvp", Object{"answer": "no"})
		club.Do("PUT /events/"+id+"/rsvp", Object{"answer": "maybe", "name": "Walk-in"})
		Equal(t, "answers", slices.Sorted(slices.Values(club.Items("/events/"+id+"/rsvps").Strings("answer"))), []string{"maybe", "no", "yes"})

		told := func(to Object) []int {
			to["text"] = "Bring a board"
			club.Do("POST "+club.Path+"/announcements", to)
			return []int{len(coming.Notices()), len(entered.Notices()), len(away.Notices())}
		}
		Equal(t, "to all", told(Object{}), []int{1, 1, 1})
		Equal(t, "to the event", told(Object{"event_id": id}), []int{1, 1, 0})
		Equal(t, "to the tournament", told(Object{"tournament_id": club.Get(cup).ID()}), []int{0, 1, 0})
		club.Do("DELETE /announcements/"+club.Items(club.Path + "/announcements?event_id=" + id)[0].ID(), nil)
		Equal(t, "notices left", len(coming.Items("/me/notices")), 1)

		other := s.Account("Other").Club("other")
		other.Refused(422, "no_event", "POST "+other.Path+"/announcements", Object{"text": "Hello", "event_id": id})
		other.Refused(422, "no_event", "POST "+other.Path+"/tournaments", Object{"name": "Cup", "event_id": id})
	})
}

func TestFeedsKeepNamesAsTextAndFollowTheirOwner(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		anna := club.Member("Anna", "member")
		id := club.Event(Object{"name": `Ёж; a, b \ c`, "venue": strings.Repeat("Кафе ", 30), "about": "one\r\nEND:VEVENT\nBEGIN:VEVENT"})
		club.Event(nil)
		alone := club.Cup(1, Object{"starts_at": "2026-03-06T19:00", "round_mode": "window"})
		entry := feed(t, s.Guest(), club.Path+"/calendar.ics")[id]
		Equal(t, "text", []string{entry["SUMMARY"], entry["DESCRIPTION"], entry["DTEND"]}, []string{`Ёж\; a\, b \\ c`, `one\nEND:VEVENT\nBEGIN:VEVENT`, "20260314T090000Z"})
		Equal(t, "entries", len(feed(t, s.Guest(), club.Path+"/calendar.ics")), 3)

		_, own, _ := strings.Cut(anna.Get("/me/calendar-link").String("url"), "/api/v1")
		anna.Do("PUT /events/"+id+"/rsvp", Object{"answer": "yes"})
		anna.Do("POST "+alone+"/entries", nil)
		s.Wait(24 * time.Hour)
		match := club.Ready(alone)[0].ID()
		at := func() string {
			e := feed(t, s.Guest(), own)[match]
			return e["SEQUENCE"] + " " + e["DTSTART"] + " " + e["STATUS"]
		}
		Equal(t, "her own, and her deadline", []any{len(feed(t, s.Guest(), own)), at()}, []any{3, "1 20260313T150000Z CONFIRMED"})
		club.Do("PATCH /matches/"+match+"/times", Object{"starts_at": "2026-03-10T19:00"})
		Equal(t, "her agreed time", at(), "2 20260310T150000Z CONFIRMED")
		club.Do("POST "+alone+"/cancel", nil)
		Equal(t, "once called off", at(), "3 20260310T150000Z CANCELLED")

		anna.Do("POST /me/calendar-link", nil)
		s.Guest().Refused(404, "no_feed", "GET "+own, nil)
		s.Guest().Refused(404, "no_feed", "GET /feeds/%00./calendar.ics", nil)
	})
}
