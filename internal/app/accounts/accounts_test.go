package accounts_test

import (
	"fmt"
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestSigningUpInAndOut(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		guest := s.Guest()
		Equal(t, "nickname", s.SignedIn(guest.Do("POST /accounts", SignUpRequest("Алёна"))).Get("/me").String("nick"), "Алёна")
		taken := guest.Refused(409, "several", "POST /accounts", SignUpRequest("АЛЕНА"))
		Equal(t, "what is taken", taken.List("errors").Strings("field"), []string{"nick", "email"})
		bad := guest.Refused(422, "several", "POST /accounts", Object{"nick": "a@b", "email": "none", "password": "short", "accept_terms": false})
		Equal(t, "all faults at once", bad.List("errors").Strings("field"), []string{"nick", "email", "password", "accept_terms"})

		for _, login := range []string{"алена", "АЛЁНА@example.com"} {
			session := s.SignedIn(guest.Do("POST /sessions", Object{"login": login, "password": "six and five"}))
			session.Do("DELETE /sessions/current", nil)
			session.Refused(401, "bad_token", "GET /me", nil)
		}
		wrong := guest.Refused(401, "wrong_login", "POST /sessions", Object{"login": "Алёна", "password": "wrong"})
		Equal(t, "an unknown login looks the same", guest.Send("POST /sessions", Object{"login": "no\x00body", "password": ""}).Text, wrong.Text)
	})
}

func TestSessionsExpireAndTokensDoNot(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		session := s.SignedIn(s.Guest().Do("POST /accounts", SignUpRequest("anna")))
		made := session.Do("POST /me/tokens", Object{"label": "club site"})
		program := s.SignedIn(made)
		s.Clock.Advance(91 * 24 * time.Hour)
		session.Refused(401, "bad_token", "GET /me", nil)
		Equal(t, "a listed token's secret", program.Items("/me/tokens")[0].At("token"), nil)

		s.Account("Other").Refused(404, "no_token", "DELETE /me/tokens/"+made.ID(), nil)
		program.Do("DELETE /me/tokens/"+made.ID(), nil)
		program.Refused(401, "bad_token", "GET /me", nil)
	})
}

func TestGuessingIsThrottled(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		guest := s.Guest()
		guest.Do("POST /accounts", SignUpRequest("anna"))
		guest.Do("POST /accounts", SignUpRequest("boris"))
		for i := range 10 {
			// With no trusted proxy, the header does not make this another client.
			guest.With("X-Forwarded-For", fmt.Sprint("192.0.2.", i)).Refused(401, "wrong_login", "POST /sessions", Object{"login": "anna", "password": "guess"})
		}
		right := Object{"login": "anna@example.com", "password": "six and five"}
		Equal(t, "Retry-After", guest.Refused(429, "too_fast", "POST /sessions", right).Header.Get("Retry-After"), "900")
		guest.Do("POST /sessions", Object{"login": "boris", "password": "six and five"})

		s.Clock.Advance(15 * time.Minute)
		guest.Do("POST /sessions", right)
	})
}

func TestTermsCanBeEditedAndRestored(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		admin := s.Admin()
		standard := s.Guest().Get("/terms/ru").String("text")
		admin.Do("PUT /terms/ru", Object{"text": "Не шуметь.\r\nНе спорить."})
		Equal(t, "terms", s.Guest().Get("/terms/ru").String("text"), "Не шуметь.\nНе спорить.")
		Contains(t, s.Guest().Get("/terms/en").String("text"), "This site keeps")
		admin.Do("PUT /terms/ru", Object{"text": ""})
		Equal(t, "terms", s.Guest().Get("/terms/ru").String("text"), standard)
	})
}

func TestAStolenTokenCannotKeepAnAccount(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		anna := s.SignedIn(s.Guest().Do("POST /accounts", SignUpRequest("Anna")))
		thief := s.Guest().With("Authorization", "Bearer "+anna.Do("POST /me/tokens", Object{"label": "stolen"}).String("token"))
		thief.Refused(422, "password_for_email", "PATCH /me", Object{"email": "thief@example.org"})
		thief.Refused(422, "wrong_password", "PATCH /me", Object{"email": "thief@example.org", "current_password": "a guess"})
		anna.Do("PATCH /me", Object{"nick": "Ann", "email": SignUpRequest("Anna")["email"]})
		anna.Do("PATCH /me", Object{"email": "new@example.org", "current_password": SignUpRequest("Anna")["password"]})

		link := s.Admin().Do("POST /accounts/"+anna.Get("/me").ID()+"/links", nil).String("secret")
		s.Guest().Do("POST /password-resets", Object{"secret": link, "password": "another good one"})
		thief.Refused(401, "bad_token", "GET /me", nil)
	})
}

func TestTheSiteKeepsAnAdministrator(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		first, second := s.Admin(), s.Account("Second")
		powers := func(c *Client) string { return " /accounts/" + c.AccountID + "/admin" }
		first.Refused(409, "last_admin", "DELETE"+powers(first), nil)
		first.Do("PUT"+powers(second), nil)
		second.Do("DELETE"+powers(first), nil)
		first.Refused(403, "needs_admin", "PUT"+powers(first), nil)
		Equal(t, "the second", second.Get("/me").At("admin"), true)
	})
}
