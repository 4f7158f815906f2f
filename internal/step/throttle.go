package step

import (
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
)

// Limit is how many attempts one name gets in a window.
type Limit struct {
	Name   string
	Most   int
	Window time.Duration
}

// Hit counts an attempt under each limit. If one is past its most, it returns when that ends,
// and the caller should roll the count back.
func (tx *Tx) Hit(limits ...Limit) (until model.Instant, err error) {
	for _, l := range limits {
		throttle, err := tx.Throttles().Hit(HashSecret(l.Name), tx.Now(), l.Window)
		if err != nil || throttle.Hits > l.Most {
			return throttle.ResetsAt, err
		}
	}
	return until, nil
}

// Throttle counts an attempt, and refuses one that is past a limit.
func (tx *Tx) Throttle(limits ...Limit) error {
	until, err := tx.Hit(limits...)
	if err != nil || until.IsZero() {
		return err
	}
	return fault.TooFast(until.Sub(tx.Now().Time))
}

// Forgive takes an attempt back under each limit.
func (tx *Tx) Forgive(limits ...Limit) error {
	for _, l := range limits {
		if err := tx.Throttles().Forgive(HashSecret(l.Name)); err != nil {
			return err
		}
	}
	return nil
}

// Block has a limit refuse every attempt until a time.
func (tx *Tx) Block(l Limit, until time.Time) error {
	return tx.Throttles().Block(HashSecret(l.Name), model.At(until))
}
