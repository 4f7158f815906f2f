package access

import (
	"cmp"
	"net/netip"
	"time"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// ClientKey is what limits are counted by: the account, or else where the request came from.
func ClientKey(c txn.Caller, address string) string {
	return cmp.Or(string(c.Account.ID), Network(address))
}

// Network is an IPv4 address, or the /64 that one IPv6 customer holds.
func Network(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil || ip.Unmap().Is4() {
		return address
	}
	return netip.PrefixFrom(ip.WithZone(""), 64).Masked().String()
}

// Limit is how many attempts one name gets in a window.
type Limit struct {
	Name   string
	Most   int
	Window time.Duration
}

// Hit counts an attempt under each limit. If one is past its most, it returns when that ends,
// and the caller should roll the count back.
func Hit(tx *txn.Tx, limits ...Limit) (until model.Instant, err error) {
	for _, l := range limits {
		throttle, err := tx.Throttles().Hit(model.HashSecret(l.Name), tx.Now(), l.Window)
		if err != nil || throttle.Hits > l.Most {
			return throttle.ResetsAt, err
		}
	}
	return until, nil
}

// Throttle counts an attempt, and refuses one that is past a limit.
func Throttle(tx *txn.Tx, limits ...Limit) error {
	until, err := Hit(tx, limits...)
	if err != nil || until.IsZero() {
		return err
	}
	return fault.TooFast(until.Sub(tx.Now().Time))
}

// Forgive takes an attempt back under each limit.
func Forgive(tx *txn.Tx, limits ...Limit) error {
	for _, l := range limits {
		if err := tx.Throttles().Forgive(model.HashSecret(l.Name)); err != nil {
			return err
		}
	}
	return nil
}

// Block has a limit refuse every attempt until a time.
func Block(tx *txn.Tx, l Limit, until time.Time) error {
	return tx.Throttles().Block(model.HashSecret(l.Name), model.At(until))
}
