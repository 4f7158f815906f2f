package pools

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/outbox"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
)

// ResultsImport is a table of results on its way into a club that is held.
type ResultsImport struct {
	model.Import
	// NewPlayers are to be created. Players are all who have a result, those too.
	NewPlayers []model.Player
	Players    []model.ID
	// At gives each of the import's rows once, in order of time from First on. Only a batch of them is in memory at once.
	At    func(row int) (model.Result, model.SourceRow)
	First time.Time
	// Adopted are fingerprints for results that an earlier release imported without any, keyed by their import.
	Adopted map[model.ID][]model.SourceRow
	// Corrections are stored results, each as it is and as it is to be.
	Corrections [][2]model.Result
	// Progress is told how many rows have been stored.
	Progress func(done int)

	outcome outcome
	matches map[model.ID]int
}

// Store rates the results and stores them in batches, with their players. All stays hidden until [ResultsImport.Publish].
func (i *ResultsImport) Store(held context.Context, env txn.Env) error {
	d := draftOf(held)
	d.stored = true
	var first int64
	var pool *Pool
	err := txn.Background(held, env, func(tx *txn.Tx) (err error) {
		if pool, err = Lock(tx, i.Pool(), i.RowCount); err != nil {
			return err
		}
		if first, err = pool.reserve(i.RowCount); err != nil {
			return err
		}
		if err := d.renew(tx); err != nil {
			return err
		}
		hidden := i.Import
		hidden.Hidden = true
		return tx.Imports().Create(hidden)
	})
	if err != nil {
		return err
	}
	if err := txn.EachBatch(held, env, d.renew, i.NewPlayers, createHidden); err != nil {
		return err
	}
	for under, rows := range i.Adopted {
		if err := txn.EachBatch(held, env, d.renew, rows, func(tx *txn.Tx, batch []model.SourceRow) error { return tx.Sources().AddRows(under, batch) }); err != nil {
			return err
		}
	}
	if i.RowCount == 0 && len(i.Corrections) == 0 {
		return nil
	}
	e := edit{Pool: pool.Pool, options: pool.options, from: i.start(first)}
	r, err := txn.Preview(held, env, func(tx *txn.Tx) (*replay, error) { return rewind(tx, e, i.Players) })
	if err != nil {
		return err
	}
	r.correct(i.Corrections)
	i.matches = make(map[model.ID]int, len(i.Players))
	done, batch, sources := 0, make([]model.Result, 0, txn.BatchRows), make([]model.SourceRow, 0, txn.BatchRows)
	err = txn.InBatches(held, env, d.renew, func(tx *txn.Tx) (bool, error) {
		for batch, sources = batch[:0], sources[:0]; done < i.RowCount && len(batch) < txn.BatchRows; done++ {
			result, source := i.At(done)
			if pool.adopt(&result, first+int64(done)); result.Rated {
				result.Rates = r.add(result.Played())
			}
			batch, sources = append(batch, result), append(sources, source)
			i.matches[result.WinnerID]++
			i.matches[result.LoserID]++
		}
		if err := tx.Results().CreateImported(batch); err != nil {
			return false, err
		}
		return done < i.RowCount, tx.Sources().AddRows(i.ID, sources)
	}, func() { i.Progress(done) })
	if err != nil {
		return err
	}
	if i.outcome, err = txn.Read(held, env, r.finish); err != nil {
		return err
	}
	i.outcome.appended = false
	return d.storeRates(held, &i.outcome)
}

// start is the first position that the import touches. Its own rows are numbered from seq.
func (i *ResultsImport) start(seq int64) model.Position {
	var touched []model.Position
	if i.RowCount > 0 {
		touched = append(touched, model.Position{PlayedAt: model.At(i.First), Seq: seq})
	}
	for _, c := range i.Corrections {
		touched = append(touched, c[0].Played().Position, c[1].Played().Position)
	}
	return slices.MinFunc(touched, model.Position.Compare)
}

func createHidden(tx *txn.Tx, players []model.Player) error {
	return tx.Players().Create(lo.Map(players, func(p model.Player, _ int) model.Player {
		p.Hidden = true
		return p
	})...)
}

// Publish shows all that has been stored, and the new ratings, and tells the players.
func (i *ResultsImport) Publish(tx *txn.Tx) error {
	pool, err := Lock(tx, i.Pool(), 0)
	if err != nil {
		return err
	}
	if err := publish(tx); err != nil {
		return err
	}
	if err := tx.Imports().Show(i.Import); err != nil {
		return err
	}
	for _, c := range i.Corrections {
		if err := tx.Results().Restate(c[1]); err != nil {
			return err
		}
		if err := federated.NoteResult(tx, pool.Club.Club, c[0], c[1]); err != nil {
			return err
		}
		for _, player := range slices.Compact(slices.Sorted(slices.Values([]model.ID{c[0].WinnerID, c[0].LoserID, c[1].WinnerID, c[1].LoserID}))) {
			i.matches[player]++
		}
	}
	if err := storeOutcome(tx, i.Pool(), i.outcome); err != nil {
		return err
	}
	return tellImport(tx, model.Imported, i.Import, i.matches)
}

// ImportTraces are facts about an import that take too long to find inside the transaction that undoes it.
type ImportTraces struct {
	// idle are the players whom it made, and who have no other results.
	idle    []model.ID
	matches map[model.ID]int
}

// TraceImport finds them. Call it on a snapshot, while the club is held.
func TraceImport(tx *txn.Tx, i model.Import) (t ImportTraces, err error) {
	if t.idle, err = tx.Imports().Idle(i); err != nil {
		return t, err
	}
	t.matches, err = tx.Imports().MatchCounts(i.ID)
	return t, err
}

// Unimport takes an import out of a held club, with those of the idle players to whom nothing else refers.
// Its rows are hidden at once, and deleted by a job.
func Unimport(tx *txn.Tx, i model.Import, traces ImportTraces) error {
	if _, err := LockAll(tx, i.ClubID); err != nil {
		return err
	}
	if err := draftOf(tx.Context()).renew(tx); err != nil {
		return err
	}
	if err := tx.Imports().Hide(i); err != nil {
		return err
	}
	if i.Kind.Rated() {
		pool, err := Lock(tx, i.Pool(), 0)
		if err != nil {
			return err
		}
		e, err := pool.fromStart()
		if err != nil {
			return err
		}
		e.without = i.ID
		if _, err := rerate(tx, e); err != nil {
			return err
		}
	}
	if err := tx.Imports().HidePlayers(traces.idle); err != nil {
		return err
	}
	if err := tellImport(tx, model.ImportUndone, i, traces.matches); err != nil {
		return err
	}
	return sweepLater(tx)
}

// tellImport sends one notice to each player whose matches an import has added, or its undoing has taken away.
func tellImport(tx *txn.Tx, kind model.NoticeKind, i model.Import, matches map[model.ID]int) error {
	if err := outbox.RetractAll(tx, i.ID, model.Imported); err != nil {
		return err
	}
	return outbox.SendToPlayers(tx, i.ClubID, lo.Map(slices.Sorted(maps.Keys(matches)), func(id model.ID, _ int) outbox.Message {
		return outbox.Message{Kind: kind, Facts: model.Facts{Import: i.ID, By: id, Count: matches[id], Actor: tx.Caller.Account.ID}}
	}))
}
