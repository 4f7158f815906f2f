package notify

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Webhooks posts JSON that is signed as the Standard Webhooks specification has it.
type Webhooks struct {
	// AllowPrivate lets them reach loopback and private networks.
	AllowPrivate bool
}

const (
	secretPrefix   = "whsec_"
	webhookTimeout = 10 * time.Second
)

// NewWebhookSecret makes a key to sign with.
func NewWebhookSecret() string {
	key := make([]byte, 32)
	rand.Read(key)
	return secretPrefix + base64.StdEncoding.EncodeToString(key)
}

// Post is one request to a webhook.
type Post struct {
	URL, Secret string
	// ID is the same on every try, and Sent is the time of this one.
	ID   string
	Sent time.Time
	Body []byte
}

// Send follows no redirect and uses no proxy. It fails with a [*Failure].
func (w Webhooks) Send(ctx context.Context, p Post) error {
	key, badKey := base64.StdEncoding.DecodeString(strings.TrimPrefix(p.Secret, secretPrefix))
	request, badURL := http.NewRequestWithContext(ctx, http.MethodPost, p.URL, bytes.NewReader(p.Body))
	if err := cmp.Or(badKey, badURL); err != nil {
		return &Failure{Verdict: Rejected, Err: err}
	}
	sent, signature := strconv.FormatInt(p.Sent.Unix(), 10), hmac.New(sha256.New, key)
	signature.Write(append([]byte(p.ID+"."+sent+"."), p.Body...))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "zary")
	request.Header.Set("Webhook-Id", p.ID)
	request.Header.Set("Webhook-Timestamp", sent)
	request.Header.Set("Webhook-Signature", "v1,"+base64.StdEncoding.EncodeToString(signature.Sum(nil)))

	answer, err := w.client().Do(request)
	if err != nil {
		return unreached(err)
	}
	defer answer.Body.Close()
	return judge("webhook", answer, p.Sent, http.StatusGone)
}

// unreached is the failure of a request that got no answer.
func unreached(err error) *Failure {
	failed, dialled := errors.AsType[*url.Error](err) // whose text has the URL, which may be a secret
	switch {
	case errors.Is(err, ErrPrivate):
		return &Failure{Verdict: Rejected, Err: ErrPrivate}
	case dialled:
		return &Failure{Verdict: Down, Err: failed.Err}
	}
	return &Failure{Verdict: Rejected, Err: err}
}

func (w Webhooks) client() *http.Client {
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error { return w.checkDial(address) }}
	return &http.Client{
		Transport:     &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       webhookTimeout,
	}
}

// judge is nil for a success. Gone are the statuses by which the recipient says that it is no more.
func judge(who string, answer *http.Response, now time.Time, gone ...int) error {
	failure := &Failure{Verdict: Again, Err: fmt.Errorf("the %s answered %d", who, answer.StatusCode)}
	switch status := answer.StatusCode; {
	case status/100 == 2:
		return nil
	case slices.Contains(gone, status):
		failure.Verdict = Gone
	case status == http.StatusTooManyRequests || status/100 == 5:
		failure.Verdict = Down
	}
	pause, _ := strconv.Atoi(answer.Header.Get("Retry-After")) // 0 for a date, or for none
	if until, err := http.ParseTime(answer.Header.Get("Retry-After")); err == nil {
		pause = int(until.Sub(now) / time.Second)
	}
	failure.RetryAfter = seconds(pause)
	return failure
}
