// Package post has the far ends of zary's channels, on loopback: a real SMTP server, and
// stand-ins for Telegram and for a webhook.
package post

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/http/httptest"
	"net/mail"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/test/testkit"
)

// box collects what arrives, from any goroutine.
type box[T any] struct {
	mu    sync.Mutex
	items []T
}

func (b *box[T]) put(item T) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.items = append(b.items, item)
}

// Take is what has arrived since it was last asked.
func (b *box[T]) Take() []T {
	b.mu.Lock()
	defer b.mu.Unlock()
	items := b.items
	b.items = nil
	return items
}

// Letter is a mail as its reader sees it.
type Letter struct {
	// To is the envelope's recipients.
	To            []string
	Header        mail.Header
	Subject, Text string
}

// Password is the only one that the SMTP server takes.
const Password = "p@ss word"

// SMTP is a mail server that wants TLS and a password.
type SMTP struct {
	box[Letter]
	// Down has connections dropped, and Refusal, unless 0, is the answer to every recipient.
	Down    atomic.Bool
	Refusal atomic.Int32
	// RecipientReply and TextReply, unless nil, are whole answers to every recipient and to every text.
	RecipientReply, TextReply atomic.Pointer[smtp.SMTPError]

	t       testing.TB
	scheme  string
	address string
	trusted *x509.CertPool
}

// NewSMTP starts a server for a scheme of [notify.NewMail], until the test ends.
func NewSMTP(t testing.TB, scheme string) *SMTP {
	certified := httptest.NewTLSServer(nil) // for its certificate, which names 127.0.0.1
	certified.Close()
	s := &SMTP{t: t, scheme: scheme, trusted: x509.NewCertPool()}
	s.trusted.AddCert(certified.Certificate())
	secure := &tls.Config{Certificates: certified.TLS.Certificates, MinVersion: tls.VersionTLS12}

	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testkit.Check(t, err)
	s.address, listener = listener.Addr().String(), flaky{listener, &s.Down}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{SMTP: s}, nil }))
	switch server.ErrorLog = log.New(io.Discard, "", 0); scheme {
	case "smtp":
		server.TLSConfig = secure
	case "smtps":
		listener = tls.NewListener(listener, secure)
	}
	go func() { _ = server.Serve(listener) }() // until it is closed
	t.Cleanup(func() { _ = server.Close() })
	return s
}

// Client is zary's end, told to use a scheme and a password. An empty scheme is the server's.
func (s *SMTP) Client(scheme, password string) *notify.Mail {
	return s.ClientFrom("Клуб <club@example.org>", scheme, password)
}

// ClientFrom is [SMTP.Client] for another sender.
func (s *SMTP) ClientFrom(sender, scheme, password string) *notify.Mail {
	server := url.URL{Scheme: cmp.Or(scheme, s.scheme), Host: s.address}
	if password != "" {
		server.User = url.UserPassword("club@example.org", password)
	}
	client, err := notify.NewMail(server.String(), sender, s.trusted)
	testkit.Check(s.t, err)
	return client
}

type flaky struct {
	net.Listener
	down *atomic.Bool
}

func (f flaky) Accept() (net.Conn, error) {
	for {
		conn, err := f.Listener.Accept()
		if err != nil || !f.down.Load() {
			return conn, err
		}
		_ = conn.Close() // which is the outage
	}
}

type session struct {
	*SMTP
	known bool
	to    []string
}

// AuthMechanisms offers more than works, as servers that keep only passwords' hashes often do.
func (*session) AuthMechanisms() []string { return []string{"CRAM-MD5", "NTLM", sasl.Plain} }

func (s *session) Auth(mechanism string) (sasl.Server, error) {
	if mechanism != sasl.Plain {
		return nil, smtp.ErrAuthFailed
	}
	return sasl.NewPlainServer(func(_, _, password string) error {
		if s.known = password == Password; !s.known {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(string, *smtp.MailOptions) error {
	if !s.known && s.scheme != "smtp+plain" {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	if code := s.Refusal.Load(); code != 0 {
		return &smtp.SMTPError{Code: int(code), Message: "not this one"}
	}
	if reply := s.RecipientReply.Load(); reply != nil {
		return reply
	}
	s.to = append(s.to, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	if reply := s.TextReply.Load(); reply != nil {
		return reply
	}
	message, err := mail.ReadMessage(r)
	if err != nil {
		return err
	}
	subject, badSubject := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	text, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	s.put(Letter{s.to, message.Header, subject, strings.ReplaceAll(string(text), "\r\n", "\n")})
	return cmp.Or(badSubject, err)
}

func (s *session) Reset() { s.to = nil }

func (*session) Logout() error { return nil }
