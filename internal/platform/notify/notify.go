// Package notify sends messages by mail, Telegram, push and webhook, once each. What to send,
// and when to try again, is up to its callers.
package notify

import "time"

// Timeout is the longest that sending one message takes.
const Timeout = 30 * time.Second

// Channels are the ways in which the site sends messages. One that is nil is switched off.
type Channels struct {
	// Site is the public scheme and host, for links.
	Site     string
	Mail     *Mail
	Telegram *Telegram
	Push     *Push
	Webhooks Webhooks
}

// Verdict is what a failure to send means for the next try.
type Verdict int

// The verdicts.
const (
	// Again is a message that may get through later.
	Again Verdict = iota
	// Down is a service or an address that takes no messages at present.
	Down
	// Rejected is a message that will never get through.
	Rejected
	// Gone is a recipient who wants no more messages, or no longer exists.
	Gone
)

// Failure is a message that was not sent. Its text holds no secret.
type Failure struct {
	Verdict Verdict
	// RetryAfter is how long the service has asked to be left alone.
	RetryAfter time.Duration
	Err        error
}

func (f *Failure) Error() string { return f.Err.Error() }

func (f *Failure) Unwrap() error { return f.Err }

// A service that asks for a longer pause is tried again after this.
const maxRetryAfter = 6 * time.Hour

func seconds(n int) time.Duration {
	return time.Duration(min(max(n, 0), int(maxRetryAfter/time.Second))) * time.Second
}
