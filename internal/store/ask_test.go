package store_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestQueriesRunInTheOrderOfAskingWhicheverIsWantedFirst(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		db, club := openAt(t, source), model.Club{ID: model.NewID(), Slug: "ararat", CreatedAt: model.At(NewClock().Now())}
		pool := model.Pool{ClubID: club.ID, Variant: engine.Short}
		Check(t, db.Write(t.Context(), func(tx store.Tx) error {
			Check(t, tx.Clubs().Create(club))
			two, five := tx.Ratings().LockPool(pool, 2), tx.Ratings().LockPool(pool, 3)
			missing := tx.Clubs().Ground(model.Pool{ClubID: model.NewID()}, "")
			second, badSecond := five()
			first, badFirst := two()
			Equal(t, "the last numbers set aside", [2]int64{first, second}, [2]int64{2, 5})
			_, err := missing()
			Equal(t, fmt.Sprint("no row in ", err), errors.Is(err, store.ErrNotFound), true)
			return errors.Join(badFirst, badSecond)
		}))
	})
}

// On PostgreSQL the beginning of a transaction is sent with its first statement, which is sent again on another connection.
func TestAConnectionThatWasEndedWhileIdleCostsNoChange(t *testing.T) {
	source := Postgres(t)
	db, other := openAt(t, source), openAt(t, source)
	club := model.Club{ID: model.NewID(), Slug: "ararat", CreatedAt: model.At(NewClock().Now())}
	Check(t, db.Write(t.Context(), func(tx store.Tx) error { return tx.Clubs().Create(club) }))
	for round := range int64(3) {
		Check(t, other.EndOtherConnections(t.Context()))
		Check(t, db.Write(t.Context(), func(tx store.Tx) error {
			last, err := tx.Ratings().LockPool(model.Pool{ClubID: club.ID, Variant: engine.Short}, 1)()
			Equal(t, "numbers set aside", last, round+1)
			return err
		}))
		Check(t, other.EndOtherConnections(t.Context()))
		Check(t, db.Glance(t.Context(), func(tx store.Tx) error {
			_, err := tx.Clubs().Get(club.ID)
			return err
		}))
	}
}
