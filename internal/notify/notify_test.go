package notify_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/zaryclub/zary/internal/notify"
	. "github.com/zaryclub/zary/internal/testkit"
	"github.com/zaryclub/zary/internal/testkit/post"
)

func verdict(t *testing.T, err error) notify.Verdict {
	t.Helper()
	failure, ok := errors.AsType[*notify.Failure](err)
	if !ok {
		t.Fatalf("no failure: %v", err)
	}
	return failure.Verdict
}

func TestMailKeepsAnyTextAsText(t *testing.T) {
	for scheme, password := range map[string]string{"smtp": post.Password, "smtps": post.Password, "smtp+plain": ""} {
		server := post.NewSMTP(t, scheme)
		for _, text := range []string{"plain", "Ёж\r\nBcc: x@example.org", "=?UTF-8?B?0YU=?=", `"Anna" <a@example.org>`, strings.Repeat("Длинное имя 🎲", 30)} {
			Check(t, server.Client("", password).Send(t.Context(), notify.Letter{ID: "n1", To: "anna@example.org", Subject: text, Text: "a\n.\n" + text + "\n"}))
			letter := server.Take()[0]
			Equal(t, scheme, []any{letter.To, letter.Subject, letter.Text, letter.Header.Get("Bcc"), letter.Header.Get("Message-Id")},
				[]any{[]string{"anna@example.org"}, text, "a\n.\n" + strings.ReplaceAll(text, "\r", "") + "\n", "", "<n1@example.org>"})
		}
	}
}

func TestMailTellsAnOutageFromABadLetter(t *testing.T) {
	server, letter := post.NewSMTP(t, "smtp"), notify.Letter{ID: "n1", To: "anna@example.org"}
	for code, want := range map[int32]notify.Verdict{450: notify.Again, 421: notify.Down, 550: notify.Rejected} {
		server.Refusal.Store(code)
		Equal(t, fmt.Sprint(code), verdict(t, server.Client("", post.Password).Send(t.Context(), letter)), want)
	}
	server.Refusal.Store(0)
	Equal(t, "a wrong password", verdict(t, server.Client("", "wrong").Send(t.Context(), letter)), notify.Down)
	plain := post.NewSMTP(t, "smtp+plain")
	Equal(t, "no STARTTLS on offer", verdict(t, plain.Client("smtp", post.Password).Send(t.Context(), letter)), notify.Down)
	server.Down.Store(true)
	Equal(t, "no answer", verdict(t, server.Client("", post.Password).Send(t.Context(), letter)), notify.Down)
	Equal(t, "letters", len(server.Take())+len(plain.Take()), 0)
}

func TestTelegramsRefusals(t *testing.T) {
	tg := post.NewTelegram(t)
	Check(t, tg.Client.Send(t.Context(), 7, strings.Repeat("🎲", 3000)))
	Equal(t, "a long text", tg.Take()[0].Text, strings.Repeat("🎲", 2047)+"…")
	for trouble, want := range map[post.Trouble]notify.Verdict{
		{Code: 403, Description: "Forbidden: bot was blocked by the user"}: notify.Gone,
		{Code: 400, Description: "Bad Request: chat not found"}:            notify.Gone,
		{Code: 400, Description: "Bad Request: text is empty"}:             notify.Rejected,
		{Code: 429, Description: "Too Many Requests", RetryAfter: 9}:       notify.Down,
		{Code: 401, Description: "Unauthorized " + post.TelegramToken}:     notify.Down,
		{Code: 502, Description: "Bad Gateway"}:                            notify.Down,
	} {
		tg.Trouble.Store(&trouble)
		err := tg.Client.Send(t.Context(), 7, "text")
		Equal(t, trouble.Description, []any{verdict(t, err), strings.Contains(err.Error(), post.TelegramToken)}, []any{want, false})
	}
}
