package notify

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
)

// Push sends Web Push messages, encrypted by RFC 8291 and signed by RFC 8292.
type Push struct {
	// The keys are in base64url. Browsers subscribe to the public one.
	PublicKey, PrivateKey string
	// Guard decides which addresses may be reached.
	Guard Webhooks
}

// NewPushKeys makes a site's keys.
func NewPushKeys() (private, public string, _ error) { return webpush.GenerateVAPIDKeys() }

// Browser is where a push goes, as a PushSubscription gives it.
type Browser struct{ Endpoint, PublicKey, Secret string }

// ErrKeys is a subscription whose keys cannot be encrypted to.
var ErrKeys = errors.New("not a P-256 key and a secret of 16 bytes")

// Check refuses a browser that no push could reach. Only an operator who allows private addresses allows plain HTTP.
func (p Push) Check(b Browser) error {
	if err := p.Guard.CheckURL(b.Endpoint); err != nil {
		return err
	}
	if !strings.HasPrefix(b.Endpoint, "https://") && !p.Guard.AllowPrivate {
		return errURL
	}
	key, badKey := base64.RawURLEncoding.DecodeString(strings.TrimRight(b.PublicKey, "="))
	secret, badSecret := base64.RawURLEncoding.DecodeString(strings.TrimRight(b.Secret, "="))
	if _, badPoint := ecdh.P256().NewPublicKey(key); errors.Join(badKey, badSecret, badPoint) != nil || len(secret) != 16 {
		return ErrKeys
	}
	return nil
}

// Alert is one push.
type Alert struct {
	// Body may have up to 3,993 bytes.
	Body []byte
	// Site tells the push service whom to contact.
	Site string
	// Topic lets a later push replace this one while the phone is off. It has at most 32 letters and digits.
	Topic  string
	Urgent bool
	// Life is how long the service keeps it for a phone that is off.
	Life time.Duration
	Sent time.Time
}

// Send fails with a [*Failure], whose verdict is [Gone] for a browser that has unsubscribed.
func (p Push) Send(ctx context.Context, to Browser, a Alert) error {
	options := &webpush.Options{
		HTTPClient: p.Guard.client(), VAPIDPublicKey: p.PublicKey, VAPIDPrivateKey: p.PrivateKey,
		Subscriber: a.Site, Topic: a.Topic, TTL: int(a.Life.Seconds()), Urgency: webpush.UrgencyNormal,
	}
	if a.Urgent {
		options.Urgency = webpush.UrgencyHigh
	}
	browser := &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.PublicKey, Auth: to.Secret}}
	answer, err := webpush.SendNotificationWithContext(ctx, a.Body, browser, options)
	if err != nil {
		return unreached(err)
	}
	defer answer.Body.Close()
	return judge("push service", answer, a.Sent, http.StatusGone, http.StatusNotFound)
}
