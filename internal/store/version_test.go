package store_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestManyMayAskForTheVersionAtOnce(t *testing.T) {
	db := NewSite(t, SQLite(t)).Env.DB
	want, err := db.Version(t.Context())
	Check(t, err)
	AtOnce(16, func(int) {
		for range 500 {
			if got, err := db.Version(t.Context()); got != want || err != nil {
				t.Errorf("got %q and %v, want %q", got, err, want)
				return
			}
		}
	})
}
