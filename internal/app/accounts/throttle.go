package accounts

import (
	"context"
	"time"

	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/core/txn"
)

// guessLimits stop one machine soon, without letting it lock a stranger out or
// shut out a hall that shares the venue's address. An attempt counts until it has succeeded, so that limit must hold a
// whole hall signing in at once. The strictest comes first.
func guessLimits(who, address string) []access.Limit {
	const window = 15 * time.Minute
	return []access.Limit{
		{Name: "guess " + who + " from " + access.Network(address), Most: 10, Window: window},
		{Name: "guess from " + access.Network(address), Most: 1000, Window: window},
		{Name: "guess " + who, Most: 100, Window: window},
	}
}

// signUpLimit is wide enough for a large open on the venue's Wi-Fi.
func signUpLimit(address string) access.Limit {
	return access.Limit{Name: "sign up from " + access.Network(address), Most: 1000, Window: time.Hour}
}

// attempt counts an attempt before it is judged, so that guesses sent together
// are all counted. One that a limit refuses is not counted at all.
func (a Accounts) attempt(ctx context.Context, limits ...access.Limit) error {
	return txn.Do(ctx, a.env, func(tx *txn.Tx) error { return access.Throttle(tx, limits...) })
}
