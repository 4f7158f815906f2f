package results

import (
	"context"

	"github.com/zaryclub/zary/internal/core/matches"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
)

// Correction is the result that a match should have had.
type Correction struct {
	Claim
	// PlayedAt is read by [model.ParseTime]. Empty keeps the stored time.
	PlayedAt   string
	Dependents tournament.Dependents
}

// Correct lets a director replace a result. Ratings are replayed from that match on.
func (r Results) Correct(ctx context.Context, id model.ID, c Correction) (Entered, error) {
	read, err := r.read(ctx, id, c.Claim, true)
	if err != nil {
		return Entered{}, err
	}
	shown, err := r.change(ctx, id, func(tx *txn.Tx, m *matches.Locked) error { return c.apply(tx, m, read) })
	return Entered{Match: shown, Warnings: read.warnings}, err
}

func (c Correction) apply(tx *txn.Tx, m *matches.Locked, read reading) error {
	if err := checkRevision(m, c.Dependents); err != nil {
		return err
	}
	ending, err := c.ending(tx, m, read)
	if err != nil {
		return err
	}
	return m.Correct(ending, c.Dependents)
}

func (c Correction) ending(tx *txn.Tx, m *matches.Locked, read reading) (matches.Ending, error) {
	ending, badScore := read.judge(m)
	at, badTime := playedAt(tx, c.PlayedAt, m.Club.Club)
	ending.PlayedAt = at
	return ending, fault.Join(badScore, badTime)
}

// Delete lets a director take a result away. A tournament's match is then open
// again, and a friendly is gone.
func (r Results) Delete(ctx context.Context, id model.ID, dependents tournament.Dependents) error {
	return txn.Do(ctx, r.env, func(tx *txn.Tx) error {
		m, err := matches.Lock(tx, id)
		if err != nil {
			return err
		}
		return erase(m, dependents)
	})
}

func erase(m *matches.Locked, dependents tournament.Dependents) error {
	if err := checkRevision(m, dependents); err != nil {
		return err
	}
	return m.Erase(dependents)
}

func checkRevision(m *matches.Locked, dependents tournament.Dependents) error {
	if err := m.Club.Need(model.Director); err != nil {
		return err
	}
	if dependents != tournament.Refuse && dependents != tournament.Replay && dependents != tournament.RecordOnly {
		return fault.OneOf("dependents", tournament.Replay, tournament.RecordOnly)
	}
	if err := m.Contested(); err != nil {
		return err
	}
	if !m.Decided() {
		return fault.Conflict("error.no_result_yet")
	}
	return nil
}

func playedAt(tx *txn.Tx, text string, club model.Club) (model.Instant, error) {
	at, err := model.ParseTime("played_at", text, club)
	if err == nil && at.After(model.Latest(tx.Now().Time)) {
		err = fault.Invalid("played_at", "error.in_the_future")
	}
	return at, err
}
