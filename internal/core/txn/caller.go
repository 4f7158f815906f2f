package txn

import (
	"context"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// ErrGuest refuses a guest what an account might be allowed.
var ErrGuest = fault.SignedOut("error.sign_in_first")

// NeedAccount refuses a caller without an account.
func (c Caller) NeedAccount() error {
	if !c.SignedIn() {
		return ErrGuest
	}
	return nil
}

// NeedAdmin refuses all but a site administrator.
func (c Caller) NeedAdmin() error {
	if c.Admin() {
		return nil
	}
	return c.Refuse("error.needs_admin")
}

// Refuse tells a guest to sign in, and gives anybody else the message.
func (c Caller) Refuse(key string, args ...any) error {
	if err := c.NeedAccount(); err != nil {
		return err
	}
	return fault.Forbidden(key, args...)
}

// Caller is the person or program that a use case acts for. The zero value is a guest.
type Caller struct {
	// Account is zero for a guest and for the operator.
	Account model.Account
	// Credential is the session or token that the caller showed.
	Credential model.ID
	// Guest is the hash of the key by which they hold seats without an account, if they showed one.
	Guest    string
	operator bool
}

// Operator is the caller for the command line and the scheduler. Whoever can run
// those holds the database, so it has a site administrator's powers.
func Operator() Caller { return Caller{operator: true} }

// SignedIn reports whether the caller has an account.
func (c Caller) SignedIn() bool { return c.Account.ID != "" }

// Admin reports whether the caller has a site administrator's powers.
func (c Caller) Admin() bool { return c.operator || c.Account.Admin }

// Is reports whether the caller is signed in to that account.
func (c Caller) Is(account model.ID) bool { return c.SignedIn() && c.Account.ID == account }

const shortestGuestKey = 20

// WithGuestKey adds a guest's key to the caller. One short enough to be guessed counts for nothing.
func (c Caller) WithGuestKey(key string) Caller {
	if len(key) >= shortestGuestKey {
		c.Guest = model.HashSecret(key)
	}
	return c
}

type callerKey struct{}

// WithCaller returns a context in which use cases act for the caller.
func WithCaller(ctx context.Context, c Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// CallerOf is the caller in ctx, a guest if there is none.
func CallerOf(ctx context.Context) Caller {
	c, _ := ctx.Value(callerKey{}).(Caller)
	return c
}

// Holds reports whether the caller is the account, or the guest, behind a player.
func (c Caller) Holds(account model.ID, guest string) bool {
	return c.Is(account) || guest != "" && guest == c.Guest
}
