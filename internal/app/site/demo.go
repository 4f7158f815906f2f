package site

import (
	"context"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/platform/fault"
)

const (
	demoSetting = "demo"
	demoFilling = "filling"
	demoFilled  = "filled"
)

// ClaimForDemo lets the operator set an empty database aside for the demo, and
// reports whether it is still to be filled. It refuses one that holds other data.
func (s Site) ClaimForDemo(ctx context.Context) (fill bool, err error) {
	return txn.Write(ctx, s.env, func(tx *txn.Tx) (bool, error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return false, err
		}
		state, err := tx.Settings().Get(demoSetting)
		if err != nil || state == demoFilled {
			return false, err
		}
		// Everything else that can be stored is made by an account.
		switch accounts, err := tx.Accounts().Count(); {
		case err != nil:
			return false, err
		case accounts > 0 && state == demoFilling:
			return false, fault.Conflict("refusal.demo_half_filled")
		case accounts > 0:
			return false, fault.Conflict("refusal.demo_needs_empty")
		}
		return true, tx.Settings().Set(demoSetting, demoFilling)
	})
}

// DemoFilled lets the operator record that the demo's data are complete.
func (s Site) DemoFilled(ctx context.Context) error {
	return txn.Do(ctx, s.env, func(tx *txn.Tx) error {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return err
		}
		return tx.Settings().Set(demoSetting, demoFilled)
	})
}
