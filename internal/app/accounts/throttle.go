package accounts

import (
	"context"
	"net/netip"
	"time"

	"github.com/zaryclub/zary/internal/fault"
	"github.com/zaryclub/zary/internal/step"
)

// limit is how many attempts one name gets in a window.
type limit struct {
	name   string
	most   int
	window time.Duration
}

// guessLimits stop one machine soon, without letting it lock a stranger out or
// shut out a club that shares the café's address. The strictest comes first.
func guessLimits(who, address string) []limit {
	const window = 15 * time.Minute
	return []limit{
		{"guess " + who + " from " + network(address), 10, window},
		{"guess from " + network(address), 200, window},
		{"guess " + who, 100, window},
	}
}

// signUpLimit is wide enough for a large open on the venue's Wi-Fi.
func signUpLimit(address string) limit {
	return limit{"sign up from " + network(address), 500, time.Hour}
}

// network is an IPv4 address, or the /64 that one IPv6 customer holds.
func network(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil || ip.Unmap().Is4() {
		return address
	}
	return netip.PrefixFrom(ip.WithZone(""), 64).Masked().String()
}

// key keeps addresses out of the database.
func (l limit) key() string { return hashSecret(l.name) }

// attempt counts an attempt before it is judged, so that guesses sent together
// are all counted. One that a limit refuses is not counted at all.
func (a Accounts) attempt(ctx context.Context, limits ...limit) error {
	return step.Do(ctx, a.env, func(tx *step.Tx) error {
		now := tx.Now()
		for _, l := range limits {
			throttle, err := tx.Throttles().Hit(l.key(), now, l.window)
			if err != nil {
				return err
			}
			if throttle.Hits > l.most {
				return fault.TooFast(throttle.ResetsAt.Sub(now.Time))
			}
		}
		return nil
	})
}

func forgive(tx *step.Tx, limits []limit) error {
	for _, l := range limits {
		if err := tx.Throttles().Forgive(l.key()); err != nil {
			return err
		}
	}
	return nil
}
