package post

import (
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/notify"
	"github.com/zaryclub/zary/internal/test/testkit"
)

// Phone is a browser together with its push service. It opens every push as the browser would, whatever it answers.
type Phone struct {
	box[Posted]
	// Subscription is what the browser would give to a page.
	Subscription testkit.Object
	// Status is 201 unless set.
	Status atomic.Int32
}

// NewPhone starts a push service with one subscription, until the test ends.
func NewPhone(t testing.TB) *Phone {
	key, secret, phone := lo.Must(ecdh.P256().GenerateKey(rand.Reader)), []byte(rand.Text()[:16]), &Phone{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p := Posted{Header: r.Header}
		sealed, err := io.ReadAll(r.Body)
		if err == nil {
			p.Body, err = Decrypt(key, secret, sealed)
		}
		if err := cmp.Or(err, json.Unmarshal(p.Body, &p.Value)); err != nil {
			t.Errorf("a push cannot be read: %v", err)
		}
		phone.put(p)
		w.WriteHeader(int(cmp.Or(phone.Status.Load(), http.StatusCreated)))
	}))
	t.Cleanup(server.Close)
	text := base64.RawURLEncoding.EncodeToString
	phone.Subscription = testkit.Object{"endpoint": server.URL + "/push/1", "keys": testkit.Object{"p256dh": text(key.PublicKey().Bytes()), "auth": text(secret)}}
	return phone
}

// Decrypt opens a message of one record, by RFC 8291 and RFC 8188.
func Decrypt(key *ecdh.PrivateKey, secret, message []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 21 + 65
	if len(message) < keyEnd || message[keyStart-1] != keyEnd-keyStart {
		return nil, errors.New("the header has no P-256 key")
	}
	sender, err := ecdh.P256().NewPublicKey(message[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	info := string(slices.Concat([]byte("WebPush: info\x00"), key.PublicKey().Bytes(), sender.Bytes()))
	material := lo.Must(hkdf.Key(sha256.New, lo.Must(key.ECDH(sender)), secret, info, 32))
	derive := func(what string, length int) []byte {
		return lo.Must(hkdf.Key(sha256.New, material, message[:saltEnd], "Content-Encoding: "+what+"\x00", length))
	}
	padded, err := lo.Must(cipher.NewGCM(lo.Must(aes.NewCipher(derive("aes128gcm", 16))))).Open(nil, derive("nonce", 12), message[keyEnd:], nil)
	if err != nil {
		return nil, err
	}
	if padded = lo.DropRightWhile(padded, func(b byte) bool { return b == 0 }); lo.LastOrEmpty(padded) != 2 {
		return nil, errors.New("the record is not marked as the last")
	}
	return padded[:len(padded)-1], nil
}

var pushKeys = sync.OnceValues(func() (private, public string) { return lo.Must2(notify.NewPushKeys()) })

// WithPush switches a site's pushes on. They reach a [Phone] only after [AllowLoopback].
func WithPush(env *txn.Env) {
	env.Channels.Push = &notify.Push{Guard: env.Channels.Webhooks}
	env.Channels.Push.PrivateKey, env.Channels.Push.PublicKey = pushKeys()
}
