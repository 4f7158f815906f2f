package notices_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
	"github.com/zaryclub/zary/scheduler"
)

func withMail(t *testing.T, source string) (*Site, *post.SMTP) {
	server := post.NewSMTP(t, "smtp")
	return NewSite(t, source, func(env *txn.Env) { env.Channels.Mail = server.Client("", post.Password) }), server
}

// linkIn is the secret of the one letter's link to a page.
func linkIn(t *testing.T, letters []post.Letter, page string) string {
	t.Helper()
	if len(letters) != 1 {
		t.Fatalf("got %+v, want one letter", letters)
	}
	return regexp.MustCompile(`https://zary.test/` + page + `/(\w+)`).FindStringSubmatch(letters[0].Text)[1]
}

// subscriber is a member with a verified address.
func subscriber(t *testing.T, s *Site, server *post.SMTP, club *Club, nick, language string) *Client {
	c := s.SignedIn(s.Guest().With("Accept-Language", language).Do("POST /accounts", SignUpRequest(nick)))
	c.Do("POST "+club.Path+"/members", nil)
	s.Wait(0)
	s.Guest().Do("POST /verifications", Object{"secret": linkIn(t, server.Take(), "verify")})
	return c
}

func announce(club *Club, text string) {
	club.Do("POST "+club.Path+"/announcements", Object{"text": text})
}

func TestMailGoesToVerifiedAddressesInTheReadersLanguage(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s, server := withMail(t, source)
		club := s.Account("Owner").Club("ararat")
		anna := subscriber(t, s, server, club, "anna", "ru")
		s.SignedIn(s.Guest().Do("POST /accounts", SignUpRequest("unverified"))).Do("POST "+club.Path+"/members", nil)
		s.Wait(0)
		server.Take()
		sent := func() []post.Letter {
			announce(club, "Новые доски")
			s.Wait(0)
			return server.Take()
		}

		letters := sent()
		key := linkIn(t, letters, "unsubscribe")
		Equal(t, "the letter", []string{letters[0].Subject, letters[0].Header.Get("Message-Id"), letters[0].Header.Get("List-Unsubscribe"), letters[0].Header.Get("List-Unsubscribe-Post")},
			[]string{"Объявление · Club ararat", "<" + anna.Items("/me/notices")[0].ID() + "@example.org>", "<https://zary.test/unsubscribe/" + key + ">", "List-Unsubscribe=One-Click"})
		Contains(t, letters[0].Text, "Новые доски", "https://zary.test/clubs/ararat")

		s.Guest().Do("POST /unsubscriptions", Object{"key": key, "topic": "announcement"})
		Equal(t, "unsubscribed", []any{len(sent()), fmt.Sprint(anna.Items("/me/channels")[0].At("topics"))}, []any{0, "[pairing arrangement confirmation reminder directing]"})
		anna.Do("PUT /me/channels/mail", Object{"topics": []string{"announcement"}})
		Equal(t, "subscribed again", len(sent()), 1)

		anna.Do("PATCH /me", Object{"email": "new@example.org", "current_password": "six and five"})
		letters = sent()
		Equal(t, "a new address", []any{linkIn(t, letters, "verify") != "", letters[0].To, anna.Get("/me").At("email_verified")}, []any{true, []string{"new@example.org"}, false})
		s.Guest().Refused(404, "bad_unsubscribe_link", "POST /unsubscriptions", Object{"key": key})
		anna.Do("PATCH /me", Object{"email": "other@example.org", "current_password": "six and five"})
		s.Guest().Refused(404, "bad_verify_link", "POST /verifications", Object{"secret": linkIn(t, letters, "verify")})
	})
}

func TestAPasswordIsResetByMail(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s, server := withMail(t, source)
		anna := subscriber(t, s, server, s.Account("Owner").Club("ararat"), "anna", "en")
		for _, login := range []string{"ANNA", "nobody", "Owner"} {
			Equal(t, login, s.Guest().Do("POST /password-reset-requests", Object{"login": login}).Status, 202)
		}
		s.Wait(0)
		reset := Object{"secret": linkIn(t, server.Take(), "link"), "password": "a new password"}
		s.Guest().Do("POST /password-resets", reset)
		s.Guest().Refused(404, "bad_link", "POST /password-resets", reset)
		anna.Refused(401, "bad_token", "GET /me", nil)
		s.Guest().Do("POST /sessions", Object{"login": "anna", "password": "a new password"})
		for range 4 {
			s.Guest().Do("POST /password-reset-requests", Object{"login": "anna"})
		}
		s.Guest().Refused(429, "too_fast", "POST /password-reset-requests", Object{"login": "anna"})
	})
}

func TestWithoutChannelsNothingWaitsToBeSent(t *testing.T) {
	s := NewSite(t, SQLite(t))
	club := s.Admin().Club("ararat")
	anna := s.SignedIn(s.Guest().Do("POST /accounts", SignUpRequest("anna")))
	anna.Do("POST "+club.Path+"/members", nil)
	announce(club, "Hello")
	Equal(t, "notices and jobs", []any{anna.Notices(), len(club.Items("/jobs?state=due"))}, []any{[]string{"announced"}, 0})
	anna.Refused(409, "no_mail", "POST /me/verification-requests", nil)
	anna.Refused(409, "no_mail", "POST /password-reset-requests", Object{"login": "anna"})
	anna.Refused(409, "no_telegram", "POST /me/telegram", nil)
	club.Refused(422, "private_url", "POST "+club.Path+"/webhooks", Object{"url": "http://10.0.0.1/hook"})
}

func TestMailOutlastsAnOutageButAReminderDoesNot(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s, server := withMail(t, source)
		club := s.Admin().Club("ararat")
		anna := subscriber(t, s, server, club, "anna", "en")
		anna.Do("PUT /events/"+club.Event(Object{"starts_at": "2026-03-07T19:00"})+"/rsvp", Object{"answer": "yes"})
		server.Down.Store(true)
		announce(club, "Hello")
		for range 49 {
			s.Wait(time.Hour)
		}
		failed := club.Items("/jobs?state=failed")
		Equal(t, "what has failed", []any{failed.Strings("about"), failed.Ints("attempts"), anna.Notices()}, []any{[]string{"anna"}, []int{49}, []string{"announced"}})
		server.Down.Store(false)
		s.Wait(time.Hour)
		Equal(t, "what arrives", lo.Map(server.Take(), func(l post.Letter, _ int) string { return l.Subject }), []string{"Announcement · Club ararat"})

		server.Refusal.Store(550)
		announce(club, "Again")
		s.Wait(0)
		server.Refusal.Store(0)
		s.Wait(24 * time.Hour)
		failed = club.Items("/jobs?state=failed")
		Equal(t, "a refused letter", []any{len(server.Take()), failed[0].At("due_at")}, []any{0, nil})
		club.Do("POST /jobs/mail/"+failed[0].String("subject_id")+"/retry", nil)
		s.Wait(0)
		Equal(t, "tried by hand", []int{len(server.Take()), len(club.Items("/jobs?state=failed"))}, []int{1, 0})
	})
}

func TestTelegramsLimitsAreKept(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		tg := post.NewTelegram(t)
		s := NewSite(t, source, func(env *txn.Env) { env.Channels.Telegram = tg.Client })
		club := s.Admin().Club("ararat")
		var members []*Client
		for i := range 30 {
			members = append(members, club.Member(fmt.Sprint("M", i), "member"))
		}
		tg.Link(t, s, members...)
		in := func(d time.Duration) int {
			s.Wait(d)
			return len(tg.Take())
		}
		announce(club, "First")
		Equal(t, "messages in each second", []int{in(0), in(time.Second), in(time.Second)}, []int{25, 5, 0})

		for _, m := range members[1:] {
			m.Do("DELETE /me/telegram", nil)
		}
		announce(club, "<b>*one*</b>")
		announce(club, "<b>*one*</b>")
		s.Wait(0)
		said := tg.Take()
		Equal(t, "to one chat", []any{len(said), said[0].Chat, said[0].ParseMode, in(time.Second)}, []any{1, int64(1), "", 1})
		Contains(t, said[0].Text, "\n<b>*one*</b>\n", "#notice-")

		tg.Trouble.Store(&post.Trouble{Code: 429, RetryAfter: 40})
		announce(club, "Second")
		s.Wait(time.Second)
		tg.Trouble.Store(nil)
		announce(club, "Third")
		Equal(t, "around retry_after", []int{in(39 * time.Second), in(time.Second), in(time.Second)}, []int{0, 1, 1})

		tg.Trouble.Store(&post.Trouble{Code: 502})
		announce(club, "Fourth")
		s.Wait(time.Second)
		tg.Trouble.Store(nil)
		Equal(t, "after an outage", in(time.Minute), 1)

		tg.Trouble.Store(&post.Trouble{Code: 403, Description: "Forbidden: bot was blocked by the user"})
		tg.Tries.Store(0)
		for range 3 {
			announce(club, "Fifth")
			s.Wait(time.Hour)
		}
		Equal(t, "once blocked", []any{tg.Tries.Load(), members[0].Items("/me/channels")[1].At("linked"), len(club.Items("/jobs?state=failed"))}, []any{int32(1), false, 0})
	})
}

func TestTheBotAnswersStrangersAndStops(t *testing.T) {
	tg := post.NewTelegram(t)
	s := NewSite(t, SQLite(t), func(env *txn.Env) { env.Channels.Telegram = tg.Client })
	anna := s.Account("Anna")
	tg.Link(t, s, anna)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { scheduler.Run(ctx, s.Env, s.Log) })
	tg.Type(2, "/start guess")
	Eventually(t, "help in the stranger's language", func() bool {
		return slices.ContainsFunc(tg.Take(), func(m post.Said) bool {
			return m.Chat == 2 && strings.Contains(m.Text, "Подключить Telegram")
		})
	})
	tg.Type(1, "/stop")
	Eventually(t, "the chat is unlinked", func() bool { return anna.Items("/me/channels")[1].At("linked") == false })
}

func TestWebhooksAreSignedAndTriedAgain(t *testing.T) {
	EachSiteDatabase(t, func(t *testing.T, source string) {
		s := NewSite(t, source, post.AllowLoopback)
		club := s.Account("Owner").Club("ararat")
		flaky, steady := post.NewWebhook(t), post.NewWebhook(t)
		hook := club.Do("POST "+club.Path+"/webhooks", Object{"url": flaky.URL, "language": "ru", "topics": []string{"call"}})
		club.Do("POST "+club.Path+"/webhooks", Object{"url": steady.URL})
		flaky.Status.Store(503)
		flaky.RetryAfter.Store(90)
		cup := club.StartedCup(2, Object{"tables": 1})
		announce(club, "Hello")
		s.Wait(0)
		first := flaky.Take()
		Equal(t, "posts", []int{len(first), len(steady.Take())}, []int{1, 2})
		Contains(t, club.Items(club.Path + "/webhooks")[0].String("failure")+club.Items(club.Path + "/webhooks")[1].String("failure"), "503")
		m := club.Playing(cup)[0]
		club.Do("POST "+ResultOf(m), WonBy(m, 0))

		s.Wait(89 * time.Second)
		Equal(t, "within Retry-After", len(flaky.Take()), 0)
		flaky.Status.Store(307)
		s.Wait(time.Second)
		Equal(t, "with a redirect, which is not followed", len(flaky.Take()), 1)
		flaky.Status.Store(204)
		s.Wait(time.Hour)
		s.Wait(time.Hour)
		again := flaky.Take()
		Equal(t, "the post", []any{len(again), again[0].Signed(hook.String("secret")), again[0].Header.Get("Webhook-Id"), string(again[0].Body)}, []any{1, true, first[0].ID(), string(first[0].Body)})
		Equal(t, "what it says", []any{again[0].At("type"), again[0].At("data.match_id"), again[0].At("data.table"), again[0].String("text")[:len("Стол 1")]}, []any{"called", m.ID(), 1.0, "Стол 1"})

		flaky.Status.Store(410)
		club.Do("POST /webhooks/"+hook.ID()+"/test", nil)
		s.Wait(0)
		club.Refused(409, "webhook_off", "POST /webhooks/"+hook.ID()+"/test", nil)
	})
}
