package transport

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// Keyed identifies a request that must count once. None of it is stored in clear. An answer may hold a token or
// a link, so it is encrypted with a key that only a repeat of the request can supply.
type Keyed struct {
	// Key is the same for every send of the request, and differs between callers.
	Key string
	// Content is a digest of what is asked. The same key with other content is refused.
	Content string
	// Secret is also needed to decrypt the answer, in case the key is easy to guess.
	Secret string
	// Session is the one in which the request is sent, for [Answer.SameSession].
	Session string
}

// Digest hashes several parts so that ("ab", "c") and ("a", "bc") differ.
func Digest(parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:", len(part))
		hash.Write(part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func (k Keyed) derive(purpose string, from ...string) []byte {
	mac := hmac.New(sha256.New, []byte(k.Key))
	fmt.Fprintf(mac, "%s %q", purpose, from)
	return mac.Sum(nil)
}

func (k Keyed) id() string          { return hex.EncodeToString(k.derive("id")) }
func (k Keyed) fingerprint() string { return hex.EncodeToString(k.derive("fingerprint", k.Content)) }

func (k Keyed) cipher() (cipher.AEAD, error) {
	block, err := aes.NewCipher(k.derive("answer", k.Content, k.Secret))
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// envelope is what is encrypted.
type envelope struct {
	Answer      Answer
	SessionHash string
}

func (k Keyed) seal(answer Answer) (string, error) {
	plain, err := json.Marshal(envelope{answer, model.HashSecret(k.Session)})
	if err != nil {
		return "", err
	}
	aead, err := k.cipher()
	if err != nil {
		return "", err
	}
	return base64.StdEncoding.EncodeToString(aead.Seal(nil, nil, plain, nil)), nil //nolint:gosec // this cipher draws its own nonce
}

func (k Keyed) open(request model.Request) (*Answer, error) {
	sealed, err := base64.StdEncoding.DecodeString(request.Answer)
	if err != nil {
		return nil, err
	}
	aead, err := k.cipher()
	if err != nil {
		return nil, err
	}
	plain, err := aead.Open(nil, nil, sealed, nil)
	if err != nil { // the repeat came with another secret
		return nil, txn.ErrUnanswered
	}
	var e envelope
	if err := json.Unmarshal(plain, &e); err != nil {
		return nil, err
	}
	e.Answer.At, e.Answer.SameSession = request.CreatedAt.Time, e.SessionHash == model.HashSecret(k.Session)
	return &e.Answer, nil
}
