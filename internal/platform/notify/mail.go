package notify

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"fmt"
	"mime"
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	gomail "github.com/wneessen/go-mail"
)

// Mail sends through one SMTP server.
type Mail struct {
	client *gomail.Client
	from   *mail.Address
}

// The schemes of a server's URL, with their usual ports.
var smtpPorts = map[string]int{"smtp": 587, "smtps": 465, "smtp+plain": 25}

// loginsUnderTLS are in order of preference. Many servers offer the later ones although
// they keep passwords in a form with which only the first two can work.
var loginsUnderTLS = []gomail.SMTPAuthType{
	gomail.SMTPAuthPlain, gomail.SMTPAuthLogin, gomail.SMTPAuthSCRAMSHA256, gomail.SMTPAuthSCRAMSHA1, gomail.SMTPAuthCramMD5, gomail.SMTPAuthNTLM,
}

// NewMail takes the server as smtp://user:password@host:port, which needs STARTTLS; as
// smtps://, with TLS from the start; or as smtp+plain://, for a relay that has no TLS.
// Trusted is nil for the system's certificate authorities.
func NewMail(server, from string, trusted *x509.CertPool) (*Mail, error) {
	address, err := url.Parse(server)
	if err != nil || smtpPorts[address.Scheme] == 0 || address.Hostname() == "" || strings.Trim(address.Path, "/") != "" {
		return nil, errors.New("give the mail server as smtp://user:password@host:587, smtps://… or smtp+plain://…")
	}
	sender, err := mail.ParseAddress(from)
	if err == nil {
		sender.Address, err = asciiAddress(sender.Address)
	}
	if err != nil {
		return nil, errors.New("give the sender of mail as an address, such as \"Nardy Club <club@example.org>\"")
	}
	host, err := asciiHost(address.Hostname())
	if err != nil {
		return nil, fmt.Errorf("the mail server's name: %w", err)
	}
	port, _ := strconv.Atoi(address.Port()) // 0 where there is none
	options := []gomail.Option{
		gomail.WithPort(cmp.Or(port, smtpPorts[address.Scheme])), gomail.WithTimeout(Timeout / 2), gomail.WithoutNoop(), gomail.WithoutRset(),
		gomail.WithTLSConfig(&tls.Config{ServerName: host, RootCAs: trusted, MinVersion: tls.VersionTLS12}),
		gomail.WithHELO(domainOf(sender.Address)),
	}
	login := gomail.WithOpportunisticSMTPAuth(loginsUnderTLS...)
	switch address.Scheme {
	case "smtps":
		options = append(options, gomail.WithSSL())
	case "smtp+plain":
		options = append(options, gomail.WithTLSPolicy(gomail.NoTLS))
		login = gomail.WithSMTPAuth(gomail.SMTPAuthAutoDiscover) // which sends no plain password without TLS
	}
	if password, _ := address.User.Password(); address.User != nil {
		options = append(options, login, gomail.WithUsername(address.User.Username()), gomail.WithPassword(password))
	}
	client, err := gomail.NewClient(host, options...)
	return &Mail{client, sender}, err
}

// Letter is a message in plain text to one address.
type Letter struct {
	// ID is the same on every try, so that a mail program shows one copy.
	ID                string
	To, Subject, Text string
	// Unsubscribe is a link that stops such mail when it is posted to, or empty.
	Unsubscribe string
	Date        time.Time
}

// Send fails with a [*Failure].
func (m *Mail) Send(ctx context.Context, l Letter) error {
	to, err := asciiAddress(l.To)
	if err != nil {
		return &Failure{Verdict: Rejected, Err: err}
	}
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	message.FromMailAddress(m.from)
	message.ToMailAddress(&mail.Address{Address: to})
	message.SetGenHeaderPreformatted(gomail.HeaderSubject, encodedWords(l.Subject))
	message.SetMessageIDWithValue(l.ID + "@" + domainOf(m.from.Address))
	message.SetDateWithValue(l.Date)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	if l.Unsubscribe != "" {
		link, err := asciiLink(l.Unsubscribe)
		if err != nil {
			return &Failure{Verdict: Down, Err: err} // the site's own address is wrong
		}
		message.SetListUnsubscribe(link)
		message.SetListUnsubscribePost()
	}
	message.SetBodyString(gomail.TypeTextPlain, l.Text)

	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	err = m.client.DialAndSendWithContext(ctx, message)
	if message.IsDelivered() {
		return nil // however the goodbye went
	}
	return &Failure{Verdict: mailVerdict(err), Err: err}
}

// aboutUs matches the enhanced codes (RFC 3463) for security or policy and for a bad sender. It reads
// the reply itself, because the library gives the code only if the server has announced that it sends them.
var aboutUs = regexp.MustCompile(`\b5\d\d[ -]"?#?5\.(7\.\d+|1\.[78])\b`)

func mailVerdict(err error) Verdict {
	// Only an answer to the recipient or to the text says anything about this one letter.
	refused, ok := errors.AsType[*gomail.SendError](err)
	if !ok || refused.Reason != gomail.ErrSMTPRcptTo && refused.Reason != gomail.ErrSMTPDataClose {
		return Down
	}
	const closing, loginNeeded, loginTooWeak, loginWrong, tlsNeeded = 421, 530, 534, 535, 538
	switch code, ours := refused.ErrorCode(), aboutUs.MatchString(refused.Error()); {
	case code < 400, slices.Contains([]int{closing, loginNeeded, loginTooWeak, loginWrong, tlsNeeded}, code):
		return Down
	case ours && refused.Reason == gomail.ErrSMTPRcptTo: // servers keep their refusals of a sender until this step
		return Down
	case ours, code < 500: // a policy that refuses this text may let other letters through
		return Again
	default:
		return Rejected
	}
}

// encodedWords writes any text as a header's value. The standard encoder leaves ASCII as it
// is, so a name that looks like an encoded word would be decoded by the reader.
func encodedWords(text string) string {
	if !strings.Contains(text, "=?") && mime.BEncoding.Encode("UTF-8", text) == text {
		return text
	}
	const perWord = 39 // bytes, which keeps a line within 76 characters
	var words []string
	for text != "" {
		n := min(len(text), perWord)
		for n < len(text) && !utf8.RuneStart(text[n]) {
			n--
		}
		words, text = append(words, "=?UTF-8?B?"+base64.StdEncoding.EncodeToString([]byte(text[:n]))+"?="), text[n:]
	}
	return strings.Join(words, "\r\n ")
}
