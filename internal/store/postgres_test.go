package store_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestPostgresIsToldToFreeTheLocksOfADeadInstance(t *testing.T) {
	db := openAt(t, Postgres(t))
	Check(t, db.Read(t.Context(), func(tx store.Tx) error {
		got, err := tx.Show("idle_in_transaction_session_timeout")
		Equal(t, "a snapshot's patience", got, "15min")
		return err
	}))
	for setting, want := range map[string]string{
		"idle_in_transaction_session_timeout": "30s", "tcp_user_timeout": "25000",
		"tcp_keepalives_idle": "10", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3",
	} {
		Check(t, db.Write(t.Context(), func(tx store.Tx) error {
			got, err := tx.Show(setting)
			Equal(t, setting, got, want)
			return err
		}))
	}
}

func TestConnectionsThatARestartHasEndedAreReplaced(t *testing.T) {
	source := Postgres(t)
	db := openAt(t, source)
	set := func(i int) {
		Equal(t, "the outcome", db.Write(t.Context(), func(tx store.Tx) error { return tx.Settings().Set(fmt.Sprint(i), "set") }), nil)
	}
	AtOnce(8, set)
	Check(t, openAt(t, source).EndOtherConnections(t.Context()))
	time.Sleep(store.PingAfter) // No restart is quicker.
	AtOnce(8, set)
}
