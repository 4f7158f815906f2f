package notify_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-smtp"

	"github.com/zaryclub/zary/internal/platform/notify"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/internal/test/testkit/post"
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

func TestARefusalOfOurLoginOrSenderDoesNotGiveALetterUp(t *testing.T) {
	server := post.NewSMTP(t, "smtp")
	for _, c := range []struct {
		code                int
		enhanced            smtp.EnhancedCode
		atRecipient, atText notify.Verdict
	}{
		{554, smtp.EnhancedCode{5, 7, 1}, notify.Down, notify.Again},
		{550, smtp.EnhancedCode{5, 7, 60}, notify.Down, notify.Again},
		{553, smtp.EnhancedCode{5, 1, 8}, notify.Down, notify.Again},
		{535, smtp.NoEnhancedCode, notify.Down, notify.Down},
		{450, smtp.EnhancedCode{4, 7, 1}, notify.Again, notify.Again},
		{550, smtp.EnhancedCode{5, 1, 1}, notify.Rejected, notify.Rejected},
	} {
		for step, want := range map[*atomic.Pointer[smtp.SMTPError]]notify.Verdict{&server.RecipientReply: c.atRecipient, &server.TextReply: c.atText} {
			step.Store(&smtp.SMTPError{Code: c.code, EnhancedCode: c.enhanced, Message: "no"})
			err := server.Client("", post.Password).Send(t.Context(), notify.Letter{ID: "n1", To: "anna@example.org"})
			Equal(t, fmt.Sprint(err), verdict(t, err), want)
			step.Store(nil)
		}
	}
}

func TestInternationalisedDomainsAreConverted(t *testing.T) {
	server := post.NewSMTP(t, "smtp")
	client := server.ClientFrom("club@пример.рф", "", post.Password)
	Check(t, client.Send(t.Context(), notify.Letter{ID: "n1", To: "Anna@Почта.РФ", Unsubscribe: "https://пример.рф:8443/stop?key=1"}))
	letter := server.Take()[0]
	Equal(t, "the envelope", letter.To, []string{"Anna@xn--80a1acny.xn--p1ai"})
	for header, want := range map[string]string{
		"To": "<Anna@xn--80a1acny.xn--p1ai>", "From": "<club@xn--e1afmkfd.xn--p1ai>",
		"Message-Id": "<n1@xn--e1afmkfd.xn--p1ai>", "List-Unsubscribe": "<https://xn--e1afmkfd.xn--p1ai:8443/stop?key=1>",
	} {
		Equal(t, header, letter.Header.Get(header), want)
	}
	Equal(t, "no such domain can exist", verdict(t, client.Send(t.Context(), notify.Letter{ID: "n2", To: "anna@-почта.рф"})), notify.Rejected)
}

func TestAnUpdateThatDoesNotDecodeIsPassedOver(t *testing.T) {
	tg := post.NewTelegram(t)
	tg.Deliver(Object{"text": "a secret", "date": "not a number"})
	tg.Type(7, "/start")
	listening, stop := context.WithCancel(t.Context())
	defer stop()
	var heard []notify.Heard
	Check(t, tg.Client.Listen(listening, func(h notify.Heard) error {
		heard = append(heard, h)
		stop()
		return nil
	}))
	Equal(t, "what was heard", heard, []notify.Heard{{Chat: 7, Text: "/start", Language: "ru"}})
}

func TestAnAnswerThatDoesNotDecodeIsNotQuoted(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"ok": true, "result": [{"update_id": 1, "message": {"text": "a secret`)
	}))
	defer server.Close()
	client, err := notify.NewTelegram(post.TelegramToken, server.URL)
	Check(t, err)
	Equal(t, "the failure", fmt.Sprint(client.Listen(t.Context(), nil)), "telegram: its answer could not be read")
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
