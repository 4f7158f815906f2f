package messages_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

// league has Anna and Boris in a match with a deadline, and Carl beside them.
type league struct {
	*Club
	anna, boris, carl *Client
	match             string
}

func eachLeague(t *testing.T, test func(*testing.T, *Site, league)) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		l := league{Club: club, anna: club.Member("Anna", "member"), boris: club.Member("Boris", "member"), carl: club.Member("Carl", "member")}
		cup := club.Cup(0, Object{"format": "round-robin", "round_mode": "window", "window_days": 25})
		l.anna.Do("POST "+cup+"/entries", nil)
		l.boris.Do("POST "+cup+"/entries", nil)
		club.Do("POST "+cup+"/start", nil)
		l.match = "/matches/" + club.Items(cup + "/matches")[0].ID()
		l.anna.Notices()
		l.boris.Notices()
		test(t, s, l)
	})
}

func say(c *Client, match, text string) { c.Do("POST "+match+"/messages", Object{"text": text}) }

func heard(c *Client, match string) string {
	return strings.Join(c.Get(match+"/messages").List("messages").Strings("text"), " / ")
}

func TestOnlyAMatchsPlayersWriteAndRead(t *testing.T) {
	eachLeague(t, func(t *testing.T, s *Site, l league) {
		say(l.anna, l.match, "Friday?")
		say(l.anna, l.match, "Or Sunday")
		Contains(t, l.boris.Items("/me/notices")[0].String("text"), "Anna has written", "Friday?")
		Equal(t, "notices of two messages", len(l.boris.Items("/me/notices?unread=true")), 1)
		say(l.boris, l.match, "Friday")
		Equal(t, "notices once answered", []int{len(l.boris.Notices()), len(l.anna.Notices())}, []int{0, 1})
		Equal(t, "the messages", heard(l.anna, l.match), "Friday? / Or Sunday / Friday")
		for _, other := range []*Client{l.carl, l.Client, s.Admin()} {
			other.Refused(403, "no_conversation", "GET "+l.match+"/messages", nil)
			other.Refused(403, "no_conversation", "POST "+l.match+"/messages", Object{"text": "Hello"})
		}

		l.Do("POST "+l.match+"/result", Object{"winner_id": l.Players["Anna"]})
		say(l.boris, l.match, "Well played")
		s.Wait(25 * time.Hour)
		l.boris.Refused(409, "conversation_over", "POST "+l.match+"/messages", Object{"text": "Again?"})
	})
}

func TestMessagesHaveLimits(t *testing.T) {
	eachLeague(t, func(t *testing.T, s *Site, l league) {
		send := "POST " + l.match + "/messages"
		l.anna.Refused(422, "empty_message", send, Object{"text": " \n "})
		Equal(t, "a long one", l.anna.Send(send, Object{"text": strings.Repeat("я", 501)}).Status, 422)
		for n := range 100 {
			if n > 0 && n%12 == 0 {
				Equal(t, "a thirteenth in a minute", l.anna.Send(send, Object{"text": "x"}).Status, 429)
				s.Clock.Advance(time.Minute + time.Second)
			}
			say(l.anna, l.match, fmt.Sprint(n))
		}
		l.anna.Refused(409, "too_many_messages", send, Object{"text": "x"})
		say(l.boris, l.match, "Enough")
	})
}

func TestMutingAndBlocking(t *testing.T) {
	eachLeague(t, func(t *testing.T, _ *Site, l league) {
		l.boris.Do("PUT "+l.match+"/mute", nil)
		say(l.anna, l.match, "Lucky dice")
		Equal(t, "what a muter gets", []any{heard(l.boris, l.match), len(l.boris.Notices())}, []any{"", 0})
		Equal(t, "the other is not told", l.anna.Get(l.match+"/messages").At("muted"), false)
		l.boris.Do("DELETE "+l.match+"/mute", nil)
		Equal(t, "once unmuted", heard(l.boris, l.match), "Lucky dice")

		l.boris.Do("PUT /me/blocks/"+l.anna.AccountID, nil)
		Equal(t, "the blocked", l.boris.Items("/me/blocks").Strings("nick"), []string{"Anna"})
		for _, c := range []*Client{l.anna, l.boris} {
			c.Refused(409, "conversation_barred", "POST "+l.match+"/messages", Object{"text": "Hello"})
		}
		l.anna.Refused(422, "takes_no_invitation", "POST /seeks", Object{"variant": "short", "length": 1, "nick": "Boris"})
		l.boris.Do("DELETE /me/blocks/"+l.anna.AccountID, nil)
		say(l.anna, l.match, "Sorry")
	})
}

func TestAReportShowsTheDirectorOnlyWhatTheOpponentHadWritten(t *testing.T) {
	eachLeague(t, func(t *testing.T, _ *Site, l league) {
		report := "POST " + l.match + "/messages/report"
		l.boris.Refused(409, "nothing_to_report", report, nil)
		say(l.anna, l.match, "Cheat")
		say(l.boris, l.match, "My own words")
		say(l.anna, l.match, "Liar")
		l.Notices()
		l.boris.Do(report, Object{"text": "Rude"})
		l.boris.Do(report, nil)
		say(l.anna, l.match, "Afterwards")
		Equal(t, "the director's notices", l.Notices(), []string{"objected"})
		all := l.Items(l.Path + "/objections")
		Equal(t, "objections", len(all), 1)
		Equal(t, "what it shows", all[0].String("about"), "Reported messages of Anna\nClub ararat\n“Cheat”\n“Liar”")
		Equal(t, "what another member sees", len(l.carl.Items(l.Path+"/objections")), 0)
		l.boris.Notices()
		l.Do("POST /objections/"+all[0].ID()+"/answer", Object{"text": "Warned"})
		Equal(t, "the answer", l.boris.Notices(), []string{"objection-answered"})
	})
}

func TestAtAnOnlineBoardOutsideAnyClub(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		admin, anna, boris := s.Admin(), s.Account("Anna"), s.Account("Boris")
		table := Meet(anna, boris, nil).Begin()
		boris.Notices()
		say(anna, table.Path, "Good luck")
		Equal(t, "at the board", []any{heard(boris, table.Path), len(boris.Notices())}, []any{"Good luck", 0})
		boris.Do("POST "+table.Path+"/messages/report", nil)
		Contains(t, admin.Items("/clubs/zary-online/objections")[0].String("about"), "Good luck")
		Equal(t, "the administrator's notices", admin.Notices(), []string{"objected"})

		withGuest := Meet(anna, s.AsGuest("guest"), Object{"rated": false})
		anna.Refused(403, "no_conversation", "POST "+withGuest.Path+"/messages", Object{"text": "Hello"})
	})
}

func TestMessagesAreDownloadedAndErasedWithAnAccount(t *testing.T) {
	eachLeague(t, func(t *testing.T, s *Site, l league) {
		say(l.anna, l.match, "Xylophone")
		say(l.boris, l.match, "Quagmire")
		l.boris.Do("POST "+l.match+"/messages/report", nil)
		l.boris.Do("PUT /me/blocks/"+l.anna.AccountID, nil)
		Contains(t, unzipped(t, l.anna.Do("GET /me/export", nil).Text), "Anna,Boris,Xylophone", "Boris,Anna,Quagmire")
		s.Admin().Do("DELETE /accounts/"+l.anna.AccountID, nil)
		if stored := fmt.Sprint(s.Dump()); strings.Contains(stored, "Xylophone") || strings.Contains(stored, "Quagmire") {
			t.Error("a message has outlived the account")
		}
		Equal(t, "blocks", len(l.boris.Items("/me/blocks")), 0)
	})
}

func unzipped(t *testing.T, file string) (all string) {
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	Check(t, err)
	for _, f := range archive.File {
		text, err := fs.ReadFile(archive, f.Name)
		Check(t, err)
		all += string(text)
	}
	return all
}
