package accounts

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// cost is argon2id's parameters. A stored hash names its own, so these can rise.
type cost struct {
	kib, passes uint32
	lanes       uint8
}

// OWASP's advice for argon2id.
var presentCost = cost{kib: 19 << 10, passes: 2, lanes: 1}

const costFormat = "m=%d,t=%d,p=%d"

// hashing bounds the memory that a crowd signing in at once can take.
var hashing = make(chan struct{}, runtime.GOMAXPROCS(0))

func (c cost) key(ctx context.Context, password string, salt []byte) ([]byte, error) {
	select {
	case hashing <- struct{}{}:
		defer func() { <-hashing }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	// Keyboards differ in how they compose letters such as й.
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, c.passes, c.kib, c.lanes, 32), nil
}

// hashPassword gives a hash in the PHC string format.
func hashPassword(ctx context.Context, password string) (string, error) {
	salt := make([]byte, 16)
	rand.Read(salt)
	c, encode := presentCost, base64.RawStdEncoding.EncodeToString
	key, err := c.key(ctx, password, salt)
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.kib, c.passes, c.lanes, encode(salt), encode(key)), err
}

// passwordFits takes as long over a missing hash as over a wrong password, so
// that the time of an answer does not tell whether an account exists.
func passwordFits(ctx context.Context, password, hash string) (bool, error) {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		_, err := hashPassword(ctx, password)
		return false, err
	}
	var c cost
	if _, err := fmt.Sscanf(parts[3], costFormat, &c.kib, &c.passes, &c.lanes); err != nil {
		return false, fmt.Errorf("stored password hash: %w", err)
	}
	salt, err := base64.RawStdEncoding.DecodeString(parts[4])
	if err != nil {
		return false, fmt.Errorf("stored password hash: %w", err)
	}
	key, err := c.key(ctx, password, salt)
	return subtle.ConstantTimeCompare([]byte(base64.RawStdEncoding.EncodeToString(key)), []byte(parts[5])) == 1, err
}
