package post

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/test/testkit"
)

// Posted is a request that a webhook has had.
type Posted struct {
	testkit.JSON
	Header http.Header
	Body   []byte
}

// Signed reports whether the request bears the signature of a secret.
func (p Posted) Signed(secret string) bool {
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	sum := hmac.New(sha256.New, key)
	fmt.Fprintf(sum, "%s.%s.%s", p.Header.Get("Webhook-Id"), p.Header.Get("Webhook-Timestamp"), p.Body)
	return err == nil && p.Header.Get("Webhook-Signature") == "v1,"+base64.StdEncoding.EncodeToString(sum.Sum(nil))
}

// Webhook keeps every request, whatever it answers.
type Webhook struct {
	box[Posted]
	URL string
	// Status is 200 unless set, and RetryAfter is in seconds.
	Status, RetryAfter atomic.Int32
}

// NewWebhook starts a receiver, until the test ends.
func NewWebhook(t testing.TB) *Webhook {
	hook := &Webhook{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p := Posted{Header: r.Header}
		var err error
		if p.Body, err = io.ReadAll(r.Body); err != nil || json.Unmarshal(p.Body, &p.Value) != nil {
			return // the sender was stopped half-way
		}
		hook.put(p)
		w.Header().Set("Location", "/elsewhere")
		w.Header().Set("Retry-After", fmt.Sprint(hook.RetryAfter.Load()))
		w.WriteHeader(int(cmp.Or(hook.Status.Load(), http.StatusOK)))
	}))
	t.Cleanup(server.Close)
	hook.URL = server.URL
	return hook
}

// AllowLoopback lets a site's webhooks reach such a receiver.
func AllowLoopback(env *txn.Env) { env.Channels.Webhooks.AllowPrivate = true }
