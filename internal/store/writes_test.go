package store_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

func openAt(t *testing.T, source string) *store.DB {
	t.Helper()
	db, err := store.Open(t.Context(), source)
	Check(t, err)
	t.Cleanup(func() { Check(t, db.Close()) })
	return db
}

func hasSetting(t *testing.T, db *store.DB, name string) (has bool) {
	t.Helper()
	if err := db.Read(t.Context(), func(tx store.Tx) error {
		value, _ := tx.Settings().Get(name)
		has = value == "set"
		return nil
	}); err != nil {
		t.Error(err)
	}
	return has
}

// The second database is another process's view.
func TestSimultaneousWritersSucceedAndFailEachAlone(t *testing.T) {
	EachDatabase(t, func(t *testing.T, source string) {
		db, other, refused := openAt(t, source), openAt(t, source), errors.New("refused")
		AtOnce(60, func(i int) {
			ctx, leave := context.WithCancel(t.Context())
			defer leave()
			name := fmt.Sprint("writer ", i)
			err := db.Write(ctx, func(tx store.Tx) error {
				if err := tx.Settings().Set(name, "set"); err != nil || i%3 == 0 {
					return err
				}
				if i%3 == 2 {
					leave()
				}
				return refused
			})
			Equal(t, name+" succeeded", err == nil, i%3 == 0)
			Equal(t, name+" is stored by then", hasSetting(t, other, name), i%3 == 0)
		})
	})
}

func TestAFailedWriteFailsAtItsOwnStatementAndStoresNothing(t *testing.T) {
	now, missing := model.At(NewClock().Now()), model.NewID()
	orphan := model.Result{ID: model.NewID(), ClubID: missing, ImportID: missing, WinnerID: missing, LoserID: model.NewID(), PlayedAt: now}
	writes := map[string]func(store.Tx) error{
		"an audit entry": func(tx store.Tx) error {
			return tx.Audit().Add(model.AuditEntry{ID: model.NewID(), ClubID: missing, Action: "none", CreatedAt: now})
		},
		"an entry": func(tx store.Tx) error {
			return tx.Entries().Put(model.Entry{ID: model.NewID(), TournamentID: missing, Entrant: model.Player{ID: missing}.Entrant(), CreatedAt: now})
		},
		"a rating": func(tx store.Tx) error {
			return tx.Ratings().Put([]model.Rating{{PlayerID: missing, Pool: model.Pool{ClubID: missing}, LastPlayedAt: now}})
		},
		"a result":           func(tx store.Tx) error { return tx.Results().Create(orphan) },
		"an imported result": func(tx store.Tx) error { return tx.Results().CreateImported([]model.Result{orphan}) },
	}
	EachDatabase(t, func(t *testing.T, source string) {
		db := openAt(t, source)
		for what, write := range writes {
			var own error
			err := db.Write(t.Context(), func(tx store.Tx) error {
				Check(t, tx.Settings().Set("before", "set"))
				own = write(tx)
				return own
			})
			Equal(t, fmt.Sprint(what, ": a missing reference in its own ", own), errors.Is(own, store.ErrReference), true)
			Equal(t, fmt.Sprint(what, ": a missing reference in ", err), errors.Is(err, store.ErrReference), true)
			Equal(t, what+": what came before", hasSetting(t, db, "before"), false)
		}
		Check(t, db.Write(t.Context(), func(tx store.Tx) error { return tx.Settings().Set("after", "set") }))
	})
}

// queueUp starts a writer and returns once it stands in line.
func queueUp(db *store.DB, writers *sync.WaitGroup, write func()) {
	before := db.Waiting()
	writers.Go(write)
	for db.Waiting() == before {
		time.Sleep(time.Millisecond)
	}
}

func TestSQLiteServesWritersInTheOrderOfAskingAndCommitsEachAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "zary.db")
	db, other := openAt(t, path), openAt(t, path)
	var writers sync.WaitGroup
	var served []int
	Check(t, db.Write(t.Context(), func(tx store.Tx) error {
		for i := 1; i <= 5; i++ {
			queueUp(db, &writers, func() {
				Equal(t, "the outcome", db.Write(t.Context(), func(tx store.Tx) error {
					served = append(served, i)
					Equal(t, "the writer before is committed", hasSetting(t, other, fmt.Sprint(i-1)), true)
					return tx.Settings().Set(fmt.Sprint(i), "set")
				}), nil)
			})
		}
		return tx.Settings().Set("0", "set")
	}))
	writers.Wait()
	Equal(t, "the order", fmt.Sprint(served), "[1 2 3 4 5]")
}

// Each database here has locks of its own, as a process does.
func TestAnImportInManyTransactionsLetsAServersWaitingWritersIn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "zary.db")
	importer, server := openAt(t, path), openAt(t, path)
	var (
		writers sync.WaitGroup
		mu      sync.Mutex
		served  []string
	)
	note := func(who string) func(store.Tx) error {
		return func(tx store.Tx) error {
			mu.Lock()
			defer mu.Unlock()
			served = append(served, who)
			return tx.Settings().Set(who, "set")
		}
	}
	write := func() { Equal(t, "the outcome", server.Write(t.Context(), note("server")), nil) }
	Check(t, importer.Write(t.Context(), func(store.Tx) error {
		writers.Go(write)
		for !server.IsNextToWrite() {
			time.Sleep(time.Millisecond)
		}
		queueUp(server, &writers, write)
		queueUp(server, &writers, write)
		return nil
	}))
	for range 3 {
		Check(t, importer.Write(t.Context(), note("import")))
	}
	writers.Wait()
	Equal(t, "the order", fmt.Sprint(served), fmt.Sprint(slices.Concat(slices.Repeat([]string{"server"}, 3), slices.Repeat([]string{"import"}, 3))))
}

func TestAWriterThatGivesUpLeavesTheWayOpenToOtherProcesses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "zary.db")
	importer, server := openAt(t, path), openAt(t, path)
	impatient, giveUp := context.WithCancel(t.Context())
	var first, second sync.WaitGroup
	Check(t, importer.Write(t.Context(), func(store.Tx) error {
		first.Go(func() {
			Equal(t, "the first", server.Write(t.Context(), func(store.Tx) error {
				giveUp()
				second.Wait()
				return nil
			}), nil)
		})
		for !server.IsNextToWrite() {
			time.Sleep(time.Millisecond)
		}
		queueUp(server, &second, func() {
			Equal(t, "the second", server.Write(impatient, func(store.Tx) error { return nil }), context.Canceled)
		})
		return nil
	}))
	first.Wait()
	Equal(t, "the server holds the turnstile", server.IsNextToWrite(), false)
}
